"""Clubs that hold nights, and the lists of their nights."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, union, update

from fifteentwo.store import nights
from fifteentwo.store.schema import clubs, night_players
from fifteentwo.store.schema import nights as night_rows


class ClubRow(NamedTuple):
    id: str
    name: str
    organiser_id: str


class Listed(NamedTuple):
    id: str
    day: str
    season: str
    online: bool
    finished: bool
    players: int


_CARDS = select(*night_players.c["name", "game_points", "wins", "spread"])
_LATEST_FIRST = night_rows.c.day.desc(), night_rows.c.created.desc()


def add(connection: Connection, club: ClubRow) -> None:
    connection.execute(insert(clubs), club._asdict() | {"created": time.time()})


def get(connection: Connection, club_id: str, *, lock: bool = False) -> ClubRow | None:
    query = select(*clubs.c[ClubRow._fields]).where(clubs.c.id == club_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return ClubRow(*row) if row else None


def of(connection: Connection, player_id: str) -> list[ClubRow]:
    """Those that the player organises or has played at."""
    played = select(night_rows.c.club_id).join(night_players, night_players.c.night_id == night_rows.c.id)
    ids = union(
        played.where(night_players.c.player_id == player_id),
        select(clubs.c.id).where(clubs.c.organiser_id == player_id),
    )
    query = select(*clubs.c[ClubRow._fields]).where(clubs.c.id.in_(ids)).order_by(clubs.c.created)
    return [ClubRow(*row) for row in connection.execute(query)]


def rename(connection: Connection, club_id: str, name: str) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club_id).values(name=name))
    nights.touch(connection, night_rows.c.club_id == club_id)


def remove(connection: Connection, club_id: str) -> None:
    nights.remove(connection, night_rows.c.club_id == club_id)
    connection.execute(delete(clubs).where(clubs.c.id == club_id))


def remove_player(connection: Connection, player_id: str) -> None:
    """Their own clubs go. At other nights their results stay, with no name."""
    for club_id in connection.scalars(select(clubs.c.id).where(clubs.c.organiser_id == player_id)).all():
        remove(connection, club_id)
    nights.unname(connection, player_id)


def nights_of(connection: Connection, club_id: str) -> list[Listed]:
    """The latest first."""
    came = select(func.count()).where(night_players.c.night_id == night_rows.c.id).scalar_subquery()
    query = select(*night_rows.c[Listed._fields[:-1]], came).where(night_rows.c.club_id == club_id)
    return [Listed._make(row) for row in connection.execute(query.order_by(*_LATEST_FIRST))]


def cards(connection: Connection, club_id: str, season: str) -> Sequence[tuple[str, int, int, int]]:
    """Each name with its game points, wins and spread at each finished night, the earliest first."""
    query = (
        _CARDS.join(night_rows, night_rows.c.id == night_players.c.night_id)
        .where(night_rows.c.club_id == club_id, night_rows.c.season == season)
        .where(night_players.c.game_points.is_not(None), night_players.c.name.is_not(None))
    )
    return connection.execute(query.order_by(night_rows.c.day, night_rows.c.created)).all()


def cards_at(connection: Connection, night_id: str) -> Sequence[tuple[str, int, int, int]]:
    return connection.execute(_CARDS.where(night_players.c.night_id == night_id)).all()


def night_under_way(connection: Connection, player_id: str, since: float) -> tuple[str, str] | None:
    """The id and the club's name of an unfinished night that the player is at, if one has changed lately."""
    organised = select(night_rows.c.id).join(clubs, clubs.c.id == night_rows.c.club_id)
    theirs = union(
        select(night_players.c.night_id).where(night_players.c.player_id == player_id, ~night_players.c.gone),
        organised.where(clubs.c.organiser_id == player_id),
    )
    query = select(night_rows.c.id, clubs.c.name).join(clubs, clubs.c.id == night_rows.c.club_id)
    query = query.where(night_rows.c.id.in_(theirs), ~night_rows.c.finished, night_rows.c.updated > since)
    return connection.execute(query.order_by(night_rows.c.updated.desc()).limit(1)).first()
