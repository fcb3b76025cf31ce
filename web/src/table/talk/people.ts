/** The three who play for the computer, and the seats that the player has chosen for them. */

import type { Level, Schemas } from '../../api/types';
import { Remembered } from '../../state/storage.svelte';

export type Who = 'toivo' | 'aino' | 'lena';

/** In the order in which they take seats, unless the player chooses. */
export const PEOPLE: Who[] = ['toivo', 'aino', 'lena'];

export const nameOf = (who: Who): string => ({ toivo: 'Toivo', aino: 'Aino', lena: 'Lena' })[who];

/** Nobody, if the seat is a person's, whatever that person is called. */
export const whoIn = ({ kind, name }: Pick<Schemas['PublicSeat'], 'kind' | 'name'>): Who | undefined =>
  kind === 'bot' ? PEOPLE.find((who) => nameOf(who) === name) : undefined;

/** As a host is asked for it. */
export const botSeat = (level: Level, who: Who): string => `bot:${level}:${who}`;

const stored = new Remembered('seating', { order: PEOPLE });

/** All three, clockwise from the player's left. A smaller table takes the first of them. */
export function seating(): Who[] {
  const { order } = stored.value;
  const known = Array.isArray(order) ? order.filter((who) => PEOPLE.includes(who)) : [];
  return [...new Set([...known, ...PEOPLE])];
}

/** They change places with whoever sat there. */
export function seatAt(place: number, who: Who): void {
  const order = seating();
  order[order.indexOf(who)] = order[place];
  order[place] = who;
  stored.change(() => ({ order }));
}
