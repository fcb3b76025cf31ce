<!-- Everyone's card on one sheet, and then each bracket. Games to come are left blank, to be filled in by hand. -->
<script lang="ts">
  import Figures from '../kit/Figures.svelte';
  import { t, tc } from '../locales/text';
  import Bracket from './Bracket.svelte';
  import type { LiveNight } from './live.svelte';
  import { earned, everyone, heading, opponent, signed, whoPlays, type Night } from './night';
  import { bracketTitle } from './playoffs';
  import Printed from './Printed.svelte';

  let { live, night }: { live: LiveNight; night: Night } = $props();

  const players = $derived(everyone(night));
  const lines = $derived(new Map(players.map((player, place) => [player, place + 1])));
  const rounds = $derived(Math.max(night.last_round, night.terms.finished ? 0 : night.terms.rounds));
  const games = $derived(
    new Map(
      (live.all ?? [])
        .filter(({ status, stage }) => stage === 'rounds' && status !== 'called-off')
        .flatMap((game) => game.players.map((player) => [`${player} ${game.round}`, game])),
    ),
  );

  $effect(() => live.wantAll());
</script>

<Printed {night}>
  <p>
    {heading(night)}. {t('Each game gives its game points and spread, and under them the opponent’s line.')}
  </p>
  <Figures label={tc('score card', 'Everyone’s card')}>
    <thead>
      <tr>
        <th>{tc('on a sheet', 'Line')}</th><th>{whoPlays(night)}</th>
        {#each { length: rounds }, round (round)}<th>{round + 1}</th>{/each}
        <th>{t('Game points')}</th><th>{tc('games won', 'Wins')}</th><th>
          {tc('points won by, less points lost by', 'Spread')}
        </th><th>{tc('points won by', 'Plus')}</th><th>{tc('in a ranking', 'Place')}</th>
      </tr>
    </thead>
    <tbody>
      {#each players as player (player)}
        {const { name, standing } = $derived(night.players[player])}
        <tr>
          <td>{lines.get(player)}</td>
          <th class="name">{name}</th>
          {#each { length: rounds }, round (round)}
            {const game = $derived(games.get(`${player} ${round + 1}`))}
            {const got = $derived(game && earned(game, player))}
            <td class="game">
              {#if got}<b>{got.points}</b> {signed(got.spread)}{:else if game?.result}{tc(
                  'a game that does not count',
                  'extra',
                )}{/if}
              <br />{#if game}<span class="soft">
                  {tc('versus', 'v {line}', { line: lines.get(opponent(game, player)) ?? '–' })}
                </span>{/if}&nbsp;
            </td>
          {/each}
          <td><b>{standing?.game_points}</b></td>
          <td>{standing?.wins}</td>
          <td>{standing && signed(standing.spread)}</td>
          <td>{standing?.plus}</td>
          <td><b>{standing?.place}</b></td>
        </tr>
      {/each}
    </tbody>
  </Figures>
  {#each night.playoffs ?? [] as bracket (bracket.stage)}
    <section class="stack">
      <h2>{bracketTitle(bracket)}</h2>
      <Bracket {night} {bracket} />
    </section>
  {/each}
</Printed>

<style>
  :global(.printed .figures) tr :is(th, td) {
    padding: 0.1em 0.3em;
    border: 1px solid var(--rule);
    text-align: center;
  }

  :global(.printed .figures) tr th.name {
    min-width: 7em;
    text-align: left;
  }

  .game {
    min-width: 3.6em;
    line-height: 1.1;
  }

  @media print {
    section {
      font-size: 10pt;
      break-inside: avoid;
    }
  }
</style>
