<!-- Names with their figures, in as many columns as suit a wall. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { evenly, type Night } from './night';

  interface Props {
    night: Night;
    players: number[];
    mostColumns: number;
    /** It stands over the names. */
    title: string;
    ranked?: boolean;
    headings: Snippet;
    cells: Snippet<[player: number]>;
  }
  let { night, players, mostColumns, title, ranked = false, headings, cells }: Props = $props();

  const LEAST_ROWS = 9; // a shorter list is set no larger
  const columns = $derived(
    evenly(players, Math.max(LEAST_ROWS + 3, Math.ceil(players.length / mostColumns))),
  );
</script>

<div
  class="tables"
  style:--rows={Math.max(columns[0].length, LEAST_ROWS) + 1}
  style:--columns={columns.length}
>
  {#each columns as column, place (place)}
    <table class="paper">
      <thead>
        <tr><th colspan={ranked ? 2 : 1}>{title}</th>{@render headings()}</tr>
      </thead>
      <tbody>
        {#each column as player (player)}
          {const { name, standing } = $derived(night.players[player])}
          <tr class={{ first: standing?.place === 1 }}>
            {#if ranked}<td class="soft">{standing?.place}</td>{/if}
            <th><div><span style:--letters={name.length}>{name}</span></div></th>
            {@render cells(player)}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .tables {
    --row: calc(var(--room) / var(--rows));
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 110dvh));
    gap: 1.2vw;
    align-items: start;
    justify-content: center;
  }

  table {
    overflow: hidden;
    border-collapse: collapse;
    font-size: max(16px, min(var(--row) * 0.6, 5.2vw / var(--columns)));
    font-variant-numeric: tabular-nums;
  }

  .tables :global(:where(th, td)) {
    height: var(--row);
    padding: 0 0.4em;
    text-align: right;
    white-space: nowrap;
  }

  thead {
    color: var(--ink-soft);
    font-size: max(16px, 0.6em);
  }

  .tables th {
    text-align: left;
  }

  .tables tbody th {
    width: 100%;
    white-space: normal;
  }

  tbody div {
    container-type: inline-size;
  }

  /* A long name is set smaller, and then on two lines. */
  span {
    display: block;
    font-size: clamp(max(16px, 0.65em), 100cqw / var(--letters) / 0.58, 1em);
    line-height: 1;
    overflow-wrap: anywhere;
  }

  tbody tr:nth-child(odd) {
    background: var(--paper-2);
  }

  tbody tr.first {
    background: color-mix(in srgb, var(--brass) 35%, var(--paper));
  }
</style>
