<!-- Running text, with each card in it drawn as a card. -->
<script lang="ts">
  import { codeOf, splitAtFaces } from './cards';
  import Chip from './Chip.svelte';

  let { text }: { text: string } = $props();
</script>

{#each splitAtFaces(text) as part, place (place)}
  {#if place % 2}<span><Chip code={codeOf(part)} /></span>{:else}{part}{/if}
{/each}

<style>
  span {
    font-size: 0.85em;
  }
</style>
