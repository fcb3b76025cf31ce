<!-- What its organiser can change of a club as a whole. -->
<script lang="ts">
  import { ask, at } from '../api/client';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Switch from '../kit/Switch.svelte';
  import { t } from '../locales/text';
  import { closeAfter, go } from '../state/navigation.svelte';
  import Deletion from './Deletion.svelte';
  import { hostOf, isOnDevice } from './hosts';
  import type { Club } from './night';
  import SeasonRule from './SeasonRule.svelte';

  let { club, onclose }: { club: Club; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (what is being typed is not to change under a finger)
  const { id, name, members_only, season_rule } = club;
  const body = $state({ name, newcomers: !members_only, rule: season_rule });

  async function save() {
    const settings = { name: body.name, members_only: !body.newcomers, season_rule: body.rule };
    await closeAfter(ask(hostOf(id).PATCH('/api/clubs/{id}', { ...at(id), body: settings })), onclose);
  }

  async function remove() {
    await ask(hostOf(id).DELETE('/api/clubs/{id}', at(id)));
    go('/clubs', { replace: true });
  }
</script>

<Sheet title={t('Club’s settings')} {onclose}>
  <div class="stack">
    <Form label={t('Save')} action={save}>
      <Field label={t('The club’s name')} bind:value={body.name} maxlength={60} />
      {#if !isOnDevice(id)}
        <Switch label={t('Let newcomers join a night')} bind:checked={body.newcomers} />
        <p class="soft">
          {body.newcomers
            ? t('Anyone with a night’s link can join it, and becomes a member.')
            : t('Only members can join. You can still add anyone yourself.')}
        </p>
      {/if}
      <SeasonRule bind:rule={body.rule} />
    </Form>
    {#if club.owner}
      <Deletion
        label={t('Delete this club')}
        warning={t('All its members, nights and seasons go with it.')}
        action={remove}
      />
    {/if}
  </div>
</Sheet>
