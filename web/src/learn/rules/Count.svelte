<!-- A hand, a crib or the cards in play, and each line that it scores. -->
<script lang="ts">
  import { t } from '../../locales/text';
  import Chips from '../../kit/cards/Chips.svelte';
  import Cloth from './Cloth.svelte';
  import { codes, spoken, type Line } from './examples';

  interface Props {
    of: { cards: string; lines: Line[]; total: number; starter?: string; crib?: boolean };
    label?: string;
  }

  let { of, label }: Props = $props();
  const holder = $derived(of.crib ? t('Crib') : t('Hand'));
</script>

<figure>
  <Cloth
    cards={of.cards}
    starter={of.starter}
    label={label ?? (of.starter ? holder : t('In the order laid'))}
  />
  {#each of.lines as line, place (place)}
    <div class="line">
      <Chips cards={codes(line.cards)} />
      <span class="words">{spoken(line.words)}</span>
      <b>+{line.points}</b>
    </div>
  {/each}

  <div class="line total">
    <span>{of.starter ? t('Total') : t('The last card scores')}</span>
    <b>{of.total}</b>
  </div>
</figure>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 10px;
    padding: 7px 12px;
    border-top: 1px solid var(--rule);
    line-height: 1.25;
  }

  .words {
    flex: 1 1 4.5em;
  }

  b {
    margin-left: auto;
  }

  .total {
    color: var(--accent);
    font-weight: 700;
  }
</style>
