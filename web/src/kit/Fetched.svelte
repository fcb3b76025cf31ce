<!-- A page or sheet that a first game does not need. It is fetched when first opened, so that the first card comes sooner. -->
<script module lang="ts">
  import { t } from '../locales/text';

  export { reload };
</script>

<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import Notice from './Notice.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    from: Promise<{ default: Part }>;
    children: Snippet<[Part]>;
    /** Given for a sheet. */
    onclose?: () => void;
  }
  let { from, children, onclose }: Props = $props();
</script>

<!-- A browser may not ask twice for a file that failed, and an installed app has no button of its own for this. -->
{#snippet reload()}
  <div class="stack">
    <p>{t('Check the connection, then reload.')}</p>
    <button class="button primary" onclick={() => location.reload()}>{t('Reload')}</button>
  </div>
{/snippet}

{#await from then module}
  {@render children(module.default)}
{:catch}
  {#if onclose}
    <Sheet title={t('This did not arrive')} {onclose}>
      {@render reload()}
    </Sheet>
  {:else}
    <Notice title={t('This page did not arrive')}>
      {@render reload()}
    </Notice>
  {/if}
{/await}
