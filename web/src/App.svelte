<script lang="ts">
  import Home from './home/Home.svelte';
  import Settings from './home/Settings.svelte';
  import Account from './online/Account.svelte';
  import Matchmaker from './online/Matchmaker.svelte';
  import { club } from './state/club.svelte';
  import { go, learn, place } from './state/navigation.svelte';
  import TablePage from './table/TablePage.svelte';
  import { ignoreHeldEnter } from './ui/input';
  import Sheet from './ui/Sheet.svelte';
  import Toast from './ui/Toast.svelte';

  // A chat app may leave a full stop or a bracket on the end of a link.
  const table = $derived(/^\/t\/([\w-]*)/.exec(place.path)?.[1]);
  const close = () => (place.sheet = null);

  const lesson = /^\/learn(?:\/([\w-]+))?/.exec(place.path);
  if (lesson) {
    go('/', { replace: true });
    learn(lesson[1] ?? place.lesson);
  }
  // The first screen asks for itself, and says so if it fails.
  if (place.path !== '/') club.refresh().catch(() => {});
</script>

<svelte:window onkeydown={ignoreHeldEnter} />

{#if table !== undefined}
  {#key table}<TablePage id={table || 'none'} />{/key}
{:else if place.path === '/match'}
  <Matchmaker />
{:else}
  <Home />
{/if}

{#if place.sheet === 'settings'}
  <Settings onclose={close} />
{:else if place.sheet === 'account'}
  <Account onclose={close} />
{:else if place.sheet === 'learn'}
  <Sheet title="Learn cribbage" wide onclose={close}>
    {#await import('./learn/Learn.svelte') then { default: Learn }}
      <Learn page={place.lesson} onopen={learn} />
    {:catch}
      <p>These pages could not be fetched. Check the connection, then reload.</p>
    {/await}
  </Sheet>
{/if}
<Toast />
