"""Server time: it runs only while moves can be stored, so time down, asleep or full counts against nobody."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from time import monotonic

from fifteentwo.store import server_time
from fifteentwo.store.database import Database
from fifteentwo.store.errors import StoreError
from fifteentwo.table.state import Moment, TimeLimits

_INSTANT = 1e-6  # seconds
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Timings(TimeLimits):
    """In seconds."""

    bot_offer: float = 30
    bot_lease: float = 2  # after which any process may make a bot's move
    review_lease: float = 5  # the same for a review whose maker has gone quiet
    review_after: float = 10  # before a game that nobody has asked about is reviewed
    alert_after: float = 8  # in which a page that is being looked at gives a sign of life
    idle: float = 120  # before an unused table, or the reviewing process, leaves memory
    poll: float = 5  # between looks for moves whose announcement was missed
    nudge: float = 7  # before a silent socket is sent a frame
    prune: float = 3600  # between looks for what nobody can miss
    tick: float = 1
    outage: float = 3  # a longer gap between ticks means that no server was running


class Clock:
    def __init__(self, database: Database, timings: Timings) -> None:
        self.timings = timings
        self.pulse = server_time.Pulse(0, 0, 0)
        self._database = database
        self._beaten = monotonic()
        self._latest = 0.0

    def now(self) -> float:
        """Later at each call, so that events keep their order, though a slow beat puts the estimate ahead."""
        estimate = self.pulse.clock + min(monotonic() - self._beaten, self.timings.outage)
        self._latest = max(self._latest + _INSTANT, estimate)
        return self._latest

    def moment(self, seen: Mapping[str, float], arrival: float = 0) -> Moment:
        """After an outage everyone has time to reconnect before any deadline falls."""
        return Moment(self.now(), seen, self.timings, self.pulse.resumed + self.timings.presence, arrival)

    async def each_tick(self, job: Callable[[], Awaitable[None]], failure: str) -> None:
        """Runs it for ever, whatever it raises. A lost database is no news: the writer has logged that."""
        while True:
            await asyncio.sleep(self.timings.tick)
            try:
                await job()
            except StoreError:
                pass
            except Exception:
                _log.exception(failure)

    async def beat_if_late(self) -> None:
        """Each sweep beats, but can be stuck in a read. Only a write shows that the database hangs."""
        if monotonic() - self._beaten > self.timings.outage:
            await self.beat()

    async def beat(self, *, restarted: bool = False) -> None:
        asked = monotonic()
        hold = self._database.failure is not None
        self.pulse = await self._database.write(
            server_time.beat, self.timings.outage, restarted=restarted, hold=hold
        )
        self._beaten = asked
