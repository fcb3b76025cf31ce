<!-- The organiser's next step, and who is holding it up. -->
<script lang="ts">
  import { to } from '../api/site';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { list, plural, t } from '../locales/text';
  import { closeAfter } from '../state/navigation.svelte';
  import Attendance from './Attendance.svelte';
  import { isOnDevice } from './hosts';
  import Invitation from './Invitation.svelte';
  import Join from './Join.svelte';
  import type { LiveNight } from './live.svelte';
  import { heads, inPlay, isSettled, nameOf, type Night } from './night';
  import { champions } from './playoffs';
  import StartPlayoffs from './StartPlayoffs.svelte';
  import Waiting from './Waiting.svelte';

  let { live, night, onopen }: { live: LiveNight; night: Night; onopen: (game: number) => void } = $props();

  const { rotation, doubles, finished } = $derived(night.terms);
  const onCards = $derived(rotation && !night.playoffs);
  const phones = $derived(!isOnDevice(night.id));
  const here = $derived(night.players.filter(({ left }) => !left));
  const short = $derived(here.filter((each) => each.short));
  const idle = $derived(list(night.idle.map((player) => nameOf(night, player))));
  const makingUp = $derived(night.last_round >= night.terms.rounds);
  const canGoOn = $derived(here.length > 1 && short.length > 0);
  /** Whether the seats can still be drawn again. */
  const untouched = $derived(
    night.games.every(({ status, entries }) => status === 'playing' && !entries.length),
  );
  const finish = () => live.change({ finished: true });
  let sheet = $state<'join' | 'finish' | 'playoffs' | 'redraw'>();
  const onclose = () => (sheet = undefined);

  function starting(n: number): string {
    if (doubles)
      return rotation
        ? plural(n, 'Draw the seats for {n} pair', 'Draw the seats for {n} pairs')
        : plural(n, 'Start round 1 with {n} pair', 'Start round 1 with {n} pairs');
    return rotation
      ? plural(n, 'Draw the seats for {n} player', 'Draw the seats for {n} players')
      : plural(n, 'Start round 1 with {n} player', 'Start round 1 with {n} players');
  }

  function roundIsOver({ round, terms }: Night): string {
    const extra = round - terms.rounds;
    if (terms.rotation) return t('All the cards are in');
    if (extra < 1) return t('Round {round} is over', { round });
    return extra > 1 ? t('Make-up round {round} is over', { round: extra }) : t('Make-up round is over');
  }
</script>

{#snippet shortOfGames()}
  {const names = $derived(short.map((each) => (each.short > 1 ? `${each.name} (${each.short})` : each.name)))}
  <p>{t('Short of games: {names}.', { names: list(names) })}</p>
{/snippet}

<section class="stack" aria-label={t('Organising')}>
  {#if finished}
    <h2>{t('The night is finished')}</h2>
    {#each champions(night) as line (line)}<p><b>{line}</b></p>{/each}
    <p>{t('Its cards are in the season. You can still correct any game, under “Games”.')}</p>
    {#if night.me === null}
      <a class="button primary" href={to(`/clubs/${night.club}`)}>{t('See the season')}</a>
    {/if}
  {:else if !night.round}
    <h2>{t('Bring the players in')}</h2>
    {#if phones && !rotation}<Invitation {night} />{/if}
    <Attendance {live} {night} />
    {#if here.length > 1}
      <Form label={starting(here.length)} action={() => live.start(1)} />
    {:else}
      <p class="soft">
        {doubles
          ? t('You can start once there are two pairs.')
          : t('You can start once there are two players.')}
      </p>
    {/if}
  {:else if night.unsettled && onCards}
    {const open = $derived(night.games.filter((game) => !isSettled(game)))}
    <!-- Once they are no more than one round's, as in a make-up round, it helps to see whose they are. -->
    {const few = $derived(!untouched && 2 * open.length <= night.players.length)}
    {const told = $derived(open.filter(({ status }) => few || status !== 'playing'))}
    <h2>
      {untouched
        ? t('The seats are drawn')
        : plural(night.unsettled, 'Waiting for {n} game', 'Waiting for {n} games')}
    </h2>
    {#if untouched}
      <p>{t('Each card says whom to play and where. Afterwards, collect the cards and type them in.')}</p>
    {/if}
    <a class={['button', { primary: untouched }]} href={to(`/seating/${night.id}`)}>
      {t('Print the seating and cards')}
    </a>
    <a class={['button', { primary: !untouched }]} href={to(`/cards/${night.id}`)}>
      {t('Type in the cards')}
    </a>
    {#if short.length}{@render shortOfGames()}{/if}
    {#if untouched}
      <button class="button" onclick={() => (sheet = 'redraw')}>{t('Change who is playing')}</button>
    {/if}
    {#if told.length}<Waiting {live} {night} games={told} {onopen} />{/if}
  {:else if night.unsettled}
    <h2>{plural(night.unsettled, 'Waiting for {n} game', 'Waiting for {n} games')}</h2>
    {#each champions(night) as line (line)}<p><b>{line}</b></p>{/each}
    {#if night.playoffs?.length === 0}
      <p>{t('Players are level on everything for a seed, so one more game decides.')}</p>
    {:else if night.idle.length > 1}
      <p>{t('{names} have no game in this round.', { names: idle })}</p>
      <Form label={t('Pair them now')} primary={false} action={live.pairIdle} />
    {:else if idle}
      <p class="soft">
        {plural(heads(night), '{name} sits out this round.', '{name} sit out this round.', { name: idle })}
      </p>
    {/if}
    <Waiting {live} {night} games={inPlay(night)} {onopen} />
  {:else if night.playoffs}
    {const [winner, consoled] = $derived(champions(night))}
    <h2>{winner}</h2>
    {#if consoled}<p><b>{consoled}</b></p>{/if}
    <Form label={t('Finish the night')} action={finish} />
  {:else}
    <h2>{roundIsOver(night)}</h2>
    {#if canGoOn}
      {const round = $derived(night.last_round + 1)}
      {#if makingUp}{@render shortOfGames()}{/if}
      <Form
        label={makingUp ? t('Start a make-up round') : t('Start round {round}', { round })}
        action={() => live.start(round)}
      />
      <button class="button" onclick={() => (sheet = 'finish')}>{t('Finish the night early')}</button>
    {:else}
      <Form label={t('Finish the night')} action={finish} />
    {/if}
    {#if night.qualifiers && (makingUp || !canGoOn)}
      <button class="button" onclick={() => (sheet = 'playoffs')}>{t('Start the play-offs')}</button>
    {/if}
  {/if}
  {#if night.me === null && !finished && phones && !night.playoffs}
    <button class="button quiet" onclick={() => (sheet = 'join')}>
      {t('Playing too?')} <u>{t('Join in')}</u>
    </button>
  {/if}
</section>

{#if sheet === 'join'}
  <Sheet title={t('Join in')} {onclose}><div class="stack"><Join {live} onjoin={onclose} /></div></Sheet>
{:else if sheet === 'playoffs'}
  <StartPlayoffs {live} {night} {onclose} />
{:else if sheet === 'redraw'}
  <Sheet title={t('Change who is playing?')} {onclose}>
    <Form label={t('Yes, draw again')} action={() => closeAfter(live.undraw(), onclose)}>
      <p>{t('The seats will be drawn again, so any cards that you have printed will be wrong.')}</p>
      <p>
        {t('If play has begun, add a latecomer under “Players” instead. They get make-up games at the end.')}
      </p>
    </Form>
  </Sheet>
{:else if sheet === 'finish'}
  <Sheet title={t('Finish the night early?')} {onclose}>
    <div class="stack">
      <p>{t('Not everyone has had all their games. The cards will go into the season as they stand.')}</p>
      <button class="button primary" onclick={onclose}>{t('Keep playing')}</button>
      <Form label={t('Yes, finish it')} primary={false} action={() => closeAfter(finish(), onclose)} />
      {#if night.qualifiers && !makingUp}
        <button class="button" onclick={() => (sheet = 'playoffs')}>{t('Go on to play-offs instead')}</button>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  :is(h2, p) {
    overflow-wrap: anywhere;
  }
</style>
