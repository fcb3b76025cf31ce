"""Letting watchers in, and counting them. Nothing here is a visit to a table, so no clock hears of them."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fifteentwo.club import limits
from fifteentwo.club.clock import Clock
from fifteentwo.club.limits import Limits
from fifteentwo.club.tables.cache import LiveTables
from fifteentwo.club.tables.live import Live
from fifteentwo.club.watching.audience import Audience
from fifteentwo.club.watching.links import WatchLinks, no_link
from fifteentwo.store import watchers
from fifteentwo.store.database import Database
from fifteentwo.store.errors import StoreError
from fifteentwo.table.errors import MissingError
from fifteentwo.table.rematch import keeps_watchers
from fifteentwo.table.state import Table
from fifteentwo.table.view_types import WatchLink
from fifteentwo.table.watching.views import WatchersView, watchers_view

_log = logging.getLogger(__name__)


class Watching:
    def __init__(
        self, database: Database, clock: Clock, live: LiveTables, limits: Limits, secret: str
    ) -> None:
        self.links = WatchLinks(secret)
        self._database = database
        self._clock = clock
        self._live = live
        self._limits = limits
        self._audiences: dict[str, Audience] = {}  # by table
        self._addresses: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()  # by table, in every process, as of the last tick
        self._elsewhere: Counter[str] = Counter()
        self._process = secrets.token_hex(8)
        self._stored = False  # whether this process has rows in the database

    def path(self, table_id: str, link: int = 0) -> str:
        """The watchers' page, as `/watch/TOKEN`. It reads nothing, and opens only while they are allowed.

        `link` is `Table.watch_link`. Only a host's own switch raises that, so at a night's table it is 0.
        """
        return f"/watch/{self.links.token(table_id, link)}"

    def link(self, table: Table, address: str | None) -> WatchLink | None:
        """For those seated. `address` is where other devices can open the club."""
        if not table.watchers_allowed:
            return None
        path = self.path(table.id, table.watch_link)
        return WatchLink(path, address and address + path, self._counts[table.id])

    async def find(self, token: str) -> Live:
        try:
            live = await self._live.latest(self.links.table_id(token))
        except MissingError:
            raise no_link() from None
        self.links.check(token, live.table)
        return live

    def view(self, live: Live) -> WatchersView:
        table = live.table
        rematch = self.path(table.rematch.table) if table.rematch and keeps_watchers(table) else None
        moment = self._clock.moment(live.seen)
        return watchers_view(table, live.names, moment, watchers=self._counts[table.id], rematch=rematch)

    @asynccontextmanager
    async def admit(self, token: str, address: str) -> AsyncIterator[tuple[Audience, asyncio.Event]]:
        """The table's audience, up to date, and this watcher's flag in it."""
        self._limits.spend(limits.WATCHES, address)
        live = await self.find(token)
        table_id, flag = live.table.id, asyncio.Event()
        audience = self._audiences.get(table_id)
        at_table = self._elsewhere[table_id] + (len(audience.watchers) if audience else 0)
        self._limits.check_watchers(at_table, self._addresses[address], self._addresses.total())
        if audience is None:
            audience = self._audiences[table_id] = Audience(self._live, live, self.view)
        audience.watchers.add(flag)
        self._addresses[address] += 1
        try:
            await audience.catch_up()
            yield audience, flag
        finally:
            self._addresses[address] -= 1
            if not self._addresses[address]:
                del self._addresses[address]
            audience.watchers.remove(flag)
            if not audience.watchers:
                self._audiences.pop(table_id).relay.cancel()

    async def run(self) -> None:
        """Counts once a tick, so that a crowd arriving is one frame for the players and not hundreds."""
        while True:
            await asyncio.sleep(self._clock.timings.tick)
            try:
                await self._count()
            except StoreError:
                pass  # the last count stands until the database is back
            except Exception:
                _log.exception("Watchers could not be counted")

    async def _count(self) -> None:
        here = Counter({table_id: len(audience.watchers) for table_id, audience in self._audiences.items()})
        if self._database.shared:
            await self._compare(here)
        before, self._counts = self._counts, here + self._elsewhere
        for table_id, _ in before.items() ^ self._counts.items():
            if live := self._live.cache.get(table_id):
                live.wake()

    async def _compare(self, here: Counter[str]) -> None:
        """The count of a process that has died lapses as a player's presence does."""
        now = self._clock.now()
        since = now - self._clock.timings.presence
        if here or self._stored:
            await self._database.write(watchers.note, self._process, here, now, since)
            self._stored = bool(here)
        wanted = any(live.table.watchers_allowed for live in self._live.cache.values())
        self._elsewhere = Counter(
            await self._database.read(watchers.elsewhere, self._process, since) if wanted else {}
        )
