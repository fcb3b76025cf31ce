<script lang="ts">
  import { ask, at } from '../api/client';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { t } from '../locales/text';
  import { closeAfter, go } from '../state/navigation.svelte';
  import Deletion from './Deletion.svelte';
  import { hostOf } from './hosts';
  import type { LiveNight } from './live.svelte';
  import { ownGameWarning, type Night } from './night';
  import TermsFields from './TermsFields.svelte';

  let { live, night, onclose }: { live: LiveNight; night: Night; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (what is being typed is not to change under a finger)
  let terms = $state({ ...night.terms });
  const playing = $derived(night.games.filter(({ status }) => night.terms.online && status === 'playing'));
  const warning = $derived(
    [
      t('Its games go, and its cards leave the season.'),
      playing.length ? t('Any game that is still on is stopped.') : [],
      playing.some(({ players }) => players.includes(night.me ?? -1)) ? ownGameWarning() : [],
    ]
      .flat()
      .join(' '),
  );

  async function save() {
    const { day, season, rounds, watchers } = terms;
    await closeAfter(live.change({ day, season, rounds, watchers }), onclose);
  }

  async function remove() {
    const club = night.club;
    await ask(hostOf(night.id).DELETE('/api/nights/{id}', at(night.id)));
    go(`/clubs/${club}`, { replace: true });
  }
</script>

<Sheet title={t('Night’s settings')} {onclose}>
  <div class="stack">
    <Form label={t('Save')} action={save}><TermsFields bind:terms online={night.terms.online} /></Form>
    {#if night.terms.finished}
      <Form
        label={t('Open the night again')}
        primary={false}
        action={() => closeAfter(live.change({ finished: false }), onclose)}
      />
    {:else if night.playoffs}
      <details>
        <summary>{t('Call the play-offs off')}</summary>
        <Form
          label={t('Yes, call them off')}
          primary={false}
          action={() => closeAfter(live.callOffPlayoffs(), onclose)}
        >
          <p>
            {t('All their games and results go. The standings stay, and you can draw the bracket again.')}
          </p>
        </Form>
      </details>
    {/if}
    <Deletion label={t('Delete this night')} {warning} action={remove} />
  </div>
</Sheet>
