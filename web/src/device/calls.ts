/** The page's one way to the worker, and to the database. Every failure is a `Refusal`, fit to show. */
import type { Remote } from 'comlink';
import { Refusal } from '../api/client';
import type { Database } from './database';
import { beforeFreezing, neverFrozen } from './freezing';
import { packs } from './packs.svelte';
import { DEVICE_FAILED, inStorage, isRefused } from './problems';
import { RuntimeFailure } from './runtime/failures';
import { Runtime } from './runtime/runtime';
import type { WorkerApi } from './worker/api';

/** Python, when nobody is waiting for it, starts this much later, so as not to slow the drawing of a page. */
export const DRAWING_MS = 300;

const spawn = () => new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });

let starting: Promise<Runtime<WorkerApi>> | undefined;
let running: Runtime<WorkerApi> | undefined;

beforeFreezing(() => running?.stop('The page was left.'));

async function runtime(): Promise<Runtime<WorkerApi>> {
  if (running?.alive) return running;
  starting ??= packs
    .wait('core')
    .then(async () => (running = await Runtime.start<WorkerApi>(spawn, packs)))
    .finally(() => (starting = undefined));
  return starting;
}

/**
 * Calls the worker (see worker/api.ts), which is started if need be: `onDevice((worker) => worker.hint(id))`.
 * If it dies meanwhile, another is started and `use` runs once more, so `use` must be safe to repeat.
 * While it waits for a download, `packs.awaited` has the progress.
 */
export async function onDevice<T>(use: (worker: Remote<WorkerApi>) => Promise<T>): Promise<T> {
  const call = async (again: boolean): Promise<T> => {
    const worker = await runtime();
    return worker.call(use).catch((error) => {
      if (!(again && error instanceof RuntimeFailure && error.kind === 'stopped')) throw error;
      worker.stop();
      return call(false);
    });
  };
  return call(true).catch(refuse);
}

/** Uses the database from the page, with no wait for Python. This `use` too must be safe to repeat. */
export const stored = <T>(use: (db: Database) => Promise<T>): Promise<T> =>
  inStorage((db) => neverFrozen(db, use)).catch(refuse);

export function refuse(thrown: unknown): never {
  if (thrown instanceof RuntimeFailure) throw new Refusal(DEVICE_FAILED, thrown.kind, thrown.message);
  if (!isRefused(thrown)) throw thrown;
  const { status, error, message } = thrown.refused;
  throw new Refusal(status, error, message);
}
