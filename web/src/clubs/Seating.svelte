<!-- For a night on paper: where everyone starts, and a card each with their opponents and boards filled in. -->
<script lang="ts">
  import Figures from '../kit/Figures.svelte';
  import { t, tc } from '../locales/text';
  import type { LiveNight } from './live.svelte';
  import { cardsOf, dayTitle, nameOf, opponent, roundsOf, type Night } from './night';
  import Printed from './Printed.svelte';

  let { live, night }: { live: LiveNight; night: Night } = $props();

  const cards = $derived(cardsOf(night, live.all ?? []));
  const rounds = $derived(roundsOf(night));
  const day = $derived(dayTitle(night.terms.day));

  $effect(() => live.wantAll());
</script>

<Printed {night}>
  <p>
    {day}. {cards.length
      ? t('Find your name, and go to that board for each game.')
      : t('The seats are not drawn yet.')}
  </p>
  {#if cards.length}
    <div class="seating">
      <Figures label={t('The seating')}>
        <thead>
          <tr>
            <th class="name">{t('Board for game')}</th>
            {#each rounds as round (round)}<th>{round}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each cards as { player, byRound } (player)}
            <tr>
              <th class="name">{nameOf(night, player)}</th>
              {#each rounds as round (round)}<td>{byRound.get(round)?.board ?? '–'}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </Figures>
    </div>
  {/if}
  <div class="cards">
    {#each cards as { player, byRound }, place (player)}
      {const name = $derived(nameOf(night, player))}
      <section>
        <h2><span>{name}</span> <span>{place + 1}</span></h2>
        <p class="soft">{night.club_name} · {day}</p>
        <Figures label={tc('score card', '{name}’s card', { name })}>
          <thead>
            <tr>
              <th>{tc('of a night', 'Game')}</th>
              <th>{tc('at a club night', 'Board')}</th>
              <th class="name">{tc('opponent', 'Against')}</th>
              <th class="blank">{t('Game points')}</th>
              <th class="blank">{t('Spread, + or −')}</th>
            </tr>
          </thead>
          <tbody>
            {#each rounds as round (round)}
              {const game = $derived(byRound.get(round))}
              {#if game}
                <tr>
                  <td>{round}{game.players[0] === player ? '•' : ''}</td>
                  <td><b>{game.board}</b></td>
                  <th class="name">
                    {nameOf(night, opponent(game, player))}
                    {#if game.uncounted === player}<i>{tc('game', 'does not count')}</i>{/if}
                  </th>
                  <td></td>
                  <td></td>
                </tr>
              {:else if round <= night.terms.rounds}
                <tr><td>{round}</td><td colspan="4" class="soft">{t('You sit out this round')}</td></tr>
              {/if}
            {/each}
            <tr><th colspan="3" class="total">{tc('of a card', 'Total')}</th><td></td><td></td></tr>
          </tbody>
        </Figures>
        <p class="soft">{t('• You deal first. A win is 2 game points, and a skunk is 3.')}</p>
      </section>
    {/each}
  </div>
</Printed>

<style>
  div :global(.figures tr :is(th, td)) {
    padding: 0.15em 0.35em;
    border: 1px solid var(--rule);
    text-align: center;
  }

  div :global(.figures tr th.name) {
    min-width: 8em;
    text-align: left;
  }

  .seating {
    max-width: 48rem;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: start;
    padding: min(0.8em, 3vw);
    border: 1px dashed var(--ink-soft);
    break-inside: avoid;
  }

  h2 {
    display: flex;
    gap: 0.5em;
    justify-content: space-between;
    font-size: min(1.4em, 8vw);
  }

  h2 :first-child,
  section p {
    overflow-wrap: anywhere;
  }

  section tbody .name {
    width: 100%;
    font-weight: 400;
  }

  @media print {
    .seating {
      max-width: none;
      font-size: 13pt;
      break-after: page;
    }

    /* Four to a sheet. Blocks break between pages more surely than a grid does. */
    .cards {
      display: block;
      font-size: 10pt;
    }

    section {
      display: inline-grid;
      width: 50%;
      vertical-align: top;
    }

    .blank {
      min-width: 5em;
    }

    section tbody tr {
      height: 8mm;
      line-height: 1; /* so that a name on two lines makes no card longer */
    }
  }
</style>
