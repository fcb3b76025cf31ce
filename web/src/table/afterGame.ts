/** The end of a game draws on progress and clubs, of which a table knows nothing. So the shell lends it these parts. */

import { createContext, type Component } from 'svelte';

export interface AfterGame {
  WellDone: Component<{ game: string }>;
  NextStep: Component;
  /** What an organiser has made of a game that was cut short. */
  nightResult(): Promise<{ default: Component<{ night: string; table: string }> }>;
}

/** It gives nothing if they cannot be fetched, and the result is then shown without them. */
export const [afterGame, lendAfterGame] = createContext<() => Promise<AfterGame | undefined>>();
