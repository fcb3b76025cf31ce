import { expect, test } from 'vitest';
import { cardsOf, evenly, standingOf, type Game, type Night } from './night';

test('a latecomer does not change the numbers on the cards that are printed', () => {
  const night = { terms: { rounds: 2 }, players: ['Dee', 'Cy', 'Ben', 'Ann'].map((name) => ({ name })) };
  const pairs = [
    [0, 1],
    [1, 2],
    [2, 0],
    [3, 0],
  ];
  const games = pairs.map((players, before) => ({ stage: 'rounds', round: before + 1, players }) as Game);
  const order = (drawn: Game[]) => cardsOf(night as Night, drawn).map(({ player }) => player);
  expect(order(games.slice(0, 3))).toEqual([2, 1, 0]);
  expect(order(games)).toEqual([2, 1, 0, 3]);
});

test('a pair is spoken of as two people', () => {
  const game = { status: 'playing', players: [0, 1], reports: [null, null] } as Game;
  const said = (name: string, doubles: boolean) =>
    standingOf({ terms: { doubles }, players: [{ name }, {}] } as Night, game);
  expect([said('Ann', false), said('Ann & Ben', true)]).toEqual(['Ann deals first', 'Ann & Ben deal first']);
});

test('no page of a wall is left with one round alone', () => {
  expect(evenly([1, 2, 3, 4, 5, 6, 7], 3)).toEqual([
    [1, 2, 3],
    [4, 5],
    [6, 7],
  ]);
  expect(evenly([], 3)).toEqual([[]]);
});
