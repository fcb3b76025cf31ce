"""Every group of up to four ranks has a number, its *hand*. These tables say all about each."""

from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

KEPT = 4  # the kernels are built for this many cards in a hand, and in the crib
RANKS = 13
SUITS = 4
JACK = 10
TEN = 10  # the most that a card adds to the count
EMPTY = 0

GROUPS = [group for size in range(KEPT + 1) for group in combinations_with_replacement(range(RANKS), size)]
NUMBERS = {group: hand for hand, group in enumerate(GROUPS)}
HANDS = len(GROUPS)

VALUE = np.minimum(np.arange(RANKS) + 1, TEN)
COPIES = np.array([[group.count(rank) for rank in range(RANKS)] for group in GROUPS], np.int8)
SIZE = COPIES.sum(axis=1, dtype=np.int8)
FIRST = np.searchsorted(SIZE, np.arange(KEPT + 2))  # hands of a size run from FIRST[size] to FIRST[size + 1]
KEEPS = slice(FIRST[KEPT], HANDS)
CHOOSE = np.array([[comb(some, taken) for taken in range(SUITS + 1)] for some in range(SUITS + 1)])
WAYS = CHOOSE[SUITS, COPIES].prod(axis=1)  # how many sets of cards in a whole deck have these ranks

# A hand's choices are its different ranks, lowest first, so those that fit the count come first.
CHOICES = np.array([(sorted(set(group)) + [-1] * KEPT)[:KEPT] for group in GROUPS], np.int8)
FITTING = ((COPIES > 0)[:, None, :] & (np.arange(TEN + 1)[:, None] >= VALUE)).sum(axis=2, dtype=np.int8)


def _neighbours() -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    more, less = np.full((2, HANDS, RANKS), -1, np.int16)
    for hand, group in enumerate(GROUPS[: FIRST[KEPT]]):
        more[hand] = [NUMBERS[tuple(sorted((*group, rank)))] for rank in range(RANKS)]
        less[more[hand], np.arange(RANKS)] = hand
    return more, less


def _rank_points() -> NDArray[np.int8]:
    """The fifteens, pairs and runs of each four-card hand with a starter of each rank."""
    copies = COPIES[KEEPS, None, :] + np.eye(RANKS, dtype=np.int8)
    held, cut = VALUE[np.array(GROUPS[KEEPS])], VALUE[None, :]
    subsets = (list(some) for size in range(1, KEPT + 1) for some in combinations(range(KEPT), size))
    sums = (held[:, some].sum(axis=1, keepdims=True) for some in subsets)
    fifteens = sum((total == 15).astype(int) + (total + cut == 15) for total in sums)
    runs = np.zeros(copies.shape[:2], int)
    for length in (3, 4, 5):
        ways = np.lib.stride_tricks.sliding_window_view(copies, length, axis=2).prod(axis=3).sum(axis=2)
        runs = np.where(ways > 0, length * ways, runs)
    points = np.zeros((HANDS, RANKS), np.int8)
    points[KEEPS] = 2 * fifteens + (copies * (copies - 1)).sum(axis=2) + runs
    return points


def _likely_points() -> NDArray[np.int8]:
    points = RANK_POINTS.astype(np.float64)
    for size in reversed(range(KEPT)):
        hands = slice(FIRST[size], FIRST[size + 1])
        points[hands] = np.einsum("hr,hrc->hc", SUITS - COPIES[hands], points[WITH[hands]]) / (
            RANKS * SUITS - size
        )
    return np.rint(points).astype(np.int8)


WITH, WITHOUT = _neighbours()  # [hand, rank]: the hand with one more, or one fewer, of that rank
RANK_POINTS = _rank_points()
LIKELY_POINTS = _likely_points()  # [hand, the starter's rank]: the same on average, for part of a keep
