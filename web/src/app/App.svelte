<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { on } from 'svelte/events';
  import KeptResults from '../clubs/KeptResults.svelte';
  import { isOnDevice } from '../hosts/choice';
  import { sync } from '../hosts/sync';
  import Fetched from '../kit/Fetched.svelte';
  import { ignoreDoubleTap, ignoreHeldEnter } from '../kit/input';
  import Toast from '../kit/Toast.svelte';
  import Dealing from '../play/Dealing.svelte';
  import { welcomeLearner } from '../play/newTables';
  import { followLink, learn, place } from '../state/navigation.svelte';
  import '../state/openedFile'; // so that it follows its owner, though its page is fetched later
  import { player } from '../state/player.svelte';
  import { progress } from '../state/progress';
  import { server } from '../state/server.svelte';
  import { lendAfterGame } from '../table/afterGame';
  import { keepAlertsComing } from '../table/online/alerts.svelte';
  import { countWaitingTables } from '../table/online/awaiting.svelte';
  import { fetchLargePrint } from './largePrint/fetch';
  import Places from './Places.svelte';
  import { partsOf, routeOf } from './routes';

  const { name, id } = $derived(partsOf(place.path));
  const route = $derived(routeOf(name, id));
  const close = () => (place.sheet = null);

  // The first screen asks for itself, and says so if it fails.
  if (place.path !== '/') server.refresh().catch(() => {});
  $effect(() => {
    void [player.owner, player.lostGuest, progress.value];
    void untrack(sync);
  });
  $effect(() => void fetchLargePrint());
  countWaitingTables();
  keepAlertsComing();

  // Fetched at the first touch of a table, so that no button moves when the game ends.
  const afterGame = () => import('../play/afterGame').catch(() => undefined);
  lendAfterGame(afterGame);
  $effect(() => (name === 't' ? on(window, 'pointerdown', afterGame, { once: true }) : undefined));
  $effect(() => void (name === 'lesson' && untrack(welcomeLearner)));

  // A server's table tells of a lost seat itself. Any other page starts afresh for the next player.
  const atServerTable = () => name === 't' && !isOnDevice(id);
  let shown = player.sitting;
  const sitting = $derived.by(() => {
    const now = player.sitting;
    return untrack(atServerTable) ? shown : (shown = now);
  });
  $effect(() => void (player.ended && !atServerTable() && (place.sheet = 'account')));
</script>

<svelte:window
  onkeydown={ignoreHeldEnter}
  onclickcapture={ignoreDoubleTap}
  onclick={followLink}
  ononline={sync}
/>

<svelte:document onvisibilitychange={() => document.hidden || sync()} />

{#snippet shownPage(Page: Component)}
  {#key route.followsId || id}<Page {...route.props?.(id)} />{/key}
{/snippet}

{#if route.place !== null}<Places current={route.place} />{/if}
{#key sitting}
  {#key route}
    {#if typeof route.page === 'function'}
      {@render shownPage(route.page)}
    {:else}
      <Fetched from={route.page.fetch()} children={shownPage} />
    {/if}
    <Dealing />
  {/key}
{/key}

{#if place.sheet === 'settings'}
  <Fetched from={import('./Settings.svelte')} onclose={close}>
    {#snippet children(Settings)}<Settings onclose={close} />{/snippet}
  </Fetched>
{:else if place.sheet === 'account'}
  <Fetched from={import('../hosts/account/Account.svelte')} onclose={close}>
    {#snippet children(Account)}<Account onclose={close} />{/snippet}
  </Fetched>
{:else if place.sheet === 'learn'}
  <Fetched from={import('../learn/rules/RulesSheet.svelte')} onclose={close}>
    {#snippet children(Rules)}<Rules page={place.lesson} onopen={learn} onclose={close} />{/snippet}
  </Fetched>
{/if}
<KeptResults />
<Toast />
