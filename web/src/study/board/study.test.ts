import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../api/client';
import type { Schemas } from '../../api/types';
import type { Query } from '../../hosts/calculators';
import { boardPath } from './address';
import { PAUSE_MS } from './rankings.svelte';
import { Study, type View } from './study.svelte';

const ANSWER_MS = 20;
const later = <T>(answer: () => T, ms = ANSWER_MS) => new Promise((go) => setTimeout(go, ms)).then(answer);

/** A host whose address is the cards entered, which refuses an ace, and which has a choice at every board. */
function opened({ rankingMs = ANSWER_MS } = {}) {
  const [ranked, signals] = [[] as string[], [] as AbortSignal[]];
  const line = { down: false };
  const study = new Study(
    {
      board: ({ at = '', cards }: Query<'/api/board'>) =>
        later(() => {
          if (line.down) throw new Refusal(0);
          if (cards === 'A' || cards === '5C') throw new Refusal(422, 'bad-value', 'Not that.');
          const address = at + (cards ?? '');
          const choice = { seat: 0, at: address, played: '' };
          return { address, position: address, choice, entered: [cards], into: null } as View;
        }),
      rankBoard({ at, quick }, left) {
        ranked.push(`${at} ${quick ? 'quick' : 'sharp'}`);
        signals.push(left);
        return later(() => ({ sharp: !quick }) as Schemas['BoardRanking'], rankingMs);
      },
    },
    '',
  );
  return { study, ranked, signals, line };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('taps made faster than they are answered are all made, in order, and only the last board is ranked', async () => {
  const { study, ranked } = opened();
  for (const rank of '567') {
    study.rank(rank);
    study.suit('H');
  }
  expect(study.waiting).toEqual(['5', '6', '7']);
  await vi.runAllTimersAsync();
  expect(study.view?.address).toBe('5H6H7H');
  expect(ranked).toEqual(['5H6H7H quick', '5H6H7H sharp']);
});

test('one ranking is asked for at a time, and none for a board that was left meanwhile', async () => {
  const { study, ranked, signals } = opened({ rankingMs: 1000 });
  for (const rank of '2345') {
    study.rank(rank);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect([study.view?.address, ranked, signals[0].aborted]).toEqual(['2345', ['2 quick'], true]);
  await vi.runAllTimersAsync();
  expect(ranked).toEqual(['2 quick', '2345 quick', '2345 sharp']);
});

test('a ranking is sharpened only after a pause, and never once the page is left', async () => {
  const { study, ranked } = opened();
  study.rank('2');
  await vi.advanceTimersByTimeAsync(PAUSE_MS);
  study.close();
  await vi.runAllTimersAsync();
  expect(ranked).toEqual(['2 quick']);
});

test('the suit of a rank that was refused goes to no other card, and a refused suit can be put right', async () => {
  const { study } = opened();
  for (const tap of [() => study.rank('2'), () => study.rank('A')]) {
    tap();
    await vi.runAllTimersAsync();
  }
  expect(study.refusal).toBe('Not that.');
  for (const tap of [
    () => study.suit('S'),
    () => study.rank('5'),
    () => study.suit('C'),
    () => study.suit('D'),
  ]) {
    tap();
    await vi.runAllTimersAsync();
  }
  expect(study.view?.address).toBe('25D');
  study.undo();
  await vi.runAllTimersAsync();
  expect(study.view?.address).toBe('2');
});

test('Undo brings back a board that was cleared, and passes over taps that changed nothing', async () => {
  const { study } = opened();
  study.rank('2');
  study.rank('3');
  void study.enter({ change: 'dealer=0' });
  study.open(() => '', { undone: true });
  for (const address of ['23', '2', '']) {
    study.undo();
    await vi.runAllTimersAsync();
    expect([study.view?.address, study.canUndo]).toEqual([address, address !== '']);
  }
});

test('a tap whose answer is lost is kept, and is made once', async () => {
  const { study, line } = opened();
  await vi.runAllTimersAsync();
  line.down = true;
  study.rank('2');
  await vi.runAllTimersAsync();
  expect([study.failure?.status, study.waiting]).toEqual([0, ['2']]);
  line.down = false;
  study.retry();
  await vi.runAllTimersAsync();
  expect([study.failure, study.view?.address]).toEqual([undefined, '2']);
});

test('a link turns the table so that its seat is the player’s', () => {
  const moment = {
    rules: { players: 4 },
    seat: 3,
    dealer: 1,
    scores: [40, 52],
    hands: [['2C'], [], [], ['5H']],
  };
  expect(boardPath(moment)).toBe('/study/board?players=4&dealer=2&scores=52-40&hands=5H-2C');
});
