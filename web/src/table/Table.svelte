<!-- A game in progress: the scores, the board, the cloth and, where there is room, the log. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Shown } from '../api/types';
  import Board from '../board/Board.svelte';
  import FairDeal from '../fair/FairDeal.svelte';
  import Chat from '../online/Chat.svelte';
  import Clocks from '../online/Clocks.svelte';
  import type { Director } from '../play/director.svelte';
  import type { LiveTable } from '../play/live.svelte';
  import { terms } from '../play/words';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Announcer from './Announcer.svelte';
  import Count from './Count.svelte';
  import End from './End.svelte';
  import Felt from './Felt.svelte';
  import Leave from './Leave.svelte';
  import Log from './Log.svelte';
  import Menu from './Menu.svelte';
  import Scores from './Scores.svelte';
  import Show from './Show.svelte';

  let { table, director }: { table: LiveTable; director: Director } = $props();
  const { view, cast } = $derived(table);
  const { scene, show } = $derived(director);

  const landscape = new MediaQuery('(min-aspect-ratio: 5/4)');
  const tall = new MediaQuery('(min-height: 560px)');
  const wide = new MediaQuery('(min-aspect-ratio: 3/2) and (min-width: 72em)');

  let sheet = $state<'menu' | 'log' | 'fair' | 'leave' | 'chat' | null>(null);
  let reopened = $state.raw<Shown | null>(null);
  const close = () => (sheet = null);

  // A game cut short is said at once, but one that was won is watched to its end first.
  const cutShort = $derived(
    view.status === 'abandoned' && !director.queue.some(({ kind }) => kind === 'won'),
  );
  $effect(() => void (cutShort && director.stop()));
</script>

{#snippet log()}
  <Log {director} {cast} onreopen={(show) => (reopened = show)} />
{/snippet}

<main class={{ landscape: landscape.current, wide: wide.current }}>
  <h1 class="unseen">Fifteen Two: {terms(view)}</h1>
  <header>
    <Scores {cast} scores={scene.scores} wins={view.options.series === 'single' ? undefined : table.wins} />
    {#if view.kind !== 'solo'}
      <button class="button quiet" aria-label="Chat" onclick={() => (sheet = 'chat')}>
        <Icon name="chat" />
      </button>
    {/if}
    <button class="button quiet" aria-label="Menu" onclick={() => (sheet = 'menu')}>
      <Icon name="menu" />{#if landscape.current}Menu{/if}
    </button>
  </header>

  <div class="board">
    <Board
      target={view.rules.target}
      skunkLines={view.rules.skunk_lines}
      pegs={scene.pegs}
      shape={landscape.current ? (tall.current ? 'large' : 'upright') : 'flat'}
      label="The board: {cast.standing(scene.scores)}"
    />
  </div>

  <div class="cloth">
    {#if scene.won || cutShort}
      <End {table} won={scene.won} onleave={() => (sheet = 'leave')} />
    {:else if show}
      {#key show}<Show {director} {show} {cast} />{/key}
    {:else}
      <Felt {table} {director} />
    {/if}
    <Clocks {table} />
  </div>

  {#if wide.current}
    <aside class="paper">
      <h2>The game so far</h2>
      {@render log()}
    </aside>
  {/if}
  <Announcer {table} {director} />
</main>

{#if sheet === 'menu'}
  <Menu {table} onopen={(name) => (sheet = name)} />
{:else if sheet === 'log'}
  <Sheet title="The game so far" onclose={close}>{@render log()}</Sheet>
{:else if sheet === 'fair'}
  <FairDeal {table} onclose={close} />
{:else if sheet === 'leave'}
  <Leave {view} onclose={close} />
{:else if sheet === 'chat'}
  <Chat {table} onclose={close} />
{/if}
{#if reopened}
  <Sheet
    title="{cast.owned(reopened.seat, reopened.crib ? 'crib' : 'hand')}: {reopened.points}"
    onclose={() => (reopened = null)}
  >
    <div style:--card="56px" style:--small-card="56px" style:margin-inline="-0.5rem">
      <Count show={reopened} />
    </div>
  </Sheet>
{/if}

<style>
  main {
    display: grid;
    grid-template: 'head' auto 'board' auto 'cloth' minmax(23rem, 1fr) / minmax(0, 1fr);
    gap: 6px;
    height: 100dvh;
    padding: max(5px, env(safe-area-inset-top)) max(6px, env(safe-area-inset-right))
      max(6px, env(safe-area-inset-bottom)) max(6px, env(safe-area-inset-left));
    user-select: none;
  }

  header {
    display: flex;
    grid-area: head;
    gap: 2px;
  }

  .board {
    grid-area: board;
    justify-self: center;
    width: min(100%, 62dvh);
  }

  .cloth {
    position: relative;
    display: grid;
    grid-area: cloth;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    contain: strict;
    container: felt / size;
  }

  .landscape {
    --margin: clamp(5px, 5dvh - 1rem, 1rem);
    grid-template: 'board head' auto 'board cloth' minmax(16rem, 1fr) / auto minmax(0, 1fr);
    gap: calc(var(--margin) * 0.7) var(--margin);
    max-width: 240dvh;
    margin-inline: auto;
    padding-block: var(--margin);
    padding-inline: max(var(--margin), env(safe-area-inset-left))
      max(var(--margin), env(safe-area-inset-right));
  }

  .landscape .board {
    width: auto;
  }

  .landscape .board > :global(svg) {
    height: calc(100dvh - 2 * var(--margin));
  }

  .wide {
    grid-template: 'board head log' auto 'board cloth log' minmax(16rem, 1fr) / auto minmax(0, 1fr) 17rem;
  }

  aside {
    --log-height: none;
    display: grid;
    grid-area: log;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.9rem;
    contain: size;
  }

  aside h2 {
    font-size: 1.2rem;
  }
</style>
