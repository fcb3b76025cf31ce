import { beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../api/client';
import type { Night } from './types';
import { Outbox, type Unsent } from './unsent.svelte';

const result = (game: number, losers_score: number): Unsent => ({
  night: 'n',
  game,
  report: { winner: 0, losers_score },
});

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
});

test('a result is kept over a reload, and only the latest for a game is sent', async () => {
  const before = new Outbox(() => Promise.reject(new Refusal(0)));
  await before.add(result(1, 90));
  await before.add(result(1, 99));
  expect(before.stuck).toBe(true);
  vi.clearAllTimers();

  const deliver = vi.fn(async () => ({}) as Night);
  deliver.mockRejectedValueOnce(new Refusal(503, 'unavailable'));
  const after = new Outbox(deliver);
  await after.send();
  await vi.runAllTimersAsync();
  expect(deliver.mock.calls).toEqual([[result(1, 99)], [result(1, 99)]]);
  expect([after.results, after.stuck]).toEqual([[], false]);
});

test('a result that is refused is told of, and holds up no other', async () => {
  const settled = new Refusal(409, 'settled');
  const outbox = new Outbox(async ({ game }) => (game === 1 ? Promise.reject(settled) : ({} as Night)));
  const hearer = (outbox.hearer = { answered: vi.fn(), refused: vi.fn() });
  await Promise.all([outbox.add(result(1, 90)), outbox.add(result(2, 90))]);
  expect(hearer.refused.mock.calls).toEqual([[result(1, 90), settled]]);
  expect(hearer.answered).toHaveBeenCalledOnce();
  expect(outbox.results).toEqual([]);
});
