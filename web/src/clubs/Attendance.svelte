<!-- The club's members, to tick as they come. In doubles, two ticks make a pair. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { attempt } from '../kit/toast.svelte';
  import { alphabetically, t } from '../locales/text';
  import { checkedName } from '../state/names';
  import AddMembers from './AddMembers.svelte';
  import type { LiveNight } from './live.svelte';
  import type { Night } from './night';

  let { live, night }: { live: LiveNight; night: Night } = $props();

  const { doubles } = $derived(night.terms);
  const roster = $derived([...night.roster].sort((a, b) => alphabetically(a.name, b.name)));
  /** The ticks that are on their way. They go one at a time, so that the last one stands. */
  const sending = new SvelteMap<number, { here: boolean }>();
  let queue: Promise<unknown> = Promise.resolve();
  let first = $state<number>();
  let name = $state('');

  const isHere = ({ member, player }: Night['roster'][number]) =>
    member === first || (sending.get(member)?.here ?? (player !== null && !night.players[player].left));

  function send(members: number[], here: boolean, request: () => Promise<void>) {
    const tick = { here };
    for (const member of members) sending.set(member, tick);
    queue = queue
      .then(() => attempt(request))
      .finally(() => members.forEach((member) => sending.get(member) === tick && sending.delete(member)));
  }

  function tick({ member, player }: Night['roster'][number], here: boolean) {
    const waiting = first;
    first = undefined;
    const partner = doubles
      ? roster.find((each) => each.player === player && each.member !== member)
      : undefined;
    if (!here) {
      if (member !== waiting) send([member], false, () => live.untick(member));
    } else if (!doubles || player !== null) send([member], true, () => live.tick(member, partner?.member));
    else if (waiting === undefined) first = member;
    else send([waiting, member], true, () => live.tick(waiting, member));
  }

  async function add() {
    const sent = name;
    await live.add(checkedName(sent));
    if (name === sent) name = '';
  }
</script>

{#if roster.length}
  {const waiting = $derived(roster.find(({ member }) => member === first))}
  <fieldset>
    <legend aria-live="polite">
      {#if waiting}
        {t('Now tick {name}’s partner', { name: waiting.name })}
      {:else}
        {doubles ? t('Tick two members to make each pair') : t('Tick who has come')}
      {/if}
    </legend>
    <div>
      {#each roster as line (line.member)}
        <label class={{ waiting: line === waiting }}>
          <input type="checkbox" bind:checked={() => isHere(line), (here) => tick(line, here)} />
          {line.name}
        </label>
      {/each}
    </div>
  </fieldset>
{/if}
{#if doubles}
  <details open={!roster.length}>
    <summary>{t('Someone new')}</summary>
    <AddMembers club={night.club} primary={false} onadded={() => live.look()} />
  </details>
{:else}
  <Form label={t('Add them')} primary={false} action={add}>
    <Field label={t('Someone new')} bind:value={name} maxlength={40} autocomplete="off" />
  </Form>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10rem), 1fr));
    gap: 0.3rem;
  }

  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 46px;
    padding: 0.2rem min(0.6rem, 10px);
    border: 1.5px solid var(--rule);
    border-radius: 0.7rem;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, var(--paper));
  }

  label.waiting {
    border-style: dashed;
  }

  input {
    flex: none;
    width: min(1.3rem, 26px);
    height: min(1.3rem, 26px);
    accent-color: var(--accent);
  }
</style>
