"""Solves the two-player play for points, by discounted CFR (Brown and Sandholm, 2019)."""

from collections.abc import Mapping
from math import perm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.kernels.compiling import FloatRows, Floats, Singles
from fifteentwo.engine.kernels.hands import COPIES, FIRST, HANDS, KEEPS, KEPT, RANKS, SUITS, WAYS
from fifteentwo.engine.kernels.pegging import Position
from fifteentwo.engine.kernels.policy import Policy
from fifteentwo.engine.kernels.race import FAR, NOBODY, Race
from fifteentwo.engine.model import Habits, indexed
from fifteentwo.training.kernels.packing import pool, unpack
from fifteentwo.training.kernels.regrets import DEPTH, Pass, sweep
from fifteentwo.training.kernels.tree import LAST_HANDS, NODE, Growth, Tree, grow

ALL_RANKS = tuple(range(RANKS))
_MOST_NODES = 1 << 23
_MOST_ENDINGS = 1 << 18
_TREMBLE = 1e-6
_ODDS = 15  # a choice's odds are rounded to four bits


class Solver:
    """Suits do not matter in the play, so a keep is its ranks. Tests use a deck of fewer `ranks`."""

    def __init__(self, habits: Habits, ranks: tuple[int, ...] = ALL_RANKS) -> None:
        tree = Tree(
            np.zeros(_MOST_NODES, NODE), np.zeros((_MOST_ENDINGS, 2, LAST_HANDS, LAST_HANDS), np.int8)
        )
        keys, numbers = np.zeros((2, 2 * _MOST_ENDINGS), np.int64)
        growth = Growth(sum(1 << rank for rank in ranks), np.zeros(3, np.int64), keys, numbers)
        grow(tree, growth, Position(2, 0, 0, 0, KEPT * 0x0101, 0, 0, Race(FAR, 0, NOBODY)), 0)
        nodes, size, endings = growth.used
        self.tree = Tree(tree.nodes[:nodes], tree.endings[:endings])
        self.regrets, self.mean = np.zeros((2, size), np.float32)
        self.rounds = 0
        self._in_deck = COPIES[KEEPS][:, ranks].sum(axis=1) == KEPT
        self._orders = np.ones((len(self._in_deck),) * 2)  # of the cards with two keeps' ranks
        falling = np.array([perm(SUITS, taken) for taken in range(2 * KEPT + 1)])
        for copies in COPIES[KEEPS].T:
            self._orders *= falling[copies[:, None] + copies]
        self.play_with(habits)

    def play_with(self, habits: Habits) -> None:
        """Sets how often each keep is held. The regrets stay as a head start, but the mean begins again."""
        flushes = SUITS * (COPIES.max(axis=1) == 1)
        held = habits.plain * (WAYS - flushes) + habits.flush * flushes
        orders = np.array([perm(SUITS, taken) for taken in range(KEPT + 1)])[COPIES].prod(axis=1)
        self._priors = (held / orders)[:, KEEPS] * self._in_deck
        self.mean[:] = 0

    def improve(self) -> None:
        self.rounds += 1
        for seat in (0, 1):
            self._values(seat, self.regrets, learning=True)

    def progress(self) -> dict[str, NDArray[Any]]:
        return {
            "rounds": np.array(self.rounds),
            "priors": self._priors,
            "regrets": self.regrets,
            "mean": self.mean,
        }

    def restore(self, progress: Mapping[str, NDArray[Any]]) -> None:
        self.rounds, self._priors = int(progress["rounds"]), progress["priors"]
        self.regrets, self.mean = progress["regrets"], progress["mean"]

    def best_replies(self, strategy: Singles) -> FloatRows:
        """[seat, keep]: the net points of the best reply to the other's strategy."""
        nets = np.zeros((2, HANDS))
        for seat in (0, 1):
            nets[seat, KEEPS] = self._values(seat, strategy, learning=False) / np.maximum(
                self._mass(seat), 1e-9
            )
        return nets

    def best_nets(self, strategy: Singles) -> Floats:
        """The same over all keeps. Their mean is the exploitability, which is 0 for a perfect solution."""
        weights = self._priors * [self._mass(0), self._mass(1)]
        return np.average(self.best_replies(strategy)[:, KEEPS], axis=1, weights=weights)

    def packed(self) -> Policy:
        """The mean strategy as it ships."""
        self.best_replies(self.mean)  # to count the visits to each node
        nodes = self.tree.nodes
        held = nodes["left"][np.arange(len(nodes)), nodes["seat"]].astype(np.int64)
        sizes = list(range(2, KEPT + 1))
        keys = [np.unique(nodes["key"][held == size]) for size in sizes]
        lengths = np.repeat(np.diff(FIRST)[sizes] * sizes, list(map(len, keys)))
        odds, no_weights = np.zeros(lengths.sum(), np.uint8), np.zeros((0, 0), np.float32)
        policy = indexed(np.concatenate(keys), lengths.cumsum() - lengths, odds, no_weights)
        pooled, start = np.zeros(len(odds)), 0
        pool(nodes, self.mean, policy, pooled)
        for size, rows in zip(sizes, keys, strict=True):
            stop = start + len(rows) * np.diff(FIRST)[size] * size
            choices = pooled[start:stop].reshape(-1, size)
            odds[start:stop] = np.rint(
                _ODDS * choices / np.maximum(choices.max(axis=1, keepdims=True), 1e-300)
            ).ravel()
            start = stop
        return policy

    def unpacked(self, policy: Policy) -> Singles:
        strategy: Singles = np.empty_like(self.mean)
        unpack(self.tree.nodes, policy, strategy)
        return strategy

    def _mass(self, seat: int) -> Floats:
        mass: Floats = (self._orders * self._priors[1 - seat]).sum(axis=1)
        return mass

    def _values(self, seat: int, strategy: Singles, *, learning: bool) -> Floats:
        reach, values, scales = np.zeros((3, DEPTH, HANDS))
        reach[0, KEEPS] = self._priors[1 - seat]
        age = max(self.rounds - 1, 0) ** 1.5
        weight, tremble = float(self.rounds**3), _TREMBLE if learning else 1e-12
        run = Pass(
            seat, learning, age / (age + 1), weight, tremble, strategy, self.mean, reach, values, scales
        )
        sweep(self.tree, run, 0, 1.0, 0)
        return values[0, KEEPS]
