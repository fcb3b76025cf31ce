<!-- The organiser's changes to one player. -->
<script lang="ts">
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Switch from '../kit/Switch.svelte';
  import { t } from '../locales/text';
  import { checkedName } from '../state/names';
  import { closeAfter } from '../state/navigation.svelte';
  import { isOnDevice } from './hosts';
  import type { LiveNight } from './live.svelte';
  import type { Night } from './night';

  let {
    live,
    night,
    number,
    onclose,
  }: { live: LiveNight; night: Night; number: number; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (only what is changed here is sent)
  const was = night.players[number];
  const edited = $state({
    name: was.name,
    keeps_seat: !!was.board,
    left: was.left,
    unclaimed: was.unclaimed,
  });
  const before = { ...edited };

  async function save() {
    checkedName(edited.name);
    const changed = Object.entries(edited).filter(
      ([key, value]) => value !== before[key as keyof typeof before],
    );
    await closeAfter(live.amend(number, Object.fromEntries(changed)), onclose);
  }
</script>

<Sheet title={was.name} {onclose}>
  <Form label={t('Save')} action={save}>
    <Field label={t('Name')} bind:value={edited.name} autocomplete="off" />
    {#if !night.terms.finished}
      {#if !night.terms.online && !(night.terms.rotation && night.round && !night.playoffs)}<Switch
          label={t('Stays at one board all night')}
          bind:checked={edited.keeps_seat}
        />{/if}
      <Switch label={t('Has left')} bind:checked={edited.left} />
      {#if !isOnDevice(night.id)}
        <Switch
          label={was.phone ? t('Let another phone take this place') : t('Let a phone take this place')}
          bind:checked={edited.unclaimed}
        />
        {#if edited.unclaimed}
          <p class="soft">
            {t(
              'They open the night’s link, and join by this name. If they have joined already, they tap “Joined by the wrong name?”',
            )}
          </p>
        {/if}
      {/if}
    {/if}
  </Form>
</Sheet>
