import { api, ask, at, type Refusal } from '../api/client';
import { isSeated, type Schemas, type View } from '../api/types';
import type { Cast } from '../play/cast';
import { noteProgress, progressAt, watched } from '../play/progress';

type Listed = Schemas['TableListing'] | View;

/** The score as this browser last showed it, which gives away no count that is still to be watched. */
export function standing(table: Listed, cast: Cast): string {
  if (table.status === 'waiting') return 'Waiting for players';
  return cast.standing(progressAt(table.id)?.scores ?? table.scores);
}

/** A game watched here that has ended since, without the player seeing how. */
export async function unwatchedEnding(unfinished: Listed[]): Promise<View | undefined> {
  for (const progress of watched()) {
    if (progress.over || unfinished.some(({ id }) => id === progress.table)) continue;
    const table = await ask(api.GET('/api/tables/{id}', at(progress.table))).catch((refusal: Refusal) => {
      if (refusal.passing) throw refusal;
    });
    if (table && isSeated(table)) return table;
    noteProgress({ ...progress, over: true }); // it is gone, or no longer this player's
  }
}
