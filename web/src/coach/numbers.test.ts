import { expect, test } from 'vitest';
import type { Option } from '../api/types';
import { equals } from './numbers';

const option = (cards: string, win: number) => ({ cards: cards.split(' '), win }) as Option;

test('options share a row only if their ranks and their figures are the same', () => {
  const options = [option('2C 9D', 0.4), option('3C 9D', 0.4), option('2C 9H', 0.4), option('2C 9C', 0.3)];
  expect(equals(options)).toEqual([[options[0], options[2]], [options[1]], [options[3]]]);
});
