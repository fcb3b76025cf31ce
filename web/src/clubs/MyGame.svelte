<!-- What a player should do now. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { to } from '../api/site';
  import { sound } from '../kit/sound';
  import { attempt } from '../kit/toast.svelte';
  import Rich from '../locales/Rich.svelte';
  import { ordinal, plural, t } from '../locales/text';
  import { alerts } from '../table/online/alerts.svelte';
  import type { LiveNight } from './live.svelte';
  import {
    hasScore,
    heads,
    inPlay,
    isSettled,
    nameOf,
    opponent,
    scoreLine,
    standingOf,
    thisRound,
    type Night,
  } from './night';
  import { champions, gameName, matchScore, outlook } from './playoffs';
  import Reporting from './Reporting.svelte';
  import { outbox } from './unsent.svelte';

  let { live, night, me }: { live: LiveNight; night: Night; me: number } = $props();

  const self = $derived(night.players[me]);
  const game = $derived.by(() => {
    const mine = (
      night.playoffs ? inPlay(night) : night.terms.rotation ? night.games : thisRound(night)
    ).filter(({ players }) => players.includes(me));
    if (!night.terms.rotation || night.playoffs) return mine.at(-1);
    // In a rotation nobody waits, so a game that has had my word makes way for the next.
    const open = mine.filter((each) => !isSettled(each));
    const told = ({ reports, players, number }: (typeof mine)[number]) =>
      reports[players.indexOf(me)] || outbox.of(night.id, number);
    return (
      open.find((each) => !told(each)) ?? open.at(-1) ?? mine.findLast(({ stage }) => stage === 'rounds')
    );
  });
  const name = $derived(game ? nameOf(night, opponent(game, me)) : '');
  const going = $derived(night.unsettled);
  const here = $derived(night.players.filter(({ left }) => !left).length);
  const next = $derived.by(() => {
    if (!self.short && (going || night.players.some(({ short }) => short)))
      return t(
        'You have had your own games. Please stay, as someone who is short of a game may need an opponent.',
      );
    if (!self.short) return t('You have had all your games. The final standings will show here.');
    if (!going) return t('Your next game will show here.');
    return plural(
      going,
      '{n} game still to finish. Your next game will show here.',
      '{n} games still to finish. Your next game will show here.',
    );
  });

  // Someone who is reading the standings must not miss the start of their game.
  const toPlay = $derived(game?.status === 'playing' && `${game.number} ${game.table}`);
  let arrived = false;
  $effect(() => {
    if (toPlay) scrollTo(0, 0);
    if (toPlay && arrived) untrack(buzz);
    arrived = true;
  });

  /** In a rotation the next game follows the player's own tap, which needs no announcing. */
  function buzz() {
    if (night.terms.rotation && !night.playoffs && game?.round !== 1) return;
    navigator.vibrate?.([200, 100, 200]);
    sound('turn');
  }
</script>

<section class="cloth stack" aria-label={t('Your game')} aria-live="polite">
  {#if night.terms.finished}
    {#if self.standing}
      <Rich
        text={plural(
          self.standing.game_points,
          '<heading>You came {place}</heading> <rest>of {players}, with {n} game point.</rest>',
          '<heading>You came {place}</heading> <rest>of {players}, with {n} game points.</rest>',
        )}
        values={{ place: ordinal(self.standing.place), players: night.order.length }}
      >
        {#snippet heading(words)}<h2>{words}</h2>{/snippet}
        {#snippet rest(words)}<p>{words}</p>{/snippet}
      </Rich>
    {:else}
      <h2>{t('The night is finished')}</h2>
    {/if}
    {#if !night.organising}
      {#each champions(night) as line (line)}<p><b>{line}</b></p>{/each}
    {/if}
    <a class="button" href={to(`/clubs/${night.club}`)}>{t('See the season')}</a>
  {:else if game && !isSettled(game)}
    {#if night.playoffs || night.terms.rotation}<p><b>{gameName(night, game)}</b></p>{/if}
    {#if night.terms.online}
      <h2>{t('You play {name}', { name })}</h2>
    {:else}
      <h2>
        <Rich text={t('<large>Board {board}</large> against {name}')} values={{ board: game.board, name }}>
          {#snippet large(words)}<span class="large">{words}</span>{/snippet}
        </Rich>
      </h2>
    {/if}
    <p>
      {#if night.playoffs}{matchScore(night, game, me)}{/if}
      {#if game.cut}
        {t('Cut for the first deal.')}
      {:else}
        {game.players[0] === me
          ? t('You deal first.')
          : plural(heads(night), '{name} deals first.', '{name} deal first.', { name })}
      {/if}
    </p>
    {#if game.uncounted === me}<p>
        {plural(
          heads(night),
          'This game counts for {name} alone, who is a game short.',
          'This game counts for {name} alone, who are a game short.',
          { name },
        )}
      </p>{/if}
    {#if !night.terms.online}
      {#key game.number}<Reporting {live} {night} {game} {me} />{/key}
    {:else if game.status === 'abandoned'}
      <p>
        <Rich
          text={t('<b>The game was abandoned.</b> The organiser will have it played again, or award it.')}
        />
      </p>
    {:else if !game.table}
      <p>{t('Your table is not ready yet.')}</p>
    {:else}
      <a class="button primary" href={to(`/t/${game.table}`)}>{t('Go to your table')}</a>
    {/if}
  {:else if self.left}
    <h2>{t('You have left')}</h2>
    <p>{t('The games that you played still count.')}</p>
    <button class="button primary" onclick={() => attempt(() => live.comeBack(self.name))}>
      {t('Come back')}
    </button>
  {:else if night.playoffs}
    {const [heading, line] = $derived(outlook(night, me))}
    <h2>{heading}</h2>
    {#if line}<p>{line}</p>{/if}
  {:else if !night.round}
    <h2>{t('You are in, {name}', { name: self.name })}</h2>
    <p>
      {#if !night.terms.doubles}{plural(here, '{n} player so far.', '{n} players so far.')}{/if}
      {t('When the organiser starts, your first game will show here.')}
    </p>
  {:else if game?.result}
    <h2>
      {#if hasScore(game)}
        {scoreLine(night, game.result, me)}
      {:else}
        {game.result.winner === me ? t('Awarded to you') : standingOf(night, game)}
      {/if}
    </h2>
    {#if game.result.winner === me && game.uncounted !== me}
      <p>
        {#if game.result.skunk}{t('A skunk!')}{/if}
        {plural(game.result.game_points, 'That is {n} game point.', 'That is {n} game points.')}
      </p>
    {/if}
    <p>{next}</p>
  {:else}
    <h2>
      {game ? t('Your game was called off') : self.short ? t('You sit out this round') : t('Well played')}
    </h2>
    <p>
      {#if self.short}{t('You can make the game up after round {round}.', { round: night.terms.rounds })}{/if}
      {next}
    </p>
  {/if}
</section>
{#if alerts.state === 'off' && !night.terms.finished && !night.organising && !self.left && !toPlay}
  <button class="button" onclick={() => attempt(() => alerts.turnOn())}>
    {t('Alert me when my next game is ready')}
  </button>
{/if}

<style>
  section {
    --focus: #fff;
    gap: 0.5rem;
    padding: min(1rem, 4vw);
    color: var(--cream);
    font-size: min(1.1rem, 8.2vw);
    text-align: center;
    overflow-wrap: anywhere;
  }

  section h2 {
    font-size: min(1.6rem, 10vw);
  }

  .large {
    display: block;
    color: var(--brass);
    font-size: min(2.6rem, 13vw);
  }
</style>
