"""A player's statistics, summed by the database."""

from dataclasses import fields
from typing import TypeVar

from sqlalchemy import Connection

from fifteentwo.coach.statistics import SeatTotals, expert_means, means
from fifteentwo.coach.weak_spots import LATEST, weak_spot
from fifteentwo.history import accuracy
from fifteentwo.history.counting import CountingTotals
from fifteentwo.history.statistics import (
    BEST_HANDS,
    CHARTED,
    OPPONENTS,
    GivenAway,
    Opponent,
    Statistics,
    TableSize,
    Tally,
    best_hands,
    in_order,
)
from fifteentwo.rules.kinds import VariantName
from fifteentwo.store import statistics

T = TypeVar("T", Tally, SeatTotals, CountingTotals)


def statistics_of(connection: Connection, player: str, variant: VariantName) -> Statistics:
    sizes = statistics.by_size(connection, player, variant)

    def size(row: statistics.Figures) -> TableSize:
        players, mine = row["players"], means(_summed(SeatTotals, row))
        unaided = statistics.unaided(connection, player, variant, players, accuracy.TARGET, accuracy.LATEST)
        figure = accuracy.accuracy_over(unaided, players)
        return TableSize(players, _summed(Tally, row), mine, expert_means(players, variant), figure)

    return Statistics(
        variant=variant,
        variants=in_order(statistics.variants(connection, player)),
        tally=_summed(Tally, *sizes),
        left=statistics.matches_left(connection, player),
        sizes=tuple(map(size, sizes)),
        opponents=tuple(
            Opponent(row["player_id"], row["name"], row["bot"], _summed(Tally, row))
            for row in statistics.by_opponent(connection, player, variant, OPPONENTS)
        ),
        best_hands=best_hands(statistics.best_games(connection, player, variant, BEST_HANDS)),
        given_away=tuple(
            GivenAway(*row) for row in statistics.given_away(connection, player, variant, CHARTED)
        ),
        unreviewed=sum(row["unreviewed"] for row in sizes),
        weak_spot=weak_spot(statistics.lost_by_area(connection, player, variant, LATEST)),
        counting=_summed(CountingTotals, *sizes) if any(row["with_muggins"] for row in sizes) else None,
    )


def _summed(kind: type[T], *rows: statistics.Figures) -> T:
    return kind(*(sum(row[field.name] for row in rows) for field in fields(kind)))
