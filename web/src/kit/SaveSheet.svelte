<!-- For a file that the share sheet did not take: it opens only just after a tap, and never over plain HTTP. -->
<script lang="ts">
  import { t } from '../locales/text';
  import { closeAfter } from '../state/navigation.svelte';
  import { copy, offer } from './share';
  import Sheet from './Sheet.svelte';

  let { file, text, onclose }: { file: File; text: string; onclose: () => void } = $props();
  let shareable = $derived(navigator.canShare?.({ files: [file] }));

  const save = () =>
    closeAfter(offer({ files: [file] }), (taken) => (taken ? onclose() : (shareable = false)));
</script>

<Sheet title={t('Your file is ready')} {onclose}>
  <div class="stack">
    <p><code>{file.name}</code></p>
    {#if shareable}
      <button class="button primary" onclick={save}>{t('Save or send it')}</button>
    {:else}
      <p>
        {t(
          'The Home Screen app cannot save a file from here. You can copy its text into a note or a message.',
        )}
      </p>
      <button class="button primary" onclick={() => copy(text)}>{t('Copy its text')}</button>
    {/if}
  </div>
</Sheet>
