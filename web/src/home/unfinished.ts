import { api, ask, at } from '../api/client';
import { isSeated, type Schemas, type View } from '../api/types';
import type { Cast } from '../play/cast';
import { progressAt, watched } from '../play/progress';

type Listed = Schemas['TableListing'] | View;

/** The score as this browser last showed it, which gives away no count that is still to be watched. */
export function standing(table: Listed, cast: Cast): string {
  if (table.status === 'waiting') return 'Waiting for players';
  return cast.standing(progressAt(table.id)?.scores ?? table.scores);
}

/** The game last watched here, if the server has finished it and the player has not seen how. */
export async function unwatchedEnding(): Promise<View | undefined> {
  const [last] = watched();
  if (!last || last.over) return;
  const table = await ask(api.GET('/api/tables/{id}', at(last.table))).catch(() => undefined);
  return table?.status === 'finished' && isSeated(table) ? table : undefined;
}
