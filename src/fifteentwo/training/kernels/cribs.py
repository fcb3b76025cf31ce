"""Cribs as they fall in whole deals."""

from fifteentwo.engine.kernels.chance import scrambled
from fifteentwo.engine.kernels.compiling import FloatRows, IntRows, kernel
from fifteentwo.engine.kernels.deals import crib_of, deal_round, drawn
from fifteentwo.engine.kernels.show import DECK, Held, joined, shown


@kernel
def count_cribs(
    worth: FloatRows, seat: int, throws: IntRows, deals: int, seed: int, dealt: IntRows, sums: FloatRows
) -> None:
    """Tries each throw, a `Held`, in the deals that leave its cards free. Adds up points and deals."""
    for deal in range(deals):
        key = scrambled(seed + deal)
        unseen = deal_round(worth, seat, DECK, key, dealt)
        starter, others = drawn(unseen, key - 1), crib_of(dealt, seat)
        for throw in range(len(throws)):
            hand, cards = throws[throw, 0], throws[throw, 1]
            if cards & unseen == cards and not cards >> starter & 1:
                sums[throw, 0] += shown(Held(joined(others.hand, hand), others.cards | cards), starter, True)
                sums[throw, 1] += 1
