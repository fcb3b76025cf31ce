"""How the other player is taken to peg, and the search for the best answer to that."""

from functools import lru_cache
from itertools import permutations

import numpy as np

from fifteentwo.engine.five_card.show import (
    HAND_COUNTS,
    KEPT,
    RANKS,
    added_up,
    count_hands,
    each_of,
    is_flush,
    ranks_of,
    sets_of,
)
from fifteentwo.engine.five_card.tables import DEALER, PONE, Array, Policy, Scoring, Tables, shipped

ORDERS = np.array(list(permutations(range(KEPT)))).reshape(KEPT, KEPT - 1, KEPT)  # [first, second, places]
HELD = (3, 3, 2, 2)  # at each choice
FAR_FROM_HOME = 15  # holes: more than a seat's first two cards can peg
_OVER_A_MISS = 1000  # how much likelier a card is for winning the game


def choices(by_card: Array, held: int) -> Array:
    """The same array for each card that might be laid instead. Its last axes are the cards held."""
    return np.stack([by_card.swapaxes(-held, place) for place in range(-held, 0)])


def shares(appeal: Array, held: int) -> Array:
    """Odds in proportion to the appeal, or even where no card has any."""
    whole = choices(appeal, held).sum(axis=0)
    return np.asarray(np.divide(appeal, whole, out=np.full(appeal.shape, 1 / held), where=whole > 0))


def pegs_at(scoring: Scoring, choice: int) -> Array:
    """What the card scores, with axes that fit the policy's."""
    pegs = scoring.pegs[choice][(..., *(0,) * (len(HELD) - 1 - choice))]
    return np.asarray(pegs.reshape(pegs.shape + (1,) * (HELD[choice] - 1)))


def plan_of(policy: Policy, seat: int) -> Array:
    """[the other's first two cards, this seat's order]: the odds of that order."""
    if seat == DEALER:
        return np.asarray(np.einsum("axyz,axbyz->abxyz", shares(policy.reply, 3), shares(policy.last, 2)))
    plan = np.einsum("abc,axbc->xabc", shares(policy.lead, 3), shares(policy.second, 2))
    return np.broadcast_to(plan[:, None], (RANKS, *plan.shape))


def expected_plan(seat: int, need: int) -> Array:
    """The plan of a player who needs this much as the play begins, and so will not miss a card that wins."""
    return _expected_plan(seat, min(need, FAR_FROM_HOME))


@lru_cache(maxsize=8)
def _expected_plan(seat: int, need: int) -> Array:
    scoring, odds = shipped().scoring, list(shipped().policy)
    first, second = pegs_at(scoring, seat), pegs_at(scoring, seat + 2)
    for choice, pegged in ((seat, first), (seat + 2, first[..., None] + second)):
        odds[choice] = odds[choice] * np.where(pegged >= need, _OVER_A_MISS, 1.0)
    return plan_of(Policy(*odds), seat)


def lines_of(plans: tuple[Array, Array], pone: Array, dealer: Array) -> tuple[tuple[Array, ...], Array]:
    """For these ranks face up, all six cards and the odds, by [..., the pone's order, the dealer's]."""
    orders = ORDERS.reshape(-1, KEPT)
    ours, theirs = each_of(pone[..., orders[:, None]]), each_of(dealer[..., orders[None]])
    return (*ours, *theirs), plans[PONE][*theirs[:2], *ours] * plans[DEALER][*ours[:2], *theirs]


def believed(tables: Tables, seat: int, laid: Array, possible: Array, starter: int | None = None) -> Array:
    """[the seat's order, what it counts]: weights that go by its discarding alone.

    The axes of the cards `laid` have one place, and so has the last without a starter.
    """
    held = sets_of(possible, KEPT - len(laid))
    hands = np.column_stack([np.broadcast_to(laid, (len(held), len(laid))), held])
    weights = tables.habits.keeps[seat][is_flush(hands).astype(np.intp), *ranks_of(hands)]
    counts = np.zeros(1, int) if starter is None else count_hands(tables.scoring, hands, np.array([starter]))
    sizes = (RANKS,) * held.shape[1] + (1 if starter is None else HAND_COUNTS,)
    rising = added_up((*ranks_of(held), counts), sizes, weights)
    last = held.shape[1]
    every = np.sum([rising.transpose(*order, last) for order in permutations(range(last))], axis=0)
    return np.asarray(every.reshape((1,) * len(laid) + sizes))


def endings_for(scoring: Scoring, seat: int) -> Array:
    """[this seat's order, the other's]"""
    return scoring.endings if seat == PONE else scoring.endings.transpose(3, 4, 5, 0, 1, 2)


def net_pegging(scoring: Scoring, seat: int) -> Array:
    """By ending."""
    return np.asarray(scoring.tallies[:, -1, seat] - scoring.tallies[:, -1, 1 - seat], np.float64)


def best_second(seat: int, worths: Array) -> Array:
    """Chooses a second card, once for all the hands that the seat cannot yet tell apart.

    From weighed `worths` by [..., own second card, the other's order] to [..., the lead]. The pone, whose
    first card follows no lead, has one place there.
    """
    seen = worths.sum(axis=-1) if seat == DEALER else worths.sum(axis=(-2, -1))[..., None, :]
    return np.asarray(seen.max(axis=-3).sum(axis=-1))
