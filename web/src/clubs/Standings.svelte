<!-- A name opens that player's card. -->
<script lang="ts">
  import Sheet from '../kit/Sheet.svelte';
  import { t, tc } from '../locales/text';
  import Card from './Card.svelte';
  import type { LiveNight } from './live.svelte';
  import { nameOf, whoPlays, type Night } from './night';
  import Numbered from './Numbered.svelte';
  import Placings from './Placings.svelte';

  let { live, night }: { live: LiveNight; night: Night } = $props();
  let shown = $state<number>();

  $effect(() => void (shown !== undefined && live.wantAll()));
</script>

{#if night.order.length}
  <Placings
    placings={night.order.map((player) => night.players[player].standing!)}
    title={whoPlays(night)}
    mine={night.order.indexOf(night.me ?? -1)}
  >
    {#snippet who({ place, name }, row)}<button onclick={() => (shown = night.order[row])}>
        <Numbered number={place} {name} />
      </button>{/snippet}
  </Placings>
  <p class="soft">
    {t(
      'A win is 2 game points, and a skunk is 3. Spread is points won by, less points lost by. A name opens its card.',
    )}
  </p>
{:else}
  <p class="soft">{t('The standings begin with the first result.')}</p>
{/if}

{#if shown !== undefined}
  <Sheet
    title={tc('score card', '{name}’s card', { name: nameOf(night, shown) })}
    onclose={() => (shown = undefined)}
  >
    <Card {night} player={shown} games={(live.all ?? []).filter(({ players }) => players.includes(shown!))} />
  </Sheet>
{/if}

<style>
  button {
    width: 100%;
    min-height: 44px;
    text-align: left;
  }
</style>
