<script lang="ts">
  import { api, ask, at } from '../api/client';
  import type { LiveTable } from '../play/live.svelte';
  import { terms } from '../play/words';
  import { club } from '../state/club.svelte';
  import { go } from '../state/navigation.svelte';
  import { choices } from '../state/settings.svelte';
  import Form from '../ui/Form.svelte';
  import Notice from '../ui/Notice.svelte';
  import { copy } from '../ui/share';
  import Sheet from '../ui/Sheet.svelte';
  import { attempt } from '../ui/toast.svelte';
  import Chat from './Chat.svelte';
  import Invite from './Invite.svelte';
  import { seatLink } from './seatLink';
  import SeatList from './SeatList.svelte';

  let { table }: { table: LiveTable } = $props();
  const { view, cast } = $derived(table);
  const hosting = $derived(view.host === view.seat);
  const empty = $derived(view.seats.filter(({ kind }) => kind === 'open').length);
  const asked: string | undefined = history.state?.asked;
  let sheet = $state<'chat' | 'move' | null>(null);

  const sit = (seat: number) => ask(api.POST('/api/tables/{id}/join', { ...at(view.id), body: { seat } }));
  const start = () => ask(api.POST('/api/tables/{id}/start', at(view.id)));
  const leave = () => ask(api.POST('/api/tables/{id}/leave', at(view.id))).then(() => go('/'));
  const fill = (seat: number, occupant: string) =>
    ask(
      api.PUT('/api/tables/{id}/seats/{seat}', {
        params: { path: { id: view.id, seat } },
        body: { occupant },
      }),
    );

  void attempt(() => club.refresh());
</script>

<Notice title={empty ? `Waiting for ${empty} more` : 'Everyone is here'}>
  <p class="soft">{terms(view)}</p>
  <SeatList table={view}>
    {#snippet actions(seat)}
      {#if view.seats[seat].kind === 'open'}
        {#if view.seats.length > 2}
          <button class="button quiet" onclick={() => attempt(() => sit(seat))}><u>Sit here</u></button>
        {/if}
        {#if hosting}
          <button class="button quiet" onclick={() => attempt(() => fill(seat, `bot:${choices.level}`))}>
            <u>Add a bot</u>
          </button>
        {/if}
      {:else if hosting && seat !== view.seat}
        <button class="button quiet" onclick={() => attempt(() => fill(seat, 'open'))}><u>Remove</u></button>
      {/if}
    {/snippet}
  </SeatList>

  {#if empty}
    {#if table.declined}
      <p role="status">
        <b>{(view.seats.length === 2 && asked) || 'Someone'} said no to the rematch.</b>
        You can leave, or fill the seat.
      </p>
    {:else if asked}
      <p>You have asked {asked} for a rematch. If they do not come, you can leave, or fill the seat.</p>
    {/if}
    <Invite {view} />
  {:else if hosting}
    <Form label="Start the game" action={start} />
  {:else}
    <p role="status"><b>Waiting for {cast.name(view.host ?? 0)} to start the game.</b></p>
  {/if}
  <div class="row">
    <button class="button quiet" onclick={() => (sheet = 'chat')}><u>Chat</u></button>
    <button class="button quiet" onclick={() => (sheet = 'move')}><u>Change browser</u></button>
    <button class="button quiet" onclick={() => attempt(leave)}><u>Leave</u></button>
  </div>
</Notice>

{#if sheet === 'chat'}
  <Chat {table} onclose={() => (sheet = null)} />
{:else if sheet === 'move'}
  <Sheet title="Change browser" onclose={() => (sheet = null)}>
    <div class="stack">
      <p>
        This link moves your seat to whichever browser opens it. It is yours alone: do not send it to anyone.
      </p>
      <button class="button primary" onclick={() => copy(seatLink(view))}>Copy my own link</button>
    </div>
  </Sheet>
{/if}
