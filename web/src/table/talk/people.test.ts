import { expect, test } from 'vitest';
import { remember } from '../../state/storage.svelte';
import { seatAt, seating } from './people';

test('whoever is chosen for a seat changes places, so that nobody sits twice', () => {
  expect(seating()).toEqual(['toivo', 'aino', 'lena']);
  seatAt(0, 'lena');
  expect(seating()).toEqual(['lena', 'aino', 'toivo']);
  seatAt(1, 'lena');
  expect(seating()).toEqual(['aino', 'lena', 'toivo']);
});

test.each([
  [
    ['lena', 'lena', 'olaf'],
    ['lena', 'toivo', 'aino'],
  ],
  [7, ['toivo', 'aino', 'lena']],
])('a stored seating of %j is made whole', (order, whole) => {
  remember('seating', { order });
  dispatchEvent(new Event('storage'));
  expect(seating()).toEqual(whole);
});
