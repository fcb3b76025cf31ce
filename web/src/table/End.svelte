<!-- After a game, or a match cut short: what happened, and what can be done next. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { to } from '../api/site';
  import type { Won } from '../api/types';
  import type { LiveTable } from '../play/live.svelte';
  import { boast, whyEnded } from '../play/words';
  import { countFinished } from '../state/finished';
  import { go } from '../state/navigation.svelte';
  import Icon from '../ui/Icon.svelte';
  import { once, takeFocus } from '../ui/input';
  import { share } from '../ui/share';
  import { sound } from '../ui/sound';
  import { attempt } from '../ui/toast.svelte';
  import Confetti from './Confetti.svelte';
  import Outcome from './Outcome.svelte';

  interface Props {
    table: LiveTable;
    won: Won | null;
    /** How the players stand over all their games. */
    tally: Snippet;
    onleave: () => void;
  }
  let { table, won, tally, onleave }: Props = $props();
  const { view, cast } = $derived(table);
  const asking = $derived(view.rematch?.seats.filter((seat) => seat !== view.seat) ?? []);
  const cheer = $derived(won?.winner === cast.mySide);

  async function playAgain() {
    const { id } = await table.host.rematch(view.id);
    const invitees = cast.others.flatMap((seat) => view.seats[seat].player ?? []);
    go(`/t/${id}`, { replace: true, state: { invitees } });
  }

  onMount(() => {
    if (!won) return;
    sound(cheer ? 'win' : 'lose');
    countFinished(view.games.at(-1)!);
  });
</script>

<section class="paper stack" aria-label="The result">
  {#if won}
    <Outcome {table} {won} />
  {:else}
    <h2>The match has ended</h2>
  {/if}
  {#if view.ending && view.ending.reason !== 'won'}
    <p>
      {whyEnded(view.ending, cast)}
      {won ? (view.status === 'abandoned' ? 'The series has no winner.' : '') : 'This game has no winner.'}
    </p>
  {/if}
  {#if view.options.series !== 'single'}
    <p><b>Games won:</b> {cast.standing(view.wins)}.</p>
  {/if}
  {@render tally()}

  {#if view.status !== 'playing'}
    {#if asking.length}<p role="status"><b>{cast.names(asking)} would like a rematch.</b></p>{/if}
    <button class="button primary" onclick={once(() => attempt(playAgain))} {@attach takeFocus}>
      {view.kind === 'solo' ? 'Play again' : 'Rematch'}
    </button>
  {:else if table.turn}
    <button class="button primary" onclick={once(() => table.move())} {@attach takeFocus}>Next game</button>
  {:else}
    <p role="status">
      <b>Waiting for {cast.names(view.waiting_for.filter((seat) => seat !== view.seat)) || 'the deal'}…</b>
    </p>
  {/if}
  <div class="row">
    <!-- Looking away from a match with a clock would start the countdown. -->
    {#if view.games.length && (view.status !== 'playing' || view.kind === 'solo')}
      <a class="button" href={to(`/review/${view.games.at(-1)}`)}>
        <Icon name="chart" />
        {view.rules.coached ? 'Review' : 'Look back'}
      </a>
    {/if}
    {#if won}<button class="button" onclick={() => share(boast(won, cast, view.rules))}>
        <Icon name="share" /> Share
      </button>{/if}
    {#if view.status !== 'playing'}
      <button class="button" onclick={() => go('/')}><Icon name="home" /> Home</button>
    {:else if view.options.series === 'unlimited'}
      <button class="button" onclick={onleave}>End the series</button>
    {/if}
  </div>
</section>
{#if cheer}<Confetti />{/if}

<style>
  section {
    gap: clamp(0.3em, 3cqh - 0.4em, 0.9em);
    width: min(100% - 16px, 28rem);
    max-height: calc(100% - 8px);
    padding: clamp(0.6em, 3cqh, 1.5em) clamp(0.9em, 3cqw, 1.5em);
    overflow: hidden auto;
    font-size: var(--caption);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .primary {
    position: sticky;
    bottom: 0;
  }

  .row .button {
    padding-inline: 0.4em;
  }

  h2 {
    font-size: 1.6em;
  }
</style>
