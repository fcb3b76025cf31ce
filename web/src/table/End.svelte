<!-- After a game, or a match cut short: what happened, and what can be done next. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { to } from '../api/site';
  import Icon from '../kit/Icon.svelte';
  import { takeFocus } from '../kit/input';
  import { share } from '../kit/share';
  import { sound } from '../kit/sound';
  import { attempt } from '../kit/toast.svelte';
  import { plural, t, tc } from '../locales/text';
  import { calendar } from '../state/days.svelte';
  import { go } from '../state/navigation.svelte';
  import { noteResult } from '../state/results';
  import { countFinished } from '../state/seen';
  import { afterGame, type AfterGame } from './afterGame';
  import Ending from './Ending.svelte';
  import type { LiveTable } from './live/live.svelte';
  import type { Scene } from './live/scene';
  import RatedNote from './online/RatedNote.svelte';
  import { boast } from './result';
  import PairTally from './shared/PairTally.svelte';

  interface Props {
    table: LiveTable;
    scene: Scene;
    /** How the players stand over all their games. */
    tally: Snippet;
    onleave: () => void;
  }
  let { table, scene, tally, onleave }: Props = $props();
  const { view, cast } = $derived(table);
  const { won } = $derived(scene);
  const shared = $derived(view.kind === 'shared');
  const apart = $derived(view.kind !== 'solo' && !shared);
  const asking = $derived(view.rematch?.seats.filter((seat) => apart && seat !== view.seat) ?? []);
  const awaited = $derived(view.waiting_for.filter((seat) => seat !== view.seat));
  const cheer = $derived(
    shared
      ? view.seats.some(({ kind, side }) => kind === 'person' && side === won?.winner)
      : won?.winner === cast.mySide,
  );

  const isPractice = $derived(
    view.options.dealer !== null || !!view.options.scores || !!view.options.prepared,
  );
  const over = $derived(view.status !== 'playing');
  // Looking away from a match with a clock would start the countdown.
  const reviewable = $derived(over || !apart ? view.games.at(-1) : undefined);
  let after = $state.raw<AfterGame>();
  // They speak to the device's owner, who need not be the one who is looking.
  void afterGame()().then((parts) => shared || (after = parts));

  const again = $derived(apart ? t('Rematch') : isPractice ? t('Practise it again') : t('Play again'));

  async function playAgain() {
    const { id } = await table.host.rematch(view.id);
    go(`/t/${id}`, { replace: true });
  }

  onMount(() => {
    if (!won) return;
    sound(cheer ? 'win' : 'lose');
    if (shared || isPractice) return;
    const game = view.games.at(-1)!;
    countFinished(game);
    noteResult({
      game,
      day: calendar.today,
      outcome: cheer ? 'won' : won.skunks[cast.mySide!] ? 'skunked' : 'lost',
      level: (view.kind === 'solo' && cast.seats.find(({ side }) => side !== cast.mySide)?.level) || null,
    });
  });
</script>

<Ending {view} {cast} {scene}>
  {#if after && view.night && !won}
    {#await after.nightResult() then { default: TableResult }}
      <TableResult night={view.night} table={view.id} />
    {:catch}
      <!-- The night's own page tells it too. -->
    {/await}
  {/if}
  {#if apart}<RatedNote {view} />{/if}
  {#if shared}<PairTally {table} />{:else if isPractice}<p>
      {t('This was practice, so it counts toward nothing.')}
    </p>{:else}{@render tally()}{/if}

  {#if asking.length && over}
    <p role="status">
      <b>
        {plural(asking.length, '{names} would like a rematch.', '{names} would like a rematch.', {
          names: cast.names(asking),
        })}
      </b>
    </p>
  {/if}

  <div class="next">
    {#if after && won && reviewable && !isPractice}<after.WellDone game={reviewable} />{/if}
    {#if view.night}
      <a class="button primary" href={to(`/night/${view.night}`)} {@attach takeFocus}>
        {t('Back to the club night')}
      </a>
    {:else if view.ending?.reason === 'moved'}
      <a class="button primary" href={to('/')} {@attach takeFocus}>{t('Home')}</a>
    {:else if over}
      <button class="button primary" onclick={() => attempt(playAgain)} {@attach takeFocus}>
        {again}
      </button>
    {:else if table.turn}
      <button class="button primary" onclick={() => table.move()} {@attach takeFocus}>
        {t('Next game')}
      </button>
    {:else}
      <p role="status">
        <b>
          {awaited.length
            ? t('Waiting for {names}…', { names: cast.names(awaited) })
            : t('Waiting for the deal…')}
        </b>
      </p>
    {/if}
    {#if after && won && over && !view.night}<after.NextStep />{/if}
    <div class="row" hidden={view.ending?.reason === 'moved'}>
      {#if reviewable}
        <a class="button" href={to(`/review/${reviewable}`)}>
          <Icon name="chart" />
          {view.rules.coached ? tc('a game, with the coach', 'Review') : t('Look back')}
        </a>
      {/if}
      {#if won}<button class="button" onclick={() => share(boast(won, cast, view.rules))}>
          <Icon name="share" />
          {t('Share')}
        </button>{/if}
      {#if over}
        <button class="button" onclick={() => go('/')}><Icon name="home" /> {t('Home')}</button>
      {:else if view.options.series === 'unlimited'}
        <button class="button" onclick={onleave}>{t('End the series')}</button>
      {/if}
    </div>
  </div>
</Ending>
{#if cheer}
  {#await import('./Confetti.svelte').catch(() => {}) then module}{#if module}<module.default />{/if}{/await}
{/if}

<style>
  .next {
    display: contents;
  }

  .primary {
    position: sticky;
    bottom: 0;
  }

  [hidden] {
    display: none;
  }

  .row .button {
    padding-inline: 0.4em;
  }

  @container felt (width < 21rem) {
    .row :global(svg) {
      display: none;
    }
  }

  /* A phone on its side: what happened is on the left, and what comes next on the right. */
  @container felt (aspect-ratio > 1.45) and (height < 26rem) {
    :global(section.paper):has(> .next) {
      display: grid;
      grid-template: repeat(8, auto) / 1.2fr 1fr;
      gap: 0 0.8em;
      align-items: center;
      width: min(100% - 8px, 44rem);
      padding: 0.4em 0.6em 0.75em;
    }

    .next {
      position: sticky;
      top: 0;
      display: grid;
      grid-area: 1 / 2 / -1;
      align-self: start;
      gap: 0.3em;
    }

    .row {
      gap: 0.3em;
    }

    .next :global(.button > svg) {
      display: none;
    }
  }
</style>
