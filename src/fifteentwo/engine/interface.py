"""What the engine for a variant must give. Seats and sides count from the pone, and `needs` is by side.

A *share* is a part of the best ending's worth, and so a chance to win when nothing else is at stake.
A player's *looseness* is what their cards lose, over what laying just any card would: 0 for the expert.
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from fifteentwo.engine.coverage import FIVE_CARD, covered
from fifteentwo.engine.five_card import discards as five_discards
from fifteentwo.engine.five_card import face_up as five_face_up
from fifteentwo.engine.five_card import plays as five_plays
from fifteentwo.engine.kernels.compiling import FloatRows, Floats, Ints
from fifteentwo.engine.six_card import discards as six_discards
from fifteentwo.engine.six_card import face_up as six_face_up
from fifteentwo.engine.six_card import plays as six_plays
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.deal import Deal
from fifteentwo.rules.stakes import Stakes
from fifteentwo.rules.variants import PLAIN, Rules
from fifteentwo.rules.view import View


class Splits(Protocol):
    """The ways to split the cards dealt into a keep and a discard. Arrays have a place for each."""

    @property
    def keeps(self) -> Sequence[Cards]: ...

    @property
    def discards(self) -> Sequence[Cards]: ...

    def means(self) -> tuple[Floats, Floats, Floats, Floats]:
        """The hand, the crib, the net pegging, and the net of all three."""

    def shares(self, splits: Ints, stakes: Stakes, fine: bool) -> tuple[Floats, Floats]:
        """For these splits, and the noise in each. Only `fine` ones are fit to show."""


class Reading(Protocol):
    """What a seat that is to lay a card can make of the deal so far."""

    def values(self, point_worth: float, fine: bool) -> tuple[Floats, Floats, Floats]:
        """For each legal card: its net pegging, its share, and the noise in that."""

    def replies(self, card: Card) -> FloatRows:
        """By seat and rank, the chance that it is the next card laid on this count."""


class Engine(NamedTuple):
    splits: Callable[[View, Collection[Card]], Splits]  # the suits of those cards are unknown
    reading: Callable[[View, Card], Reading]  # with this starter
    counts: Callable[[Cards, Cards, bool], list[int]]  # of a keep with each starter, and whether suits count
    before_deal: Callable[[Rules, Sequence[int]], Floats]  # each side's chance, by the needs
    # Each side's chance after the cut and after each card, seeing every card, in up to so many play-outs.
    face_up: Callable[[Rules, Deal, Sequence[int], int], FloatRows]
    after_cuts: Callable[[Rules, Deal, Sequence[int], Cards, int], FloatRows]  # the first, for each starter
    # Each side's gain by the second choice over the first, where the others are this loose.
    instead: Callable[[View, Cards, Cards, float], Floats]


_ENGINES = {
    PLAIN: Engine(
        six_discards.Splits,
        six_plays.Reading,
        six_discards.counts_of,
        six_face_up.before_deal,
        six_face_up.watch,
        six_face_up.after_cuts,
        six_face_up.instead,
    ),
    FIVE_CARD: Engine(
        five_discards.Splits,
        five_plays.Reading,
        five_discards.counts_of,
        five_face_up.before_deal,
        five_face_up.watch,
        five_face_up.after_cuts,
        five_face_up.instead,
    ),
}


def engine_for(rules: Rules) -> Engine:
    return _ENGINES[covered(rules).variant]
