"""The parts of the club, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from threading import Thread

from fifteentwo.bots.levels import warm_up
from fifteentwo.club.bot_seats import BotSeats
from fifteentwo.club.clock import Clock, Timings
from fifteentwo.club.live import LiveTables
from fifteentwo.club.matchmaker import Matchmaker
from fifteentwo.club.players import Players
from fifteentwo.club.shuffler import Shuffler
from fifteentwo.club.sweeper import Sweeper
from fifteentwo.club.tables import Tables
from fifteentwo.store import pulse
from fifteentwo.store.database import Database


class Club:
    def __init__(self, database: Database, secret: str, timings: Timings, shuffler: Shuffler) -> None:
        self.id = sha256(secret.encode()).hexdigest()[:8]  # tells one database from another
        self.database = database
        self.clock = Clock(database, timings)
        self.live = LiveTables(database, self.clock, shuffler)
        self.tables = Tables(database, self.live, secret)
        self.players = Players(database, self.clock, self.live, self.tables)
        self.matchmaker = Matchmaker(database, self.clock, self.live)


@asynccontextmanager
async def open_club(database: Database, timings: Timings, shuffler: Shuffler) -> AsyncIterator[Club]:
    """A club with its clock running and its bots playing."""
    club = Club(database, await database.read(pulse.secret), timings, shuffler)
    bots = BotSeats(club.live)
    club.live.on_change = bots.prompt
    await club.clock.beat(restarted=True)
    Thread(target=warm_up, name="warm-up", daemon=True).start()
    sweeping = asyncio.create_task(Sweeper(database, club.clock, club.live, bots).run())
    try:
        yield club
    finally:
        sweeping.cancel()
        with suppress(asyncio.CancelledError):
            await sweeping
        await bots.stop()
