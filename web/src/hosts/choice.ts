/** Which host keeps which table or game. */

import { Refusal, sleep } from '../api/client';
import { staticSite } from '../api/site';
import type { Schemas } from '../api/types';
import type { Offered } from '../kit/save';
import { t } from '../locales/text';
import { server } from '../state/server.svelte';
import { stored } from './device/calls';
import { DEVICE_FAILED } from './device/database';
import { deviceArchive, deviceHost, exportOf } from './device/host';
import { packs } from './device/packs.svelte';
import type { Archive, NewTable, TableHost } from './interfaces';
import { serverHost } from './moving';
import { httpArchive } from './server/host';
import { sendGame, sync, unsentGames } from './sync';
import { playsOnDevice, whereabouts } from './whereabouts';

export const HOSTS: TableHost[] = staticSite ? [deviceHost] : [deviceHost, serverHost];

export const isOnDevice = (id: string): boolean => Boolean(staticSite) || whereabouts(id) === 'here';

export const hostOf = (id: string): TableHost => (isOnDevice(id) ? deviceHost : serverHost);

/** Where a new solo game starts, and where else if that host cannot be had. */
export async function hostsForSolo(): Promise<[first: TableHost, other?: TableHost]> {
  if (staticSite) return [deviceHost];
  if (!(await packs.holds(['core']))) return [serverHost];
  const here = server.outOfReach || (await playsOnDevice());
  return here ? [deviceHost, serverHost] : [serverHost, deviceHost];
}

export const hostsFor = async (table: NewTable): ReturnType<typeof hostsForSolo> =>
  table.names ? [deviceHost] : hostsForSolo();

/** People elsewhere can reach only a server. */
export const hostForInvited = (): TableHost => serverHost;

export interface OwnGames {
  archive: Archive;
  /** Whose list it is. It is `nowhere` for someone of whom a server has not heard, and who has no games. */
  kept: 'server' | 'device' | 'nowhere';
  /** How many of the games listed are in none of the server's statistics yet. */
  unsent: number;
}

const SENDING_MS = 3000;

/** The server's while it is in reach, once it has had a moment to take the device's. Else the device's. */
export async function ownGames(): Promise<OwnGames> {
  const onDevice: OwnGames = { archive: deviceArchive, kept: 'device', unsent: 0 };
  if (staticSite) return onDevice;
  try {
    await server.refresh(server.info);
  } catch (error) {
    if (isOutOfReach(error)) return onDevice;
    throw error;
  }
  await Promise.race([sync(), sleep(SENDING_MS)]);
  const unsent = await unsentGames();
  if (!server.me) return unsent.length ? onDevice : { archive: httpArchive, kept: 'nowhere', unsent: 0 };
  return { archive: unsent.length ? withUnsent(unsent) : httpArchive, kept: 'server', unsent: unsent.length };
}

const heldGame = (id: string) => stored((db) => db.get('games', id)).catch(() => undefined);

/** Asks the device about a game that it holds, and the server about any other, or if the device fails. */
async function about<T>(id: string, use: (archive: Archive) => Promise<T>): Promise<T> {
  const held = await heldGame(id);
  if (!held && staticSite) {
    const message = t(
      'This browser does not have that game. Ask whoever played it to save it and send it to you, and open that under “Study”.',
    );
    throw new Refusal(404, 'no-game', message);
  }
  if (!held) return use(httpArchive);
  return use(deviceArchive).catch((failure) => {
    if (failure.status !== DEVICE_FAILED || staticSite) throw failure;
    return sendGame(id)
      .then(() => use(httpArchive))
      .catch(() => Promise.reject(failure));
  });
}

export const reviewOf = (id: string) => about(id, (archive) => archive.review(id));

export const praiseOf = (id: string) => about(id, (archive) => archive.praise(id));

/** Whether it can be reviewed with nothing more to download. */
export async function coachIsAtHand(id: string): Promise<boolean> {
  const players = (await heldGame(id))?.listed?.rules.players;
  return (
    !players || packs.holds(players === 2 ? ['engine'] : ['engine', players === 3 ? 'tables-3' : 'tables-4'])
  );
}

export const recordOf = (id: string): Offered => ({
  read: () => about(id, (archive) => archive.record(id).read()),
});

/** The id by which others can open this game, once the server has been sent it. Null if no server has it. */
export async function publish(id: string): Promise<string | null> {
  if (staticSite) return null;
  const held = await heldGame(id);
  try {
    if (!held || held.report) return await sendGame(id).then(() => id);
    return (await httpArchive.upload(await deviceArchive.record(id).read())).games[0].id;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export const isOutOfReach = (error: unknown): boolean => error instanceof Refusal && error.outOfReach;

/** The server's games, with those that the device has yet to send. Its statistics are the server's alone. */
const withUnsent = (unsent: Schemas['PastGame'][]): Archive => ({
  ...httpArchive,

  async history(before) {
    const page = await httpArchive.history(before);
    const isUnsent = (id: string | null) => unsent.some((game) => game.id === id);
    const others = page.games.filter(({ id, copy_of }) => !isUnsent(id) && !isUnsent(copy_of));
    return { ...page, games: before ? others : [...unsent, ...others] };
  },

  export: (kind) => ({
    async read() {
      const theirs = await httpArchive.export(kind).read();
      const ids = (await unsentGames()).map(({ id }) => id);
      const ours = await exportOf(ids, kind);
      const rows = kind === 'csv' ? ours.slice(ours.indexOf('\n') + 1) : ours;
      return new Blob([theirs, rows], { type: theirs.type });
    },
  }),
});
