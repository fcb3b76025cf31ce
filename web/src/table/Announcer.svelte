<!-- Says the game to those who are not looking at it: screen readers, the tab's title, and a quiet sound. -->
<script lang="ts">
  import type { Director } from '../play/director.svelte';
  import type { LiveTable } from '../play/live.svelte';
  import { aloud, tell } from '../play/words';
  import { sound } from '../ui/sound';

  let { table, director }: { table: LiveTable; director: Director } = $props();
  const recent = $derived(director.told.slice(-4));
  const mine = $derived(table.view.turn !== null && table.view.kind !== 'solo');
  const turnId = $derived(table.view.kind !== 'solo' && table.turn?.id);

  $effect(() => void (turnId && sound('turn')));
  $effect(() => {
    if (!mine) return;
    document.title = '● Your turn · Fifteen Two';
    return () => (document.title = 'Fifteen Two');
  });
</script>

<div class="unseen" role="log" aria-label="Announcements">
  {#each recent as event (event.seq)}
    <p>
      {aloud(tell(event, table.cast))}
      {#if event.kind === 'shown'}{event.lines.map(({ words }) => words).join(', ')}.{/if}
      {#if event.kind === 'shown' || event.kind === 'pegged'}{table.cast.standing(event.scores)}.{/if}
    </p>
  {/each}
</div>
