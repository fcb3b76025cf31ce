<!-- With muggins: the points lost and won by counting, with a column for each player. -->
<script lang="ts">
  import { signed } from '../coach/numbers';
  import Figures from '../ui/Figures.svelte';
  import { KINDS, netOf, type Totals } from './counting';

  let { columns }: { columns: [name: string, totals: Totals][] } = $props();
  const write = (points: number) => (points ? signed(points, 0) : '0');
</script>

<Figures label="Points lost and won by counting">
  <thead>
    <tr>
      <th>Points</th>
      {#each columns as [name], place (place)}<th class="name">{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each KINDS as { kind, name, sign } (kind)}
      <tr>
        <th scope="row">{name}</th>
        {#each columns as [, totals], place (place)}<td>{write(sign * totals[kind])}</td>{/each}
      </tr>
    {/each}
    <tr>
      <th scope="row">In all</th>
      {#each columns as [, totals], place (place)}<td><b>{write(netOf(totals))}</b></td>{/each}
    </tr>
  </tbody>
</Figures>
<p class="soft">“Awarded” is points pegged because another player claimed too many or called wrongly.</p>

<style>
  tbody tr:not(:last-child) th {
    font-weight: 400;
  }
</style>
