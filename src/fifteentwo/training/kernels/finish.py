"""Imagined deals between two players who are near home."""

from typing import NamedTuple

from fifteentwo.engine.kernels.chance import scrambled
from fifteentwo.engine.kernels.compiling import FloatBlock, FloatRows, inlined, kernel
from fifteentwo.engine.kernels.deals import (
    ALL_SEATS,
    Table,
    after_show,
    count_hands,
    crib_of,
    deal_round,
    drawn,
    hands_of,
    played_out,
    with_counts,
)
from fifteentwo.engine.kernels.hands import FIRST, HANDS, KEPT
from fifteentwo.engine.kernels.pegging import Position, opening, with_hand
from fifteentwo.engine.kernels.policy import Policy
from fifteentwo.engine.kernels.race import NOBODY, WinTable, chance_after
from fifteentwo.engine.kernels.show import CARDS, DECK, held_of, shown, ways, with_card


class Setting(NamedTuple):
    """Players at some score, and what follows a deal that none of them wins in."""

    worth: FloatRows
    policy: Policy
    wins: WinTable
    needs: int


@inlined
def dealt_and_cut(setting: Setting, key: int, table: Table) -> tuple[Position, int, int]:
    """Deals, discards and cuts. Gives the opening, the starter, and the cards from which it was cut."""
    unseen = deal_round(setting.worth, NOBODY, DECK, key, table.dealt)
    starter = drawn(unseen, key - 1)
    count_hands(table, starter)
    return opening(len(setting.worth), setting.needs, starter), starter, unseen


@kernel
def pones_chance(setting: Setting, deals: int, seed: int, table: Table) -> float:
    won = 0.0
    for deal in range(deals):
        key = scrambled(seed + deal)
        start, starter, _ = dealt_and_cut(setting, key, table)
        hands = with_counts(hands_of(table.dealt), table.counts)
        race = played_out(setting.policy, start, hands, ALL_SEATS, ~key, table.shares)
        crib = shown(crib_of(table.dealt, NOBODY), starter, True)
        won += chance_after(setting.wins, after_show(race, table.counts, crib), 0)
    return won / deals


@kernel
def try_splits(setting: Setting, seat: int, seed: int, table: Table, trials: FloatBlock) -> None:
    """[deal, split]: the keep, the throw, what the keep counted, and this seat's chance after the deal."""
    own = table.dealt[seat]
    for deal in range(len(trials)):
        key, split = scrambled(seed + deal), 0
        start, starter, _ = dealt_and_cut(setting, key, table)
        hands, others = hands_of(table.dealt), crib_of(table.dealt, seat)
        for first in range(len(own)):
            for second in range(first):
                keep = thrown = held_of(table.dealt, seat, 0, 0)
                for place, card in enumerate(own):
                    if place in (first, second):
                        thrown = with_card(thrown, card)
                    else:
                        keep = with_card(keep, card)
                table.counts[seat] = shown(keep, starter, False)
                held = with_counts(with_hand(hands, seat, keep.hand), table.counts)
                race = played_out(setting.policy, start, held, ALL_SEATS, ~key, table.shares)
                crib = shown(with_card(with_card(others, own[first]), own[second]), starter, True)
                trial, split = trials[deal, split], split + 1
                trial[0], trial[1], trial[2] = keep.hand, thrown.hand, table.counts[seat]
                trial[3] = chance_after(setting.wins, after_show(race, table.counts, crib), seat)


@kernel
def race_keeps(setting: Setting, seat: int, deals: int, seed: int, table: Table, sums: FloatRows) -> None:
    """Plays every keep against the same deals. Adds up who pegs out: the pone, the dealer, or nobody."""
    start = opening(2, setting.needs, CARDS - 1)  # a king is cut
    for deal in range(deals):
        key = scrambled(seed + deal)
        unseen = deal_round(setting.worth, seat, DECK, key, table.dealt)
        table.counts[seat], table.counts[1 - seat] = 2, 2 + deal % 8
        hands = with_counts(hands_of(table.dealt), table.counts)
        for keep in range(FIRST[KEPT], HANDS):
            held = with_hand(hands, seat, keep)
            race = played_out(setting.policy, start, held, ALL_SEATS, ~key, table.shares)
            sums[keep, race.winner] += ways(keep, unseen)
