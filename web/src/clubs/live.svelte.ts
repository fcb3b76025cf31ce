/** A night as this browser follows it. */

import { ask, at, Refusal } from '../api/client';
import type { Schemas } from '../api/types';
import { attempt } from '../kit/toast.svelte';
import { t } from '../locales/text';
import { server, whileInView } from '../state/server.svelte';
import { hostOf, isOnDevice } from './hosts';
import { inOrder } from './inOrder';
import { scoreLine, versus, type Game, type Night, type Ruling, type Score } from './night';
import { gameName } from './playoffs';
import { outbox } from './unsent.svelte';

// A crowd looks less often, so that it asks no more of the server than a hundred people do.
const [CROWD, REST_MS] = [100, 40];

export class LiveNight {
  view = $state.raw<Night>();
  /** Why the last look failed, if it did. */
  problem = $state.raw<Refusal>();
  /** The games of every round, while `wantAll` asks for them. */
  all = $state.raw<Game[]>();
  /** A correction that would undo play-off games, until the organiser has said whether it may. */
  unwinding = $state.raw<{ warning: string; goOn(): Promise<void> }>();
  private answers = 0;
  private restUntil = 0;
  private hearAll = inOrder<Game[]>(
    (games) => (this.all = games),
    (refusal) => (this.problem = refusal),
  );

  constructor(readonly id: string) {}

  private get host() {
    return hostOf(this.id);
  }

  /** Until the function returned is called. */
  follow(): () => void {
    outbox.hearer = this;
    void this.look();
    return whileInView(async () => performance.now() >= this.restUntil && this.look());
  }

  async look(): Promise<void> {
    const before = this.answers;
    try {
      const params = { path: { id: this.id }, query: { unless: this.view?.version } };
      const view = await ask(this.host.GET('/api/nights/{id}', { params }));
      this.problem = undefined;
      if (!view) return;
      this.restUntil = performance.now() + REST_MS * Math.max(view.players.length - CROWD, 0);
      // An older version is true only if nothing has overtaken it: a backup was restored.
      if (before === this.answers) this.view = view;
      this.answered(view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error;
      if (error.status === 404) this.view = undefined;
    }
  }

  /** For an effect, which then runs again whenever the night changes or comes back in reach. */
  wantAll(): void {
    void [this.version, this.reachable];
    void this.hearAll(ask(this.host.GET('/api/nights/{id}/games', at(this.id))));
  }

  private readonly version = $derived(this.view?.version);
  private readonly reachable = $derived(!this.problem);

  answered(view: Night): void {
    if (view.id !== this.id) return;
    this.answers++;
    this.problem = undefined;
    if (view.version >= (this.view?.version ?? 0)) this.view = view;
  }

  refused(night: string): void {
    if (night === this.id) void this.look();
  }

  report(game: Game, report: Score): void {
    // If the other has said the same, it settles the game, which is one more entry.
    const agreed = game.reports.some(
      (said, side) =>
        game.players[side] !== this.view?.me &&
        said?.winner === report.winner &&
        said.losers_score === report.losers_score,
    );
    void outbox.add({ ...this.about(game, report), report, entries: game.entries.length + +agreed });
  }

  /** It follows whatever is still on its way from here for the same game. */
  rule(game: Game, ruling: Omit<Ruling, 'after'>): void {
    const after = Math.max(game.entries.length, outbox.entriesOnceSent(this.id, game.number));
    if (isOnDevice(this.id) || this.view?.playoffs)
      return void attempt(() => this.ruleNow(game, { ...ruling, after }));
    const { winner, losers_score } = ruling;
    const score = ruling.kind === 'entered' ? ({ winner, losers_score } as Score) : undefined;
    void outbox.add({ ...this.about(game, score), ruling: { ...ruling, after } });
  }

  /** In play-offs the answer may be a question, so the ruling cannot be left to wait for a signal. */
  private async ruleNow(game: Game, ruling: Ruling, unwind = false): Promise<void> {
    const body = { ...ruling, unwind };
    try {
      await this.do(
        this.host.PUT('/api/nights/{id}/games/{number}/ruling', { ...this.part(game.number), body }),
      );
      this.unwinding = undefined;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unwinds')) throw error;
      this.unwinding = { warning: error.message, goOn: () => this.ruleNow(game, ruling, true) };
    }
  }

  private about(game: Game, score?: Score) {
    const night = this.view!;
    const title = t('{round}: {players}', {
      round: gameName(night, game),
      players: versus(night, game),
    });
    return { night: this.id, game: game.number, lines: score ? [title, scoreLine(night, score)] : [title] };
  }

  /** The player goes by this name from now on, but only if the night has taken it. */
  async join(name: string, newcomer = false): Promise<void> {
    await server.enter();
    await this.comeBack(name, newcomer);
    await server.enter(name).catch(() => {}); // they are in the night all the same
  }

  comeBack = (name: string, newcomer = false) =>
    this.do(this.host.POST('/api/nights/{id}/join', { ...at(this.id), body: { name, newcomer } }));
  tick = (member: number, partner?: number) =>
    this.do(this.host.PUT('/api/nights/{id}/members/{number}', { ...this.part(member), body: { partner } }));
  untick = (member: number) =>
    this.do(this.host.DELETE('/api/nights/{id}/members/{number}', this.part(member)));
  undraw = () => this.do(this.host.DELETE('/api/nights/{id}/rounds', at(this.id)));
  startPlayoffs = (body: Schemas['PlayoffTerms']) =>
    this.do(this.host.PUT('/api/nights/{id}/playoffs', { ...at(this.id), body }));
  callOffPlayoffs = () => this.do(this.host.DELETE('/api/nights/{id}/playoffs', at(this.id)));
  typeLine = (number: number, player: number, typed: string) =>
    this.do(
      this.host.PUT('/api/nights/{id}/games/{number}/cards/{player}', {
        params: { path: { id: this.id, number, player } },
        body: { typed },
      }),
    );
  leave = () => this.do(this.host.POST('/api/nights/{id}/leave', at(this.id)));
  add = (name: string) =>
    this.do(this.host.POST('/api/nights/{id}/players', { ...at(this.id), body: { name, ticked: true } }));
  pairIdle = () => this.do(this.host.POST('/api/nights/{id}/games', at(this.id)));
  start = (round: number) => this.do(this.host.PUT('/api/nights/{id}/rounds/{number}', this.part(round)));
  change = (body: Schemas['NightTerms']) =>
    this.do(this.host.PATCH('/api/nights/{id}', { ...at(this.id), body }));
  amend = (player: number, body: Schemas['EntrantChange']) =>
    this.do(this.host.PATCH('/api/nights/{id}/players/{number}', { ...this.part(player), body }));

  private part(number: number) {
    return { params: { path: { id: this.id, number } } };
  }

  private async do(request: Parameters<typeof ask<Night>>[0]): Promise<void> {
    this.answered(await ask(request));
  }
}
