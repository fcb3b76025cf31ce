<!-- A game in progress, and the sheets that open over it. -->
<script lang="ts" module>
  let fetching: Promise<typeof import('./afterCut')> | undefined;
  const afterCut = () => (fetching ??= import('./afterCut'));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Shown, View } from '../api/types';
  import InstallOffer from '../hosts/offline/InstallOffer.svelte';
  import Fetched, { reload } from '../kit/Fetched.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { sound } from '../kit/sound';
  import { plural, t, tc } from '../locales/text';
  import { askBeforeLeaving } from '../state/navigation.svelte';
  import { A_FEW, finished } from '../state/seen';
  import { settings } from '../state/settings.svelte';
  import Announcements from './Announcements.svelte';
  import { Coaching } from './coach/coaching.svelte';
  import Layout from './Layout.svelte';
  import type { Director } from './live/director.svelte';
  import type { LiveTable } from './live/live.svelte';
  import { clearAlerts } from './online/alerts.svelte';
  import { onScreen } from './online/awaiting.svelte';
  import { seatLink } from './online/seatLink';
  import Unread from './online/Unread.svelte';
  import Play from './Play.svelte';
  import { isWorthSaying, TableRivals } from './rivals/rivals.svelte';
  import RivalsLine from './rivals/RivalsLine.svelte';
  import TableTalk from './talk/TableTalk.svelte';
  import { terms } from './terms';

  let { table, director }: { table: LiveTable; director: Director } = $props();
  const { view, cast } = $derived(table);
  const { scene, show } = $derived(director);

  // svelte-ignore state_referenced_locally (a table and its director last as long as this component)
  const coaching = table.view.kind === 'solo' ? new Coaching(table, director) : undefined;

  // svelte-ignore state_referenced_locally (fetched now, so that the first show need not wait for it)
  const muggins = table.view.rules.muggins && import('./Muggins.svelte');
  // svelte-ignore state_referenced_locally (only people elsewhere are timed or waited for)
  const apart = table.view.kind === 'invited' || table.view.kind === 'matched';
  const clocks = apart && import('./online/Clocks.svelte').catch(() => {});
  // svelte-ignore state_referenced_locally (as above)
  const shared = table.view.kind === 'shared' && import('./shared/Turns.svelte');
  const quickOffer =
    (settings.quick || finished.value.games.length >= A_FEW) && import('./QuickOffer.svelte').catch(() => {});
  let held = $state.raw<View>();

  let sheet = $state<'menu' | 'log' | 'fair' | 'leave' | 'chat' | 'rivals' | 'watchers' | null>(null);
  let reopened = $state.raw<Shown | null>(null);
  const close = () => (sheet = null);

  const watchers = $derived(view.watching?.watchers);
  const opening = $derived(!scene.history.some(({ kind }) => kind === 'starter'));
  // At the player's first touch, or else at the cut, so that the first show needs no connection.
  const fetchAhead = () => void afterCut().catch(() => {});
  $effect(() => void (opening || fetchAhead()));
  $effect(() => on(window, 'pointerdown', fetchAhead, { once: true }));
  // svelte-ignore state_referenced_locally (as above)
  const rivals = shared ? undefined : new TableRivals(table, director);
  const rivalries = $derived(rivals?.here ?? []);

  // A game cut short is said at once, but one that was won is watched to its end first.
  const cutShort = $derived(
    view.status === 'abandoned' && !director.queue.some(({ kind }) => kind === 'won'),
  );
  $effect(() => void (cutShort && untrack(() => table.breakOff())));

  // For a player who is not looking, a turn makes a quiet sound and shows in the tab's title.
  const turnId = $derived(apart && table.turn?.id);
  $effect(() => void (turnId && sound('turn')));
  $effect(() => void (turnId && !document.hidden && clearAlerts(view.id)));
  $effect(() => {
    if (!shared) onScreen.table = view;
    return () => (onScreen.table = undefined);
  });

  const clocked = $derived(view.status === 'playing' && apart && view.options.clock);
  $effect(() =>
    clocked
      ? askBeforeLeaving(
          () => seatLink(view),
          () => (sheet = 'leave'),
        )
      : undefined,
  );
</script>

{#snippet tally()}
  <RivalsLine {rivalries} due={!!scene.won} onopen={() => (sheet = 'rivals')} />
{/snippet}

{#snippet log()}
  {#await import('./Log.svelte') then { default: Log }}
    <Log events={director.told} {cast} onreopen={(show) => (reopened = show)} />
  {:catch}
    {@render reload()}
  {/await}
{/snippet}

<Layout
  title={t('Fifteen Two: {terms}', { terms: terms(view) })}
  rules={view.rules}
  prepared={!!view.options.prepared}
  {cast}
  {scene}
  wins={view.options.series === 'single' ? undefined : table.wins}
>
  {#snippet buttons()}
    {#if watchers}
      <button class="button quiet label" onclick={() => (sheet = 'watchers')}>
        <Icon name="eye" />
        {plural(watchers, '{n} watching', '{n} watching')}
      </button>
    {/if}
    {#if coaching && view.rules.coached}
      <button class="button quiet" aria-label={t('Hint')} onclick={() => coaching.hint()}>
        <Icon name="bulb" /><span class="label">{t('Hint')}</span>
      </button>
    {:else if shared}
      <button
        class="button quiet"
        disabled={!held}
        aria-label={t('Hide my cards')}
        onclick={() => (held = undefined)}
      >
        <Icon name="hidden" /><span class="label">{tc('my cards', 'Hide')}</span>
      </button>
    {:else if apart}
      <button
        class="button quiet chat"
        aria-label={t('Chat')}
        aria-describedby={table.chat.unread ? 'unread' : null}
        onclick={() => (sheet = 'chat')}
      >
        <Icon name="chat" /><span class="label">{t('Chat')}</span>
        {#if table.chat.unread}<span class="unread" id="unread"><Unread /></span>{/if}
      </button>
    {/if}
    <button
      class="button quiet"
      aria-label={t('Menu')}
      aria-describedby={watchers ? 'watchers' : null}
      onclick={() => (sheet = 'menu')}
    >
      <Icon name="menu" /><span class="label">{t('Menu')}</span>
      {#if watchers}
        <span id="watchers">
          <Icon name="eye" />{watchers} <span class="unseen">{plural(watchers, 'watching', 'watching')}</span>
        </span>
      {/if}
    </button>
  {/snippet}

  <!-- First, so that a screen reader hears what has happened before what to do next. -->
  <Announcements {director} {cast} />
  {#if scene.won || cutShort || director.shows.length || (muggins && scene.counting) || show}
    <Fetched from={afterCut()}>
      {#snippet children({ End, Show, Shows })}
        {#if scene.won || cutShort}
          <End {table} {tally} {scene} onleave={() => (sheet = 'leave')} />
        {:else if director.shows.length}
          <Shows
            shows={director.shows}
            history={scene.history}
            {cast}
            onopen={(show) => (reopened = show)}
            ongoon={() => director.goOn()}
          />
        {:else if muggins && scene.counting}
          <Fetched from={muggins}>
            {#snippet children(Muggins)}
              <Muggins {table} {cast} {director} counting={scene.counting!} awaited={view.waiting_for[0]} />
            {/snippet}
          </Fetched>
        {:else if show}
          {#key show}
            <Show
              {show}
              {cast}
              called={director.counted ? undefined : director.called}
              asking={director.asking}
              ongoon={() => director.goOn()}
            />
          {/key}
        {/if}
      {/snippet}
    </Fetched>
  {:else if shared}
    <Fetched from={shared}>
      {#snippet children(Turns)}
        <Turns {table} {director} bind:held onreopen={(show) => (reopened = show)} />
      {/snippet}
    </Fetched>
  {:else}
    <Play
      {table}
      {director}
      {coaching}
      tally={opening && !view.options.prepared && rivalries.some(isWorthSaying) ? tally : undefined}
    />
  {/if}

  {#snippet notices()}
    <TableTalk {table} {director} {rivals} />
    {#await clocks then module}{#if module}<module.default {table} />{/if}{/await}
  {/snippet}

  {#snippet aside()}
    <h2>{t('The game so far')}</h2>
    {@render log()}
  {/snippet}
</Layout>

{#if sheet === 'menu'}
  <Fetched from={afterCut()} onclose={close}>
    {#snippet children({ Menu })}<Menu {table} {rivalries} onopen={(name) => (sheet = name)} />{/snippet}
  </Fetched>
{:else if sheet === 'log'}
  <Sheet title={t('The game so far')} onclose={close}>{@render log()}</Sheet>
{:else if sheet === 'fair' && view.options.prepared}
  <Fetched from={import('./Prepared.svelte')} onclose={close}>
    {#snippet children(Prepared)}<Prepared {view} onclose={close} />{/snippet}
  </Fetched>
{:else if sheet === 'fair'}
  <Fetched from={import('./fair/FairDeal.svelte')} onclose={close}>
    {#snippet children(FairDeal)}<FairDeal {table} onclose={close} />{/snippet}
  </Fetched>
{:else if sheet === 'leave' && view.status === 'playing'}
  <Fetched from={afterCut()} onclose={close}>
    {#snippet children({ Leave })}<Leave {view} onclose={close} />{/snippet}
  </Fetched>
{:else if sheet === 'chat'}
  <Fetched from={import('./online/Chat.svelte')} onclose={close}>
    {#snippet children(Chat)}<Chat {table} onclose={close} />{/snippet}
  </Fetched>
{:else if sheet === 'watchers'}
  <Fetched from={import('./online/Watchers.svelte')} onclose={close}>
    {#snippet children(Watchers)}<Watchers {view} onclose={close} />{/snippet}
  </Fetched>
{:else if sheet === 'rivals' && rivals}
  <Fetched from={import('./rivals/RivalsSheet.svelte')} onclose={close}>
    {#snippet children(Rivals)}
      <Rivals {rivalries} partial={rivals.partial} onchange={() => rivals.load()} onclose={close} />
    {/snippet}
  </Fetched>
{/if}
{#if coaching && view.status === 'playing' && opening}
  <InstallOffer />
  {#await quickOffer then module}{#if module}<module.default />{/if}{/await}
{/if}
{#if reopened}
  <Fetched from={afterCut()} onclose={() => (reopened = null)}>
    {#snippet children({ Reopened })}<Reopened
        show={reopened!}
        {cast}
        onclose={() => (reopened = null)}
      />{/snippet}
  </Fetched>
{/if}

<style>
  .chat {
    position: relative;
  }

  /* Where a button of their own would crowd the scores, the watchers are counted on the menu's. */
  :global(main:not(.landscape)) button:has(> #watchers) {
    flex-direction: column;
    gap: 0;
    padding: 0;
  }

  #watchers {
    display: flex;
    gap: 2px;
    align-items: center;
    color: var(--brass);
    line-height: 1;
  }

  #watchers > :global(svg) {
    font-size: 0.8em;
  }

  :global(.landscape) #watchers {
    display: none;
  }

  .unread {
    position: absolute;
    inset: 0.3rem 0.2rem auto auto;
    display: flex;
  }

  h2 {
    font-size: 1.2rem;
  }
</style>
