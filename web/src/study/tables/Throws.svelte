<!-- One crib: the throws to look for, and then its average after every throw. -->
<script lang="ts">
  import { rankLetter, RANKS } from '../../kit/cards/cards';
  import Chips from '../../kit/cards/Chips.svelte';
  import Figures from '../../kit/Figures.svelte';
  import { decimal, t } from '../../locales/text';

  interface Props {
    title: string;
    /** Whether more is better. */
    own: boolean;
    /** By the ranks thrown, lowest first: "5J", or "5" where each player throws one card. */
    means: Record<string, number>;
    /** The least and the most of both cribs, so that they are shaded alike. */
    range: [number, number];
  }
  let { title, own, means, range }: Props = $props();

  /** Thirteen columns are too wide for a phone, so they come in two blocks, which a wide page sets side by side. */
  const BLOCKS = [RANKS.slice(0, 7), RANKS.slice(7)];

  const [least, most] = $derived(range);
  const single = $derived('A' in means);
  const best = $derived(
    Object.entries(means)
      .sort(([, one], [, other]) => (own ? other - one : one - other))
      .slice(0, 4),
  );
</script>

{#snippet figure(ranks: string)}
  {#if ranks in means}
    <td class="mean" style:--heat={(means[ranks] - least) / (most - least)}>{decimal(means[ranks])}</td>
  {:else}<td></td>{/if}
{/snippet}

<section class="stack">
  <h2>{title}</h2>
  <div class="best">
    <b>{own ? t('Best to throw') : t('Safest to throw')}</b>
    <ol class="plain">
      {#each best as [ranks, mean] (ranks)}<li><Chips cards={[...ranks]} /> {decimal(mean)}</li>{/each}
    </ol>
  </div>
  <div class="blocks">
    {#each BLOCKS as columns (columns)}
      {const [first, last] = [columns[0], columns.at(-1)!].map(rankLetter)}
      <Figures label={t('{crib}, from {first} to {last}', { crib: title, first, last })}>
        <thead>
          <tr>
            {#if !single}<td></td>{/if}
            {#each columns as rank (rank)}<th scope="col">{rankLetter(rank)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each single ? [''] : RANKS.slice(RANKS.indexOf(columns[0])) as row (row)}
            <tr>
              {#if row}<th scope="row">{rankLetter(row)}</th>{/if}
              {#each columns as rank (rank)}{@render figure(rank + row)}{/each}
            </tr>
          {/each}
        </tbody>
      </Figures>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.5rem;
    break-inside: avoid;
    container-type: inline-size;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.55rem;
    margin-top: 0.2rem;
  }

  .blocks {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0;
    align-items: end;
  }

  .blocks :global(table) {
    width: auto;
  }

  section .blocks tr :is(th, td) {
    padding: 0.2em 0;
    border: 0;
    color: var(--ink);
    text-align: center;
  }

  th {
    min-width: 1.5em;
  }

  /* With very large text the table scrolls sideways. */
  th[scope='row'] {
    position: sticky;
    left: 0;
    background: var(--paper);
  }

  section .blocks tr .mean {
    min-width: min(var(--cell, 2.75em), (100cqw - 1.6em) / 7);
    border: 1px solid var(--paper);
    background: color-mix(in srgb, var(--accent) calc(3% + var(--heat) * 37%), transparent);
  }

  /* Side by side, the first block's ranks serve both. */
  @container (width >= 29.5em) {
    .blocks > :global(:last-child th[scope='row']) {
      min-width: 0;
      font-size: 0;
    }
  }

  /* Narrower cells let the two blocks make one triangle. */
  @container (29.5em <= width < 40em) {
    .blocks {
      --cell: 2em;
    }
  }

  @container (width >= 50em) {
    .blocks {
      --cell: 3.5em;
    }
  }
</style>
