<!-- Leaving asks first. -->
<script lang="ts">
  import { api, ask, at } from '../api/client';
  import type { View } from '../api/types';
  import Form from '../ui/Form.svelte';
  import Sheet from '../ui/Sheet.svelte';

  let { view, onclose }: { view: View; onclose: () => void } = $props();

  const betweenGames = $derived(view.games.length > (view.game_number ?? 0));
  const [title, warning, yes] = $derived.by(() => {
    if (betweenGames && view.options.series === 'unlimited')
      return ['End the series?', 'The games played so far stand.', 'Yes, end it'];
    if (view.kind === 'solo')
      return ['Give up?', `This ${betweenGames ? 'series' : 'game'} will have no winner.`, 'Yes, give up'];
    return [
      'Leave the table?',
      'The match will end for everyone, and cannot be taken up again.',
      'Yes, leave',
    ];
  });

  async function leave() {
    await ask(api.POST('/api/tables/{id}/leave', at(view.id)));
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <div class="stack">
    <p>{warning}</p>
    <button class="button primary" onclick={onclose}>Keep playing</button>
    <Form label={yes} primary={false} action={leave} />
  </div>
</Sheet>
