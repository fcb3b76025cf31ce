"""The tables in memory. They are only a cache: every change is checked against the store."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from sqlalchemy import Connection

from fifteentwo.club import deadlines, saving
from fifteentwo.club.clock import Clock
from fifteentwo.club.draft import Draft
from fifteentwo.club.errors import MissingError, RefusedError
from fifteentwo.club.events import Event, seen_by
from fifteentwo.club.ids import is_id
from fifteentwo.club.shuffler import Shuffler
from fifteentwo.club.table import Table
from fifteentwo.store import players, tables
from fifteentwo.store.database import Database
from fifteentwo.store.errors import ConflictError

Edit = Callable[[Draft], None]
Names = dict[str, str | None]

_RECENT = 32  # events kept for sockets; one that falls further behind reads the log


@dataclass(slots=True, eq=False)
class Live:
    table: Table
    names: Names
    seen: dict[str, float]
    absent: list[int] = field(default_factory=list)  # as the listeners last heard
    recent: deque[Event] = field(default_factory=lambda: deque(maxlen=_RECENT))
    listeners: set[asyncio.Event] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    used: float = field(default_factory=monotonic)
    stale: bool = False  # a write failed, so the store may know better

    def wake(self) -> None:
        for listener in self.listeners:
            listener.set()

    @contextmanager
    def listening(self) -> Iterator[asyncio.Event]:
        """A flag raised at each change. Listeners fetch what they lack, so a slow one holds up nobody."""
        listener = asyncio.Event()
        self.listeners.add(listener)
        try:
            yield listener
        finally:
            self.listeners.discard(listener)


class LiveTables:
    def __init__(self, database: Database, clock: Clock, shuffler: Shuffler) -> None:
        self.cache: dict[str, Live] = {}
        self.on_change: Callable[[Live], None] = lambda live: None
        self._database = database
        self._clock = clock
        self._shuffler = shuffler
        self._sightings: dict[tuple[str, str], float] = {}  # not yet stored

    async def get(self, table_id: str) -> Live:
        live = self.cache.get(table_id)
        if live is None:
            live = self.cache.setdefault(table_id, await self._load(table_id))
            self.on_change(live)
        elif live.stale:
            await self.refresh(live)
        live.used = monotonic()
        return live

    async def refresh(self, live: Live) -> None:
        """Catches up with what was stored from elsewhere."""
        async with live.lock:
            await self._reload(live)

    async def refresh_for(self, player: str) -> None:
        for live in [live for live in self.cache.values() if player in live.names]:
            await self.refresh(live)

    def opening(self, table: Table, edit: Edit) -> tables.Commit:
        """What to store to make a new table."""
        draft = Draft(table, {}, self._clock, self._shuffler)
        edit(draft)
        return saving.commit_of(draft, table)

    async def change(self, live: Live, edit: Edit) -> None:
        """Makes the edit to the table as it truly is, stores it, and only then lets anyone hear of it."""
        async with live.lock:
            while True:
                if live.stale:
                    await self._reload(live)
                draft = Draft(live.table, live.seen, self._clock, self._shuffler)
                try:
                    edit(draft)
                    if draft.events:
                        await self._store(live, draft)
                    return
                except ConflictError:
                    continue
                except RefusedError:
                    await self._reload(live)
                    if live.table.seq == draft.table.seq - len(draft.events):
                        raise

    async def events(self, live: Live, table: Table, seat: int, after: int) -> list[tuple[int, Event]]:
        """What this seat may see of the events that led from `after` to `table`."""
        missed = table.seq - after
        if missed <= 0:
            return []
        if table is live.table and missed <= len(live.recent):
            events = list(enumerate(list(live.recent)[-missed:], after + 1))
        else:
            events = await self._database.read(saving.read_events, table.id, after, table.seq)
        return [(seq, seen_by(event, seat)) for seq, event in events]

    def touch(self, live: Live, player: str) -> None:
        """Notes a sign of life. Sightings are stored together at the next tick, to keep a move cheap."""
        if player not in live.table.people:
            return
        now = self._clock.now()
        returning = live.seen.get(player, -inf) <= now - self._clock.timings.presence
        live.seen[player] = now
        if live.table.kind != "solo":
            self._sightings[live.table.id, player] = now
        if returning:
            live.wake()

    def announce_presence(self, live: Live) -> None:
        absent = deadlines.absent(live.table, live.seen, self._clock)
        if absent != live.absent:
            live.absent = absent
            live.wake()

    async def store_sightings(self) -> None:
        sightings, self._sightings = self._sightings, {}
        if sightings:
            await self._database.write(tables.note_seen, sightings)

    async def fetch_sightings(self, lives: Sequence[Live]) -> None:
        """Learns who has been heard from by other processes."""
        by_id = {live.table.id: live for live in lives}
        if by_id:
            for (table_id, player), time in (
                await self._database.read(tables.last_seen, list(by_id))
            ).items():
                _saw(by_id[table_id], player, time)

    def evict_idle(self) -> None:
        since = monotonic() - self._clock.timings.idle
        for table_id, live in list(self.cache.items()):
            if live.used < since and not live.listeners and not live.lock.locked():
                del self.cache[table_id]

    async def _store(self, live: Live, draft: Draft) -> None:
        if newcomers := draft.table.people.keys() - live.names.keys():
            live.names |= await self._database.read(players.names, newcomers)
        try:
            await self._database.write(tables.commit, saving.commit_of(draft, live.table))
        except BaseException:
            live.stale = True
            raise
        live.table = draft.table
        live.recent += draft.events
        live.wake()
        self.on_change(live)

    async def _load(self, table_id: str, known: Table | None = None) -> Live:
        live = await self._database.read(_read, table_id, known) if is_id(table_id) else None
        if live is None:
            raise MissingError(
                "no-table", "There is no table at this address. Check that the whole link was copied."
            )
        return live

    async def _reload(self, live: Live) -> None:
        stored = await self._load(live.table.id, live.table)
        live.stale = False
        for player, time in stored.seen.items():
            _saw(live, player, time)
        if (stored.table.seq, stored.names) != (live.table.seq, live.names):
            live.table, live.names = stored.table, stored.names
            live.recent.clear()
            live.wake()
            self.on_change(live)


def _read(connection: Connection, table_id: str, known: Table | None) -> Live | None:
    state = tables.state(connection, table_id)
    if state is None:
        return None
    table = saving.read_table(state, known)
    seen = {player: time for (_, player), time in tables.last_seen(connection, [table_id]).items()}
    return Live(table, players.names(connection, table.people), seen)


def _saw(live: Live, player: str, time: float) -> None:
    live.seen[player] = max(time, live.seen.get(player, -inf))
