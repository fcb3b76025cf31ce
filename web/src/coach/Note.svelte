<!-- The coach's slip of paper, laid over the far side of the cloth so that the cards stay in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prose from '../cards/Prose.svelte';
  import Chips from '../table/Chips.svelte';
  import Icon from '../ui/Icon.svelte';
  import { once, takeFocus } from '../ui/input';
  import type { Note } from './coaching.svelte';

  let { note, onclose, children }: { note: Note; onclose: () => void; children?: Snippet } = $props();
</script>

<section class="paper" aria-label="The coach">
  <p role="status">
    {#if !note.holds}
      <button class="button quiet" aria-label="Close the note" onclick={onclose}>
        <Icon name="close" />
      </button>
    {/if}
    <b>{note.title} <Chips cards={note.cards ?? []} /></b>
    <Prose text={note.text} />
  </p>
  {#if note.holds}
    {#key note}<button class="button primary" onclick={once(onclose)} {@attach takeFocus}>
        Got it
      </button>{/key}
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    position: absolute;
    z-index: 2;
    inset: 0.3rem 0.3rem auto;
    display: grid;
    gap: 0.5rem;
    max-width: 36rem;
    max-height: calc(100% - 0.6rem);
    margin-inline: auto;
    padding: 0.5rem 0.7rem 0.6rem;
    overflow-y: auto;
    border: 2px solid var(--brass);
    font-size: clamp(1rem, 2.5cqw, 1.15rem);
    line-height: 1.25;
  }

  b {
    display: block;
    margin-bottom: 0.1rem;
    font: 600 1.15em / 1.3 var(--font-display);
  }

  .quiet {
    float: right;
    margin: -0.45rem -0.6rem -0.3rem 0;
  }
</style>
