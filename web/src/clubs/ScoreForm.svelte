<!-- Who won, and the loser's score. -->
<script lang="ts">
  import { Refusal } from '../api/client';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { plural, t } from '../locales/text';
  import { heads, nameOf, opponent, type Game, type Night, type Score } from './night';

  interface Props {
    night: Night;
    game: Game;
    me?: number;
    start: Partial<Score>;
    label: string;
    onsend: (score: Score) => void;
  }
  let { night, game, me, start, label, onsend }: Props = $props();

  // svelte-ignore state_referenced_locally (what is being typed is not to change under a finger)
  let [winner, typed] = $state([start.winner, `${start.losers_score ?? ''}`]);
  const loser = $derived(winner === undefined ? undefined : opponent(game, winner));
  const asked = $derived.by(() => {
    if (loser === undefined) return t('The loser’s score');
    return loser === me ? t('Your score') : t('{name}’s score', { name: nameOf(night, loser) });
  });

  async function send() {
    const refusal = (message: string) => new Refusal(400, 'bad-value', message);
    if (winner === undefined) throw refusal(t('First choose who won.'));
    if (!/^\s*\d+\s*$/.test(typed) || Number(typed) >= night.target)
      throw refusal(
        t('Type the hole that the loser’s front peg is in, from 0 to {most}.', { most: night.target - 1 }),
      );
    onsend({ winner, losers_score: Number(typed) });
  }
</script>

<div>
  <Form {label} action={send}>
    <Choice
      legend={t('Who won?')}
      options={game.players.map((player) => [
        player,
        player === me ? plural(heads(night), 'I won', 'We won') : nameOf(night, player),
      ])}
      bind:value={winner}
    />
    <Field label={asked} bind:value={typed} inputmode="numeric" autocomplete="off" maxlength={4} />
  </Form>
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }

  /* A long name gets a line to itself. */
  div :global(fieldset label) {
    flex-basis: auto;
    min-width: 40%;
  }
</style>
