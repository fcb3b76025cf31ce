<!-- The game around the cards: the score, who dealt, the stakes, the kind of game and its size. -->
<script lang="ts">
  import type { Size } from '../../api/types';
  import Prose from '../../kit/cards/Prose.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t, tc } from '../../locales/text';
  import { closeAfter } from '../../state/navigation.svelte';
  import type { Cast } from '../../table/live/cast';
  import { sizeTitle, variantTitle } from '../../table/terms';
  import type { Study, View } from './study.svelte';

  interface Props {
    title: string;
    study: Study;
    view: View;
    cast: Cast;
    onclose: () => void;
  }
  let { title, study, view, cast, onclose }: Props = $props();

  const standing = $derived(view.over ? view.opening : view.scores);
  const variants = $derived([
    ...new Set([
      'six-card',
      'five-card',
      view.counting ? 'seven-card' : 'six-card',
      view.rules.variant,
    ] as const),
  ]);
  /** The scores being typed, by side. They are entered together, when the form is left. */
  let typed = $state<Record<number, number | null>>({});
  let refusals = $state(0);

  async function enterScores(): Promise<boolean> {
    if (!Object.keys(typed).length) return true;
    const scores = standing.map((score, side) => (side in typed ? (typed[side] ?? 0) : score));
    const made = await study.enter({ change: `scores=${scores.join('-')}` });
    if (made) typed = {};
    return made;
  }

  async function change(field: string, value: string | number) {
    if (!((await enterScores()) && (await study.enter({ change: `${field}=${value}` })))) refusals++;
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    await closeAfter(enterScores(), (made) => made && onclose());
  }

  function close() {
    void enterScores();
    onclose();
  }
</script>

<Sheet {title} onclose={close}>
  <form class="stack" {onsubmit}>
    {#if !view.counting}
      <fieldset>
        <legend>{view.over ? t('The score before this deal') : t('The score now')}</legend>
        <div class="scores">
          {#each standing as score, side (side)}
            <Field
              label={cast.side(side)}
              type="number"
              inputmode="numeric"
              min="0"
              max={view.rules.target - 1}
              required={false}
              placeholder={String(score)}
              onfocus={({ currentTarget }) => currentTarget.select()}
              bind:value={
                () => (side in typed ? typed[side] : view.scores_given ? score : null),
                (value) => (typed[side] = value)
              }
            />
          {/each}
        </div>
      </fieldset>
    {/if}
    {#if study.refusal}<p class="problem" role="alert"><Prose text={study.refusal} /></p>{/if}
    <!-- A choice that is refused goes back to what it was. -->
    {#key refusals}
      {#if !view.counting}
        <Choice
          legend={t('Dealer')}
          options={view.seats.map((_, seat) => [seat, cast.name(seat)])}
          bind:value={() => view.dealer, (seat) => change('dealer', seat)}
        />
        <Choice
          legend={t('Stakes')}
          options={[
            ['win', t('The win')],
            ['game-points', t('Game points')],
            ['skunks-double', t('Skunks double')],
          ]}
          bind:value={() => view.stakes, (stakes) => change('stakes', stakes)}
        />
      {/if}
      <Choice
        legend={tc('kind of cribbage', 'Game')}
        options={variants.map((variant) => [variant, variantTitle(variant)])}
        bind:value={() => view.rules.variant, (variant) => change('variant', variant)}
      />
      {#if !view.counting && view.rules.sizes.length > 1}
        <Choice
          legend={t('Players')}
          options={view.rules.sizes.map((size) => [size, sizeTitle(size as Size)])}
          bind:value={() => view.rules.players, (size) => change('players', size)}
        />
      {/if}
      {#if !view.counting && view.rules.targets.length > 1}
        <Choice
          legend={t('Play to')}
          options={view.rules.targets.map((target) => [target, String(target)])}
          bind:value={() => view.rules.target, (target) => change('target', target)}
        />
      {/if}
    {/key}
    <button class="button primary">{t('Done')}</button>
  </form>
</Sheet>

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 0.5rem;
    align-items: end;
  }

  .scores :global(label) {
    font-weight: 500;
  }

  .primary {
    position: sticky;
    bottom: 0;
  }
</style>
