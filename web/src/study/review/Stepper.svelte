<!-- A game gone through on the real table, a step at a time, with any moment open to the study board. -->
<script lang="ts">
  import { to } from '../../api/site';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { percent, t, tc } from '../../locales/text';
  import { compared } from '../../table/coach/claims';
  import Note from '../../table/coach/Note.svelte';
  import Options from '../../table/coach/Options.svelte';
  import Felt from '../../table/Felt.svelte';
  import Hand from '../../table/Hand.svelte';
  import Layout from '../../table/Layout.svelte';
  import { tell } from '../../table/live/words';
  import Log from '../../table/Log.svelte';
  import Show from '../../table/Show.svelte';
  import Chances from './Chances.svelte';
  import { boardAt } from './moment';
  import { Reviewed, type Replayed } from './reviewed';
  import { noteOn } from './words';

  interface Props {
    replayed: Replayed;
    position: number;
    onclose: () => void;
  }
  let { replayed, position = $bindable(), onclose }: Props = $props();
  const { game, cast, events, deals } = $derived(replayed);
  const reviewed = $derived(replayed instanceof Reviewed ? replayed : undefined);

  let hidden = $derived((void position, false)); // afresh at each position
  let listing = $state(false);

  const scene = $derived(replayed.sceneAt(position));
  const last = $derived(events[position - 1]);
  const decision = $derived(reviewed?.decisions.find(({ event }) => event === position - 1));
  const note = $derived(
    last.kind === 'won'
      ? { title: t('The end'), text: tell(last, cast).text }
      : decision && noteOn(decision, cast),
  );

  const marks = $derived.by(() => {
    if (last.kind !== 'shown' || !scene.counting) return undefined;
    const { claim, call } = scene.counting;
    const said = [claim, call].flatMap((event) => (event ? tell(event, cast).text : []));
    return { ...compared(scene.counting, last, cast), remark: said.join(' ') };
  });

  function goTo(next: number) {
    position = replayed.stepAt(next, next < position ? -1 : 1);
  }

  function arrows({ key, altKey, metaKey }: KeyboardEvent) {
    if (altKey || metaKey) return; // the browser's Back and Forward
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !document.querySelector('select:focus, dialog[open]')) goTo(position + step);
  }
</script>

<svelte:window onkeydown={arrows} />

{#snippet controls()}
  <div class="controls">
    <button
      class="button"
      data-repeats
      aria-label={tc('a step', 'Back')}
      disabled={position <= 1}
      onclick={() => goTo(position - 1)}
    >
      <Icon name="back" />
    </button>
    <select
      class="button"
      aria-label={tc('noun', 'Deal')}
      bind:value={() => replayed.dealAt(position), (deal) => goTo(deals[deal])}
    >
      {#each deals, deal (deal)}<option value={deal}>{t('Deal {deal}', { deal: deal + 1 })}</option>{/each}
    </select>
    {#if reviewed}<span>
        {tc('chance to win', 'Win {chance}', { chance: percent(reviewed.chanceAt(position)) })}
      </span>{/if}
    <button
      class="button primary"
      data-repeats={position < events.length || undefined}
      onclick={() => (position < events.length ? goTo(position + 1) : onclose())}
    >
      {position < events.length ? t('Next') : t('Done')}
    </button>
  </div>
{/snippet}

<Layout title={tc('noun', 'Review')} rules={game.rules} {cast} {scene}>
  {#snippet buttons()}
    {#if reviewed}
      <!-- A decision opens as it stood before it was made. -->
      <a
        class="button quiet"
        aria-label={t('Study it')}
        href={to(boardAt(reviewed, decision?.event ?? position))}
      >
        <Icon name="search" /><span class="label">{t('Study it')}</span>
      </a>
    {/if}
    <button class="button quiet" aria-label={t('Back to the summary')} onclick={onclose}>
      <Icon name="close" /><span class="label">{t('Summary')}</span>
    </button>
  {/snippet}

  {#if last.kind === 'shown'}
    <Show show={last} {cast} {marks} ongoon={() => goTo(position + 1)} children={controls} />
  {:else}
    <Felt {scene} {cast} cribSize={game.rules.crib_size}>
      <Hand {scene} {cast} turn={null} waiting={controls} onmove={() => {}} />
    </Felt>
  {/if}

  {#snippet notices()}
    {#if note && !hidden}
      <Note {note} onclose={() => (hidden = true)}>
        {#if decision}<button class="button" onclick={() => (listing = true)}>
            {t('All the choices')}
          </button>{/if}
      </Note>
    {/if}
  {/snippet}

  {#snippet aside()}
    {#if reviewed}<Chances {reviewed} cursor={position} onpick={goTo} />{/if}
    <Log events={scene.history} {cast} onreopen={(show) => goTo(events.indexOf(show) + 1)} />
  {/snippet}
</Layout>

{#if listing && decision}
  <Sheet title={t('All the choices')} onclose={() => (listing = false)}>
    <div class="stack"><Options ranked={decision} chosen={decision.played} /></div>
  </Sheet>
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
    align-items: center;
    justify-content: center;
  }

  .controls > .primary {
    min-width: 5.5rem;
    min-height: 46px;
  }

  select {
    padding-inline: 0.4em;
    background: none;
    color: inherit;
    font: inherit;
  }

  option {
    background: var(--paper);
    color: var(--ink);
  }

  span {
    min-width: 4.4rem;
    text-align: center;
  }
</style>
