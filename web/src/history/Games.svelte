<!-- Past games, the latest first. -->
<script lang="ts">
  import { api, ask } from '../api/client';
  import type { Schemas } from '../api/types';
  import { percent } from '../coach/numbers';
  import { Cast } from '../play/cast';
  import { attempt } from '../ui/toast.svelte';

  const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
  let games = $state.raw<Schemas['PastGame'][]>([]);
  let next = $state<string | null>();

  async function more() {
    const before = next;
    next = undefined;
    const page = await ask(api.GET('/api/me/games', { params: { query: { before, limit: 10 } } }));
    [games, next] = [[...games, ...page.games], page.next];
  }

  function outcome({ winner, skunks, left }: Schemas['PastGame'], cast: Cast): string {
    if (winner === null) return left === null ? 'Unfinished' : `${cast.name(left)} left`;
    const won = winner === cast.mySide;
    const skunk = won ? Math.max(...skunks) : skunks[cast.mySide ?? 0];
    return (won ? 'Won' : 'Lost') + ['', ' with a skunk', ' with a double skunk'][skunk];
  }

  void attempt(more);
</script>

<ol class="plain" aria-label="Past games">
  {#each games as game (game.id)}
    {const cast = $derived(new Cast(game))}
    <li class="entry">
      <p>
        <b>{outcome(game, cast)}:</b>
        {cast.standing(game.scores)}<br />
        <span class="soft">
          {[
            DAY.format(game.ended * 1000),
            game.practice && 'practice',
            game.lost !== null && `gave away ${percent(game.lost)}`,
          ]
            .filter(Boolean)
            .join(', ')}
        </span>
      </p>
      <a class="button" href="/review/{game.id}">Review</a>
    </li>
  {/each}
</ol>
{#if next}
  <button class="button" onclick={() => attempt(more)}>Earlier games</button>
{:else if next === null && !games.length}
  <p>Your games will be listed here once you have finished one.</p>
{/if}
