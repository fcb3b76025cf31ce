<!-- All that has been said and decided about one game, and the organiser's word on it. -->
<script lang="ts">
  import Sheet from '../kit/Sheet.svelte';
  import { date, plural, t } from '../locales/text';
  import type { LiveNight } from './live.svelte';
  import {
    entryLine,
    hasScore,
    heads,
    isSettled,
    nameOf,
    ownGameWarning,
    scoreSentence,
    standingOf,
    versus,
    type Game,
    type Night,
    type Ruling,
  } from './night';
  import { gameName } from './playoffs';
  import ScoreForm from './ScoreForm.svelte';

  let { live, night, game, onclose }: { live: LiveNight; night: Night; game: Game; onclose: () => void } =
    $props();

  const open = $derived(!isSettled(game));
  const knockout = $derived(game.stage !== 'rounds');
  const online = $derived(night.terms.online);
  const time = (at: number) => date(at * 1000, { dateStyle: 'medium', timeStyle: 'short' });

  function rule(ruling: Omit<Ruling, 'after'>) {
    live.rule(game, ruling);
    onclose();
  }
</script>

{#snippet form()}
  <ScoreForm
    {night}
    {game}
    start={hasScore(game) ? (game.result ?? game.reports.find(Boolean) ?? {}) : {}}
    label={game.result ? t('Save the correction') : t('Save the result')}
    onsend={(score) => rule({ kind: 'entered', ...score })}
  />
{/snippet}

{#snippet awards()}
  {#each game.players as winner (winner)}
    <button class="button" onclick={() => rule({ kind: 'awarded', winner })}>
      {t('Award it to {name}', { name: nameOf(night, winner) })}
    </button>
  {/each}
{/snippet}

<Sheet title={gameName(night, game)} {onclose}>
  <div class="stack">
    <p>
      <b>{versus(night, game)}</b><br />
      <span class="soft">{t('Board {board}', { board: game.board })} · {standingOf(night, game)}</span>
    </p>
    {#if game.uncounted !== null}<p>
        {t('It does not count for {name}.', { name: nameOf(night, game.uncounted) })}
      </p>{/if}
    <ul class="plain">
      {#each game.reports as report, side (side)}
        {#if report && game.entries[0]?.kind !== 'agreed'}
          <li>
            {plural(heads(night), '{name} said: {result}', '{name} said: {result}', {
              name: nameOf(night, game.players[side]),
              result: scoreSentence(night, report),
            })}
          </li>
        {/if}
      {/each}
      {#each game.entries as entry, place (place)}
        <li>{entryLine(night, entry)} <span class="soft">{time(entry.at)}</span></li>
      {/each}
    </ul>

    {#if night.organising}
      {#if online && open}
        {#if game.status === 'playing'}
          <p>{t('The game is still on. Any of these stops it.')}</p>
          {#if game.players.includes(night.me ?? -1)}<p>{ownGameWarning()}</p>{/if}
        {/if}
        <button
          class={['button', { primary: game.status === 'abandoned' }]}
          onclick={() => rule({ kind: 'replayed' })}
        >
          {t('Have it played again')}
        </button>
        {@render awards()}
      {:else if knockout}
        {#each game.players.filter((player) => player !== game.result?.winner) as winner (winner)}
          {const name = $derived(nameOf(night, winner))}
          <button class="button primary" onclick={() => rule({ kind: 'won', winner })}>
            {open
              ? plural(heads(night), '{name} won', '{name} won', { name })
              : plural(heads(night), 'No, {name} won', 'No, {name} won', { name })}
          </button>
        {/each}
      {:else}
        {@render form()}
      {/if}
      <details>
        <summary>{t('More choices')}</summary>
        <div class="stack">
          {#if knockout || (online && open)}{@render form()}{:else}{@render awards()}{/if}
          {#if knockout}
            {#each game.players as winner (winner)}
              <button class="button" onclick={() => rule({ kind: 'walkover', winner })}>
                {t('Give {name} a walkover', { name: nameOf(night, winner) })}
              </button>
            {/each}
            <p class="soft">{t('A walkover wins the whole match, as when the other has gone home.')}</p>
          {:else if game.status !== 'called-off'}
            <button class="button" onclick={() => rule({ kind: 'called-off' })}>
              {t('Call the game off')}
            </button>
            <p class="soft">{t('A game that is called off counts for nobody, and both can make it up.')}</p>
          {/if}
        </div>
      </details>
    {/if}
  </div>
</Sheet>

<style>
  div {
    overflow-wrap: anywhere;
  }

  ul:not(:has(li)) {
    display: none;
  }

  li {
    margin-bottom: 0.4rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--rule);
  }
</style>
