<!-- A page that is one sheet of paper on the cloth. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<main class="cloth">
  <div class="paper stack">
    <h1>{title}</h1>
    {@render children()}
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: calc(var(--room) - 12px);
    margin: 6px;
    padding: calc(var(--bar-foot) + 8px) 8px; /* clear of the corner, which is as tall as the bar */
  }

  /* At a table, the cloth is there already. */
  :global(.cloth) main {
    min-height: 0;
    background: none;
    box-shadow: none;
  }

  div {
    width: min(100%, 28rem);
    padding: min(1rem, 4.2vw);
    text-align: center;
  }

  h1 {
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
</style>
