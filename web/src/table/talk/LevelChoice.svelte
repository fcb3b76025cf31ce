<!-- How well the computer plays, with a line on the level that is chosen. -->
<script lang="ts">
  import type { Level } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import { t } from '../../locales/text';
  import { levelsFor, levelTitle } from '../terms';

  let { game, value = $bindable() }: { game: { coached: boolean }; value: Level } = $props();

  const lines = {
    beginner: t('Keeps the points in plain sight, and never looks ahead.'),
    casual: t('Keeps a good hand, but hardly thinks of the crib.'),
    club: t('Weighs hand against crib, and looks ahead.'),
    strong: t('Makes the most of each deal, but ignores the board.'),
    expert: t('Plays every card to win the game.'),
  };
</script>

<div class="levels">
  <Choice
    legend={t('Level')}
    options={levelsFor(game).map((level) => [level, levelTitle(level)])}
    bind:value
  />
  <p class="soft">{lines[value]}</p>
</div>

<style>
  .levels {
    container-type: inline-size;
  }

  /* Five in a row where the words allow it, so that they read as a ladder. */
  .levels :global(fieldset div) {
    gap: 3px;
  }

  .levels :global(fieldset label) {
    flex-basis: auto;
    min-width: 44px;
    padding-inline: 2px;
  }

  @container (width < 19em) {
    .levels :global(fieldset label) {
      flex-basis: 30%;
      min-width: min-content;
    }
  }

  p {
    margin-top: 0.4rem;
  }
</style>
