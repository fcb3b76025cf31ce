/** Making a table from the player's last choices. */

import { api, ask } from '../api/client';
import type { Schemas } from '../api/types';
import { club } from '../state/club.svelte';
import { go } from '../state/navigation.svelte';
import { choices } from '../state/settings.svelte';

export const OPPONENTS = {
  2: 'against Toivo',
  3: 'against Toivo and Aino',
  4: 'with Aino, against Toivo and Lena',
};

async function open(others: string, options: Partial<Schemas['NewTable']>): Promise<void> {
  const { players, series, target, skunksDouble } = choices;
  const seats = ['me', ...Array<string>(players - 1).fill(others)];
  const body = {
    seats,
    series,
    target,
    skunks_double: skunksDouble,
    start: 'full' as const,
    clock: true,
    ...options,
  };
  const { id } = await ask(api.POST('/api/tables', { body }));
  go(`/t/${id}`);
}

export async function playSolo(options: Partial<Schemas['NewTable']> = {}): Promise<void> {
  await club.enter();
  await open(`bot:${choices.level}`, options);
}

/** With more than two, the host starts the game, so that there is time to pick seats and partners. */
export const inviteFriends = (): Promise<void> =>
  open('open', { start: choices.players > 2 ? 'host' : 'full', clock: choices.clock });

export async function findMatch(): Promise<void> {
  await ask(api.POST('/api/queue', { body: { players: choices.players, series: choices.series } }));
  go('/match');
}
