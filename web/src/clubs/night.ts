/** A club night, and what is said of it and its games. */

import type { Schemas } from '../api/types';
import { alphabetically, plural, t, tc } from '../locales/text';
import { dayName } from '../state/days.svelte';

export type Night = Schemas['NightView'];
export type Game = Schemas['NightGame'];
export type Score = Schemas['GameReport'];
export type Ruling = Omit<Schemas['GameRuling'], 'unwind'>;
export type Club = Schemas['ClubView'];

export const signed = (number: number): string => (number > 0 ? `+${number}` : `${number}`.replace('-', '−'));

export const nameOf = (night: Night, player: number): string => night.players[player].name;
/** How many people a name stands for, which a sentence about it must agree with. */
export const heads = ({ terms }: Night): number => (terms.doubles ? 2 : 1);
/** Over a column of names. */
export const whoPlays = ({ terms }: Night): string =>
  terms.doubles ? tc('in doubles', 'Pair') : t('Player');
export const opponent = (game: Game, player: number): number => game.players.find((each) => each !== player)!;

export function versus(night: Night, game: Game): string {
  const [one, other] = game.players.map((player) => nameOf(night, player));
  return t('{one} against {other}', { one, other });
}

/** Those that have been drawn. */
export const roundsOf = (night: Night): number[] =>
  Array.from({ length: night.last_round }, (_, before) => before + 1);

/** In as few parts as hold them, all of about one length. There is always one. */
export function evenly<T>(items: T[], most: number): T[][] {
  const length = Math.ceil(items.length / most) || 1;
  const start = (part: number) => Math.ceil((items.length * part) / length);
  return Array.from({ length }, (_, part) => items.slice(start(part), start(part + 1)));
}

export const isSettled = ({ status }: Game): boolean => status === 'done' || status === 'called-off';
export const inRound = (games: Game[], wanted: number): Game[] =>
  games.filter(({ stage, round }) => stage === 'rounds' && round === wanted);
export const thisRound = (night: Night): Game[] => inRound(night.games, night.round);
export const inPlayoffs = (night: Night): Game[] => night.games.filter(({ stage }) => stage !== 'rounds');
/** The games that are on the boards now. */
export const inPlay = (night: Night): Game[] =>
  (night.playoffs ? inPlayoffs(night) : thisRound(night)).filter((game) => !isSettled(game));

/** The paper cards, in the order that numbers them: by name, and then latecomers, whose cards are made later. */
export function cardsOf(night: Night, games: Game[]): { player: number; byRound: Map<number, Game> }[] {
  const cards = night.players.map((_, player) => ({ player, byRound: new Map<number, Game>() }));
  for (const game of games.filter(({ stage }) => stage === 'rounds'))
    for (const player of game.players) cards[player].byRound.set(game.round, game);
  const had = cards.filter(({ player, byRound }) => byRound.size && !night.players[player].bye);
  // Whoever sits out the first round plays in the second.
  const late = had.filter(({ byRound }) => !byRound.has(1) && (night.terms.rounds < 2 || !byRound.has(2)));
  const drawn = had.filter((card) => !late.includes(card));
  return [...drawn.sort((a, b) => alphabetically(nameOf(night, a.player), nameOf(night, b.player))), ...late];
}

export function roundName({ terms }: Night, round: number): string {
  const extra = round - terms.rounds;
  if (extra < 1) return t('Round {round}', { round });
  return extra > 1 ? t('Make-up round {round}', { round: extra }) : t('Make-up round');
}

function stage(night: Night): string {
  const {
    round,
    terms: { finished, online, rounds, rotation },
  } = night;
  if (finished) return tc('club night', 'Finished');
  if (night.playoffs) return t('Play-offs');
  if (rotation) return plural(rounds, '{n} game on paper cards', '{n} games on paper cards');
  if (round)
    return round > rounds ? roundName(night, round) : t('Round {round} of {rounds}', { round, rounds });
  return online
    ? plural(rounds, '{n} round online', '{n} rounds online')
    : plural(rounds, '{n} round on real boards', '{n} rounds on real boards');
}

/** To begin a line: French gives its days no capital. */
export const dayTitle = (day: string): string => dayName(day).replace(/^./, (first) => first.toUpperCase());

export const heading = (night: Night): string => `${dayTitle(night.terms.day)} · ${stage(night)}`;

export const ownGameWarning = (): string =>
  t(
    'If your own game is rated, stopping it counts as your loss, unless your opponent has not come or has kept you waiting for two minutes.',
  );

/** A result as a heading. */
export function scoreLine(night: Night, { winner, losers_score: score }: Score, me?: number): string {
  const { target } = night;
  return winner === me
    ? t('You won, {target} to {score}', { target, score })
    : plural(heads(night), '{name} won, {target} to {score}', '{name} won, {target} to {score}', {
        name: nameOf(night, winner),
        target,
        score,
      });
}

/** A result as a sentence. */
export function scoreSentence(night: Night, { winner, losers_score: score }: Score, me?: number): string {
  const { target } = night;
  return winner === me
    ? t('You won, {target} to {score}.', { target, score })
    : plural(heads(night), '{name} won, {target} to {score}.', '{name} won, {target} to {score}.', {
        name: nameOf(night, winner),
        target,
        score,
      });
}

/** Whether it was played out, and its score was kept. */
export const hasScore = ({ entries }: Game): boolean =>
  !['won', 'walkover', 'awarded'].includes(entries.at(-1)?.kind ?? '');

/** How a game stands, for anyone. */
export function standingOf(night: Night, game: Game): string {
  const named = (player: number) => ({ name: nameOf(night, player) });
  const gone = game.players.find((player) => night.players[player].left);
  const told = game.reports.findIndex(Boolean);
  switch (game.status) {
    case 'done': {
      const result = game.result!;
      if (game.entries.at(-1)?.kind === 'awarded') return t('Awarded to {name}', named(result.winner));
      if (game.entries.at(-1)?.kind === 'walkover') return t('A walkover for {name}', named(result.winner));
      if (!hasScore(game)) return plural(heads(night), '{name} won', '{name} won', named(result.winner));
      if (!result.skunk) return scoreLine(night, result);
      return `${scoreSentence(night, result)} ${plural(heads(night), '{name} was skunked', '{name} were skunked', named(opponent(game, result.winner)))}`;
    }
    case 'called-off':
      return tc('game', 'Called off');
    case 'abandoned':
      return game.quitter === null ? tc('game', 'Abandoned') : t('Abandoned by {name}', named(game.quitter));
    case 'disputed':
      return t('They disagree on the result');
    case 'reported':
      return `${scoreSentence(night, game.reports[told]!)} ${plural(heads(night), '{name} has not confirmed', '{name} have not confirmed', named(game.players[1 - told]))}`;
    case 'playing':
      if (gone !== undefined) return plural(heads(night), '{name} has left', '{name} have left', named(gone));
      return game.cut
        ? t('They cut for the first deal')
        : plural(heads(night), '{name} deals first', '{name} deal first', named(game.players[0]));
  }
}

/** One line of a game's history. */
export function entryLine(night: Night, { kind, score, by }: Game['entries'][number]): string {
  const values = { name: by ?? '', result: score ? scoreSentence(night, score) : '' };
  const winner = score ? nameOf(night, score.winner) : '';
  return {
    // Translators: here and in the next four, {result} is a sentence, such as "Ben won, 121 to 98."
    agreed: t('Both sides agreed: {result}', values),
    played: t('Played online: {result}', values),
    imported: t('From a spreadsheet, by {name}: {result}', values),
    entered: t('Entered by {name}: {result}', values),
    awarded: t('Awarded by {name}: {result}', values),
    card: score ? t('From the paper cards: {result}', values) : t('The paper cards gave no result.'),
    won: plural(heads(night), 'Entered by {name}: {winner} won.', 'Entered by {name}: {winner} won.', {
      ...values,
      winner,
    }),
    walkover: t('A walkover for {winner}, said {name}.', { ...values, winner }),
    unwound: t('No longer part of the play-offs.'),
    replayed: t('To be played again, said {name}.', values),
    'called-off': t('Called off by {name}.', values),
  }[kind];
}

/** What a game adds to this player's card, if anything yet. */
export function earned(
  { result, uncounted }: Game,
  player: number,
): { points: number; spread: number } | null {
  if (!result || uncounted === player) return null;
  const won = result.winner === player;
  return { points: won ? result.game_points : 0, spread: won ? result.margin : -result.margin };
}

/** Everyone with a game or still here: the best first, then those with no result, by name. */
export function everyone(night: Night): number[] {
  const rest = [...night.players.keys()].filter((n) => !night.players[n].standing && !night.players[n].left);
  return [...night.order, ...rest.sort((a, b) => alphabetically(nameOf(night, a), nameOf(night, b)))];
}
