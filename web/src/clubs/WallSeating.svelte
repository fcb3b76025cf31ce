<!-- For a wall: where these players sit for each of these games on paper. -->
<script lang="ts">
  import { t } from '../locales/text';
  import { cardsOf, type Game, type Night } from './night';
  import WallTable from './WallTable.svelte';

  interface Props {
    night: Night;
    games: Game[];
    players: number[];
    rounds: number[];
    mostColumns: number;
  }
  let { night, games, players, rounds, mostColumns }: Props = $props();
  const cards = $derived(new Map(cardsOf(night, games).map((card) => [card.player, card.byRound])));
</script>

<WallTable {night} {players} {mostColumns} title={t('Board for game')}>
  {#snippet headings()}
    {#each rounds as round (round)}<th class="seat">{round}</th>{/each}
  {/snippet}
  {#snippet cells(player)}
    {#each rounds as round (round)}<td class="seat">{cards.get(player)?.get(round)?.board ?? '–'}</td>{/each}
  {/snippet}
</WallTable>

<style>
  :is(th, td).seat {
    padding: 0 0.25em;
    border-left: 1px solid var(--rule);
    text-align: center;
  }

  td {
    min-width: 1.7em;
    font-size: max(16px, 0.7em);
  }
</style>
