import type { Frame } from './types';

const HEARTBEAT_MS = 5000;
const SILENCE_MS = 12_000;
const PROBE_MS = 2500;
const RETRY_MS = [250, 500, 1000, 2000];
const REFUSED = { from: 4400, to: 4499 }; // 4000 plus an HTTP status

interface Listener {
  frame(frame: Frame): void;
  lost(): void;
  refused(): void;
}

/** A table's socket. It comes back by itself, and hands over each event once and in order. */
export class Link {
  private socket?: WebSocket;
  private failures = 0;
  private pinged = 0;
  private timer?: number;
  private readonly heartbeat = setInterval(() => this.ping(), HEARTBEAT_MS);
  private readonly closed = new AbortController();

  constructor(
    private readonly table: string,
    private after: number,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closed;
    addEventListener('online', () => this.open(), { signal });
    addEventListener('offline', () => this.probe(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.probe(), { signal });
    this.open();
  }

  /** A socket that slept or changed network can look open and be dead: this finds out quickly. */
  probe(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.ping();
    this.next(() => this.fail(), PROBE_MS);
  }

  close(): void {
    this.closed.abort();
    clearInterval(this.heartbeat);
    this.drop();
  }

  private open(): void {
    this.drop();
    const origin = location.origin.replace(/^http/, 'ws');
    this.socket = new WebSocket(`${origin}/api/tables/${this.table}/live?after=${this.after}`);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => {
      if (code < REFUSED.from || code > REFUSED.to) return this.fail();
      this.close();
      this.listener.refused();
    };
    this.next(() => this.fail(), SILENCE_MS);
  }

  private receive({ events, view }: Frame): void {
    const fresh = events.filter(({ seq }) => seq > this.after);
    // Events are numbered without gaps, so one that went missing shows, and is fetched again.
    if (this.after + fresh.length < view.seq) return this.fail();
    this.failures = 0;
    this.after += fresh.length;
    this.next(() => this.fail(), SILENCE_MS);
    // A hidden tab's timers crawl, but its messages still come.
    if (Date.now() - this.pinged > HEARTBEAT_MS) this.ping();
    this.listener.frame({ events: fresh, view });
  }

  private ping(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.pinged = Date.now();
    this.socket.send('ping');
  }

  private fail(): void {
    this.drop();
    this.listener.lost();
    this.next(() => this.open(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
  }

  private next(step: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, ms);
  }
}
