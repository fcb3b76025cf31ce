"""What hands and cribs count, many at a time. The last axis of an array of cards runs through one set."""

from functools import cache, reduce
from itertools import combinations
from math import prod

import numpy as np

from fifteentwo.engine.five_card.tables import Array, Scoring
from fifteentwo.engine.seating import NUMBER
from fifteentwo.rules.cards import Cards

RANKS, SUITS, JACK = 13, 4, 10
CARDS = RANKS * SUITS
KEPT, THROWN = 3, 2
HAND_COUNTS, CRIB_COUNTS = 21, 30  # four fives make 20
VALUES = np.minimum(np.arange(RANKS) + 1, 10)

# For each way to split the cards dealt, the places of those kept and of those thrown.
KEEPS = np.array(list(combinations(range(KEPT + THROWN), KEPT)))
THROWS = np.array(list(combinations(range(KEPT + THROWN), THROWN))[::-1])


def numbers_of(cards: Cards) -> Array:
    return np.array([NUMBER[card] for card in cards], np.intp)


def each_of(cards: Array) -> tuple[Array, ...]:
    """The first card of every set, then the second, and so on."""
    return tuple(cards[..., place] for place in range(cards.shape[-1]))


def ranks_of(cards: Array) -> tuple[Array, ...]:
    return each_of(cards // SUITS)


def suit_of(cards: Array) -> Array:
    return cards & SUITS - 1  # far quicker than a remainder


def of_suit(cards: Array, other: Array) -> Array:
    """Whether they all share that card's suit."""
    suit = suit_of(other)
    return np.asarray(reduce(np.logical_and, (suit_of(card) == suit for card in each_of(cards))))


def is_flush(cards: Array) -> Array:
    return of_suit(cards, cards[..., 0])


def has_nobs(cards: Array, starters: Array) -> Array:
    jacks = JACK * SUITS + suit_of(starters)
    return np.asarray(reduce(np.logical_or, (card == jacks for card in each_of(cards))))


def count_hands(scoring: Scoring, hands: Array, starters: Array, suited: Array | bool = True) -> Array:
    """Only hands that are `suited`, with every suit known, can be flushes."""
    flush = suited * (KEPT * is_flush(hands) + of_suit(hands, starters))
    return np.asarray(scoring.hands[*ranks_of(hands), starters // SUITS] + flush + has_nobs(hands, starters))


def count_cribs(scoring: Scoring, cribs: Array, starters: Array) -> Array:
    flush = 5 * of_suit(cribs, starters)
    return np.asarray(scoring.cribs[*ranks_of(cribs), starters // SUITS] + flush + has_nobs(cribs, starters))


def spread_cribs(
    scoring: Scoring, readiness: Array, own: Array, starters: Array, unseen: Array, suited: Array
) -> Array:
    """[own throw, starter, points]: the chance of that count, as the other player throws unseen cards."""
    theirs, cuts = sets_of(unseen, THROWN), starters[:, None]
    weights = readiness[ranks_of(theirs)] * (theirs[:, 0] != cuts) * (theirs[:, 1] != cuts)
    # Their throws differ only by ranks, nobs and the chance of a flush, and there are far fewer of those.
    kinds = (
        np.arange(len(starters))[:, None],
        *ranks_of(theirs),
        has_nobs(theirs, cuts),
        of_suit(theirs, cuts),
    )
    by_kind = added_up(kinds, (len(starters), RANKS, RANKS, 2, 2), weights)
    cut, low, high, nobs, matched = found = np.nonzero(by_kind)

    own = own[:, None]
    flush = (suited[:, None] & of_suit(own, starters)).take(cut, axis=1) * (5 * matched)
    others = (low * RANKS + high) * RANKS + starters[cut] // SUITS
    by_rank = scoring.cribs[ranks_of(own[:, 0])].reshape(len(own), -1).take(others, axis=1)
    points = by_rank + flush + nobs + has_nobs(own, starters).take(cut, axis=1)
    shape = len(own), len(starters), CRIB_COUNTS
    spread = added_up((np.arange(len(own))[:, None], cut, points), shape, by_kind[found])
    return np.asarray(spread / spread.sum(axis=2, keepdims=True))


def sets_of(cards: Array, size: int) -> Array:
    """Every set of so many of these cards."""
    return np.asarray(cards[_places(len(cards), size)])


def added_up(places: tuple[Array, ...], shape: tuple[int, ...], weights: Array | float = 1.0) -> Array:
    """An array of this shape, with each weight added at its place."""
    flat = np.zeros((), np.intp)
    for along, length in zip(places, shape, strict=True):
        flat = flat * length + along
    flat, weights = np.broadcast_arrays(flat, weights)
    return np.bincount(flat.ravel().astype(np.intp, copy=False), weights.ravel(), prod(shape)).reshape(shape)


@cache
def _places(cards: int, size: int) -> Array:
    return np.array(list(combinations(range(cards), size)), np.intp, order="F")
