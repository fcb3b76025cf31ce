<!-- Set phrases at any table, and free chat at an invited one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { online } from '../../hosts/server/online';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { attempt, notify } from '../../kit/toast.svelte';
  import { t, tc } from '../../locales/text';
  import { closeAfter } from '../../state/navigation.svelte';
  import { server } from '../../state/server.svelte';
  import { settings } from '../../state/settings.svelte';
  import type { LiveTable } from '../live/live.svelte';

  let { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { lines } = $derived(table.chat);
  let typed = $state('');

  $effect(() => void (lines.length && untrack(() => table.chat.markRead())));

  const say = (text: string) => online.say(table.view.id, text);

  async function send() {
    const sent = typed;
    await say(sent);
    if (typed === sent) typed = '';
  }

  async function sayPhrase(phrase: string) {
    await closeAfter(say(phrase), onclose);
    notify(tc('chat', '{name}: {text}', { name: t('You'), text: phrase }));
  }
</script>

<Sheet title={t('Chat')} {onclose}>
  <div class="stack">
    {#if lines.length}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <ol class="plain" aria-label={t('What was said')} tabindex="0">
        {#each lines.toReversed() as { seq, name, text } (seq)}
          <li><b><bdi>{name}</bdi>:</b> <bdi>{text}</bdi></li>
        {/each}
      </ol>
    {/if}
    <div class="row">
      {#each server.info?.phrases ?? [] as phrase (phrase)}
        <button class="button" onclick={() => attempt(() => sayPhrase(phrase))}>{phrase}</button>
      {/each}
    </div>
    {#if table.view.kind === 'invited'}
      <Form label={t('Send')} primary={false} action={send}>
        <Field label={t('Your message')} bind:value={typed} maxlength={300} autocomplete="off" />
      </Form>
    {/if}
    <Switch label={t('Mute the others')} bind:checked={settings.muteChat} />
  </div>
</Sheet>

<style>
  ol {
    display: flex;
    flex-direction: column-reverse;
    gap: 0.25rem;
    max-height: 10rem;
    padding: 0.5rem 0.7rem;
    overflow-y: auto;
    border-radius: 0.7rem;
    background: var(--paper-2);
    overflow-wrap: anywhere;
  }
</style>
