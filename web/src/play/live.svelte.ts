import { api, ask, at, Refusal, sleep } from '../api/client';
import { Link } from '../api/link';
import type { Frame, Schemas, TableEvent, Turn, View } from '../api/types';
import { keepSeal } from '../fair/seals';
import { settings } from '../state/settings.svelte';
import { notify } from '../ui/toast.svelte';
import { Cast, clipped } from './cast';
import { Director } from './director.svelte';
import { noteProgress, progressAt } from './progress';
import { isGameEvent } from './scene';

const RESEND_MS = 1000;
const CHAT_PREVIEW = 60; // characters

/** A table at which this player has a seat: what the server says of it, and how far the screen has got. */
export class LiveTable {
  /** The server's present view, which may be ahead of the screen. */
  view: View;
  viewAt = $state(performance.now());
  cast: Cast;
  /** From the first game on. */
  director = $state.raw<Director>();
  chat = $state.raw<Schemas['Said'][]>([]);
  /** The series tally, held back until the win that changes it has been shown. */
  wins = $state.raw<number[]>();
  /** The present game's seed, once the game is over. */
  seed = $state<string>();
  lost = $state(false);
  /** Whether someone has said no to this rematch. */
  declined = $state(false);

  private sent = $state<string>();
  private readonly link: Link;
  private greeted = false;
  private closed = false;

  constructor(view: View, onunseated: () => void) {
    this.view = $state.raw(view);
    this.cast = $derived(new Cast(this.view));
    this.wins = progressAt(view.id)?.wins;
    this.link = new Link(view.id, view.game_after, {
      frame: (frame) => this.receive(frame),
      lost: () => (this.lost = true),
      refused: onunseated,
    });
  }

  /** What this player must do, once the screen has shown all that leads up to it. */
  get turn(): Turn | null {
    const { turn } = this.view;
    return this.director?.caughtUp && turn?.id !== this.sent ? turn : null;
  }

  /** Sends a move until it is answered. The server makes a move once, however often it is sent. */
  async move(cards: string[] = []): Promise<void> {
    if (!this.turn) return;
    const body = { turn: this.turn.id, cards };
    this.sent = body.turn;
    while (!this.closed && this.view.turn?.id === body.turn) {
      try {
        const { seq } = await ask(api.POST('/api/tables/{id}/moves', { ...at(this.view.id), body }));
        if (seq > this.view.seq) this.link.probe();
        return;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.link.probe();
        if (error.status && error.code !== 'stale-turn') notify(error.message);
        if (!error.passing) break;
        await sleep(RESEND_MS);
      }
    }
    if (this.sent === body.turn) this.sent = undefined;
  }

  /** The match was cut short: nothing more is shown, and the player has been told. */
  breakOff(): void {
    this.director?.stop();
    this.watched(this.view.seq);
  }

  close(): void {
    this.closed = true;
    this.link.close();
    this.director?.stop();
  }

  private receive({ events, view }: Frame): void {
    // News is told in the names that were known before it.
    const news = this.greeted ? events.map((event) => this.newsOf(event)).findLast(Boolean) : false;
    [this.view, this.viewAt, this.lost] = [view, performance.now(), false];
    const play = events.filter(isGameEvent);
    if (this.director) this.director.add(play);
    else if (play.length) {
      this.director = new Director(view.seat, view.scores, (seq) => this.watched(seq));
      this.director.resume(play, progressAt(view.id)?.seq ?? 0);
    }
    this.revealWins();
    this.noteSeeds(events);
    this.declined ||= events.some(({ kind }) => kind === 'declined');
    const said = events.filter((event) => event.kind === 'chat');
    if (said.length) this.chat = [...this.chat, ...said];
    if (news) notify(news);
    this.greeted = true;
  }

  private noteSeeds(events: TableEvent[]): void {
    for (const event of events) {
      if (event.kind === 'game-over') this.seed = event.seed;
      if (event.kind !== 'game-started') continue;
      this.seed = undefined;
      if (this.view.games.length <= event.number) keepSeal(this.view.id, event.number, event.seed_hash);
    }
  }

  private watched(seq: number): void {
    this.revealWins();
    if (!this.director || this.closed) return;
    const { scores, won } = this.director.scene;
    const over = !!won || (this.view.status === 'abandoned' && !this.director.queue.length);
    noteProgress({ table: this.view.id, seq, scores, wins: this.wins, over });
  }

  private revealWins(): void {
    if (!this.director?.queue.some(({ kind }) => kind === 'won')) this.wins = this.view.wins;
  }

  private newsOf(event: TableEvent): string | false {
    if (!('seat' in event) || event.seat === null || event.seat === this.view.seat) return false;
    const who = this.cast.name(event.seat);
    if (event.kind === 'seat-moved') return `${who} has moved to another browser.`;
    return event.kind === 'chat' && !settings.muteChat && `${who}: ${clipped(event.text, CHAT_PREVIEW)}`;
  }
}
