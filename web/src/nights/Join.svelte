<!-- A name is all that is needed. -->
<script lang="ts">
  import { checkedName } from '../play/names';
  import { club } from '../state/club.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import type { LiveNight } from './live.svelte';

  let { live, onjoin }: { live: LiveNight; onjoin?: () => void } = $props();
  let typed = $state<string>();
  const name = $derived(typed ?? club.me?.name ?? '');

  async function join() {
    await club.enter(checkedName(name));
    await live.join(name);
    onjoin?.();
  }
</script>

<Form label="Join the night" action={join}>
  <Field
    label="Your name"
    bind:value={() => name, (text) => (typed = text)}
    maxlength={40}
    autocomplete="name"
  />
  <p class="soft">Use the same name each night, so that your season adds up.</p>
</Form>
