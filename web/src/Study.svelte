<!-- The pages away from the table. -->
<script lang="ts">
  import Calculators from './calculators/Calculators.svelte';
  import DailyPage from './daily/DailyPage.svelte';
  import DrillsPage from './drills/DrillsPage.svelte';
  import HistoryPage from './history/HistoryPage.svelte';
  import Pegboard from './pegboard/Pegboard.svelte';
  import RatingsPage from './ratings/RatingsPage.svelte';
  import ReviewPage from './review/ReviewPage.svelte';

  let { page, id }: { page: string; id: string } = $props();
</script>

{#if page === 'review'}
  {#key id}<ReviewPage id={id || 'none'} />{/key}
{:else if page === 'history'}
  <HistoryPage />
{:else if page === 'ratings'}
  <RatingsPage />
{:else if page === 'board'}
  <Pegboard />
{:else if page === 'daily'}
  {#key id}<DailyPage asked={id} />{/key}
{:else if page === 'drills'}
  <DrillsPage />
{:else}
  <Calculators {id} />
{/if}
