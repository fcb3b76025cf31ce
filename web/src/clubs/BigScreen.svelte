<!-- For a wall: the brackets, and the standings with each player's board, or a paper night's seating. It turns its own pages. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { to } from '../api/site';
  import { keepAwake } from '../kit/awake';
  import { t, tc } from '../locales/text';
  import { server } from '../state/server.svelte';
  import Bracket from './Bracket.svelte';
  import { isOnDevice } from './hosts';
  import type { LiveNight } from './live.svelte';
  import {
    evenly,
    everyone,
    heading,
    inPlay,
    isSettled,
    roundsOf,
    signed,
    whoPlays,
    type Night,
  } from './night';
  import { bracketTitle, champions, heightOf, parts } from './playoffs';
  import WallSeating from './WallSeating.svelte';
  import WallTable from './WallTable.svelte';

  const [MOST_ROWS, TURN_MS] = [16, 10_000];
  const MOST_MATCHES = 4; // more could not be read across a room
  let { live, night }: { live: LiveNight; night: Night } = $props();

  let width = $state(innerWidth);
  let turns = $state(0);
  const mostColumns = $derived(width < 700 ? 1 : width < 1100 ? 2 : 3);
  const onPaper = $derived(night.terms.rotation && !night.playoffs && night.unsettled > 0);
  const lists = $derived(evenly(everyone(night), MOST_ROWS * mostColumns));
  const pages = $derived([
    ...(night.playoffs ?? []).flatMap((whole) => parts(whole, MOST_MATCHES).map((tree) => ({ whole, tree }))),
    // Until a card is in, nothing says which game is on, so every game's board is shown.
    ...(onPaper && !night.order.length
      ? evenly(roundsOf(night), width < 700 ? 5 : 10).flatMap((rounds) =>
          lists.map((players) => ({ players, rounds })),
        )
      : lists.map((players) => ({ players, rounds: undefined }))),
  ]);
  const page = $derived(pages[turns % pages.length]);
  // Of a player's games on paper, the first that has no result.
  const open = $derived(
    onPaper ? (live.all ?? []).filter((game) => !isSettled(game)).reverse() : inPlay(night),
  );
  const boards = $derived(new Map(open.flatMap((game) => game.players.map((n) => [n, game.board]))));

  $effect(() => void (onPaper && live.wantAll()));
  onMount(keepAwake);
  onMount(() => {
    const timer = setInterval(() => turns++, TURN_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window bind:innerWidth={width} />

<main class="cloth">
  <header>
    <div>
      <h1><a href={to(`/night/${night.id}`)}>{night.club_name}</a></h1>
      <p role="status">
        {live.problem ? t('No connection. Trying again…') : heading(night)}
        {#if pages.length > 1}
          <span>
            · {t('Page {page} of {pages}', { page: (turns % pages.length) + 1, pages: pages.length })}
          </span>
        {/if}
      </p>
    </div>
    {#if champions(night).length}
      <div class="champions">
        {#each champions(night) as line (line)}<p>{line}</p>{/each}
      </div>
    {/if}
    {#if server.info?.address && !night.terms.finished && !night.playoffs && !isOnDevice(night.id)}
      <p>{t('Scan to join')}</p>
      <img src="/api/qr.svg?night={night.id}" alt={t('A QR code of the night’s link')} />
    {/if}
  </header>
  {#if 'tree' in page}
    {const { whole, tree } = $derived(page)}
    <section
      class="paper"
      style:--matches={heightOf(tree)}
      style:--rounds={new Set(tree.map(({ round }) => round)).size}
    >
      <h2>{bracketTitle(whole)}</h2>
      <Bracket {night} bracket={whole} part={tree} />
    </section>
  {:else if page.rounds}
    <WallSeating {night} games={live.all ?? []} players={page.players} rounds={page.rounds} {mostColumns} />
  {:else}
    <WallTable {night} players={page.players} {mostColumns} title={whoPlays(night)} ranked>
      {#snippet headings()}
        {#if boards.size}<th>{tc('at a club night', 'Board')}</th>{/if}
        <th>{t('Points')}</th><th>{tc('points won by, less points lost by', 'Spread')}</th>
      {/snippet}
      {#snippet cells(player)}
        {const { standing } = $derived(night.players[player])}
        {#if boards.size}<td class="soft">{boards.get(player)}</td>{/if}
        <td><b>{standing?.game_points ?? '–'}</b></td>
        <td>{standing ? signed(standing.spread) : '–'}</td>
      {/snippet}
    </WallTable>
  {/if}
</main>

<style>
  main {
    --room: calc(var(--safe-height) - 17dvh - 60px); /* under the header */
    min-height: calc(var(--safe-height) - 16px);
    margin: 8px;
    padding: 10px max(10px, 1.2vw);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: center;
    min-height: 17dvh;
    margin-bottom: 10px;
    font-size: max(1rem, min(3.2dvh, 2.4vw));
    overflow-wrap: anywhere;
  }

  header div {
    flex: 1 1 12em;
  }

  h1 {
    font-size: 2em;
  }

  a {
    display: inline-block;
    min-height: 44px;
    text-decoration: none;
  }

  span {
    display: inline-block;
  }

  img {
    height: min(17dvh, 20vw);
    border-radius: 0.4rem;
  }

  .champions {
    flex: 1 1 16em;
    color: var(--brass);
    font: 600 1.3em var(--font-display);
    text-align: right;
  }

  @media (width < 700px) {
    .champions {
      font-size: 1.1em;
      text-align: left;
    }
  }

  section {
    --most-column: 30em;
    padding: 0.6em 1em;
    font-size: max(16px, min(var(--room) / (var(--matches) * 6 + 5), 7.5vw / var(--rounds), 4dvh));
  }

  h2 {
    font-size: 1.2em;
  }
</style>
