/** The board on the page. Python says what each tap does, and taps wait their turn here, so that none is lost. */

import { Refusal } from '../../api/client';
import type { Schemas } from '../../api/types';
import type { CalculatorHost, Query } from '../../hosts/calculators';
import { DEVICE_FAILED } from '../../hosts/device/database';
import { PAUSE_MS, Rankings } from './rankings.svelte';

export type View = Schemas['BoardView'];
type Entry = Omit<Query<'/api/board'>, 'at' | 'calculator'>;

interface Tap {
  /** Made when its turn comes, from the board as it then stands. */
  request(view?: View): Query<'/api/board'> | undefined;
  /** The card, to be shown while it waits. */
  card?: string;
  /** Whether Undo takes it back. */
  undone?: boolean;
  settle?(made: boolean): void;
}

/** How long a player may take to find a card's suit. */
const SUIT_MS = 1500;
const SUITED = /[2-9ATJQK][CDHS]/;

export class Study {
  view = $state.raw<View>();
  /** The slot that the player has picked. Otherwise a card goes to the one that the board wants. */
  picked = $state<string>();
  /** Why the last tap was not made. */
  refusal = $state('');
  /** No answer came. The taps are kept for `retry`. */
  failure = $state.raw<Refusal>();
  readonly rankings: Rankings;

  #taps = $state.raw<Tap[]>([]);
  #earlier = $state.raw<Query<'/api/board'>[]>([]);
  /** The rank that was tapped last, which a suit can still be given to. */
  #last = $state.raw<Query<'/api/board'>>();
  #working = false;
  #closed = false;

  constructor(
    private readonly host: Pick<CalculatorHost, 'board' | 'rankBoard'>,
    address: string,
  ) {
    this.rankings = new Rankings(host);
    this.#add({ request: () => ({ at: address }) });
  }

  get slot(): string | null {
    return this.picked ?? this.view?.wanted ?? null;
  }

  /** Cards that are tapped and not yet on the board. */
  get waiting(): string[] {
    return this.#taps.flatMap(({ card }) => card ?? []);
  }

  get busy(): boolean {
    return this.#taps.length > 0;
  }

  get takesSuit(): boolean {
    return !!this.#last || this.busy;
  }

  /** The last card has no suit, and the player has been giving them. */
  get awaitsSuit(): boolean {
    return !!this.#last && this.view?.entered[0]?.length === 1 && SUITED.test(this.view.position);
  }

  get canUndo(): boolean {
    return this.#undoesTo >= 0 || this.busy;
  }

  /** Among the earlier boards. Taps that changed nothing are passed over, or Undo would seem not to work. */
  get #undoesTo(): number {
    return this.#earlier.findLastIndex(({ at }) => at !== this.view?.address);
  }

  rank(rank: string): void {
    this.#add({
      card: rank,
      undone: true,
      request: (view) => ({ at: view?.address, into: this.picked, cards: rank }),
      settle: (made) => (this.#last = made ? { ...this.#earlier.at(-1), cards: rank } : undefined),
    });
  }

  /** The last card is entered again with its suit, in place of the bare rank. */
  suit(suit: string): void {
    let last: Query<'/api/board'> | undefined;
    this.#add({
      request: () => (last = this.#last) && { ...last, cards: last.cards + suit },
      settle: () => (this.#last = last), // so that a wrong suit can be put right
    });
  }

  /** Gives whether it was made. */
  enter(entry: Entry): Promise<boolean> {
    return new Promise((settle) =>
      this.#add({
        undone: true,
        request: (view) => ({ at: view?.address, into: this.picked, ...entry }),
        settle,
      }),
    );
  }

  /** Makes a move for the seat that is to choose. Any card that it has begun to throw is taken back first. */
  choose(cards: string[]): void {
    const { chooser, seats, to_lay } = this.view!;
    const into = to_lay === null ? `thrown-${chooser}` : 'laid';
    const begun = to_lay === null ? seats[chooser!].thrown : [];
    if (begun.length) void this.enter({ into, remove: begun.join('') });
    void this.enter({ into, cards: cards.join('') });
  }

  /** To one of the addresses that the board gives. What loses cards or lines is `undone`. */
  open(address: (view: View) => string | null, { undone = false } = {}): void {
    this.#add({
      undone,
      request(view) {
        const at = view && address(view);
        return typeof at === 'string' ? { at } : undefined;
      },
    });
  }

  undo(): void {
    let place: number;
    this.#add({
      request: () => ((place = this.#undoesTo) < 0 ? undefined : { at: this.#earlier[place].at }),
      settle: (made) => {
        if (!made) return;
        this.picked = this.#earlier[place].into ?? undefined;
        this.#earlier = this.#earlier.slice(0, place);
      },
    });
  }

  /** Picking a slot again lets go of it. */
  pick(slot?: string): void {
    [this.picked, this.refusal, this.#last] = [slot === this.picked ? undefined : slot, '', undefined];
  }

  retry(): void {
    this.failure = undefined;
    void this.#work();
  }

  close(): void {
    [this.#taps, this.#closed] = [[], true];
    this.rankings.want([]);
  }

  #add(tap: Tap): void {
    this.#taps = [...this.#taps, tap];
    this.refusal = '';
    this.rankings.want([]);
    this.retry();
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      while (this.#taps.length && !this.failure) await this.#make(this.#taps[0]);
    } finally {
      this.#working = false;
    }
    if (this.view && !this.failure && !this.#closed)
      this.rankings.want(choicesOf(this.view), this.awaitsSuit ? SUIT_MS : PAUSE_MS);
  }

  async #make(tap: Tap): Promise<void> {
    const [before, picked] = [this.view, this.picked];
    const query = tap.request(before);
    try {
      if (query) {
        const view = await this.host.board(query);
        if (tap.undone) this.#earlier = [...this.#earlier, { at: before?.address, into: query.into }];
        [this.view, this.#last] = [view, undefined];
        if (this.picked === picked)
          this.picked = view.into === view.wanted ? undefined : (view.into ?? undefined);
      }
      this.#taps = this.#taps.slice(1);
      tap.settle?.(!!query);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.passing || error.status === DEVICE_FAILED || !(before || query?.at))
        return void (this.failure = error);
      // What was tapped after it was meant for a board that there will not be.
      const dropped = this.#taps;
      this.#taps = before ? [] : [{ request: () => ({ at: '' }) }];
      this.refusal = error.message;
      for (const { settle } of dropped) settle?.(false);
    }
  }
}

/** At the end of the play, that is every choice in the line, the player's own first. */
function choicesOf({ choice, over, moves }: View): Schemas['BoardChoice'][] {
  if (!over) return choice ? [choice] : [];
  return moves.flatMap((move) => move.choice ?? []).sort((a, b) => a.seat - b.seat);
}
