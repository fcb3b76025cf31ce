<!-- The cards of a position. What is unknown lies face down, and a tap on any place picks it for the next card. -->
<script lang="ts">
  import { Refusal } from '../../api/client';
  import Peg from '../../kit/board/Peg.svelte';
  import { cardName } from '../../kit/cards/cards';
  import Chips from '../../kit/cards/Chips.svelte';
  import Tile from '../../kit/cards/Tile.svelte';
  import { t } from '../../locales/text';
  import type { Cast } from '../../table/live/cast';
  import Pile from '../../table/Pile.svelte';
  import type { Study, View } from './study.svelte';
  import { partsOf } from './words';

  let { study, view, cast }: { study: Study; view: View; cast: Cast } = $props();

  const own = $derived(view.seats[0]);
  // For the show, the cards go back to their hands.
  const shown = (seat: View['seats'][number]) => (view.over ? seat.kept : seat.held);
  const choosing = $derived(view.chooser === 0 && !study.picked);
  const laid = $derived(
    view.moves.flatMap(({ seat, cards, count, made }) =>
      made && count ? [{ seat, card: cards[0], count }] : [],
    ),
  );
  const lead = $derived(laid.length - view.pile);
  const crib = $derived([...view.seats.flatMap(({ thrown }) => thrown), ...view.crib]);
  const cut = $derived(view.over || view.to_lay !== null);
  const cribSlot = $derived(view.crib_slot ?? 'thrown-0');
  const active = $derived(study.slot && partsOf(study.slot));

  /** The card that was tapped last. Half-way through a throw its place is kept, so that none slides under the finger. */
  let tapped = $state<{ code: string; place: number }>();
  const vacated = $derived(
    view.to_lay === null && own.thrown[0] === tapped?.code ? tapped?.place : undefined,
  );

  function tap(code: string, place: number) {
    if (!own.thrown.length && !study.busy) tapped = { code, place };
    void study.enter({ cards: code });
  }

  /** The places in the hand of the coach's choice. Bare ranks can repeat. */
  const best = $derived.by(() => {
    const ranking = study.rankings.of(view.choice);
    const cards = choosing && !(ranking instanceof Refusal) ? (ranking?.advice?.options[0].cards ?? []) : [];
    const left = cards.filter((code, place) => !own.thrown.includes(code) || cards.indexOf(code) < place);
    return left.map((code, place) => own.held.indexOf(code) + place - left.indexOf(code));
  });
</script>

{#snippet pick(slot: string, label: string, isActive = study.slot === slot)}
  <button class="pick" aria-label={label} aria-pressed={isActive} onclick={() => study.pick(slot)}></button>
{/snippet}

{#snippet fan(known: string[], unknown: number)}
  <div class="fan">
    {#each known as code, place (place)}<div><Tile {code} /></div>{/each}
    {#each { length: unknown }, place (place)}<div aria-hidden="true"><Tile /></div>{/each}
  </div>
{/snippet}

{#snippet gap()}<li class="gap" aria-hidden="true"></li>{/snippet}

{#snippet starter()}
  <div class="place starter">
    {#if view.starter}<Tile code={view.starter} />{:else}<span class="gap"></span>{/if}
    <p>{t('Starter')}</p>
    {@render pick('starter', t('Change the starter'))}
  </div>
{/snippet}

<div class={['cloth', { counting: view.counting }]}>
  <div class="layout">
    {#if !view.counting}
      <div class={['others', { one: cast.others.length === 1 }]}>
        {#each cast.others as seat (seat)}
          {const { side, unknown } = $derived(view.seats[seat])}
          <div class="place other" data-place="seat-{seat}">
            <p><Peg {side} /> {cast.name(seat)}</p>
            {@render fan(shown(view.seats[seat]), unknown)}
            {@render pick(`hand-${seat}`, t('Change the cards of {name}', { name: cast.name(seat) }))}
          </div>
        {/each}
      </div>
      <div class="centre">
        {@render starter()}
        <div class="place in-play">
          {#if !view.over}<Pile pile={laid.slice(lead)} {cast} lit={[]} />
            {@render pick('laid', t('Lay a card'), study.slot === 'laid' && !choosing)}{/if}
        </div>
        <div class="place box">
          {#if crib.length || cut}{@render fan(crib, cut ? view.crib_unknown : 0)}{:else}<span class="gap"
            ></span>{/if}
          <p>{t('Crib')}</p>
          {@render pick(
            cribSlot,
            t('Change the crib'),
            !!active && ['thrown', 'crib'].includes(active.kind) && !choosing,
          )}
        </div>
      </div>
      <p class="earlier">
        {#if lead}{view.over ? t('The play:') : t('Laid earlier:')}
          <Chips cards={laid.slice(0, lead).map(({ card }) => card)} />{/if}
      </p>
    {/if}
    <div class="foot">
      <div class="place own" data-place="seat-0">
        {@render pick('hand-0', view.counting ? t('Change the cards') : t('Change your hand'))}
        <ul class="plain" aria-label={view.counting ? t('The cards to count') : t('Your hand')}>
          {#each shown(own) as code, place (place)}
            {#if choosing && place === vacated}{@render gap()}{/if}
            <li>
              {#if choosing}
                <button
                  class={{ unfit: !view.legal.includes(code) }}
                  aria-label={cardName(code)}
                  onclick={() => tap(code, place)}
                >
                  <Tile {code} lit={best.includes(place)} />
                </button>
              {:else}<Tile {code} />{/if}
            </li>
          {/each}
          {#if choosing && own.held.length === vacated}{@render gap()}{/if}
          {#each { length: own.unknown }, place (place)}{@render gap()}{/each}
        </ul>
        <p>
          {#if view.counting}{view.counting === 'crib' ? t('Crib') : t('Hand')}
          {:else}<Peg side={0} /> {t('Your hand')}{/if}
        </p>
      </div>
      {#if view.counting}{@render starter()}{/if}
    </div>
  </div>
</div>

<style>
  .cloth {
    display: grid;
    container-type: inline-size;
    user-select: none;
  }

  .layout {
    --own-card: clamp(40px, min(13.6cqw, 9.5dvh), 6rem);
    --card: clamp(34px, min(11cqw, 8dvh), 5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    padding: 4px;
    color: var(--cream-soft);
    font-size: var(--caption);
  }

  .place {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: start;
    padding: 4px 5px 1px;
  }

  .pick {
    position: absolute;
    inset: 0;
    border: 2px solid transparent;
    border-radius: 0.8rem;
    transition: border-color 150ms;
  }

  .pick[aria-pressed='true'] {
    border-color: var(--brass);
  }

  @media (hover: hover) {
    .pick:hover {
      background: #fff1;
    }
  }

  .gap {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: 2px dashed #fff5;
    border-radius: calc(var(--card) * 0.08);
    background: #0002;
  }

  /* Cards slide over one another when there is no room. The last always shows whole. */
  .fan {
    display: flex;
    justify-content: center;
    width: 100%;
    height: calc(var(--card) * 1.4);
  }

  .fan > div {
    flex: 0 1 calc(var(--card) * 1.06);
    width: 0;
    min-width: 0;
    pointer-events: none;
  }

  .fan > div:last-child {
    flex: 0 0 var(--card);
  }

  .others {
    --card: clamp(26px, min(8cqw, 6dvh), 4rem);
    display: flex;
    justify-content: center;
  }

  .other {
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    padding-block: 1px 5px;
  }

  .one > .other {
    flex: 0 1 calc(var(--card) * 7 + 7.5em);
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    padding-block: 5px;
  }

  .centre {
    --pile-card: var(--card);
    --pile-room: 44cqw;
    /* Large print would size the pile for the whole width. */
    --large-card: calc(var(--card) * 1.2);
    --row: 54cqw;
    min-height: calc(var(--card) * 1.4 + 1.35em + 5px);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) calc(var(--card) * 2.3 + 10px);
  }

  .in-play,
  .box {
    grid-template-columns: minmax(0, 1fr);
  }

  /* A card is too narrow for "Opponent", and its initial reads as a nought. The peg says who laid it. */
  .one + .centre :global(.initial) {
    display: none;
  }

  .box .fan:has(> :nth-child(3)) > :not(:last-child),
  .in-play :global(ol:has(> :nth-child(3)) > :not(:last-child)) {
    --tucked: 1;
  }

  .earlier {
    min-height: 1.35em;
    font-size: 0.9em;
    text-align: center;
  }

  .foot {
    --card: var(--own-card);
    display: flex;
    justify-content: center;
  }

  .own {
    min-width: min(100%, 11em);
    padding: 6px 8px 1px;
  }

  ul {
    display: flex;
    gap: calc(var(--card) * 0.07);
    height: calc(var(--card) * 1.4);
  }

  ul,
  .own > p {
    pointer-events: none;
  }

  li > button {
    position: relative;
    display: block;
    pointer-events: auto;
  }

  .unfit {
    filter: brightness(0.7);
  }

  .counting .layout {
    align-content: center;
    padding-block: 8px;
  }

  .counting .starter {
    padding-top: 6px;
  }
</style>
