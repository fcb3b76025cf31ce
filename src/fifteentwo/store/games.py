"""Games that are over, and who played in them."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from fifteentwo.store.schema import games, players, results

_RECENT_GAMES = 500  # how far back acquaintance is remembered, so that finding it costs the same for ever


class Result(NamedTuple):
    seat: int
    player_id: str | None
    bot: str | None
    score: int
    won: bool | None
    skunk: int
    quit: bool


class Finished(NamedTuple):
    id: str
    record: str
    results: Sequence[Result]


def add(connection: Connection, table_id: str, game: Finished) -> None:
    connection.execute(insert(games), {"id": game.id, "table_id": table_id, "record": game.record})
    shared = {"game_id": game.id, "ended": time.time(), "players": len(game.results)}
    connection.execute(insert(results), [{**shared, **result._asdict()} for result in game.results])


def record(connection: Connection, game_id: str) -> tuple[str, dict[int, str]] | None:
    """The record, and by seat the names that its people have now."""
    text = connection.scalar(select(games.c.record).where(games.c.id == game_id))
    if text is None:
        return None
    named = select(results.c.seat, players.c.name).join(players, players.c.id == results.c.player_id)
    rows = connection.execute(named.where(results.c.game_id == game_id))
    return text, {row.seat: row.name for row in rows if row.name}


def acquaintances(connection: Connection, player_id: str) -> dict[str, str | None]:
    """The names, by id, of those who have played with this player, the latest first."""
    mine = select(results.c.game_id).where(results.c.player_id == player_id)
    recent = mine.order_by(results.c.ended.desc()).limit(_RECENT_GAMES).subquery()
    query = (
        select(players.c.id, players.c.name)
        .join_from(recent, results, results.c.game_id == recent.c.game_id)
        .join(players, players.c.id == results.c.player_id)
        .where(players.c.id != player_id)
        .group_by(players.c.id, players.c.name)
        .order_by(func.max(results.c.ended).desc())
    )
    return {row.id: row.name for row in connection.execute(query)}
