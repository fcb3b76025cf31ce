"""What happens with nobody asking. All it acts on is in the database, so any process may do it."""

import asyncio
import logging

from fifteentwo.club import deadlines
from fifteentwo.club.bot_seats import BotSeats
from fifteentwo.club.clock import Clock
from fifteentwo.club.live import LiveTables
from fifteentwo.store import tables
from fifteentwo.store.database import Database
from fifteentwo.store.errors import StoreError

_log = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, database: Database, clock: Clock, live: LiveTables, bots: BotSeats) -> None:
        self._database = database
        self._clock = clock
        self._live = live
        self._bots = bots

    async def run(self) -> None:
        while True:
            await asyncio.sleep(self._clock.timings.tick)
            try:
                await self.sweep()
            except StoreError:
                pass  # club time stands still until the database is back
            except Exception:
                _log.exception("The sweep failed")

    async def sweep(self) -> None:
        await self._clock.beat()  # first, so that an outage is allowed for before any deadline is judged
        await self._live.store_sightings()
        await self._watch_presence()
        self._live.evict_idle()
        now, timings = self._clock.now(), self._clock.timings
        due = await self._database.read(tables.needing_a_look, now, now - timings.presence - timings.grace)
        for outcome in await asyncio.gather(*map(self._look_at, due), return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def _watch_presence(self) -> None:
        heard = [live for live in self._live.cache.values() if live.listeners and live.table.kind != "solo"]
        await self._live.fetch_sightings(
            [live for live in heard if deadlines.absent(live.table, live.seen, self._clock)]
        )
        for live in heard:
            self._live.announce_presence(live)

    async def _look_at(self, table_id: str) -> None:
        live = await self._live.get(table_id)
        await self._live.refresh(live)
        await self._live.change(live, deadlines.enforce)
        self._bots.prompt(live)
