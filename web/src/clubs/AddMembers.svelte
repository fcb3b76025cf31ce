<!-- Names, typed or pasted from a list. -->
<script lang="ts">
  import { ask, at } from '../api/client';
  import Form from '../kit/Form.svelte';
  import { t } from '../locales/text';
  import { hostOf } from './hosts';

  const AT_ONCE = 50; // names, so that a long list is within the limit of a request
  let { club, primary, onadded }: { club: string; primary: boolean; onadded: () => Promise<unknown> } =
    $props();
  let typed = $state('');

  const nameOn = (line: string) => line.replaceAll('\t', ' ').trim();
  const lines = () => typed.split(/\r?\n|\r/).filter(nameOn);

  /** Only the lines that were added leave the box, since more may be typed meanwhile. */
  async function add() {
    const left = lines().map(nameOn);
    try {
      while (left.length) {
        const body = { names: left.splice(0, AT_ONCE) };
        await ask(hostOf(club).POST('/api/clubs/{id}/members', { ...at(club), body }));
        typed = lines()
          .filter((line) => !body.names.includes(nameOn(line)))
          .join('\n');
      }
    } finally {
      await onadded();
    }
  }
</script>

<Form label={t('Add to the members')} {primary} action={add}>
  <label>
    {t('Names, one on each line')}
    <textarea required rows="4" autocomplete="off" autocapitalize="words" bind:value={typed}></textarea>
  </label>
</Form>

<style>
  label {
    display: grid;
    gap: 0.3rem;
    font-weight: 700;
  }

  textarea {
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--ink-soft);
    border-radius: 0.7rem;
    background: var(--paper-2);
    color: inherit;
    font: inherit;
    font-size: 1.1rem;
    font-weight: 500;
    resize: vertical;
  }
</style>
