/** What is said of play-offs. */

import type { Schemas } from '../api/types';
import { plural, t, tc } from '../locales/text';
import { heads, nameOf, roundName, type Game, type Night } from './night';

export type Bracket = Schemas['Bracket'];
export type Match = Schemas['BracketMatch'];

export const finalOf = ({ matches }: Bracket): Match => matches[matches.length - 1];

/** Those that lead to this match, among some of its bracket's. */
export const feeding = (matches: Match[], { round, slot }: Match): Match[] =>
  matches.filter((each) => each.round === round - 1 && each.slot >> 1 === slot);

/** A bye is no match: its player starts a round later. */
export const withoutByes = ({ matches }: Bracket): Match[] =>
  matches.filter(({ round, seeds }) => round > 1 || !seeds.includes(null));

/** How many of a tree's matches stand one above another. */
export const heightOf = (tree: Match[]): number =>
  tree.filter((match) => !feeding(tree, match).length).length;

/** A bracket as trees of at most this height. If it is taller, what is over is left out, and the rest is cut up. */
export function parts(bracket: Bracket, height: number): Match[][] {
  let matches = withoutByes(bracket);
  const going = (matches.find(({ winner }) => winner === null) ?? finalOf(bracket)).round;
  for (let first = 2; first <= going && heightOf(matches) > height; first++)
    matches = matches.filter(({ round }) => round >= first);
  const tree = (top: Match): Match[] => [...feeding(matches, top).flatMap(tree), top];
  const cut = (top: Match): Match[][] =>
    heightOf(tree(top)) > height ? feeding(matches, top).flatMap(cut) : [tree(top)];
  return cut(finalOf(bracket));
}

export const bracketName = ({ stage }: Bracket): string =>
  stage === 'consolation' ? tc('bracket', 'Consolation') : t('Play-offs');

export const lengthName = (games: number): string =>
  games > 1 ? t('Best of {games}', { games }) : tc('length of a match', 'One game');

export const bracketTitle = (bracket: Bracket): string =>
  `${bracketName(bracket)} · ${lengthName(bracket.best_of)}`;

/** A column of a bracket. */
export function columnName(bracket: Bracket, round: number): string {
  const names = [tc('of play-offs', 'Final'), t('Semi-finals'), t('Quarter-finals')];
  return names[finalOf(bracket).round - round] ?? t('Round {round}', { round });
}

function matchName(bracket: Bracket, round: number): string {
  const names =
    bracket.stage === 'consolation'
      ? [t('Consolation final'), t('Consolation semi-final'), t('Consolation quarter-final')]
      : [tc('of play-offs', 'Final'), t('Semi-final'), t('Quarter-final')];
  const early =
    bracket.stage === 'consolation'
      ? t('Consolation round {round}', { round })
      : t('Play-off round {round}', { round });
  return names[finalOf(bracket).round - round] ?? early;
}

const bracketOf = (night: Night, game: Game) => night.playoffs?.find(({ stage }) => stage === game.stage);

/** Which game of the night it is: "Round 3", or "Semi-final, game 2". */
export function gameName(night: Night, game: Game): string {
  if (game.stage === 'rounds') return roundName(night, game.round);
  const bracket = bracketOf(night, game);
  if (!bracket) return t('Deciding game');
  const match = matchName(bracket, game.round);
  // Translators: {match} is a round of the play-offs, such as "Semi-final".
  return bracket.best_of > 1 ? t('{match}, game {game}', { match, game: game.leg }) : match;
}

/** How a game's match stands, for one of its players. */
export function matchScore(night: Night, game: Game, me: number): string {
  const bracket = bracketOf(night, game);
  const match = bracket?.matches.find(({ games }) => games.includes(game.number));
  if (!bracket || !match) return t('You are level on everything, so this game decides who is ahead.');
  if (bracket.best_of === 1) return '';
  const side = match.players.indexOf(me);
  const games = { games: bracket.best_of, mine: match.wins[side], theirs: match.wins[1 - side] };
  if (game.leg === 1) return t('The match is the best of {games} games.', games);
  return t('Best of {games}. Games so far: {mine} to you, {theirs} to them.', games);
}

/** A sentence for each bracket that has its winner. */
export const champions = (night: Night): string[] =>
  (night.playoffs ?? []).flatMap((bracket) => {
    const { winner } = finalOf(bracket);
    if (winner === null) return [];
    const name = nameOf(night, winner);
    return bracket.stage === 'consolation'
      ? plural(heads(night), '{name} won the consolation', '{name} won the consolation', { name })
      : plural(heads(night), '{name} won the play-offs', '{name} won the play-offs', { name });
  });

/** How it stands with a player who has no game just now: a heading, and perhaps a line under it. */
export function outlook(night: Night, me: number): [string, string?] {
  const next = t('Your next game will show here.');
  if (!night.playoffs?.length) return [t('A tie is being decided'), t('The play-offs will show here.')];
  const bracket = night.playoffs.find(({ matches }) => matches.some(({ players }) => players.includes(me)));
  const match = bracket?.matches.findLast(({ players }) => players.includes(me));
  if (!bracket || !match) return [t('Well played'), t('You are not in the play-offs this time.')];
  const round = matchName(bracket, match.round);
  if (match.winner === null) return [t('Next for you: {round}', { round }), next];
  if (match.winner !== me)
    return [t('Well played'), t('You are out of the running, but do stay for the final.')];
  return [bracket.stage === 'consolation' ? t('You won the consolation!') : t('You won the play-offs!')];
}
