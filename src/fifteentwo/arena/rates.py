"""A rate of wins and its 95% interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_ENOUGH_SETS = 30  # to measure how alike the games of a set are


class Rate(NamedTuple):
    wins: int
    games: int
    rate: float
    low: float
    high: float


def win_rate(won: Sequence[bool], set_size: int) -> Rate:
    """The games of a set share their cards, so they are not independent.

    The spread between sets tells how many independent games they are worth; Wilson's interval is for those.
    """
    wins, games = sum(won), len(won)
    rate = wins / games
    sets = [won[start : start + set_size] for start in range(0, games, set_size)]
    spread = sum((sum(each) - rate * len(each)) ** 2 for each in sets) / games**2
    worth = rate * (1 - rate) / spread if len(sets) >= _ENOUGH_SETS and spread > 1e-18 else len(sets)
    middle = (rate * worth + _Z**2 / 2) / (worth + _Z**2)
    reach = _Z * sqrt(rate * (1 - rate) * worth + _Z**2 / 4) / (worth + _Z**2)
    return Rate(wins, games, rate, max(middle - reach, 0), min(middle + reach, 1))
