/** Drills are costly choices from the player's own games. This is which they are, and when each comes back. */

import type { Schemas } from '../api/types';
import { calendar, daysAfter } from './days.svelte';
import { addProgress, progress, type Progress } from './progress';

type Standing = Schemas['Drill'];

export interface Drill extends Standing {
  game: string;
  /** The decision's, in the game's review. */
  event: number;
}

export const AT_A_SITTING = 5;
const FROM_A_GAME = 3;
/** Days until it comes back, by how many times running it has been got right. Past the last, it is learnt. */
const GAPS = [1, 4, 14];

/** A seat's costliest choices, due today. */
export function drillsOf({ seats, decisions }: Schemas['Review'], seat: number): Record<string, Standing> {
  const events = seats[seat].mattered.slice(0, FROM_A_GAME).map((place) => decisions[place].event);
  return Object.fromEntries(events.map((event) => [event, { due: calendar.today, right: 0, tries: 0 }]));
}

/** For the player's own seat in a game just reviewed. It adds none to a backlog, which would only put them off. */
export function keepDrills(game: string, review: Schemas['Review'], seat: number): void {
  if (review.seats[seat].mattered.length && !(game in progress.value.drills) && due().length < AT_A_SITTING)
    addProgress({ drills: { [game]: drillsOf(review, seat) } });
}

/** Those not yet learnt, the soonest due first. */
export const inOrder = (drills: Progress['drills']): Drill[] =>
  Object.entries(drills)
    .flatMap(([game, events]) =>
      Object.entries(events).flatMap(([event, drill]) => (drill ? [{ ...drill, game, event: +event }] : [])),
    )
    .sort((one, other) => one.due.localeCompare(other.due));

export const due = (): Drill[] => inOrder(progress.value.drills).filter(({ due }) => due <= calendar.today);

export const drillsDue = (): number => due().length;

export const stand = ({ game, event }: Drill, next: Standing | null): void =>
  addProgress({ drills: { [game]: { [event]: next } } });

/** Gives in how many days it comes back, or null if it is learnt. */
export function mark(drill: Drill, right: boolean): number | null {
  const [next, days] = afterTry(drill, right, calendar.today) ?? [null, null];
  stand(drill, next);
  return days;
}

/** How the drill stands after a try, and in how many days it is due. Null once it is learnt. */
export function afterTry(drill: Standing, wasRight: boolean, today: string): [Standing, number] | null {
  const right = wasRight ? drill.right + 1 : 0;
  if (right >= GAPS.length) return null;
  return [{ due: daysAfter(today, GAPS[right]), right, tries: drill.tries + 1 }, GAPS[right]];
}
