<!-- One decision on its cards, as a lesson or as praise. The cards open the study board. -->
<script lang="ts">
  import { to } from '../../api/site';
  import type { Schemas } from '../../api/types';
  import Prose from '../../kit/cards/Prose.svelte';
  import Tile from '../../kit/cards/Tile.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Rich from '../../locales/Rich.svelte';
  import { t } from '../../locales/text';
  import { boardAt } from './moment';
  import type { Reviewed } from './reviewed';
  import { explained, occasion } from './words';

  let { reviewed, highlight }: { reviewed: Reviewed; highlight: Schemas['Highlight'] } = $props();
  const { review, cast, seat } = $derived(reviewed);
  const decision = $derived(review.decisions[highlight.decision]);
  const { lost, grade, played, best } = $derived(decision);
  const scene = $derived(reviewed.sceneAt(decision.event));
  const [choice, why] = $derived(explained(decision, cast));
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <h3 {id} class={{ lost }}>
    <Rich
      text={!lost
        ? t('<b>Well done:</b> {title}')
        : grade === 'close'
          ? t('<b>Fine point:</b> {title}')
          : t('<b>Lesson:</b> {title}')}
      values={{ title: highlight.title }}
    />
  </h3>
  <a class="cloth" href={to(boardAt(reviewed, decision.event))}>
    <span class="caption">
      <span>{occasion(decision, scene, cast)}</span>
      <span class="open"><Icon name="search" />{t('Study it')}</span>
    </span>
    <span class="cards">
      {#if scene.pile.length}
        <span class="pile" role="group" aria-label={t('The cards laid')} style:--laid={scene.pile.length}>
          {#each scene.pile as { card } (card)}<Tile code={card} />{/each}
        </span>
        <b class="count"><span class="unseen">{t('The count:')}</span> {scene.pile.at(-1)!.count}</b>
      {/if}
      <span class="hand" role="group" aria-label={cast.hand(seat)}>
        {#each scene.hand as code (code)}
          <span class="card">
            <Tile {code} lit={best.includes(code)} />
            {#if played.includes(code) && !best.includes(code)}<i><Icon name="close" /></i>{/if}
          </span>
        {/each}
      </span>
    </span>
  </a>
  <p>
    <Prose text={choice} />
    <!-- A reason calls whoever chooses "you". -->
    {#if seat === cast.you}<Prose text={why} />{:else}<q><Prose text={why} /></q>{/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    align-content: start;
    container-type: inline-size;
  }

  h3 {
    font-size: clamp(1.1em, 4.6cqi, 1.35em);
  }

  h3 :global(b) {
    color: var(--accent);
    font-weight: inherit;
  }

  .lost :global(b) {
    color: var(--alarm);
  }

  a {
    --card: min(13cqi, 4.2rem);
    display: grid;
    gap: calc(var(--card) * 0.18);
    padding: 0.3rem 2.5cqi calc(var(--card) * 0.2);
    border-radius: 0.7rem;
    color: var(--cream);
    text-decoration: none;
  }

  .caption,
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 2cqi;
    align-items: center;
    justify-content: space-between;
  }

  .caption {
    row-gap: 0;
    overflow-wrap: anywhere;
  }

  .cards {
    justify-content: center;
  }

  .count {
    min-width: 1.9em;
    margin-right: 2cqi;
    border: 1.5px solid var(--brass);
    border-radius: 50%;
    background: #0005;
    line-height: 1.75;
    text-align: center;
  }

  .pile,
  .hand {
    display: flex;
    gap: 0.6cqi;
  }

  /* The cards laid close up to fit beside the hand. */
  .pile {
    --card: min(10cqi, 3.2rem);
    gap: 0;
  }

  .pile > :global(:not(:last-child)) {
    --tucked: 1;
  }

  .pile > :global(* + *) {
    margin-left: calc(min(0.5, 2 / (var(--laid) - 1)) * var(--card) - var(--card));
  }

  .card {
    position: relative;
  }

  i {
    position: absolute;
    inset: auto -2px -8px auto; /* clear of the suit, in large print too */
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1.5px solid #fff;
    border-radius: 50%;
    background: #a3241a;
    color: #fff;
    font-size: 11px;
  }

  .open {
    display: flex;
    gap: 0.2em;
    align-items: center;
    margin-left: auto;
    color: var(--brass);
    font-weight: 650;
  }

  a:hover .open {
    text-decoration: underline;
  }

  p {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
