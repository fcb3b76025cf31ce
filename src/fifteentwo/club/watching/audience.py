"""One table's watchers in this process. All are told from one copy, after the players, a few at a time."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from fifteentwo.club.tables.cache import LiveTables
from fifteentwo.club.tables.live import Live
from fifteentwo.store.errors import StoreError
from fifteentwo.table.view_types import NumberedEvent
from fifteentwo.table.watching.views import WatchersFrame, WatchersView, told_to_watchers

_HEAD_START = 0.05  # seconds for the players, in which further moves join the same frame
_AT_ONCE = 10  # watchers woken together, and so the most frames that a move can wait behind
_PAUSE = 0.002  # seconds between them
_log = logging.getLogger(__name__)


class Audience:
    def __init__(self, tables: LiveTables, live: Live, view_of: Callable[[Live], WatchersView]) -> None:
        self.live = live
        self.watchers: set[asyncio.Event] = set()  # a flag for each, raised when there is more to tell
        self.table = live.table  # as far as they may be told
        self.frames: dict[int | None, Any] = {}  # by `after`, for whoever writes them out to use again
        self._tables = tables
        self._view_of = view_of
        self._view = view_of(live)
        self._events: list[NumberedEvent] = []  # of this game, and of the last for anyone a step behind
        self._held_after = self._read_to = self._game_after
        self._untold = False
        self._lock = asyncio.Lock()
        self.relay = asyncio.create_task(self._relay())

    def frame(self, after: int | None) -> WatchersFrame:
        """For a watcher who was last told when `table.seq` was `after`, or never."""
        reset = after is None or not self._held_after <= after <= self._read_to
        since = self._game_after if after is None or reset else after
        return WatchersFrame([event for event in self._events if event["seq"] > since], self._view, reset)

    async def catch_up(self) -> None:
        async with self._lock:
            live = await self._tables.get(self.table.id)
            table, view = live.table, self._view_of(live)
            game_after = table.script.after if table.script else 0
            restored = table.seq < self._read_to  # from a backup
            seq, fresh = game_after if restored else self._read_to, []
            while events := await self._tables.events(live, table, seq):
                fresh += told_to_watchers(events, seq)
                seq += len(events)
            if restored:
                self._held_after, self._events = game_after, []
            elif game_after != self._game_after:
                self._held_after = max(self._held_after, self._game_after)
                self._events = [event for event in self._events if event["seq"] > self._held_after]
            switched = not table.watchers_allowed or table.watch_link != self.table.watch_link
            news = bool(fresh) or view != self._view or restored or switched
            if news or table is not self.table:
                self.frames.clear()
            self.table, self._view, self._read_to = table, view, seq
            self._events += fresh
            self._untold |= news

    @property
    def _game_after(self) -> int:
        return self.table.script.after if self.table.script else 0

    async def _relay(self) -> None:
        with self.live.following() as follower:
            while True:
                await asyncio.sleep(_HEAD_START)
                follower.clear()
                try:
                    await self.catch_up()
                except StoreError:
                    pass  # the sweeper nudges a follower that has been silent
                except Exception:
                    _log.exception("Watchers could not be told")
                if self._untold:
                    await self._wake()
                await follower.wait()

    async def _wake(self) -> None:
        self._untold = False
        for place, watcher in enumerate(list(self.watchers), 1):
            watcher.set()
            if place % _AT_ONCE == 0:
                await asyncio.sleep(_PAUSE)
