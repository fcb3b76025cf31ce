<!-- A question on one side and its answer on the other. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Answer } from './address.svelte';

  let { answer, children, result }: { answer: Answer<T>; children: Snippet; result: Snippet<[T]> } = $props();
</script>

<div class="columns">
  <div class="stack">{@render children()}</div>
  <section class="stack" aria-label="The answer">
    <p class="soft" role="status" hidden={!!answer.value}>
      {answer.problem || 'The answer will appear here.'}
    </p>
    {#if answer.value}{@render result(answer.value)}{/if}
  </section>
</div>
