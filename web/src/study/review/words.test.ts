import { expect, test } from 'vitest';
import type { Decision, Rules } from '../../api/types';
import { Cast } from '../../table/live/cast';
import { accountOf, choiceIn, explained, gameOf, inAWord, noteOn, outcome } from './words';

test.each([
  // These two are as they were stored before there were variants.
  [{ target: 121 }, ''],
  [{ target: 61 }, 'Game to 61'],
  [{ target: 121, variant: 'six-card', muggins: true }, 'Six-card with muggins'],
  [{ target: 61, variant: 'five-card', muggins: true }, 'Five-card with muggins'],
  [{ target: 181, variant: 'seven-card' }, 'Seven-card'],
  [{ target: 61, variant: 'six-card', muggins: true }, 'Six-card with muggins, game to 61'],
  [{ target: 121, variant: 'lowball', first_loses: true }, 'Lowball (the lower score wins)'],
] as const)('%o is called "%s"', (rules, name) => expect(gameOf(rules as Rules)).toBe(name));

test.each([
  ['bot', { winner: 0, skunks: [0, 1] }, 'Won with a skunk'],
  ['bot', { winner: 1 }, 'Lost'],
  ['bot', { winner: 1, skunks: [1, 0] }, 'Lost, skunked'],
  ['bot', { left: 0, reason: 'left' }, 'You gave up'],
  ['person', { left: 0, reason: 'left' }, 'You left'],
  ['person', { left: 0, reason: 'disconnected' }, 'You lost the connection'],
  ['person', { left: 1, reason: 'out-of-time' }, 'Ben ran out of time'],
  ['person', {}, 'Unfinished'],
] as const)('against a %s, %o reads "%s"', (kind, ended, told) => {
  const seats = (['person', kind] as const).map((kind, side) => ({ name: 'Ben', side, kind, level: null }));
  const game = { winner: null, skunks: [0, 0], left: null, reason: null, ...ended };
  expect(outcome({ ...game, skunks: [...game.skunks] }, new Cast({ seat: 0, seats }))).toBe(told);
});

const reason = '7♣ makes fifteen for 2, and keeps your ace.';
const costs = { '7C': 0, '7D': 0, '8S': 0, KH: 0.04 };
const options = Object.entries(costs).map(([card, lost]) => ({
  cards: [card],
  lost,
  grade: lost ? 'mistake' : 'best',
}));
function laying(card: string) {
  const { lost, grade } = options.find(({ cards }) => cards[0] === card)!;
  return { kind: 'play', seat: 0, played: [card], best: ['7C'], lost, grade, reason, options } as Decision;
}
const decision = laying('KH');
const seats = ['Ann', 'Ben'].map((name, side) => ({ name, side, kind: 'person' as const, level: null }));
const [asAnn, asAFriend] = [0, null].map((you) => new Cast({ seat: 0, seats }, you));

test.each([
  ['7C', reason],
  ['7D', `as good as 7♣, since suits do not matter in the play. ${reason}`],
  ['8S', `as good as 7♣, the coach’s pick. ${reason}`],
])('a right choice of %s is given the reason', (card, text) => {
  expect(noteOn(laying(card), asAnn)).toMatchObject({
    title: 'The best choice',
    text: expect.stringContaining(text),
  });
});

test('a reader who did not play is not told that the choice was theirs', () => {
  expect(noteOn(decision, asAnn).text).toBe(`Best is 7♣. ${reason}`);
  expect(noteOn(decision, asAFriend).text).toBe(`Best is 7♣. To Ann, the coach says: “${reason}”`);
  expect([asAnn, asAFriend].map((cast) => choiceIn(decision, cast))).toEqual([
    'You laid K♥.',
    'Ann laid K♥.',
  ]);
});

test('praise names the card laid only once, and a friend is still told who laid it', () => {
  const praised = { ...laying('7C'), reason: '7♣ is safer.' };
  expect(explained(praised, asAnn)).toEqual(['', '7♣ is safer.']);
  expect(explained(praised, asAFriend)[0]).toBe('Ann laid 7♣.');
  expect(explained({ ...praised, reason: 'It is safer.' }, asAnn)[0]).toBe('You laid 7♣.');
});

const stored = {
  start: 0.564,
  luck: 0.104,
  choices: -0.076,
  other: 0.408,
  discarding: 0.104,
  pegging: 0.304,
  result: 1,
};

test('the figures shown add up, though each rounded alone would not', () => {
  expect(accountOf(stored)).toEqual({
    start: 56,
    choices: -7,
    luck: 51,
    parts: { cards: 10, discards: 11, pegging: 30 },
    end: 100,
  });
});

test('with muggins, counting is neither luck nor skill', () => {
  const { start, choices, counting, luck, end } = accountOf({ ...stored, counting: -0.2, other: 0.608 });
  expect([start, choices, counting, luck, end]).toEqual([56, -7, -20, 71, 100]);
});

test.each([
  [146, -101, 'You had very good luck. You played worse than the opposition.'],
  [-20, 8, 'You had bad luck. You played better than the opposition.'],
  [9, -1, 'You had ordinary luck. You played about as well as the opposition.'],
])('luck of %i and skill of %i are told with no figure', (luck, skill, told) => {
  expect(inAWord({ luck, skill }, asAnn, 0)).toBe(told);
  expect(inAWord({ luck, skill }, asAFriend, 0)).toBe(told.replaceAll('You', 'Ann'));
});
