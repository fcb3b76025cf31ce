/** Results that the server has yet to answer. They are kept over a reload, and it counts each one once. */

import { api, ask, Refusal } from '../api/client';
import { Remembered } from '../state/remembered.svelte';
import type { Night, Ruling, Score } from './types';

const AGAIN_MS = 3000;

export type Unsent = { night: string; game: number } & ({ report: Score } | { ruling: Ruling });

export interface Hearer {
  answered(night: Night): void;
  refused(result: Unsent, refusal: Refusal): void;
}

const same = (a: Unsent, b: Unsent) => JSON.stringify(a) === JSON.stringify(b);

function put(result: Unsent): Promise<Night> {
  const params = { path: { id: result.night, number: result.game } };
  return ask(
    'report' in result
      ? api.PUT('/api/nights/{id}/games/{number}/report', { params, body: result.report })
      : api.PUT('/api/nights/{id}/games/{number}/ruling', { params, body: result.ruling }),
  );
}

export class Outbox {
  hearer?: Hearer;
  /** Whether the last try got no answer. */
  stuck = $state(false);
  private readonly kept = new Remembered('unsent-results', { results: [] as Unsent[] });
  private sending = false;
  private timer?: number;

  constructor(private readonly deliver = put) {}

  get results(): Unsent[] {
    return this.kept.value.results;
  }

  of(night: string, game: number): Unsent | undefined {
    return this.results.find((each) => each.night === night && each.game === game);
  }

  /** It takes the place of anything unsent for the same game. */
  add(result: Unsent): Promise<void> {
    const others = (each: Unsent) => each.night !== result.night || each.game !== result.game;
    this.kept.change(({ results }) => ({ results: [...results.filter(others), result] }));
    return this.send();
  }

  async send(): Promise<void> {
    if (this.sending) return;
    clearTimeout(this.timer);
    this.sending = true;
    try {
      while (this.results.length && (await this.sendOne(this.results[0])));
    } finally {
      this.sending = false;
    }
    this.stuck = this.results.length > 0;
    if (this.stuck) this.timer = setTimeout(() => this.send(), AGAIN_MS);
  }

  private async sendOne(result: Unsent): Promise<boolean> {
    try {
      const night = await this.deliver(result);
      this.hearer?.answered(night);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.passing || error.status === 429) return false;
      this.hearer?.refused(result, error);
    }
    this.kept.change(({ results }) => ({ results: results.filter((each) => !same(each, result)) }));
    return true;
  }
}

export const outbox = new Outbox();
