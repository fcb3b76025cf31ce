<!-- Every paper card on one grid, typed in by keyboard. Each game is checked against the opponent's card. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { to } from '../api/site';
  import Figures from '../kit/Figures.svelte';
  import Page from '../kit/Page.svelte';
  import { plural, t, tc } from '../locales/text';
  import type { LiveNight } from './live.svelte';
  import {
    cardsOf,
    heads,
    nameOf,
    opponent,
    roundsOf,
    signed,
    whoPlays,
    type Game,
    type Night,
    type Score,
  } from './night';
  import Numbered from './Numbered.svelte';
  import { Typing } from './typing.svelte';

  let { live, night }: { live: LiveNight; night: Night } = $props();

  // An iPhone's keypad for numbers has no minus sign.
  const inputmode = /iPhone/.test(navigator.userAgent) ? 'text' : 'numeric';
  // svelte-ignore state_referenced_locally (each address has a component of its own)
  const typing = new Typing(night.id, ({ game, player, typed }) => live.typeLine(game, player, typed));
  let [grid, finder, faulty] = $state<(HTMLElement | undefined)[]>([]);
  let focused = $state<[game: number, player: number]>();
  let sought = $state('');

  const open = $derived(night.organising && night.terms.rotation && !night.terms.finished && !night.playoffs);
  const cards = $derived(cardsOf(night, night.games));
  const rounds = $derived(roundsOf(night));
  const games = $derived(night.games.filter(({ stage }) => stage === 'rounds'));
  const disputed = $derived(games.filter(({ status }) => status === 'disputed'));
  const refused = $derived(typing.lines.filter(({ problem }) => problem));
  const faults = $derived(disputed.length + refused.length);

  const spread = ({ winner, losers_score }: Score, player: number) =>
    signed((winner === player ? 1 : -1) * (night.target - losers_score));
  const reportOf = (game: Game, player: number) => game.reports[game.players.indexOf(player)];

  /** What this card says. If it has not been typed, the other card's word is only a hint. */
  function written(game: Game, player: number): string {
    const report = reportOf(game, player);
    if (game.status === 'called-off') return 'x';
    return report ? spread(game.result ?? report, player) : '';
  }

  const disagreement = (game: Game) => {
    const [one, other] = game.players.map((player) => nameOf(night, player));
    const [first, second] = game.players.map((player) => written(game, player));
    const values = { round: game.round, one, other, first, second };
    return plural(
      heads(night),
      'Game {round}: {one} wrote {first}, but {other} wrote {second}.',
      'Game {round}: {one} wrote {first}, but {other} wrote {second}.',
      values,
    );
  };

  /** What is wrong with the line that has the keyboard, or else whom it was played against. */
  const note = $derived.by(() => {
    const game = games.find(({ number }) => number === focused?.[0]);
    if (!game || !focused) return '';
    if (game.status === 'disputed') return disagreement(game);
    const against = { round: game.round, name: nameOf(night, opponent(game, focused[1])) };
    return typing.of(...focused)?.problem ?? t('Game {round}, against {name}', against);
  });

  const cells = (within?: Element | null) => [...(within?.querySelectorAll('input') ?? [])];

  function goTo(cell?: HTMLElement | null) {
    cell?.focus({ preventScroll: true });
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const { key, shiftKey, currentTarget: cell } = event;
    const along = (all: HTMLElement[], step: number) => all[all.indexOf(cell) + step];
    const column = () => cells(grid).filter(({ dataset }) => dataset.round === cell.dataset.round);
    const whole = cell.selectionEnd! - cell.selectionStart! === cell.value.length;
    const moves: Record<string, () => HTMLElement | undefined> = {
      Enter: () => along(cells(grid), shiftKey ? -1 : 1) ?? finder,
      ArrowDown: () => along(column(), 1),
      ArrowUp: () => along(column(), -1),
      Escape: () => finder,
      ...(whole && { ArrowRight: () => along(cells(grid), 1), ArrowLeft: () => along(cells(grid), -1) }),
    };
    if (!moves[key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(moves[key]());
  }

  /** By its number, or by the start of any word of its name. */
  function find(event: SubmitEvent) {
    event.preventDefault();
    const plain = (text: string) => ` ${text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase()}`;
    const names = cards.map(({ player }) => plain(nameOf(night, player)));
    const wanted = plain(sought);
    const places = [
      Number(sought) - 1,
      names.findIndex((name) => name.startsWith(wanted)),
      names.findIndex((name) => name.includes(wanted)),
    ];
    const row = places.find((place) => cards[place]);
    if (row === undefined) return;
    sought = '';
    goTo(cells(grid?.querySelectorAll('tbody tr')[row])[0]);
  }

  const show = (game: number, player: number) =>
    goTo(grid?.querySelector<HTMLElement>(`[data-line="${game} ${player}"]`));

  onMount(() => {
    if (!night.organising) return; // what was typed waits until its organiser has signed in again
    untrack(() =>
      typing.dropUnless(
        ({ game, player }) => !!games.find((each) => each.number === game)?.players.includes(player),
      ),
    );
    void typing.send();
  });
</script>

<Page title={t('Type in the cards')} up={{ to: `/night/${night.id}`, name: t('The night') }}>
  {#if !open || !games.length}
    <p>
      {night.organising && games.length && night.terms.rotation
        ? t('The cards are all in. To correct a game now, open it under “Games”.')
        : t('There are no paper cards for you to type in here.')}
    </p>
  {:else}
    <p>
      {t(
        'Type each game’s spread, and press Enter: 12 for a win by 12, or -12 for a loss. A pale figure is from the opponent’s card: if it agrees, just press Enter. Type x for a game that was not played.',
      )}
    </p>
    <form onsubmit={find}>
      <label>
        {t('Go to a card, by name or number')}
        <input bind:this={finder} bind:value={sought} autocomplete="off" enterkeyhint="go" />
        <span class="soft keys">{t('Escape brings you back here.')}</span>
      </label>
    </form>
    <div class="grid" bind:this={grid}>
      <Figures label={tc('score card', 'Everyone’s card')}>
        <thead>
          <tr>
            <th>{whoPlays(night)}</th>
            {#each rounds as round (round)}<th class="game">{round}</th>{/each}
            <th>{t('Game points')}</th>
            <th>{tc('points won by, less points lost by', 'Spread')}</th>
          </tr>
        </thead>
        <tbody>
          {#each cards as { player, byRound }, row (player)}
            {const { name, standing } = $derived(night.players[player])}
            <tr>
              <th class="name" scope="row"><Numbered number={row + 1} {name} /></th>
              {#each rounds as round (round)}
                {const game = $derived(byRound.get(round))}
                <td class="game">
                  {#if game}
                    {const line = $derived(typing.of(game.number, player))}
                    {const other = $derived(opponent(game, player))}
                    <input
                      aria-label={t('{name}, game {round}, against {other}', {
                        name,
                        round,
                        other: nameOf(night, other),
                      })}
                      aria-invalid={!!line?.problem || game.status === 'disputed'}
                      data-round={round}
                      data-line="{game.number} {player}"
                      value={line?.typed ?? written(game, player)}
                      placeholder={game.result ? spread(game.result, player) : ''}
                      {inputmode}
                      enterkeyhint="next"
                      autocomplete="off"
                      autocapitalize="none"
                      maxlength="10"
                      onfocus={({ currentTarget }) => (
                        currentTarget.select(),
                        (focused = [game.number, player])
                      )}
                      onblur={() => (focused = undefined)}
                      onchange={({ currentTarget }) => typing.type(game.number, player, currentTarget.value)}
                      {onkeydown}
                    />
                  {/if}
                </td>
              {/each}
              <td><b>{standing?.game_points}</b></td>
              <td>{standing && signed(standing.spread)}</td>
            </tr>
          {/each}
        </tbody>
      </Figures>
    </div>

    {#if faults}
      <section class="stack" tabindex="-1" bind:this={faulty}>
        <h2>{t('To check')}</h2>
        <ul class="plain">
          {#each refused as { game, player, problem } (`${game} ${player}`)}
            {const round = $derived(games.find(({ number }) => number === game)?.round ?? '')}
            <li class="entry">
              <p><b>{t('{name}, game {round}', { name: nameOf(night, player), round })}</b><br />{problem}</p>
              <button class="button" onclick={() => show(game, player)}>{t('Type it again')}</button>
            </li>
          {/each}
          {#each disputed as game (game.number)}
            <li class="entry">
              <p>{disagreement(game)}</p>
              <div class="row">
                {#each game.players as player (player)}
                  <button
                    class="button"
                    onclick={() => live.rule(game, { kind: 'entered', ...reportOf(game, player)! })}
                  >
                    {plural(heads(night), '{name} is right', '{name} are right', {
                      name: nameOf(night, player),
                    })}
                  </button>
                {/each}
              </div>
            </li>
          {/each}
        </ul>
      </section>
    {/if}

    <footer class="below">
      <p role="status">
        <b>{t('Games in: {done} of {all}', { done: games.length - night.unsettled, all: games.length })}</b>
        {#if typing.stuck}
          <span class="problem">
            {t('No connection. What you type is kept, and will be sent by itself.')}
          </span>
        {/if}
      </p>
      {#if note}<p class="soft" aria-hidden="true">{note}</p>{/if}
      {#if faults}
        <button class="button" onclick={() => goTo(faulty)}>
          <span class="problem" aria-live="polite">{plural(faults, '{n} to check', '{n} to check')}</span>
        </button>
      {/if}
      {#if !night.unsettled && !typing.lines.length}
        <a class="button primary" href={to(`/night/${night.id}`)}>{t('See the standings')}</a>
      {/if}
    </footer>
  {/if}
</Page>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.75rem;
    align-items: center;
    font-weight: 700;
  }

  input {
    min-height: 44px;
    border: 1.5px solid var(--rule);
    border-radius: 0.5rem;
    background: var(--paper-2);
    font-weight: 650;
  }

  label input {
    flex: 0 1 12rem;
    min-width: 0;
    padding: 0 0.75rem;
    border-color: var(--ink-soft);
  }

  label input,
  section {
    scroll-margin-block: 6rem;
  }

  section {
    outline: none;
  }

  .keys {
    font-weight: 400;
  }

  @media (width < 50em) {
    .keys {
      display: none;
    }
  }

  thead th {
    white-space: nowrap;
  }

  .grid tr .game {
    padding: 2px;
    text-align: center;
  }

  .game input {
    width: 3.1em;
    padding: 0;
    text-align: center;
    scroll-margin: 4rem 0.5rem 7rem min(9rem, 36vw);
  }

  .game input:focus-visible {
    outline-offset: -1px;
  }

  input::placeholder {
    color: color-mix(in srgb, var(--ink-soft) 85%, transparent); /* opacity would lift it over the names */
    font-style: italic;
    font-weight: 300;
    opacity: 1;
  }

  input[aria-invalid='true'] {
    border: 2.5px dashed var(--alarm);
    color: var(--alarm);
  }

  .grid tr .name {
    line-height: 1.1;
  }

  /* The names stay in sight, where there is room for them and a game. */
  @media (width >= 20em) {
    .name,
    thead th:first-child {
      position: sticky;
      left: 0;
      background: var(--paper);
    }
  }

  tr:focus-within .name {
    background: color-mix(in srgb, var(--brass) 35%, var(--paper));
  }

  footer {
    position: sticky;
    bottom: calc(env(safe-area-inset-bottom) + var(--bar-foot));
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5rem;
    overflow-wrap: anywhere;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }

  /* A tap takes the note away, which must not move what is tapped. */
  footer .button {
    margin-left: auto;
  }

  footer b {
    margin-right: 0.6rem;
  }
</style>
