"""Games from a player's own device. They reach no listener, so that nothing can rate them."""

from collections.abc import Callable
from time import time

from sqlalchemy import Connection

from fifteentwo.club.archive import games
from fifteentwo.club.background.threads import WorkQueue
from fifteentwo.history.past import Past, past_of
from fifteentwo.history.reports import Report, checked
from fifteentwo.store.database import Database
from fifteentwo.store.games import records
from fifteentwo.store.writer import Write
from fifteentwo.table.errors import NotNowError
from fifteentwo.table.facts import GameEnded

_CHECKS = WorkQueue("device-games")


async def receive(
    database: Database, report: Report, player: str, review: Callable[[GameEnded], Write | None]
) -> Past:
    """Stores it once, however often it is sent. A device's clock is believed only about the past."""
    fact = await _CHECKS.do(checked, report, player)
    game = past_of(fact, report.ended if 1 <= report.ended <= time() else time(), on_device=True)

    def store(connection: Connection) -> Past:
        if not records(connection, [game.id]):
            games.kept(game, None)(connection)
            if queue := review(fact):
                queue(connection)
        return games.game(connection, game.id)

    stored = await database.write(store)
    if stored.seat_of(player) is None:
        raise NotNowError("game-taken", "That game is already in another player's history.")
    return stored
