"""Reviews that have been made."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Select, delete, insert, select, update

from fifteentwo.store.schema import AWAITS_REVIEW, results, reviews


class Stored(NamedTuple):
    made: float
    version: int
    body: bytes | None  # None if it could not be made


def get(connection: Connection, game_id: str) -> Stored | None:
    row = connection.execute(select(*reviews.c[Stored._fields]).where(reviews.c.game_id == game_id)).first()
    return Stored(*row) if row else None


def put(connection: Connection, game_id: str, review: Stored, seats: Sequence[Mapping[str, object]]) -> None:
    """`seats` has figures for each seat's result."""
    connection.execute(delete(reviews).where(reviews.c.game_id == game_id))
    connection.execute(insert(reviews), {"game_id": game_id, **review._asdict()})
    for seat, figures in enumerate(seats):
        connection.execute(
            update(results).where(results.c.game_id == game_id, results.c.seat == seat), figures
        )


def lacking(player_id: str, limit: int) -> Select[str]:
    """The ids of this player's latest games that await one."""
    theirs = select(results.c.game_id).where(results.c.player_id == player_id, AWAITS_REVIEW)
    return theirs.order_by(results.c.ended.desc()).limit(limit)
