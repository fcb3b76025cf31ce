<!-- The countdown for a player who has lost the connection, and the warning that a move is due. -->
<script lang="ts">
  import { api, ask, at } from '../api/client';
  import type { LiveTable } from '../play/live.svelte';
  import { attempt } from '../ui/toast.svelte';

  const WARN_AT_SECONDS = 30;
  let { table }: { table: LiveTable } = $props();
  const { view, cast } = $derived(table);

  let now = $state(performance.now());
  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), 500);
    return () => clearInterval(timer);
  });

  const left = (seconds: number | null) =>
    seconds === null ? Infinity : Math.max(0, Math.ceil(seconds - Math.max(0, now - table.viewAt) / 1000));
  const away = $derived(cast.others.filter((seat) => view.seats[seat].countdown !== null));
  const grace = $derived(Math.min(...away.map((seat) => left(view.seats[seat].countdown))));
  const move = $derived(left(view.move_clock));
  const extend = () => ask(api.POST('/api/tables/{id}/extend', at(view.id)));
</script>

{#if view.status === 'playing' && !table.lost && (away.length || move <= WARN_AT_SECONDS)}
  <div class="paper">
    <p>
      <span role="alert">
        {#if away.length}
          {cast.names(away)} lost the connection. The match ends in
        {:else if view.turn}
          Please move: your time runs out in
        {:else}
          {cast.names(view.waiting_for)} must move within
        {/if}
      </span>
      <b role="timer">{away.length ? grace : move} seconds</b>.
    </p>
    {#if away.length && view.kind === 'invited'}
      <button class="button" onclick={() => attempt(extend)}>Wait longer</button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    padding: 0.35rem 0.5rem 0.35rem 0.8rem;
    border: 2px solid var(--alarm);
    line-height: 1.15;
  }

  .button {
    flex: none;
  }
</style>
