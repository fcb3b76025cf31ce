"""Imagined deals between two players who are near home."""

from typing import NamedTuple

from fifteentwo.engine.kernels.chance import scrambled
from fifteentwo.engine.kernels.compiling import FloatBlock, FloatRows, IntRows, inlined, kernel
from fifteentwo.engine.kernels.deals import (
    ALL_SEATS,
    Table,
    after_cut,
    after_move,
    after_show,
    chosen,
    count_at,
    count_hands,
    crib_of,
    deal_round,
    drawn,
    hand_at,
    hands_of,
    played_out,
    with_counts,
    with_hand,
)
from fifteentwo.engine.kernels.hands import CHOICES, FIRST, HANDS, KEPT
from fifteentwo.engine.kernels.pegging import Position, choices_in, opening, points_for
from fifteentwo.engine.kernels.policy import MOODS, Policy, appeal_near, row_of, situation, traits
from fifteentwo.engine.kernels.race import NOBODY, Race, WinTable, awarded, chance_after
from fifteentwo.engine.kernels.show import DECK, held_of, shown, ways, with_card

_POINTS_IN_A_WIN = 20  # about, near the finish: it puts a card's appeal on the usual scale
_MOOD_STEP = 0.5  # beside a trait's


class Ending(NamedTuple):
    """Two players at some score, and what follows a deal that neither wins in."""

    worth: FloatRows
    policy: Policy
    wins: WinTable
    needs: int


@inlined
def _cut(ending: Ending, key: int, table: Table) -> tuple[Position, int, int]:
    """Deals, discards and cuts. Gives the opening, the starter, and the cards from which it was cut."""
    unseen = deal_round(ending.worth, NOBODY, DECK, key, table.dealt)
    starter = drawn(unseen, key - 1)
    count_hands(table, starter)
    return opening(2, after_cut(Race(ending.needs, 0, NOBODY), 2, starter)), starter, unseen


@kernel
def pones_chance(ending: Ending, deals: int, seed: int, table: Table) -> float:
    won = 0.0
    for deal in range(deals):
        key = scrambled(seed + deal)
        start, starter, _ = _cut(ending, key, table)
        hands = with_counts(hands_of(table.dealt), table.counts)
        race = played_out(ending.policy, start, hands, ALL_SEATS, ~key, table.shares)
        crib = shown(crib_of(table.dealt, NOBODY), starter, True)
        won += chance_after(ending.wins, after_show(race, table.counts, crib), 0)
    return won / deals


@kernel
def try_splits(ending: Ending, seat: int, seed: int, table: Table, trials: FloatBlock) -> None:
    """[deal, split]: the keep, the throw, what the keep counted, and this seat's chance after the deal."""
    own = table.dealt[seat]
    for deal in range(len(trials)):
        key, split = scrambled(seed + deal), 0
        start, starter, _ = _cut(ending, key, table)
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
                race = played_out(ending.policy, start, held, ALL_SEATS, ~key, table.shares)
                crib = shown(with_card(with_card(others, own[first]), own[second]), starter, True)
                trial, split = trials[deal, split], split + 1
                trial[0], trial[1], trial[2] = keep.hand, thrown.hand, table.counts[seat]
                trial[3] = chance_after(ending.wins, after_show(race, table.counts, crib), seat)


@kernel
def race_keeps(ending: Ending, seat: int, deals: int, seed: int, table: Table, sums: FloatRows) -> None:
    """Plays every keep against the same deals. Adds up who pegs out: the pone, the dealer, or nobody."""
    start = opening(2, Race(ending.needs, 0, NOBODY))
    for deal in range(deals):
        key = scrambled(seed + deal)
        unseen = deal_round(ending.worth, seat, DECK, key, table.dealt)
        table.counts[seat], table.counts[1 - seat] = 2, 2 + deal % 8
        hands = with_counts(hands_of(table.dealt), table.counts)
        for keep in range(FIRST[KEPT], HANDS):
            held = with_hand(hands, seat, keep)
            race = played_out(ending.policy, start, held, ALL_SEATS, ~key, table.shares)
            sums[keep, race.winner] += ways(keep, unseen)


@inlined
def _judged(ending: Ending, race: Race, seat: int, own: int, shows: IntRows) -> float:
    """The mean over several starters for what this seat cannot see, which takes much luck out of a lesson."""
    chance = 0.0
    for show in range(len(shows)):
        pone, dealer = (shows[show, 0], own) if seat else (own, shows[show, 1])
        chance += chance_after(ending.wins, awarded(awarded(race, 0, pone), 1, dealer + shows[show, 2]), seat)
    return chance / len(shows)


@inlined
def _learn_choice(
    ending: Ending, position: Position, hands: int, key: int, step: float, shows: IntRows, scratch: FloatRows
) -> None:
    """Plays each choice out, and moves the weights towards the differences between the results."""
    policy, seat, errors = ending.policy, position.seat, scratch[1]
    hand, own, row = hand_at(hands, seat), count_at(hands, seat), row_of(policy, position)
    choices, weights, moods = choices_in(hand, position.pile), policy.weights, situation(position, hand, own)
    for choice, rank in enumerate(CHOICES[hand, :choices]):
        after, rest = after_move(position, hands, rank)
        race = played_out(policy, after, rest, ALL_SEATS, key, scratch[0])
        found = traits(policy, row, position, hand, choice, points_for(position.pile, rank))
        errors[choice] = _POINTS_IN_A_WIN * _judged(ending, race, seat, own, shows)
        errors[choice] -= appeal_near(weights, moods, found)
    shared = sum(errors[:choices]) / choices
    for choice, rank in enumerate(CHOICES[hand, :choices]):
        found = traits(policy, row, position, hand, choice, points_for(position.pile, rank))
        error = step * (errors[choice] - shared)
        for kind in range(MOODS):
            mood = trait = 0.0
            for place in moods:
                mood += weights[place, kind]
            for place in found:
                trait += weights[place, kind]
                weights[place, kind] += error * mood
            for place in moods:
                weights[place, kind] += _MOOD_STEP * error * trait


@kernel
def learn_finish(
    ending: Ending, deals: int, seed: int, step: float, table: Table, shows: IntRows, scratch: FloatRows
) -> None:
    for deal in range(deals):
        key = scrambled(seed + deal)
        position, _, unseen = _cut(ending, key, table)
        hands, crib = with_counts(hands_of(table.dealt), table.counts), crib_of(table.dealt, NOBODY)
        for show in range(len(shows)):
            starter = drawn(unseen, key - 2 - show)
            count_hands(table, starter)
            shows[show, 0], shows[show, 1] = table.counts[0], table.counts[1]
            shows[show, 2] = shown(crib, starter, True)
        while position.left and position.race.winner == NOBODY:
            if choices_in(hand_at(hands, position.seat), position.pile) > 1:
                _learn_choice(
                    ending, position, hands, scrambled(key ^ position.history), step, shows, scratch
                )
            rank = chosen(ending.policy, position, hands, 0, ~key, table.shares)
            position, hands = after_move(position, hands, rank)
