/** The player's drills: taking them from reviews, setting them out again, and marking them. */

import { Refusal, sleep } from '../api/client';
import type { Decision, Schemas } from '../api/types';
import { ownGames, reviewOf } from '../hosts/choice';
import { Reviewed } from '../review/reviewed';
import { calendar } from '../state/days.svelte';
import { Remembered } from '../state/remembered.svelte';
import { afterTry, dueOn, isSame, withGame, type Drill, type Drills } from './schedule';

const FROM_A_GAME = 3;
const AT_A_SITTING = 5;
const POLL_MS = 500;

export const kept = new Remembered<Drills>('drills', { drills: [], games: [] });

export interface Task {
  drill: Drill;
  reviewed: Reviewed;
  decision: Decision;
}

export interface Sitting {
  tasks: Task[];
  played: boolean;
  /** Whether the coach covers any of the latest games. */
  covered: boolean;
}

/** Waits for it, unless `signal` is aborted. Null if there is none to be had for this player. */
async function reviewed(id: string, signal: AbortSignal): Promise<Reviewed | null> {
  for (;;) {
    signal.throwIfAborted();
    const game = await reviewOf(id);
    if (game.review) return game.seat === null ? null : new Reviewed(game, game.review, game.seat);
    if (game.status === 'failed' || !game.rules.coached) return null;
    await sleep(POLL_MS);
  }
}

/** Takes decisions from the latest games until there are enough for a sitting. Gives those games. */
async function gather(signal: AbortSignal): Promise<Schemas['PastGame'][]> {
  const { archive, kept: where } = await ownGames();
  const { games } = where === 'nowhere' ? { games: [] } : await archive.history();
  for (const { id } of games.filter(({ id }) => !kept.value.games.includes(id))) {
    if (dueOn(kept.value.drills, calendar.today).length >= AT_A_SITTING) break;
    const costliest = (await reviewed(id, signal))?.mattered.slice(0, FROM_A_GAME).map(({ event }) => event);
    if (costliest) kept.change((drills) => withGame(drills, id, costliest, calendar.today));
  }
  return games;
}

const replace = (drill: Drill, next?: Drill) =>
  kept.change((all) => ({
    ...all,
    drills: all.drills.flatMap((each) => (isSame(each, drill) ? (next ?? []) : each)),
  }));

/** A few that are due. One whose game is out of reach waits for another time. */
export async function sitting(signal: AbortSignal): Promise<Sitting> {
  const games = await gather(signal);
  const tasks: Task[] = [];
  let trouble: Refusal | undefined;
  for (const drill of dueOn(kept.value.drills, calendar.today)) {
    if (tasks.length === AT_A_SITTING) break;
    try {
      const game = await reviewed(drill.game, signal);
      const decision = game?.decisions.find(({ event, lost }) => event === drill.event && lost);
      if (game && decision) tasks.push({ drill, reviewed: game, decision });
      else replace(drill);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 404) replace(drill);
      else trouble = error;
    }
  }
  if (trouble && !tasks.length) throw trouble;
  // A game that an older release stored does not say, and is coached.
  return { tasks, played: games.length > 0, covered: games.some(({ rules }) => rules.coached !== false) };
}

/** Gives in how many days it comes back, or null if it is learnt. */
export function mark(drill: Drill, right: boolean): number | null {
  const [next, days] = afterTry(drill, right, calendar.today) ?? [];
  replace(drill, next);
  return days ?? null;
}
