"""A player's statistics in one variant. Practice and abandoned games are in none of them, but for `left`."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from operator import attrgetter
from typing import get_args

from fifteentwo.bots.levels import Level
from fifteentwo.coach.statistics import MeanPoints
from fifteentwo.history.accuracy import Accuracy
from fifteentwo.history.counting import CountingTotals
from fifteentwo.history.replaying import replay_stored
from fifteentwo.rules.events import Shown
from fifteentwo.rules.kinds import VariantName

OPPONENTS = 30
BEST_HANDS = 10
CHARTED = 200


@dataclass(frozen=True, slots=True)
class Tally:
    games: int  # those with a winner
    wins: int
    skunks_given: int  # games, the double skunks among them
    skunks_taken: int
    double_skunks_given: int
    double_skunks_taken: int


@dataclass(frozen=True, slots=True)
class TableSize:
    players: int
    tally: Tally
    mine: MeanPoints
    expert: MeanPoints | None  # None where no expert has been measured in this variant
    accuracy: Accuracy | None  # None until a game counts toward it


@dataclass(frozen=True, slots=True)
class Opponent:
    """A person, a level of bot or, with neither, all the people who have deleted their accounts."""

    player: str | None
    name: str | None
    level: Level | None
    tally: Tally


@dataclass(frozen=True, slots=True)
class BestHand:
    game: str
    ended: float
    cards: tuple[str, ...]
    starter: str
    crib: bool
    points: int


@dataclass(frozen=True, slots=True)
class GivenAway:
    game: str
    ended: float
    players: int
    won: bool
    lost: float  # chance to win, summed over the game's decisions
    decisions: int
    mistakes: int


@dataclass(frozen=True, slots=True)
class Statistics:
    variant: VariantName
    variants: tuple[VariantName, ...]  # those in which they have statistics
    tally: Tally
    left: int  # matches with other people that this player abandoned, in any variant
    sizes: tuple[TableSize, ...]  # those that they have played
    opponents: tuple[Opponent, ...]  # the most played first
    best_hands: tuple[BestHand, ...]
    given_away: tuple[GivenAway, ...]  # the latest games, oldest first
    unreviewed: int  # games that are not yet in the means, the best hands or `given_away`
    weak_spot: str | None  # where most is given away and whether that is mending, in words
    counting: CountingTotals | None  # None without a game with muggins


def in_order(played: Container[str]) -> tuple[VariantName, ...]:
    return tuple(variant for variant in get_args(VariantName) if variant in played)


def best_hands(games: Iterable[tuple[str, float, int, str]]) -> tuple[BestHand, ...]:
    """Takes the id, end, seat and record of the ten games whose best hand is highest: no others can count."""
    hands = [
        BestHand(game, ended, shown.cards, shown.starter, shown.crib, shown.points)
        for game, ended, seat, record in games
        for shown in _shows(record)
        if shown.seat == seat and shown.points
    ]
    return tuple(nlargest(BEST_HANDS, hands, key=attrgetter("points", "ended")))


@lru_cache(maxsize=256)  # the page is polled while reviews come in
def _shows(record: str) -> list[Shown]:
    return [event for event in replay_stored(record).events if isinstance(event, Shown)]
