<!-- The review of a game that is over, for whoever holds its link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, ask, at, Refusal, sleep } from '../api/client';
  import type { Decision, Schemas } from '../api/types';
  import Notice from '../ui/Notice.svelte';
  import { Reviewed } from './reviewed';
  import Stepper from './Stepper.svelte';
  import Summary from './Summary.svelte';

  const POLL_MS = 500;
  let { id }: { id: string } = $props();

  let game = $state.raw<Schemas['GameReview']>();
  let problem = $state('');
  let seat = $state(0);
  let position = $state(0); // 0 for the summary
  let retrying = $state.raw<Decision>();
  let gone = false;

  const reviewed = $derived(game?.review && new Reviewed(game, game.review, seat));

  async function fetchUntilDone() {
    while (!gone && game?.status !== 'done' && game?.status !== 'failed') {
      try {
        game = await ask(api.GET('/api/games/{id}/review', at(id)));
        [seat, problem] = [game.seat ?? 0, ''];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problem = error.message;
        if (!error.passing && error.status !== 429) return;
      }
      await sleep(problem ? 4 * POLL_MS : POLL_MS);
    }
  }

  onMount(() => {
    void fetchUntilDone();
    return () => (gone = true);
  });
</script>

{#if reviewed && !reviewed.events.length}
  <Notice title="No cards were dealt in this game"><a class="button" href="/">Home</a></Notice>
{:else if reviewed && position}
  <Stepper {reviewed} bind:position bind:retrying onclose={() => ([position, retrying] = [0, undefined])} />
{:else if reviewed}
  <Summary
    {reviewed}
    bind:seat
    onopen={(at) => (position = at)}
    onretry={(decision) => ([position, retrying] = [decision.event, decision])}
  />
{:else if problem || game?.status === 'failed'}
  <Notice title="No review">
    <p role="alert">{problem || 'The coach could not review this game.'}</p>
    <a class="button" href="/">Home</a>
  </Notice>
{:else}
  <Notice title="The coach is going through the game…">
    <progress aria-label="Progress" value={game?.progress ?? 0}></progress>
    {#if game?.ahead}<p>{game.ahead} {game.ahead > 1 ? 'games are' : 'game is'} ahead of this one.</p>{/if}
    <a class="button" href="/">Home</a>
  </Notice>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.5rem;
    accent-color: var(--accent);
  }
</style>
