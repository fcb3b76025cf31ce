<!-- Who sits in the other seats of a game against the computer, and how well they play. -->
<script lang="ts">
  import { t } from '../locales/text';
  import { choices } from '../state/settings.svelte';
  import LevelChoice from '../table/talk/LevelChoice.svelte';
  import { nameOf, PEOPLE, seatAt, seating } from '../table/talk/people';
  import PersonChoice from '../table/talk/PersonChoice.svelte';
  import { OFFERS, type Game } from './newTables';

  let { game }: { game: Game } = $props();

  const order = $derived(seating());
  const offer = $derived(OFFERS[game.variant]);
  /** The seat that matters most is asked first, and the next is given to one of the other two. */
  const [first, second] = $derived(game.players === 4 ? [1, 0] : [0, 1]);
  const legends = {
    2: [t('Your computer opponent')],
    3: [t('The computer player on your left'), t('On your right')],
    4: [t('Your computer partner'), t('On your left')],
  };
</script>

<PersonChoice
  legend={legends[game.players][0]}
  level={game.level}
  styled={offer.coached}
  bind:value={() => order[first], (who) => seatAt(first, who)}
/>
{#if game.players > 2}
  <div>
    <PersonChoice
      legend={legends[game.players][1]}
      among={PEOPLE.filter((who) => who !== order[first])}
      compact
      bind:value={() => order[second], (who) => seatAt(second, who)}
    />
    {#if game.players === 4}<p class="soft">
        {t('{name} sits on your right.', { name: nameOf(order[2]) })}
      </p>{/if}
  </div>
{/if}
<LevelChoice game={offer} bind:value={() => game.level, (level) => (choices.level = level)} />

<style>
  p {
    margin-top: 0.4rem;
  }
</style>
