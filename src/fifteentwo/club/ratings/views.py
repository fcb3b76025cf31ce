"""Ratings as players are shown them, in whole points."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection

from fifteentwo.ratings.model import SETTLED
from fifteentwo.store import ratings
from fifteentwo.table.view_types import Described

CHARTED = 200
LEADERS = 100
_SIZES = (2, 3, 4)


@dataclass(frozen=True, slots=True)
class RatingChange(Described):
    outcome: Literal["won", "lost", "left"]
    game: str | None
    """Null for leaving, which is of a match."""
    ended: float
    """Unix time."""
    before: int
    rating: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class SizeRating(Described):
    players: int
    rating: int
    margin: int
    """The model is 95% sure that the true rating is within so many points."""
    provisional: bool
    games: int
    history: list[RatingChange]
    """The latest, oldest first."""


@dataclass(frozen=True, slots=True)
class Ratings(Described):
    sizes: list[SizeRating]
    """Those at which the player has been rated."""
    listed: bool
    """Whether they have asked to be on the leaderboard."""


@dataclass(frozen=True, slots=True)
class RatedMatch(Described):
    rated: bool
    change: RatingChange | None
    """The latest that it has made to the caller's rating."""


@dataclass(frozen=True, slots=True)
class Leader(Described):
    place: int | None
    """Null while the rating is provisional. Equal ratings share a place."""
    name: str | None
    rating: int
    games: int
    me: bool


def ratings_of(connection: Connection, player: str) -> Ratings:
    histories = (ratings.history(connection, player, size, CHARTED) for size in _SIZES)
    return Ratings([_size(each) for each in histories if each], ratings.is_listed(connection, player))


def rated_match(connection: Connection, table_id: str, player: str) -> RatedMatch:
    """To anyone who did not sit there, no match is rated."""
    change = ratings.latest_at(connection, table_id, player)
    return RatedMatch(player in ratings.seated(connection, table_id), _change(change) if change else None)


def leaderboard(connection: Connection, size: int, player: str | None) -> list[Leader]:
    return [
        Leader(None if it.unsettled else it.place, it.name, round(it.mu), it.games, it.player_id == player)
        for it in ratings.leaders(connection, size, SETTLED, LEADERS, player)
    ]


def _size(history: list[ratings.Change]) -> SizeRating:
    now, changes = history[-1], list(map(_change, history))
    margin = round(1.96 * now.sigma)
    return SizeRating(now.players, changes[-1].rating, margin, changes[-1].provisional, now.number, changes)


def _change(row: ratings.Change) -> RatingChange:
    return RatingChange(
        outcome="won" if row.won else "lost" if row.game_id else "left",
        game=row.game_id,
        ended=row.ended,
        before=round(row.mu_before),
        rating=round(row.mu),
        provisional=row.sigma > SETTLED,
    )
