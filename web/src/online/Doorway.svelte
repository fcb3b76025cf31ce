<!-- A table as someone without a seat sees it. Looking takes no seat: that is a tap. -->
<script lang="ts">
  import { api, ask, at } from '../api/client';
  import type { PublicTable, View } from '../api/types';
  import { Cast } from '../play/cast';
  import { terms } from '../play/words';
  import { club } from '../state/club.svelte';
  import { place } from '../state/navigation.svelte';
  import Form from '../ui/Form.svelte';
  import Notice from '../ui/Notice.svelte';
  import NameForm from './NameForm.svelte';
  import { seatInAddress } from './seatLink';
  import SeatList from './SeatList.svelte';

  let {
    table,
    unseated,
    onseated,
  }: { table: PublicTable; unseated: boolean; onseated: (view: View) => void } = $props();
  let held = $state(seatInAddress());
  const over = $derived(table.status === 'finished' || table.status === 'abandoned');
  const open = $derived(table.status === 'waiting' && table.seats.some(({ kind }) => kind === 'open'));

  async function join() {
    onseated(await ask(api.POST('/api/tables/{id}/join', { ...at(table.id), body: {} })));
  }

  async function claim(key: string) {
    await club.enter();
    onseated(await ask(api.POST('/api/tables/{id}/claim', { ...at(table.id), body: { key } })));
    await club.refresh();
  }
</script>

<svelte:window onhashchange={() => (held = seatInAddress())} />

{#if over}
  <Notice title="This match is over">
    <p>
      It has finished, so there is no seat to take. Ask for a new invitation, or start a game of your own.
    </p>
    <a class="button primary" href="/">Home</a>
  </Notice>
{:else if held && table.seats[held.seat]?.kind === 'person'}
  {const { seat, key } = $derived(held)}
  {const name = $derived(new Cast(table).name(seat))}
  <Notice title={unseated ? 'Your seat has moved' : `Welcome back, ${name}`}>
    <p>
      {unseated ? 'You are now playing in another browser.' : 'Your seat is in another browser.'}
      Bring it here, and the table is told that you have moved.
    </p>
    <Form label="Play here as {name}" action={() => claim(key)} />
    <a class="button" href="/">{unseated ? 'Home' : `I am not ${name}`}</a>
  </Notice>
{:else if open}
  <Notice title="Come and play cribbage">
    <p class="soft">{terms(table)}</p>
    <SeatList {table} />
    <NameForm label="Take a seat" action={join} />
    {#if table.seats.filter(({ kind }) => kind === 'person').length > 1}
      <p class="soft">Already sitting here? Choose “Change browser” where you sat down.</p>
    {/if}
  </Notice>
{:else}
  <Notice title="This table is full">
    <SeatList {table} />
    <p>
      If one of these seats is yours, go back to where you sat down and choose “{table.status === 'waiting'
        ? 'Change browser'
        : 'Open in browser'}”. With an account, you can sign in here.
    </p>
    <a class="button primary" href="/">Home</a>
    <button class="button" onclick={() => (place.sheet = 'account')}>Sign in</button>
  </Notice>
{/if}
