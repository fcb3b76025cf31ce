/** Making a table from the player's last choices. */

import { api, ask } from '../api/client';
import type { Schemas } from '../api/types';
import { guideAt } from '../coach/guide';
import { hostForInvited } from '../hosts/choice';
import { go } from '../state/navigation.svelte';
import { choices } from '../state/settings.svelte';
import { dealing } from './dealing.svelte';

export const OPPONENTS = {
  2: 'against Toivo',
  3: 'against Toivo and Aino',
  4: 'with Aino, against Toivo and Lena',
};

type Options = Partial<Schemas['NewTable']>;

const seated = (others: string): string[] => ['me', ...Array<string>(choices.players - 1).fill(others)];

function chosen(seats: string[], options: Options): Schemas['NewTable'] {
  const { series, target, skunksDouble } = choices;
  return {
    seats,
    series,
    variant: 'six-card',
    muggins: false,
    target,
    skunks_double: skunksDouble,
    start: 'full',
    clock: true,
    over_days: false,
    ...options,
  };
}

const sit = (id: string) => go(`/t/${id}`);

export const playSolo = (options: Options = {}): Promise<void> =>
  dealing.deal(chosen(seated(`bot:${choices.level}`), options), sit);

/** The way on from a device that has failed. */
export async function playSoloOnServer(): Promise<void> {
  sit((await hostForInvited().create(chosen(seated(`bot:${choices.level}`), {}))).id);
}

/** Toivo deals, so that the learner meets the cut and the lead at once. The cards are as random as ever. */
export const playGuided = (): Promise<void> =>
  dealing.deal(chosen(['me', 'bot:beginner'], { series: 'single', target: 121, dealer: 1 }), (id) => {
    guideAt(id);
    sit(id);
  });

/** With more than two, the host starts the game, so that there is time to pick seats and partners. */
export async function inviteFriends(): Promise<void> {
  const start = choices.players > 2 ? 'host' : 'full';
  sit(
    (
      await hostForInvited().create(
        chosen(seated('open'), { start, clock: choices.clock, over_days: choices.overDays }),
      )
    ).id,
  );
}

export const askForMatch = (): Promise<Schemas['QueueView']> =>
  ask(api.POST('/api/queue', { body: { players: choices.players, series: choices.series } }));

export async function findMatch(): Promise<void> {
  await askForMatch();
  go('/match');
}
