"""All that the engine knows about five-card, and the file that holds it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SHIPPED = Path(__file__).parents[1] / "tables" / "five-card"
FILE = "tables.npz"
PONE, DEALER, CRIB = 0, 1, 2


class Scoring(NamedTuple):
    """What the rules say. Axes are ranks unless named."""

    hands: Array  # the fifteens, pairs and runs in any four cards
    cribs: Array  # and in any five
    pegs: Array  # [choice, the first four cards laid]: what the card of that choice scores
    endings: Array  # [the pone's order, the dealer's]: how the play goes, as a row of `tallies`
    tallies: Array  # [ending, step, seat]: the points pegged so far, from before the lead


class Habits(NamedTuple):
    """How players discard. The first axis is the seat."""

    keeps: Array  # [seat, whether of one suit, three ranks]: how readily such cards are kept
    throws: Array  # [seat, two ranks]
    shows: Array  # [seat or crib, the starter's rank, points]: the chance of that count


class Policy(NamedTuple):
    """The odds of a card at each choice. The axes are the cards laid, that card, and the others held."""

    lead: Array
    reply: Array
    second: Array  # the pone's
    last: Array  # the dealer's second


class Tables(NamedTuple):
    scoring: Scoring
    habits: Habits
    policy: Policy
    wins: Array  # [what the pone needs, what the dealer needs]: the pone's chance before the deal
    skunks: Array  # [the same, seat]: its chance to win by a skunk

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / FILE) as arrays:
            return cls(
                Scoring(*(arrays[name] for name in Scoring._fields)),
                Habits(*(arrays[name].astype(np.float64) for name in Habits._fields)),
                Policy(*(arrays[name] for name in Policy._fields)),
                arrays["wins"].astype(np.float64),
                arrays["skunks"].astype(np.float64),
            )

    def arrays(self) -> Mapping[str, Array]:
        chances = self.habits._asdict() | {"wins": self.wins, "skunks": self.skunks}
        singles = {name: array.astype(np.float32) for name, array in chances.items()}
        return self.scoring._asdict() | self.policy._asdict() | singles


@cache
def shipped() -> Tables:
    return Tables.load(SHIPPED)
