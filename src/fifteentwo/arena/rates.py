"""A rate of wins, or any other mean, and its 95% interval."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_ENOUGH_SETS = 30  # to measure how alike the games of a set are


class Rate(NamedTuple):
    wins: int
    games: int
    rate: float
    low: float
    high: float


def mean_of(values: Sequence[float], set_size: int) -> tuple[float, float]:
    """With the reach of its interval either way, from the spread between sets."""
    mean = fmean(values)
    return mean, _Z * sqrt(_spread(values, mean, set_size))


def _spread(values: Sequence[float], mean: float, set_size: int) -> float:
    """The variance of the mean."""
    sets = (values[start : start + set_size] for start in range(0, len(values), set_size))
    return sum((sum(each) - mean * len(each)) ** 2 for each in sets) / len(values) ** 2


def win_rate(won: Sequence[bool], set_size: int) -> Rate:
    """The games of a set share their cards, so they are not independent.

    The spread between sets tells how many independent games they are worth; Wilson's interval is for those.
    """
    wins, games = sum(won), len(won)
    rate = wins / games
    sets, spread = ceil(games / set_size), _spread(won, rate, set_size)
    worth = rate * (1 - rate) / spread if sets >= _ENOUGH_SETS and spread > 1e-18 else sets
    middle = (rate * worth + _Z**2 / 2) / (worth + _Z**2)
    reach = _Z * sqrt(rate * (1 - rate) * worth + _Z**2 / 4) / (worth + _Z**2)
    return Rate(wins, games, rate, max(middle - reach, 0), min(middle + reach, 1))
