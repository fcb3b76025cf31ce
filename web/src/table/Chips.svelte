<script lang="ts">
  import Chip from '../cards/Chip.svelte';

  let { cards }: { cards: string[] } = $props();
</script>

<span>
  {#each cards as code (code)}<Chip {code} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 1px;
    vertical-align: middle;
  }
</style>
