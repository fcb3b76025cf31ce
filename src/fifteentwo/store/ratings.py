"""Rated matches, each change to a rating, and who has asked to be on the leaderboard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, select, update

from fifteentwo.store.schema import players, rated_seats, ratings


class Change(NamedTuple):
    player_id: str
    players: int
    number: int
    table_id: str
    game_id: str | None
    won: bool
    ended: float
    mu_before: float
    mu: float
    sigma: float


class Ranked(NamedTuple):
    player_id: str
    name: str | None
    mu: float
    games: int
    unsettled: bool
    place: int  # the unsettled are placed apart


def enter_match(connection: Connection, table_id: str, player_ids: Sequence[str]) -> None:
    """Makes it a rated one, if they all have accounts."""
    accounts = select(func.count()).where(players.c.id.in_(player_ids), players.c.username.is_not(None))
    if connection.scalar(accounts) == len(player_ids):
        rows = [{"table_id": table_id, "seat": seat, "player_id": id} for seat, id in enumerate(player_ids)]
        connection.execute(insert(rated_seats), rows)


def seated(connection: Connection, table_id: str) -> Sequence[str | None]:
    """By seat; nobody if the match is not rated."""
    query = select(rated_seats.c.player_id).where(rated_seats.c.table_id == table_id)
    return connection.scalars(query.order_by(rated_seats.c.seat)).all()


def hold(connection: Connection, player_ids: Sequence[str]) -> set[str]:
    """Until this transaction ends, no other can rate or delete these players. Gives those who still exist."""
    query = select(players.c.id).where(players.c.id.in_(player_ids)).order_by(players.c.id)
    return set(connection.scalars(query.with_for_update()))


def present(connection: Connection, player_ids: Sequence[str], size: int) -> dict[str, Change]:
    """The latest change of each who has one."""
    query = select(ratings).where(players.c.id.in_(player_ids), _is_present(size))
    return {change.player_id: change for change in _changes(connection, query)}


def add(connection: Connection, change: Change) -> None:
    connection.execute(insert(ratings), change._asdict())


def history(connection: Connection, player_id: str, size: int, limit: int) -> list[Change]:
    """The latest, oldest first."""
    theirs = select(ratings).where(ratings.c.player_id == player_id, ratings.c.players == size)
    return _changes(connection, theirs.order_by(ratings.c.number.desc()).limit(limit))[::-1]


def latest_at(connection: Connection, table_id: str, player_id: str) -> Change | None:
    theirs = select(ratings).where(ratings.c.table_id == table_id, ratings.c.player_id == player_id)
    return next(iter(_changes(connection, theirs.order_by(ratings.c.number.desc()).limit(1))), None)


def is_listed(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(players.c.on_leaderboard).where(players.c.id == player_id)))


def set_listed(connection: Connection, player_id: str, listed: bool) -> bool:
    """False for a guest."""
    account = update(players).where(players.c.id == player_id, players.c.username.is_not(None))
    return connection.execute(account.values(on_leaderboard=listed)).rowcount == 1


def leaders(connection: Connection, size: int, settled: float, limit: int, also: str | None) -> list[Ranked]:
    """The first of the listed, and one player `also` however far down. A sigma over `settled` goes last."""
    unsettled, best_first = ratings.c.sigma > settled, func.round(ratings.c.mu).desc()
    listed = select(
        ratings.c.player_id,
        players.c.name,
        ratings.c.mu,
        ratings.c.number.label("games"),
        unsettled.label("unsettled"),
        func.rank().over(partition_by=unsettled, order_by=best_first).label("place"),
        func.row_number().over(order_by=(unsettled, ratings.c.mu.desc(), players.c.id)).label("line"),
    )
    board = listed.where(players.c.on_leaderboard, _is_present(size)).subquery()
    query = select(*board.c[Ranked._fields]).where((board.c.line <= limit) | (board.c.player_id == also))
    return [Ranked(*row) for row in connection.execute(query.order_by(board.c.line))]


def remove(connection: Connection, player_id: str) -> None:
    connection.execute(delete(ratings).where(ratings.c.player_id == player_id))
    theirs = update(rated_seats).where(rated_seats.c.player_id == player_id)
    connection.execute(theirs.values(player_id=None))


def _is_present(size: int) -> ColumnElement[bool]:
    """Joins each player to their latest row, with two looks in the index however many they have."""
    own = ratings.alias()
    last = select(func.max(own.c.number)).where(own.c.player_id == players.c.id, own.c.players == size)
    theirs = (ratings.c.player_id == players.c.id) & (ratings.c.players == size)
    return theirs & (ratings.c.number == last.scalar_subquery())


def _changes(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Change]:
    return [Change(*row) for row in connection.execute(query)]
