<!-- A table's address: the game or the waiting room for those seated, and the doorway for anyone else. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, ask, at, Refusal } from '../api/client';
  import { isSeated, type PublicTable, type View } from '../api/types';
  import Doorway from '../online/Doorway.svelte';
  import { keepSeatInAddress } from '../online/seatLink';
  import WaitingRoom from '../online/WaitingRoom.svelte';
  import { LiveTable } from '../play/live.svelte';
  import Notice from '../ui/Notice.svelte';
  import Table from './Table.svelte';

  const POLL_MS = 2000;
  let { id }: { id: string } = $props();

  let table = $state.raw<LiveTable>();
  let visited = $state.raw<PublicTable>();
  let problem = $state.raw<Refusal>();
  let unseated = $state(false);
  let timer: number;
  let gone = false;

  function arrive(found: View | PublicTable) {
    clearTimeout(timer);
    if (gone || table) return;
    problem = undefined;
    if (isSeated(found)) table = new LiveTable(found, lose);
    else visited = found;
    if (!table) timer = setTimeout(look, POLL_MS);
  }

  function lose() {
    table?.close();
    [table, visited, unseated] = [undefined, undefined, true];
    timer = setTimeout(look, POLL_MS / 4);
  }

  async function look() {
    try {
      arrive(await ask(api.GET('/api/tables/{id}', at(id))));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error;
      if (error.passing && !gone) timer = setTimeout(look, POLL_MS);
    }
  }

  onMount(() => {
    void look();
    return () => {
      gone = true;
      clearTimeout(timer);
      table?.close();
    };
  });

  $effect(() => void (table && keepSeatInAddress(table.view)));
</script>

{#if table?.director}
  <Table {table} director={table.director} />
{:else if table?.view.status === 'waiting'}
  <WaitingRoom {table} />
{:else if table?.view.ending && table.view.game_number === null}
  <Notice title="This table has closed"><a class="button primary" href="/">Home</a></Notice>
{:else if !table && visited}
  <Doorway table={visited} {unseated} onseated={arrive} />
{:else if problem?.passing}
  <Notice title="Trying to reach the game…"><p>{problem.message} This page goes on by itself.</p></Notice>
{:else if problem}
  <Notice title="There is no such table">
    <p>The link may be mistyped or cut short. Ask whoever sent it to send it again.</p>
    <a class="button primary" href="/">Home</a>
  </Notice>
{/if}

{#if table?.lost}
  <p class="paper lost" role="alert">
    The connection is lost. The game is saved, and goes on when it is back.
  </p>
{/if}

<style>
  .lost {
    position: fixed;
    z-index: 3;
    inset: 3.5rem 0.5rem auto;
    max-width: 28rem;
    margin-inline: auto;
    padding: 0.7rem 1rem;
    border: 2px solid var(--alarm);
    font-weight: 650;
    text-align: center;
  }
</style>
