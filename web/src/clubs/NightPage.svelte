<!-- A night: what this reader should do now, and then how it all stands. -->
<script lang="ts">
  import Choice from '../kit/Choice.svelte';
  import Form from '../kit/Form.svelte';
  import Page from '../kit/Page.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { list, plural, t, tc } from '../locales/text';
  import Boards from './Boards.svelte';
  import Bracket from './Bracket.svelte';
  import Card from './Card.svelte';
  import GameSheet from './GameSheet.svelte';
  import Join from './Join.svelte';
  import type { LiveNight } from './live.svelte';
  import More from './More.svelte';
  import MyGame from './MyGame.svelte';
  import { heading, heads, type Night } from './night';
  import Organise from './Organise.svelte';
  import { bracketTitle, champions } from './playoffs';
  import Roster from './Roster.svelte';
  import Standings from './Standings.svelte';
  import { outbox } from './unsent.svelte';

  let { live, night }: { live: LiveNight; night: Night } = $props();

  const tabs: [string, string][] = $derived([
    ...(night.playoffs?.length
      ? [['playoffs', tc('short, as one of four tabs', 'Play-offs')] as [string, string]]
      : []),
    ['standings', t('Standings')],
    ['boards', t('Games')],
    ['players', t('Players')],
  ]);
  let chosen = $state<string>();
  let opened = $state<number>();
  const tab = $derived.by(() => {
    if (!night.round) return 'players';
    if (tabs.some(([name]) => name === chosen)) return chosen;
    return night.order.length ? tabs[0][0] : 'boards';
  });
  const game = $derived([...night.games, ...(live.all ?? [])].find(({ number }) => number === opened));
  const mine = $derived(night.games.filter(({ players }) => players.includes(night.me ?? -1)));
  const winners = $derived(
    night.players.filter(({ standing }) => standing?.place === 1).map(({ name }) => name),
  );
  const onopen = (number: number) => (opened = number);
</script>

<Page title={night.club_name}>
  <p class="soft">{heading(night)}</p>
  {#if live.problem || outbox.stuck}
    <p class="problem" role="alert">
      {live.problem?.outOfReach === false ? live.problem.message : t('No connection. Trying again…')}
    </p>
  {/if}

  <div class={['columns', { wide: tab === 'playoffs' }]}>
    <div class="stack part">
      {#if night.me !== null}
        <MyGame {live} {night} me={night.me} />
      {:else if !night.terms.finished && !night.organising}
        <div class="stack"><Join {live} /></div>
      {:else if !night.organising && night.playoffs}
        {#each champions(night) as line (line)}<h2>{line}</h2>{/each}
      {:else if !night.organising}
        <h2>
          {night.order.length
            ? plural(winners.length * heads(night), '{names} won the night', '{names} won the night', {
                names: list(winners),
              })
            : t('The night is finished')}
        </h2>
      {/if}
      {#if night.organising}<Organise {live} {night} {onopen} />{/if}
      {#if night.me !== null && mine.length}
        <section class="stack">
          <h2>{tc('score card', 'Your card')}</h2>
          <Card {night} player={night.me} games={mine} />
        </section>
      {/if}
    </div>

    <div class="stack tables">
      {#if night.round}
        <Choice
          legend={tc('verb', 'Show')}
          options={tabs}
          bind:value={() => tab, (each) => (chosen = each)}
        />
      {/if}
      {#if tab === 'playoffs'}
        {#each night.playoffs ?? [] as bracket (bracket.stage)}
          <h2>{bracketTitle(bracket)}</h2>
          <Bracket {night} {bracket} />
        {/each}
      {:else if tab === 'standings'}
        <Standings {live} {night} />
      {:else if tab === 'boards'}
        <Boards {live} {night} {onopen} />
      {:else}
        <Roster {live} {night} />
      {/if}
    </div>
    <More {live} {night} />
  </div>
</Page>

{#if game}<GameSheet {live} {night} {game} onclose={() => (opened = undefined)} />{/if}
{#if live.unwinding && !game}
  {const onclose = () => (live.unwinding = undefined)}
  <Sheet title={t('Undo what followed?')} {onclose}>
    <div class="stack">
      <p>{live.unwinding?.warning}</p>
      <button class="button primary" onclick={onclose}>{t('Leave it as it was')}</button>
      <Form label={t('Yes, correct it')} primary={false} action={async () => live.unwinding?.goOn()} />
    </div>
  </Sheet>
{/if}

<style>
  .part {
    gap: 1.4rem;
  }

  /* Beside the tables, the links come straight after what is above them. */
  .columns {
    grid-template-rows: auto 1fr;
  }

  /* A bracket needs the room more than the games do. */
  @media (width >= 60em) {
    .wide {
      grid-template-columns: 23rem minmax(0, 1fr);
    }
  }

  .tables {
    grid-row: span 2;
  }
</style>
