/** The games on offer, and making a table from the player's last choices. */

import type { Level, Schemas, Size, Target, Variant } from '../api/types';
import { hostForInvited } from '../hosts/choice';
import { online } from '../hosts/server/online';
import { go } from '../state/navigation.svelte';
import { progress } from '../state/progress';
import { results } from '../state/results';
import { choices } from '../state/settings.svelte';
import { botSeat, nameOf, seating } from '../table/talk/people';
import { levelAt, levelsFor as levelsOf } from '../table/terms';
import { dealing } from '../hosts/dealing.svelte';
import GAMES from './games.json';

interface Offer {
  players: Size[];
  /** The usual one first. */
  targets: Target[];
  muggins: boolean;
  skunks: boolean;
  coached: boolean;
}

export interface Game {
  variant: Variant;
  muggins: boolean;
  players: Size;
  target: Target;
  level: Level;
}

/** The games on offer, before there is a table to say what its rules are. A test holds `games.json` to `Rules`. */
export const OFFERS = GAMES as Record<Variant, Offer>;
export const PLAIN = { variant: 'six-card', muggins: false, target: 121 } as const;

const among = <T>(offered: T[], wish: T): T => (offered.includes(wish) ? wish : offered[0]);

/** The game nearest to these wishes. They are left as they are, and hold again where another variant has them. */
export function nearest(wishes: Game): Game {
  const variant = among(Object.keys(OFFERS) as Variant[], wishes.variant);
  const offer = OFFERS[variant];
  return {
    variant,
    muggins: offer.muggins && wishes.muggins,
    players: among(offer.players, wishes.players),
    target: among(offer.targets, wishes.target),
    level: levelAt(offer, wishes.level),
  };
}

/** The weakest first. */
export const levelsFor = (variant: Variant): Level[] => levelsOf(OFFERS[variant]);

/** The names of those who would sit with the player, clockwise from the left. */
export const company = (players: Size): string[] =>
  seating()
    .slice(0, players - 1)
    .map(nameOf);

/** Whether the player has finished a game. Those from another device are known by what they left. */
export function hasPlayed(): boolean {
  const { drills, milestones } = progress.value;
  return (
    results.value.games.length > 0 ||
    Object.keys(drills).length > 0 ||
    Object.values(milestones).some(({ game }) => game)
  );
}

/** Whoever starts the course before any game is new to cribbage, so their first opponent is the beginner. */
export function welcomeLearner(): void {
  if (!hasPlayed() && !Object.keys(progress.value.lessons).length) choices.level = 'beginner';
}

type Options = Partial<Schemas['NewTable']>;

/** Bots take the other seats, unless `others` says otherwise. */
export function chosen(wishes: Partial<Game>, options: Options, others?: string): Schemas['NewTable'] {
  const { players, level, ...rules } = nearest({ ...choices, ...wishes });
  return {
    seats: [
      'me',
      ...seating()
        .slice(0, players - 1)
        .map((who) => others ?? botSeat(level, who)),
    ],
    ...rules,
    series: choices.series,
    skunks_double: choices.skunksDouble,
    start: 'full',
    clock: true,
    over_days: false,
    ...options,
  };
}

const sit = (id: string) => go(`/t/${id}`);

export const playSolo = (options: Options = {}): Promise<void> => dealing.deal(chosen({}, options), sit);

/** The game that the matchmaker was asked for, against bots. */
export const playUnmatched = (): Promise<void> => dealing.deal(chosen(PLAIN, {}), sit);

/** The way on from a device that has failed. */
export async function playSoloOnServer(): Promise<void> {
  sit((await hostForInvited().create(chosen({}, {}))).id);
}

/** For someone who has just learnt the game. The first screen's button goes on with the same. */
export function playFirstGame(): Promise<void> {
  Object.assign(choices, { ...PLAIN, players: 2, level: 'beginner', series: 'single' });
  return playSolo();
}

/** With more than two, the host starts the game, so that there is time to pick seats and partners. */
export async function inviteFriends(): Promise<void> {
  const start = nearest(choices).players > 2 ? 'host' : 'full';
  const table = chosen({}, { start, clock: choices.clock, over_days: choices.overDays }, 'open');
  sit((await hostForInvited().create(table)).id);
}

export const askForMatch = (): Promise<Schemas['QueueView']> =>
  online.askForMatch(choices.players, choices.series);

export async function findMatch(): Promise<void> {
  await askForMatch();
  go('/match');
}
