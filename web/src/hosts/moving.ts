/**
 * A solo game that began on the server moves to the device once that can play it, and then goes on with no signal.
 * It keeps its address and its events' numbers, so a table that is on the screen does not notice.
 */

import { api, ask, at, Refusal } from '../api/client';
import { isSeated, type TableEvent, type View } from '../api/types';
import { t } from '../locales/text';
import { GUEST, player } from '../state/player.svelte';
import { onDevice } from './device/calls';
import { deviceHost } from './device/host';
import { mayHaveCrashed } from './device/runtime/runtime';
import { DeviceTable } from './device/table';
import type { Listener, TableHost } from './interfaces';
import { offline } from './offline/offline.svelte';
import { httpHost } from './server/host';
import {
  forgetIfPlayedElsewhere,
  isLeaving,
  noteFailure,
  noteOnServer,
  noteWhereabouts,
  playsOnDevice,
  stranded,
  whereabouts,
} from './whereabouts';

type Table = Pick<View, 'id' | 'kind' | 'status'>;

const underWay = new Map<string, Promise<void>>();

export const isMovable = ({ id, kind, status }: Table): boolean =>
  kind === 'solo' && status === 'playing' && whereabouts(id) !== 'here';

/** An account's game that has been played elsewhere is left on the server, unless the player asks for it. */
export const belongsHere = (id: string): boolean =>
  player.owner === GUEST || ['begun', 'asked'].includes(whereabouts(id) ?? '');

export const movesUnasked = async (): Promise<boolean> => !mayHaveCrashed() && (await playsOnDevice());

async function fetchTable(id: string): Promise<void> {
  await deviceHost.prepare!().catch((refusal) => {
    noteFailure(refusal);
    throw refusal;
  });
  if (!isLeaving(id) && (await httpHost.get(id)).status !== 'playing')
    throw new Refusal(409, 'table-over', t('That game has ended, or has moved to another device.'));
  const { owner, sitting } = player;
  // The server stops listing it before its answer is here, so the asking is remembered until then.
  noteWhereabouts(id, 'asked');
  noteOnServer([...stranded(), id]);
  const packed = await ask(api.POST('/api/tables/{id}/device', at(id))).catch((refusal: Refusal) => {
    if ([404, 409].includes(refusal.status)) noteWhereabouts(id, 'played');
    throw refusal;
  });
  // A guest who has signed in meanwhile brings it along. After any other change it is held for its owner.
  await onDevice((worker) => worker.adopt(packed), sitting === player.sitting ? undefined : owner);
  noteWhereabouts(id, 'here');
}

/** It fails with a `Refusal`, and can then be called again. */
export function bringHere(id: string): Promise<void> {
  if (whereabouts(id) === 'here') return Promise.resolve();
  if (!underWay.has(id))
    underWay.set(
      id,
      fetchTable(id).finally(() => underWay.delete(id)),
    );
  return underWay.get(id)!;
}

/** The table may move while a request is on its way to the server, which then refuses it. */
async function atItsHost<T>(id: string, use: (host: TableHost) => Promise<T>): Promise<T> {
  if (whereabouts(id) === 'here') return use(deviceHost);
  return use(httpHost).catch(async (error) => {
    if (!isLeaving(id)) throw error;
    await bringHere(id);
    return use(deviceHost);
  });
}

function begun(view: View): View {
  if (isMovable(view)) {
    noteWhereabouts(view.id, 'begun', view.last_move);
    noteOnServer([...stranded(), view.id]);
  }
  return view;
}

function playedHere(view: View): View {
  const { id, kind, last_move } = view;
  if (kind === 'solo' && !isLeaving(id)) noteWhereabouts(id, whereabouts(id) ?? 'played', last_move);
  return view;
}

/** The server, and for a table that has moved meanwhile, the device. */
export const serverHost: TableHost = {
  create: (table) => httpHost.create(table).then(begun),

  async get(id) {
    const table = await atItsHost(id, (host) => host.get(id));
    if (isSeated(table)) forgetIfPlayedElsewhere(table);
    return table;
  },

  follow(first, listener) {
    const { id } = first;
    let [heard, following, inTouch] = [first.game_after, 'server', false];

    async function moveIfDue(view: View) {
      const isDue = async () => isMovable(view) && belongsHere(id) && (await movesUnasked());
      if (!isLeaving(id) && !(await isDue())) return;
      await bringHere(id);
      if (following !== 'server') return;
      stop();
      [following, stop] = ['device', DeviceTable.of(id).follow(heard, listener)];
    }

    function frame(events: TableEvent[], view: View) {
      if (!(view.ending?.reason === 'moved' && isLeaving(id))) {
        heard = events.at(-1)?.seq ?? heard;
        listener.frame(events, view);
      }
      // The download that the move waits for stops with the connection, and with a reload.
      if (!inTouch && isMovable(view)) void offline.prepare();
      inTouch = true;
      // A frame comes every few seconds, so a failure is tried again.
      moveIfDue(view).catch((error) => error instanceof Refusal || reportError(error));
    }

    const lost: Listener['lost'] = (...why) => {
      inTouch = false;
      listener.lost(...why);
    };

    let stop = httpHost.follow(first, { ...listener, frame, lost });
    return () => {
      following = 'nothing';
      stop();
    };
  },

  move: (id, move) => atItsHost(id, (host) => host.move(id, move)).then(playedHere),
  takeBack: (id, lastMove) => atItsHost(id, (host) => host.takeBack(id, lastMove)).then(playedHere),
  hint: (id) => atItsHost(id, (host) => host.hint(id)),
  verdict: (id) => atItsHost(id, (host) => host.verdict(id)),

  async leave(id) {
    await underWay.get(id)?.catch(() => {}); // the server would take it, and change nothing
    return atItsHost(id, (host) => host.leave(id));
  },

  rematch: (id) => atItsHost(id, (host) => host.rematch(id)).then(begun),

  async unfinished() {
    const before = stranded();
    const listings = await httpHost.unfinished();
    const begunSince = stranded().filter((id) => !before.includes(id));
    listings.tables.forEach(forgetIfPlayedElsewhere);
    noteOnServer([...listings.tables.filter(isMovable).map(({ id }) => id), ...begunSince]);
    return listings;
  },
};
