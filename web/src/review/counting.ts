/** Muggins in words. */

import type { Schemas } from '../api/types';

export type Totals = Schemas['CountingTotals'];

export const KINDS = [
  { kind: 'missed', name: 'Missed', sign: -1 },
  { kind: 'over_claimed', name: 'Over-claimed', sign: -1 },
  { kind: 'wrongly_called', name: 'Wrongly called', sign: -1 },
  { kind: 'caught', name: 'Caught', sign: 1 },
  { kind: 'awarded', name: 'Awarded', sign: 1 },
] as const;

export const netOf = (totals: Totals): number =>
  KINDS.reduce((sum, { kind, sign }) => sum + sign * totals[kind], 0);

/** What its seat did wrong, as in "missed 2". Nothing if it gained by another's slip. */
export function slipIn({ kind, points }: Schemas['Miscount']): string | undefined {
  const slips: Partial<Record<typeof kind, string>> = {
    missed: `missed ${points}`,
    over_claimed: `claimed ${points} too many`,
    wrongly_called: `wrongly called ${points}`,
  };
  return slips[kind];
}
