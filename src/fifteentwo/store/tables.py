"""Tables: each one's present state, its append-only log, and who sits at it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, union, update

from fifteentwo.store import games, invitations
from fifteentwo.store.errors import ConflictError
from fifteentwo.store.schema import chat, log, seats, tables


class Sitter(NamedTuple):
    player_id: str
    seen: float
    unfinished: bool
    watched: bool
    quit: bool


class ChatLine(NamedTuple):
    player_id: str
    text: str


@dataclass(frozen=True, slots=True)
class Commit:
    """One change to a table, with all its consequences."""

    table_id: str
    after: int  # the seq it was made from; 0 for a new table
    seq: int
    state: str
    due: float | None
    events: str
    move: str | None = None
    sitters: Sequence[Sitter] | None = None  # None when they are as they were
    inviting: bool = False  # whether invitations to it still stand
    said: ChatLine | None = None  # by the first event
    game: games.Finished | None = None


# Every move runs these, so they are built once.
_ADVANCE = update(tables).where(tables.c.id == bindparam("table_id"), tables.c.seq == bindparam("after"))
_APPEND = insert(log)
_NOTE_SEEN = (
    update(seats)
    .where(seats.c.table_id == bindparam("at"), seats.c.player_id == bindparam("who"))
    .where(seats.c.seen < bindparam("time"))
    .values(seen=bindparam("time"))
)


def commit(connection: Connection, change: Commit) -> None:
    """A conflict if the table has moved on since the change was made."""
    row = {"seq": change.seq, "state": change.state, "due": change.due, "updated": time.time()}
    if not change.after:
        connection.execute(insert(tables), {"id": change.table_id, **row})
    elif not connection.execute(
        _ADVANCE, {"table_id": change.table_id, "after": change.after, **row}
    ).rowcount:
        raise ConflictError
    place = {"table_id": change.table_id, "seq": change.after + 1}
    connection.execute(_APPEND, {**place, "events": change.events, "move": change.move})
    if change.sitters is not None:
        connection.execute(delete(seats).where(seats.c.table_id == change.table_id))
        for sitter in change.sitters:
            connection.execute(insert(seats), {"table_id": change.table_id, **sitter._asdict()})
        invitations.prune(connection, change.table_id, inviting=change.inviting)
    if change.said:
        connection.execute(insert(chat), {**place, **change.said._asdict()})
    if change.game:
        games.add(connection, change.table_id, change.game)


def state(connection: Connection, table_id: str) -> str | None:
    return connection.scalars(select(tables.c.state).where(tables.c.id == table_id)).first()


def unfinished(connection: Connection, player_id: str, limit: int | None = None) -> Sequence[str]:
    """The states of this player's unfinished tables, the latest played first."""
    mine = select(tables.c.state).join(seats, seats.c.table_id == tables.c.id)
    mine = mine.where(seats.c.player_id == player_id, seats.c.unfinished)
    return connection.scalars(mine.order_by(tables.c.updated.desc()).limit(limit)).all()


def entries(connection: Connection, table_id: str, after: int, through: int) -> list[tuple[int, str]]:
    """The rows of the log that hold these events. The first may begin with earlier ones."""
    here = log.c.table_id == table_id
    first = select(func.max(log.c.seq)).where(here, log.c.seq <= after + 1).correlate(None).scalar_subquery()
    query = select(log.c.seq, log.c.events).where(here, log.c.seq.between(first, through))
    return [(row.seq, row.events) for row in connection.execute(query.order_by(log.c.seq))]


def chat_after(connection: Connection, table_id: str, after: int) -> dict[int, str]:
    query = select(chat.c.seq, chat.c.text).where(chat.c.table_id == table_id, chat.c.seq > after)
    return {row.seq: row.text for row in connection.execute(query)}


def has_move(connection: Connection, table_id: str, move: str) -> bool:
    query = select(log.c.seq).where(log.c.table_id == table_id, log.c.move == move)
    return connection.scalar(query.order_by(log.c.seq.desc()).limit(1)) is not None


def note_seen(connection: Connection, sightings: Mapping[tuple[str, str], float]) -> None:
    """Takes times by table and player."""
    rows = [{"at": at, "who": who, "time": when} for (at, who), when in sorted(sightings.items())]
    connection.execute(_NOTE_SEEN, rows)


def last_seen(connection: Connection, table_ids: Sequence[str]) -> dict[tuple[str, str], float]:
    query = select(seats.c.table_id, seats.c.player_id, seats.c.seen).where(seats.c.table_id.in_(table_ids))
    return {(row.table_id, row.player_id): row.seen for row in connection.execute(query)}


def needing_a_look(connection: Connection, now: float, unseen_since: float) -> Sequence[str]:
    due = select(tables.c.id).where(tables.c.due <= now)
    absent = select(seats.c.table_id).where(seats.c.watched == True, seats.c.seen <= unseen_since)  # noqa: E712
    return connection.scalars(union(due, absent)).all()
