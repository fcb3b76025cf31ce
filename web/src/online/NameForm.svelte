<!-- One button that needs the player to have a name, and asks for it the first time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { club } from '../state/club.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';

  let { label, action, children }: { label: string; action: () => Promise<unknown>; children?: Snippet } =
    $props();
  let name = $state('');
  // Once asked for, the field stays, so that the button does not jump from under a finger.
  const asking = $derived(!club.me?.name || name !== '');
</script>

<Form {label} action={() => club.enter(name.trim() || undefined).then(action)}>
  {#if asking}<Field label="Your name" bind:value={name} maxlength={40} autocomplete="given-name" />{/if}
  {@render children?.()}
</Form>
