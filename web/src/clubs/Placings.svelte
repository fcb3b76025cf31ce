<!-- A night's standings as a table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Schemas } from '../api/types';
  import Figures from '../kit/Figures.svelte';
  import { t, tc } from '../locales/text';
  import { signed } from './night';

  type Placing = Schemas['Placing'];
  interface Props {
    placings: Placing[];
    /** It stands over the names. */
    title?: string;
    /** The reader's row. */
    mine?: number;
    /** Draws a row's place and name. */
    who: Snippet<[Placing, number]>;
  }
  let { placings, title = t('Player'), mine, who }: Props = $props();
</script>

<Figures label={t('Standings')}>
  <thead>
    <tr>
      <th>{title}</th>
      <th>{t('Game points')}</th>
      <th>{tc('games won', 'Wins')}</th>
      <th>{tc('points won by, less points lost by', 'Spread')}</th>
    </tr>
  </thead>
  <tbody>
    {#each placings as placing, row (row)}
      <tr class={{ me: row === mine }}>
        <th class="name">{@render who(placing, row)}</th>
        <td><b>{placing.game_points}</b></td>
        <td>{placing.wins}</td>
        <td>{signed(placing.spread)}</td>
      </tr>
    {/each}
  </tbody>
</Figures>

<style>
  tbody th.name:has(:global(button)) {
    padding-block: 0;
  }

  thead th + th {
    padding-left: 0.6rem;
  }

  td {
    white-space: nowrap;
  }

  .me {
    background: color-mix(in srgb, var(--brass) 28%, transparent);
  }
</style>
