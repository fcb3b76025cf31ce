<!-- One player enters the result of a game on a real board, and the other confirms it. -->
<script lang="ts">
  import Sheet from '../kit/Sheet.svelte';
  import Rich from '../locales/Rich.svelte';
  import { plural, t } from '../locales/text';
  import type { LiveNight } from './live.svelte';
  import { heads, nameOf, opponent, scoreSentence, type Game, type Night, type Score } from './night';
  import ScoreForm from './ScoreForm.svelte';
  import { outbox } from './unsent.svelte';

  let { live, night, game, me }: { live: LiveNight; night: Night; game: Game; me: number } = $props();

  const them = $derived(opponent(game, me));
  const name = $derived(nameOf(night, them));
  const unsent = $derived(outbox.of(night.id, game.number));
  const mine = $derived(game.reports[game.players.indexOf(me)]);
  const theirs = $derived(game.reports[game.players.indexOf(them)]);
  let entering = $state<Partial<Score>>();

  function send(score: Score) {
    live.report(game, score);
    entering = undefined;
  }
</script>

<div class="stack">
  {#if unsent}
    {#if 'report' in unsent}<p><b>{scoreSentence(night, unsent.report, me)}</b></p>{/if}
    <p>{outbox.stuck ? t('It is kept on this phone, and will be sent by itself.') : t('Sending…')}</p>
  {:else if theirs}
    {#if mine}<p>{t('You said: {result}', { result: scoreSentence(night, mine, me) })}</p>{/if}
    <p>
      <Rich
        text={mine
          ? plural(heads(night), 'But {name} says: <b>{result}</b>', 'But {name} say: <b>{result}</b>')
          : plural(heads(night), '{name} says: <b>{result}</b>', '{name} say: <b>{result}</b>')}
        values={{ name, result: scoreSentence(night, theirs, me) }}
      />
    </p>
    <button class="button primary" onclick={() => send(theirs)}>
      {mine ? plural(heads(night), '{name} is right', '{name} are right', { name }) : t('Yes, that is right')}
    </button>
    <button class="button" onclick={() => (entering = mine ?? theirs)}>
      {mine ? plural(heads(night), 'Change what I said', 'Change what we said') : t('No, it was different')}
    </button>
    {#if mine}<p>{t('If you cannot agree, the organiser will settle it.')}</p>{/if}
  {:else if mine}
    <p><b>{scoreSentence(night, mine, me)}</b></p>
    <p>
      {night.players[them].phone
        ? plural(heads(night), 'Now {name} confirms it.', 'Now {name} confirm it.', { name })
        : t('Now the organiser confirms it.')}
    </p>
    <button class="button" onclick={() => (entering = mine)}>{t('Change it')}</button>
  {:else}
    <p>{t('When the game is over, say who won:')}</p>
    <div class="row">
      <button class="button primary" onclick={() => (entering = { winner: me })}>
        {plural(heads(night), 'I won', 'We won')}
      </button>
      <button class="button primary" onclick={() => (entering = { winner: them })}>
        {plural(heads(night), '{name} won', '{name} won', { name })}
      </button>
    </div>
  {/if}
</div>

{#if entering}
  <Sheet title={t('The result')} onclose={() => (entering = undefined)}>
    <ScoreForm {night} {game} {me} start={entering} label={t('Send the result')} onsend={send} />
  </Sheet>
{/if}

<style>
  .stack {
    gap: 0.6rem;
    margin-top: 0.3rem;
    padding-top: 0.7rem;
    border-top: 1px solid #fff3;
  }

  .row > .button {
    flex-basis: auto;
    min-width: 40%;
    padding-inline: 0.3em;
  }

  .stack + :global(dialog) {
    font-size: 1rem;
    text-align: start;
  }
</style>
