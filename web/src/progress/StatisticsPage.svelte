<script lang="ts">
  import { to } from '../api/site';
  import type { Schemas } from '../api/types';
  import Chips from '../kit/cards/Chips.svelte';
  import Tile from '../kit/cards/Tile.svelte';
  import { decimal, t, tc } from '../locales/text';
  import { sizeTitle, variantName } from '../table/terms';
  import Narrowed from './Narrowed.svelte';
  import StatisticsTables from './StatisticsTables.svelte';

  const BEST_HANDS = 5;

  function headline({ tally: { wins, games }, variant, variants }: Schemas['Statistics']): string {
    return variants.every((each) => each === 'six-card')
      ? t('You have won {wins} of {games}', { wins, games })
      : t('You have won {wins} of {games} at {variant}', { wins, games, variant: variantName(variant) });
  }

  /** At the size of table that is played most. */
  function meansOf({ sizes }: Schemas['Statistics']) {
    const [{ players, mine, expert }] = sizes.toSorted((a, b) => b.tally.games - a.tally.games);
    const names = { hand: t('Hand'), crib: t('Crib'), pegging: t('Pegging') };
    const rows = (['hand', 'crib', 'pegging'] as const).flatMap((key) =>
      mine[key] === null ? [] : { name: names[key], mine: mine[key], expert: expert?.[key] ?? null },
    );
    const most = Math.max(1, ...rows.flatMap(({ mine, expert }) => [mine, expert ?? 0]));
    return { size: sizes.length > 1 && sizeTitle(players as 2 | 3 | 4), rows, most, compared: !!expert };
  }
</script>

{#snippet figure(value: number, name: string)}
  <li><b>{value}</b> {name}</li>
{/snippet}

{#snippet bar(points: number, most: number, whose: string, mine: boolean)}
  <dd class={{ mine }}>
    <span class="bar" style:--share={points / most}></span>
    <span class="unseen">{whose}</span>
    {decimal(points)}
  </dd>
{/snippet}

<Narrowed
  title={t('Statistics')}
  invitation={t('Finish a game, and your wins, points and best hands will be here. Practice does not count.')}
  isEmpty={({ tally }) => !tally.games}
>
  {#snippet children(statistics)}
    {const { tally, skill, variant, weak_spot, best_hands } = $derived(statistics)}
    {const means = $derived(meansOf(statistics))}
    <section class="cloth">
      <div class="stack">
        <h2>{headline(statistics)}</h2>
        <ul class="plain">
          {#if skill !== null}{@render figure(skill, t('Average skill'))}{/if}
          {#if variant !== 'lowball'}
            {@render figure(tally.skunks_given, tc('given', 'Skunks'))}
            {@render figure(tally.skunks_taken, tc('times', 'Skunked'))}
          {/if}
        </ul>
      </div>
      {#if best_hands.length}
        {const [{ cards, starter, points }] = $derived(best_hands)}
        <figure>
          <div>
            {#each [...cards, starter] as code (code)}<Tile {code} />{/each}
          </div>
          <figcaption>{t('Your best count: {points}', { points })}</figcaption>
        </figure>
      {/if}
    </section>

    <div class="columns">
      {#if means.rows.length}
        <section class="stack">
          <h2>{means.size ? t('Points a deal: {size}', { size: means.size }) : t('Points a deal')}</h2>
          <dl>
            {#each means.rows as { name, mine, expert } (name)}
              <dt>{name}</dt>
              {@render bar(mine, means.most, t('You'), true)}
              {#if expert !== null}{@render bar(expert, means.most, tc('level', 'Expert'), false)}{/if}
            {/each}
          </dl>
          {#if means.compared}<p class="soft">{t('Under each of your averages is the expert’s.')}</p>{/if}
          {#if variant === 'lowball'}<p class="soft">{t('In lowball, fewer is better.')}</p>{/if}
          {#if weak_spot}
            <p><b>{weak_spot}</b></p>
            <a class="button" href={to('/drills')}>{t('Practise your mistakes')}</a>
          {/if}
        </section>
      {/if}
      {#if best_hands.length}
        <section>
          <h2>{t('Best hands')}</h2>
          <ol class="plain">
            {#each best_hands.slice(0, BEST_HANDS) as { game, cards, starter, crib, points }, place (place)}
              <li class="entry">
                <p><b>{points}</b> <Chips {cards} /> + <Chips cards={[starter]} /> {crib ? t('crib') : ''}</p>
                <a class="button" href={to(`/review/${game}`)}>{tc('a game, with the coach', 'Review')}</a>
              </li>
            {/each}
          </ol>
        </section>
      {/if}
    </div>
    <details>
      <summary>{t('Details')}</summary>
      <StatisticsTables {statistics} />
    </details>
  {/snippet}
</Narrowed>

<style>
  .cloth {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2rem;
    align-items: center;
    padding: clamp(12px, 2.5vw, 1.4rem);
    color: var(--cream);
  }

  .cloth > * {
    flex: 1 1 18rem;
    text-align: center;
    text-wrap: balance;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  ul > li {
    flex: 1 1 0;
  }

  ul b {
    display: block;
    color: var(--brass);
    font: 600 2.4rem / 1.1 var(--font-display);
  }

  figure div {
    --card: min(13.5vw, 4.4rem);
    display: flex;
    gap: 3px;
    justify-content: center;
    margin-bottom: 0.5rem;
  }

  /* The starter. */
  figure div > :global(:last-child) {
    margin-left: 8px;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 0.7rem;
    align-items: end;
    font-variant-numeric: tabular-nums;
  }

  dt {
    grid-column: 1;
    margin-top: 0.5rem;
    font-weight: 700;
  }

  dd {
    position: relative;
    display: flex;
    grid-column: 2;
    gap: 0.4rem;
    align-items: center;
    color: var(--ink-soft);
  }

  .mine {
    color: inherit;
    font-weight: 700;
  }

  .bar {
    width: calc(3px + var(--share) * (100% - 2.8em));
    height: 0.5rem;
    border-radius: 0 0.3rem 0.3rem 0;
    background: var(--rule);
  }

  .mine .bar {
    height: 1rem;
    background: var(--accent);
  }
</style>
