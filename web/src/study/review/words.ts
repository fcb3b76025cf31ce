/** What is said of a past game: which it was and how it ended, its decisions, and its luck and skill. */

import type { Decision, Rules, Schemas, Won } from '../../api/types';
import { face } from '../../kit/cards/cards';
import { list, plural, t, tc } from '../../locales/text';
import { costOf, sameCards } from '../../table/coach/numbers';
import type { Cast } from '../../table/live/cast';
import type { Scene } from '../../table/live/scene';
import { scoreline } from '../../table/result';
import { gameTitle, levelName, topicsOf } from '../../table/terms';

const FULL_GAME = 121;

/** "Five-card with muggins", "Game to 61", or nothing for the plain game. */
export function gameOf(rules: Rules): string {
  const [game, target] = [gameTitle(rules), rules.target];
  if (rules.first_loses) return t('{game} (the lower score wins)', { game });
  if (target === FULL_GAME || topicsOf({ ...rules, muggins: false }).length) return game;
  return game ? t('{game}, game to {target}', { game, target }) : t('Game to {target}', { target });
}

/** What sets a game apart: "Game to 61, against the club level". The level is the one that really played. */
export function remarks({
  rules,
  seats,
  seat,
}: Pick<Schemas['GameReview'], 'rules' | 'seats' | 'seat'>): string {
  const opponents = seats.filter(({ side }) => seat === null || side !== seats[seat].side);
  const met = [...new Set(opponents.flatMap(({ level }) => level ?? []))];
  const [game, levels] = [gameOf(rules), list(met.map(levelName))];
  if (!met.length) return game;
  return game
    ? plural(met.length, '{game}, against the {levels} level', '{game}, against the {levels} levels', {
        game,
        levels,
      })
    : plural(met.length, 'Against the {levels} level', 'Against the {levels} levels', { levels });
}

export function whoWon({ winner, scores }: Won, { first_loses }: Rules, cast: Cast): string {
  const { form, name, partner } = cast.subject(winner);
  const values = {
    name,
    partner,
    scores: scoreline(scores.toSorted((a, b) => (first_loses ? a - b : b - a))),
  };
  return {
    you: t('You won, {scores}.', values),
    youTwo: t('You and {partner} won, {scores}.', values),
    one: t('{name} won, {scores}.', values),
    two: t('{name} and {partner} won, {scores}.', values),
  }[form];
}

type Ended = Pick<Schemas['PastGame'], 'winner' | 'skunks' | 'left' | 'reason'>;

/** How a game ended for the reader. */
export function outcome({ winner, skunks, left, reason }: Ended, cast: Cast): string {
  if (winner !== null)
    return winner === cast.mySide
      ? [tc('game', 'Won'), t('Won with a skunk'), t('Won with a double skunk')][Math.max(...skunks)]
      : [tc('game', 'Lost'), t('Lost, skunked'), t('Lost, double skunked')][skunks[cast.mySide ?? 0]];
  if (left === null) return tc('game', 'Unfinished');
  const [mine, name] = [left === cast.you, cast.name(left)];
  if (reason === 'disconnected')
    return mine ? t('You lost the connection') : t('{name} lost the connection', { name });
  if (reason === 'out-of-time')
    return mine ? t('You ran out of time') : t('{name} ran out of time', { name });
  if (cast.others.every((seat) => cast.seats[seat].kind === 'bot'))
    return mine ? t('You gave up') : t('{name} gave up', { name });
  return mine ? t('You left') : t('{name} left', { name });
}

const faces = (cards: string[]) => cards.map(face).join(' ');
const ranks = (cards: string[]) => cards.map((card) => card[0]);

/** "You threw 5♣ 5♦." */
export function choiceIn({ kind, seat, played }: Decision, cast: Cast): string {
  const [mine, values] = [seat === cast.you, { name: cast.name(seat), cards: faces(played) }];
  if (kind === 'discard') return mine ? t('You threw {cards}.', values) : t('{name} threw {cards}.', values);
  return mine ? t('You laid {cards}.', values) : t('{name} laid {cards}.', values);
}

/** The choice and the coach's word on it. A reason that opens with the card laid need not be told which it was. */
export function explained(decision: Decision, cast: Cast): [choice: string, why: string] {
  const why = decision.lost ? decision.word : decision.reason;
  const isNamed = !decision.lost && decision.seat === cast.you && why.startsWith(faces(decision.played));
  return [isNamed ? '' : choiceIn(decision, cast), why];
}

/** When a decision came, from the scene before it: "Deal 3, your crib, 40 to 52". The chooser's score is first. */
export function occasion({ kind, deal }: Decision, { dealer, pile, scores }: Scene, cast: Cast): string {
  const others = scores.filter((_, side) => side !== cast.mySide);
  const values = {
    deal: deal + 1,
    name: cast.name(dealer!),
    scores: scoreline([scores[cast.mySide!], ...others]),
  };
  if (kind === 'play')
    return pile.length ? t('Deal {deal}, {scores}', values) : t('Deal {deal}, leading, {scores}', values);
  return dealer === cast.you
    ? t('Deal {deal}, your crib, {scores}', values)
    : t('Deal {deal}, {name}’s crib, {scores}', values);
}

/** On the choice that was made in the game. */
export function noteOn(decision: Decision, cast: Cast) {
  const { best, played, reason, seat, lost } = decision;
  const standing = lost ? t('Best is {cards}.', { cards: faces(best) }) : asGood(played, decision);
  // A reason calls whoever chooses "you".
  const why =
    seat === cast.you
      ? reason
      : t('To {name}, the coach says: “{reason}”', { name: cast.name(seat), reason });
  const text = [standing, why].filter(Boolean).join(' ');
  return { title: costOf(decision, decision.options), cards: played, text };
}

function asGood(chosen: string[], { best, kind }: Decision): string {
  const cards = faces(best);
  if (sameCards(chosen, best)) return '';
  if (!sameCards(ranks(chosen), ranks(best)))
    return t('It is as good as {cards}, the coach’s pick.', { cards });
  return kind === 'play'
    ? t('It is as good as {cards}, since suits do not matter in the play.', { cards })
    : t('It is as good as {cards}, since suits do not matter here.', { cards });
}

/** A side's game in whole points of the chance to win. Start + luck + choices + counting = end, and the parts make the luck. */
export interface Account {
  start: number;
  luck: number;
  parts: Record<'cards' | 'discards' | 'pegging', number>;
  choices: number;
  /** With muggins. */
  counting?: number;
  end: number;
}

export function accountOf(side: Schemas['SideReview']): Account {
  // It is the running total that is rounded, so that the figures shown add up.
  let total = 0;
  function add(chance: number): number {
    const before = Math.round(100 * total);
    total += chance;
    return Math.round(100 * total) - before;
  }
  const [start, choices, counting, cards] = [side.start, side.choices, side.counting ?? 0, side.luck].map(
    add,
  );
  const end = Math.round(100 * side.result);
  const luck = end - start - choices - counting;
  const thrown = add(side.discarding);
  const parts = { cards, discards: thrown, pegging: luck - cards - thrown };
  const muggins = typeof side.counting === 'number' && { counting };
  return { start, luck, parts, choices, end, ...muggins };
}

const EVEN = { luck: 15, skill: 3 };
const GREAT_LUCK = 50;

/** A side's luck and then its play, with no figure. `skill` is how far its own was above the others'. */
export function inAWord({ luck, skill }: { luck: number; skill: number }, cast: Cast, side: number): string {
  const members = cast.members(side);
  const [mine, n, names] = [members[0] === cast.you, members.length, { names: cast.side(side) }];

  function fortune(): string {
    if (luck >= GREAT_LUCK)
      return mine
        ? t('You had very good luck.')
        : plural(n, '{names} had very good luck.', '{names} had very good luck.', names);
    if (luck >= EVEN.luck)
      return mine
        ? t('You had good luck.')
        : plural(n, '{names} had good luck.', '{names} had good luck.', names);
    if (luck > -EVEN.luck)
      return mine
        ? t('You had ordinary luck.')
        : plural(n, '{names} had ordinary luck.', '{names} had ordinary luck.', names);
    if (luck > -GREAT_LUCK)
      return mine
        ? t('You had bad luck.')
        : plural(n, '{names} had bad luck.', '{names} had bad luck.', names);
    return mine
      ? t('You had very bad luck.')
      : plural(n, '{names} had very bad luck.', '{names} had very bad luck.', names);
  }

  function play(): string {
    if (skill >= EVEN.skill)
      return mine
        ? t('You played better than the opposition.')
        : plural(
            n,
            '{names} played better than the opposition.',
            '{names} played better than the opposition.',
            names,
          );
    if (skill > -EVEN.skill)
      return mine
        ? t('You played about as well as the opposition.')
        : plural(
            n,
            '{names} played about as well as the opposition.',
            '{names} played about as well as the opposition.',
            names,
          );
    return mine
      ? t('You played worse than the opposition.')
      : plural(
          n,
          '{names} played worse than the opposition.',
          '{names} played worse than the opposition.',
          names,
        );
  }

  return `${fortune()} ${play()}`;
}
