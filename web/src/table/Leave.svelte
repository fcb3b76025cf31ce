<!-- Leaving asks first. -->
<script lang="ts">
  import type { View } from '../api/types';
  import { hostOf } from '../hosts/choice';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { t } from '../locales/text';
  import { closeAfter } from '../state/navigation.svelte';
  import { leaving } from './leaving';
  import RatedNote from './online/RatedNote.svelte';

  let { view, onclose }: { view: View; onclose: () => void } = $props();

  const { title, warning, yes } = $derived(leaving(view));

  const leave = () => closeAfter(hostOf(view.id).leave(view.id), onclose);
</script>

<Sheet {title} {onclose}>
  <div class="stack">
    <p>{warning}</p>
    {#if view.kind === 'invited' || view.kind === 'matched'}<RatedNote {view} leaving />{/if}
    <button class="button primary" onclick={onclose}>{t('Keep playing')}</button>
    <Form label={yes} primary={false} action={leave} />
  </div>
</Sheet>
