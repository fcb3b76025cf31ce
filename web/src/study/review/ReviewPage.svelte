<!-- The review of a game that is over, for whoever holds its link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal, sleep } from '../../api/client';
  import { here, to } from '../../api/site';
  import type { Schemas } from '../../api/types';
  import { reviewOf } from '../../hosts/choice';
  import { DEVICE_FAILED } from '../../hosts/device/database';
  import Downloading from '../../hosts/Downloading.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Retry from '../../kit/Retry.svelte';
  import { plural, t, tc } from '../../locales/text';
  import { closeOnBack, go, setAddress } from '../../state/navigation.svelte';
  import { player } from '../../state/player.svelte';
  import { Cast } from '../../table/live/cast';
  import CountingTable from './CountingTable.svelte';
  import Record from './Record.svelte';
  import { Replayed, Reviewed } from './reviewed';
  import Stepper from './Stepper.svelte';
  import Summary from './Summary.svelte';

  const POLL_MS = 500;
  let { id }: { id: string } = $props();

  let game = $state.raw<Schemas['GameReview']>();
  let problem = $state.raw<Refusal>();
  let asked = $state(here().searchParams.get('seat'));
  let position = $state(0); // 0 for the summary
  let unfolded = $state({ details: false, decisions: false }); // as they were left, on coming back from a step
  let release = () => {};
  let gone = false;

  const seat = $derived(
    game?.seats.map((_, each) => each).find((each) => `${each}` === asked) ?? game?.seat ?? 0,
  );
  const replayed = $derived(
    game?.status === 'done' &&
      (game.review ? new Reviewed(game, game.review, seat) : new Replayed(game, seat)),
  );

  async function fetchUntilDone() {
    problem = undefined;
    while (!gone && game?.status !== 'done' && game?.status !== 'failed') {
      try {
        game = await reviewOf(id);
        problem = undefined;
        const step = Number(here().searchParams.get('step'));
        if (!gone && replayed && replayed.events[step - 1]) show(step);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problem = error;
        if (!error.passing && error.status !== 429) return;
      }
      await sleep(problem ? 4 * POLL_MS : POLL_MS);
    }
  }

  function show(step: number) {
    // The layer opens while the summary still shows, so that the browser remembers how far it was scrolled.
    if (!step) release();
    else if (!position) release = closeOnBack(() => show(0));
    position = step;
  }

  // A reload, or Back from the study board, leads to the step that was left.
  $effect(() => {
    if (!replayed || (asked === null && !position && !here().search)) return;
    try {
      setAddress(position ? `?seat=${seat}&step=${position}` : `?seat=${seat}`);
    } catch {
      // Safari refuses to change the address as fast as an arrow key repeats.
    }
  });

  onMount(() => {
    const { sitting } = player;
    void fetchUntilDone();
    return () => {
      gone = true;
      release();
      // Anyone may open this address, but whoever signs out is not to leave their game on the screen.
      if (typeof game?.seat === 'number')
        queueMicrotask(() => player.sitting === sitting || player.ended || go('/study', { replace: true }));
    };
  });
</script>

{#snippet back()}<a class="button" href={to('/study')}>{t('Back to Study')}</a>{/snippet}

{#if replayed && !replayed.events.length}
  <Notice title={t('No cards were dealt in this game')}>
    {@render back()}
  </Notice>
{:else if replayed && position}
  <Stepper {replayed} bind:position onclose={() => show(0)} />
{:else if replayed}
  <Summary {replayed} bind:seat={() => seat, (chosen) => (asked = `${chosen}`)} bind:unfolded onopen={show} />
{:else if game?.status === 'failed'}
  <Notice title={t('No review')}>
    <p role="alert">
      {t('The coach could not review this game. The game itself is safe, so try again another time.')}
    </p>
    {#if game.counting.length}
      {const cast = $derived(new Cast(game))}
      <CountingTable columns={game.counting.map((totals, each) => [cast.name(each), totals])} />
    {/if}
    <Record {id} />
    {@render back()}
  </Notice>
{:else if problem}
  <Notice title={t('No review')}>
    {#if problem.status === DEVICE_FAILED || problem.code === 'newer-format'}
      <Retry {problem} onretry={fetchUntilDone} />
    {:else}
      <p role="alert">{problem.message}</p>
    {/if}
    {@render back()}
  </Notice>
{:else}
  <Notice title={game ? t('The coach is going through the game…') : t('Going through the game…')}>
    <Downloading>
      {#if game}
        <progress aria-label={tc('of a wait', 'Progress')} value={game.progress}></progress>
      {:else}
        <progress aria-label={tc('of a wait', 'Progress')}></progress>
      {/if}
    </Downloading>
    {#if game?.ahead}<p>
        {plural(game.ahead, '{n} game is ahead of this one.', '{n} games are ahead of this one.')}
      </p>{/if}
    {@render back()}
  </Notice>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.5rem;
    accent-color: var(--accent);
  }
</style>
