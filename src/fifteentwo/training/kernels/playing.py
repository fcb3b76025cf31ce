"""Many imagined deals, and what can be counted or learnt from them."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.kernels.chance import scrambled
from fifteentwo.engine.kernels.compiling import FloatBlock, FloatRows, inlined, kernel
from fifteentwo.engine.kernels.deals import (
    ALL_SEATS,
    Table,
    after_move,
    chosen,
    count_hands,
    crib_of,
    deal_round,
    drawn,
    drawn_kinds,
    hands_of,
    own_seats,
    played_out,
)
from fifteentwo.engine.kernels.hands import FIRST, HANDS, KEPT
from fifteentwo.engine.kernels.pegging import opening, with_hand
from fifteentwo.engine.kernels.policy import Policy
from fifteentwo.engine.kernels.race import FAR, NOBODY, Race, awarded, byte, side_of
from fifteentwo.engine.kernels.show import DECK, NO_CARD, held_of, is_flush, shown, ways

MOST_SCORED = 63  # by a side in a deal; more is too rare to matter
Tally = Annotated[NDArray[np.float64], np.float64, 4]


@kernel
def count_keeps(
    worth: FloatRows, deals: int, seed: int, table: Table, keeps: FloatBlock, cribs: FloatRows
) -> None:
    """Counts each seat's keeps, plain and flush, and the ranks that it finds in the crib beside its own."""
    for deal in range(deals):
        deal_round(worth, NOBODY, DECK, scrambled(seed + deal), table.dealt)
        for seat in range(len(worth)):
            keep = held_of(table.dealt, seat, 0, KEPT)
            keeps[int(is_flush(keep.cards)), seat, keep.hand] += 1
            cribs[seat, crib_of(table.dealt, seat).hand] += 1
            cribs[seat, crib_of(table.dealt, NOBODY).hand] += 1


@kernel
def peg_keeps(
    worth: FloatRows, policy: Policy, seat: int, deals: int, seed: int, table: Table, sums: FloatRows
) -> None:
    """Plays every keep against the same deals. Adds up each side's pegging and, last, the deals' weight."""
    start, steady = opening(len(worth), FAR, NO_CARD), own_seats(seat, len(worth))
    for deal in range(deals):
        key = scrambled(seed + deal)
        unseen = deal_round(worth, seat, DECK, key, table.dealt)
        hands, kinds = hands_of(table.dealt), drawn_kinds(policy, steady, key)
        for keep in range(FIRST[KEPT], HANDS):
            weight = ways(keep, unseen)
            if weight:
                race = played_out(policy, start, with_hand(hands, seat, keep), kinds, ~key, table.shares)
                for side in range(sums.shape[1] - 1):
                    sums[keep, side] += weight * byte(race.scored, side)
                sums[keep, -1] += weight


@inlined
def _tally(before: Race, after: Race, finishes: Tally) -> None:
    """Marks each hole that a side reaches, with the holes that the others must need to be still short."""
    for side in range(finishes.shape[3]):
        for hole in range(byte(before.scored, side) + 1, min(byte(after.scored, side), MOST_SCORED) + 1):
            needs = before.scored + 0x010101 + (hole - byte(before.scored, side) - 1 << 8 * side)
            first, second = min(byte(needs, 0), MOST_SCORED), min(byte(needs, 1), MOST_SCORED)
            finishes[first, second, min(byte(needs, 2), finishes.shape[2] - 1), side] += 1


@kernel
def count_outcomes(
    worth: FloatRows, policy: Policy, deals: int, seed: int, table: Table, totals: FloatBlock, finishes: Tally
) -> None:
    """Counts the deals by each side's total, and by who would go out first at any scores."""
    players = len(worth)
    for deal in range(deals):
        key = scrambled(seed + deal)
        starter = drawn(deal_round(worth, NOBODY, DECK, key, table.dealt), key - 1)
        race, hands = Race(FAR, 0, NOBODY), hands_of(table.dealt)
        position = opening(players, FAR, starter)
        _tally(race, position.race, finishes)
        while position.left:
            race = position.race
            rank = chosen(policy, position, hands, ALL_SEATS, ~key, table.shares)
            position, hands = after_move(position, hands, rank)
            _tally(race, position.race, finishes)
        race = position.race
        count_hands(table, starter)
        table.counts[-1] += shown(crib_of(table.dealt, NOBODY), starter, True)
        for seat in range(players):
            before, race = race, awarded(race, side_of(seat, players), table.counts[seat])
            _tally(before, race, finishes)
        first, second = min(byte(race.scored, 0), MOST_SCORED), min(byte(race.scored, 1), MOST_SCORED)
        totals[first, second, min(byte(race.scored, 2), MOST_SCORED)] += 1
