<!-- At a night's table whose game was cut short: what the organiser has made of it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../locales/text';
  import { LiveNight } from './live.svelte';
  import { nameOf, scoreSentence, hasScore, type Game, type Night } from './night';

  let { night, table }: { night: string; table: string } = $props();

  // svelte-ignore state_referenced_locally (each table has a component of its own)
  const live = new LiveNight(night);
  const game = $derived(live.view?.games.find((each) => each.table === table));
  onMount(() => live.follow());

  function decision(night: Night, game: Game): string {
    if (game.status === 'called-off') return t('It has been called off, and counts for nobody.');
    if (!game.result) return t('The organiser will have it played again, or award it.');
    if (hasScore(game)) return scoreSentence(night, game.result, night.me ?? undefined);
    return game.result.winner === night.me
      ? t('It has been awarded to you.')
      : t('It has been awarded to {name}.', { name: nameOf(night, game.result.winner) });
  }
</script>

<p role="status">
  {#if live.view && game}<b>{decision(live.view, game)}</b>{/if}
</p>
