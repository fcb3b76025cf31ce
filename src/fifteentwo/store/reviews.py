"""Reviews, and the queue of those still to be made. Any process may take the next one."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, or_, select, tuple_, update

from fifteentwo.store.schema import games, results, reviews


class Priority(IntEnum):
    WATCHED = 0  # someone is waiting for it
    WANTED = 1  # for statistics that someone has opened
    IDLE = 2


class Stored(NamedTuple):
    priority: int | None
    queued: float
    worked: float | None
    progress: float
    version: int | None
    body: bytes | None


class Task(NamedTuple):
    game_id: str
    tries: int
    record: str


def get(connection: Connection, game_id: str) -> Stored | None:
    row = connection.execute(select(*reviews.c[Stored._fields]).where(reviews.c.game_id == game_id)).first()
    return Stored(*row) if row else None


def add(connection: Connection, game_id: str, priority: Priority, now: float) -> None:
    row = {"game_id": game_id, "priority": priority.value, "queued": now, "progress": 0, "tries": 0}
    connection.execute(insert(reviews), row)


def ask(connection: Connection, game_id: str, now: float, limit: int) -> bool:
    """Puts the game among the watched, to be reviewed afresh if it has been. False if they are too many."""
    watched = Priority.WATCHED.value
    if (connection.scalar(select(func.count()).where(reviews.c.priority == watched)) or 0) >= limit:
        return False
    again = update(reviews).where(reviews.c.game_id == game_id).values(priority=watched, queued=now, tries=0)
    if not connection.execute(again).rowcount:
        add(connection, game_id, Priority.WATCHED, now)
    return True


def want(connection: Connection, player_id: str, limit: int) -> None:
    """Brings forward this player's latest unreviewed games."""
    theirs = select(results.c.game_id).where(results.c.player_id == player_id, results.c.lost.is_(None))
    latest = theirs.order_by(results.c.ended.desc()).limit(limit)
    idle = update(reviews).where(reviews.c.game_id.in_(latest), reviews.c.priority + 0 == Priority.IDLE.value)
    connection.execute(idle.values(priority=Priority.WANTED.value))  # "+ 0" keeps it off the queue's index


def ahead_of(connection: Connection, review: Stored) -> int:
    place = tuple_(reviews.c.priority, reviews.c.queued)
    before = reviews.c.priority.is_not(None) & (place < (review.priority, review.queued))
    return connection.scalar(select(func.count()).where(before)) or 0


def next_task(connection: Connection, dropped: float, idle_before: float) -> Task | None:
    """The first that nobody has worked on since `dropped`. An idle one must be as old as `idle_before`."""
    free = (
        select(reviews.c.game_id, reviews.c.tries, games.c.record)
        .join(games, games.c.id == reviews.c.game_id)
        .where(or_(reviews.c.worked.is_(None), reviews.c.worked < dropped))
        .order_by(reviews.c.priority, reviews.c.queued)
        .limit(1)
    )
    asked = reviews.c.priority < Priority.IDLE.value
    idle = (reviews.c.priority == Priority.IDLE.value) & (reviews.c.queued <= idle_before)
    row = connection.execute(free.where(asked)).first() or connection.execute(free.where(idle)).first()
    return Task(*row) if row else None


def claim(connection: Connection, task: Task, now: float) -> bool:
    """False if another process was quicker."""
    unclaimed = (reviews.c.tries == task.tries) & reviews.c.priority.is_not(None)
    mine = update(reviews).where(reviews.c.game_id == task.game_id, unclaimed)
    return connection.execute(mine.values(tries=task.tries + 1, worked=now, progress=0)).rowcount == 1


def note_progress(connection: Connection, game_id: str, progress: float, now: float | None) -> None:
    """With no time, it gives the task back."""
    mine = update(reviews).where(reviews.c.game_id == game_id, reviews.c.priority.is_not(None))
    connection.execute(mine.values(progress=progress, worked=now))


def finish(
    connection: Connection,
    game_id: str,
    version: int,
    body: bytes | None,
    seats: Sequence[Mapping[str, object]] = (),
) -> None:
    """No body means that it could not be made. `seats` has figures for each seat's result."""
    done = {"priority": None, "worked": None, "progress": 0, "version": version, "body": body}
    connection.execute(update(reviews).where(reviews.c.game_id == game_id), done)
    for seat, figures in enumerate(seats):
        connection.execute(
            update(results).where(results.c.game_id == game_id, results.c.seat == seat), figures
        )
