<!-- A bracket, or a part of one, as a tree with its last match on the right. -->
<script lang="ts">
  import { t, tc } from '../locales/text';
  import { nameOf, type Night } from './night';
  import { bracketName, columnName, feeding, withoutByes, type Bracket, type Match } from './playoffs';

  let { night, bracket, part }: { night: Night; bracket: Bracket; part?: Match[] } = $props();
  let [room, needed] = $state([0, 0]);

  const matches = $derived(part ?? withoutByes(bracket));
  const last = $derived(matches[matches.length - 1]);
  const rounds = $derived([...new Set(matches.map(({ round }) => round))].sort((a, b) => a - b));
  const boards = $derived(
    new Map(night.games.flatMap((game) => (game.result ? [] : [[game.number, game.board] as const]))),
  );
</script>

{#snippet branch(match: Match)}
  {const before = $derived(feeding(matches, match))}
  {const board = $derived(night.terms.online ? undefined : boards.get(match.games.at(-1) ?? -1))}
  <div class="branch">
    {#if before.length}
      <div class="before">
        {#each before as each (each.slot)}{@render branch(each)}{/each}
      </div>
    {/if}
    <div
      class={['match', { fed: before.length, live: board }]}
      role="group"
      aria-label={columnName(bracket, match.round)}
    >
      {#each match.players as player, side (side)}
        {const won = $derived(player !== null && player === match.winner)}
        <p class={{ won, lost: match.winner !== null && !won, me: player !== null && player === night.me }}>
          <span class="seed">{match.seeds[side]}</span>
          <span class="name">{player === null ? '' : nameOf(night, player)}</span>
          {#if won}<span class="unseen">{tc('a match', 'won')}</span>{/if}
          {#if bracket.best_of > 1 && match.wins.some(Boolean)}<b>{match.wins[side]}</b>{/if}
        </p>
      {/each}
      {#if board}<p class="board">{t('Board {board}', { board })}</p>{/if}
    </div>
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="bracket"
  role="group"
  aria-label={bracketName(bracket)}
  tabindex={needed > room ? 0 : undefined}
  bind:clientWidth={room}
>
  <table role="presentation" style:--rounds={rounds.length} bind:clientWidth={needed}>
    <tbody>
      <tr>
        {#each rounds as round (round)}
          <td class="column" aria-hidden="true">{columnName(bracket, round)}</td>
        {/each}
      </tr>
      <tr><td colspan={rounds.length}>{@render branch(last)}</td></tr>
    </tbody>
  </table>
</div>

<style>
  .bracket {
    --gap: 1.1em;
    --line: 1.5px solid var(--ink-soft);
    position: relative;
    overflow-x: auto;
    container-type: inline-size;
  }

  table {
    --column: clamp(
      var(--least-column, 10em),
      (100cqw + var(--gap)) / var(--rounds) - 1px,
      var(--most-column, 17em)
    );
    width: calc(var(--column) * var(--rounds) - var(--gap));
    border-spacing: 0;
    table-layout: fixed;
  }

  td {
    padding: 0;
  }

  .column {
    color: var(--ink-soft);
    font-weight: 700;
  }

  .column:not(:last-child) {
    width: var(--column);
  }

  .branch {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: flex-end;
  }

  .before {
    margin-right: calc(var(--gap) / 2);
  }

  .before > .branch {
    padding-right: calc(var(--gap) / 2);
  }

  /* From each match to the one that it leads to. */
  .before > .branch::after {
    position: absolute;
    right: 0;
    width: calc(var(--gap) / 2);
    height: 50%;
    border-right: var(--line);
    content: '';
  }

  .before > :first-child::after {
    top: 50%;
    border-top: var(--line);
  }

  .before > :nth-child(2)::after {
    top: 0;
    border-bottom: var(--line);
  }

  .before > .branch:only-child::after {
    border-right: 0;
  }

  .match {
    position: relative;
    flex: none;
    width: calc(var(--column) - var(--gap));
    margin-block: 0.25em;
    border: var(--line);
    border-radius: 0.5em;
    break-inside: avoid;
  }

  .fed::before {
    position: absolute;
    top: 50%;
    right: 100%;
    width: calc(var(--gap) / 2 + 2px);
    border-top: var(--line);
    content: '';
  }

  .live {
    background: var(--paper-2);
  }

  p {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-height: 1.8em;
    padding: 0.1em 0.4em;
    line-height: 1.1;
  }

  p + p {
    border-top: 1px solid var(--rule);
  }

  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .seed {
    min-width: 1.1em;
    color: var(--ink-soft);
    font-weight: 400;
  }

  .won {
    font-weight: 750;
  }

  .lost,
  .lost b {
    color: var(--ink-soft);
    font-weight: 400;
  }

  .me {
    background: color-mix(in srgb, var(--brass) 28%, transparent);
  }

  .board {
    justify-content: center;
    min-height: 1.4em;
    color: var(--accent);
    font-weight: 700;
  }

  @media print {
    .bracket {
      --least-column: 6em;
      overflow: visible;
    }
  }
</style>
