<!-- Says the game to those who are not looking at it: screen readers, the tab's title, and a quiet sound. -->
<script lang="ts">
  import { clearAlerts } from '../online/alerts.svelte';
  import { onScreen } from '../online/awaiting.svelte';
  import type { Director } from '../play/director.svelte';
  import type { LiveTable } from '../play/live.svelte';
  import { aloud, preface, tell } from '../play/words';
  import { sound } from '../ui/sound';

  let { table, director }: { table: LiveTable; director: Director } = $props();
  const recent = $derived(director.told.slice(-4));
  const turnId = $derived(table.view.kind !== 'solo' && table.turn?.id);

  $effect(() => void (turnId && sound('turn')));
  $effect(() => void (turnId && !document.hidden && clearAlerts(table.view.id)));
  $effect(() => {
    onScreen.table = table.view;
    return () => (onScreen.table = undefined);
  });
</script>

<div class="unseen" role="log" aria-label="Announcements">
  {#each recent as event (event.seq)}
    <p>
      {preface(event, director.told)}
      {aloud(tell(event, table.cast, director.told))}
      {#if event.kind === 'turned-up'}{aloud({ text: 'with the starter,', cards: [event.starter] })}.{/if}
      {#if event.kind === 'shown'}{event.lines.map(({ words }) => words).join(', ')}.{/if}
      {#if 'points' in event}{table.cast.standing(event.scores)}.{/if}
    </p>
  {/each}
</div>
