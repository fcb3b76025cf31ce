"""Solves the two-player play for points, by discounted CFR (Brown and Sandholm, 2019)."""

from collections.abc import Mapping
from math import perm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.kernels.compiling import FloatRows, Floats, Singles
from fifteentwo.engine.kernels.hands import COPIES, HANDS, KEEPS, KEPT, RANKS, SUITS, WAYS
from fifteentwo.engine.kernels.pegging import opening
from fifteentwo.engine.kernels.race import FAR
from fifteentwo.engine.kernels.show import NO_CARD
from fifteentwo.engine.model import Habits
from fifteentwo.training.kernels.regrets import DEPTH, Pass, sweep
from fifteentwo.training.kernels.tree import LAST_HANDS, NODE, Growth, Tree, grow

ALL_RANKS = tuple(range(RANKS))
_MOST_NODES = 1 << 23
_MOST_ENDINGS = 1 << 18
_TREMBLE = 1e-6
_NOTHING = np.zeros(0, np.float32)


class Solver:
    """Suits do not matter in the play, so a keep is its ranks. Tests use a deck of fewer `ranks`."""

    def __init__(self, habits: Habits, ranks: tuple[int, ...] = ALL_RANKS) -> None:
        tree = Tree(
            np.zeros(_MOST_NODES, NODE), np.zeros((_MOST_ENDINGS, 2, LAST_HANDS, LAST_HANDS), np.int8)
        )
        keys, numbers = np.zeros((2, 2 * _MOST_ENDINGS), np.int64)
        growth = Growth(sum(1 << rank for rank in ranks), np.zeros(3, np.int64), keys, numbers)
        grow(tree, growth, opening(2, FAR, NO_CARD), 0)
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

    def choice_values(self, strategy: Singles) -> Singles:
        """Of each choice of either seat, if it replies best from there on to the other's strategy."""
        found: Singles = np.zeros_like(strategy)
        for seat in (0, 1):
            self._values(seat, strategy, learning=False, found=found)
        return found

    def _mass(self, seat: int) -> Floats:
        mass: Floats = (self._orders * self._priors[1 - seat]).sum(axis=1)
        return mass

    def _values(self, seat: int, strategy: Singles, *, learning: bool, found: Singles = _NOTHING) -> Floats:
        reach, values, scales = np.zeros((3, DEPTH, HANDS))
        reach[0, KEEPS] = self._priors[1 - seat]
        age = max(self.rounds - 1, 0) ** 1.5
        weight, tremble = float(self.rounds**3), _TREMBLE if learning else 1e-12
        mean = self.mean if learning else found
        run = Pass(seat, learning, age / (age + 1), weight, tremble, strategy, mean, reach, values, scales)
        sweep(self.tree, run, 0, 1.0, 0)
        return values[0, KEEPS]
