"""Whom to seat together, of those who want the same match."""

from collections.abc import Sequence
from typing import NamedTuple

PATIENCE = 8  # seconds after which ratings hold nobody up. With a poll every second or two, that is under 10
_NEAR = 75  # rating points
_WIDENING = 25  # and so many more for each second waited


class Waiting(NamedTuple):
    player: str
    waited: float
    rating: float


def table_from(queue: Sequence[Waiting], size: int) -> list[str]:
    """Takes the longest wait first. Gives a table of players, or none if it is better to wait."""
    if len(queue) < size:
        return []
    for first in queue:
        table = _gathered(first, queue, size)
        gap = max(abs(each.rating - first.rating) for each in table)
        if first.waited >= PATIENCE or gap <= _NEAR + _WIDENING * first.waited:
            return [each.player for each in table]
    return []


def _gathered(first: Waiting, queue: Sequence[Waiting], size: int) -> list[Waiting]:
    """With those who have waited long enough, and then the nearest. Equals keep their order."""
    others = [each for each in queue if each is not first]
    others.sort(key=lambda each: -1 if each.waited >= PATIENCE else abs(each.rating - first.rating))
    return [first, *others[: size - 1]]
