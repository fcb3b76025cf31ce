"""The play, as everyone at the table sees it. Saying go is a move, like laying a rank."""

from typing import NamedTuple

from fifteentwo.engine.kernels.compiling import inlined, kernel
from fifteentwo.engine.kernels.hands import FITTING, JACK, KEPT, TEN, WITH
from fifteentwo.engine.kernels.race import NOBODY, Race, awarded, byte, side_of
from fifteentwo.rules.scoring import MAX_COUNT

MOVE_BITS = 6
HAND_BITS = 12
_SEVEN_CARDS = (1 << 28) - 1  # no run is longer


class Position(NamedTuple):
    players: int
    seat: int  # to move
    pile: int  # the count in the low byte, then four bits for each rank + 1, the latest lowest
    passed: int  # a bit for each seat that has said go in this count, or has no cards
    left: int  # a byte for each seat: its cards in hand; 0 once the play is over
    history: int  # MOVE_BITS for each card, the latest lowest: 16 × seat + rank + 1
    seen: int  # four bits for each rank: how many have been laid
    laid: int  # HAND_BITS for each seat: the ranks that it has laid
    cut: int  # the starter's rank
    race: Race


@inlined
def hand_at(hands: int, seat: int) -> int:
    return hands >> HAND_BITS * seat & (1 << HAND_BITS) - 1


@inlined
def with_hand(hands: int, seat: int, hand: int) -> int:
    return hands + (hand - hand_at(hands, seat) << HAND_BITS * seat)


@kernel
def opening(players: int, needs: int, starter: int) -> Position:
    """Once any heels are pegged."""
    race = awarded(Race(needs, 0, NOBODY), side_of(players - 1, players), 2 * (starter >> 2 == JACK))
    return Position(players, 0, 0, 0, KEPT * 0x01010101 >> 8 * (4 - players), 0, 0, 0, starter >> 2, race)


@inlined
def count_of(pile: int) -> int:
    return pile & 0xFF


@inlined
def value_of(rank: int) -> int:
    return min(rank + 1, TEN)


@inlined
def times_laid(seen: int, rank: int) -> int:
    return seen >> 4 * rank & 15


@inlined
def last_seat(position: Position) -> int:
    return position.history >> 4 & 3


@inlined
def choices_in(hand: int, pile: int) -> int:
    """How many of a hand's ranks fit."""
    return int(FITTING[hand, min(MAX_COUNT - count_of(pile), TEN)])


@kernel
def stacked(pile: int, rank: int) -> int:
    return ((pile >> 8 << 4 | rank + 1) & _SEVEN_CARDS) << 8 | count_of(pile) + value_of(rank)


@kernel
def points_for(pile: int, rank: int) -> int:
    """What a rank scores on a pile, a go aside."""
    count = count_of(pile) + value_of(rank)
    points = 2 * ((count == 15) | (count == MAX_COUNT))
    below, cards = pile >> 8, 1
    if below & 15 == rank + 1:
        while below & 15 == rank + 1:
            below, cards = below >> 4, cards + 1
        return points + cards * (cards - 1)
    ranks, run = 2 << rank, 0
    while below and not ranks >> (below & 15) & 1:
        ranks, below, cards = ranks | 1 << (below & 15), below >> 4, cards + 1
        if (cards >= 3) & (ranks == (ranks & -ranks) * ((1 << cards) - 1)):
            run = cards
    return points + run


@inlined
def trimmed(pile: int) -> int:
    """The pile without the cards that are too deep to score with either of the next two."""
    below, top = pile >> 8, pile >> 8 & 15
    ranks = cards = alike = depth = high = 0
    low = 15
    while top and below >> 4 * alike & 15 == top:
        alike += 1
    while below and not ranks >> (below & 15) & 1:
        low, high = min(low, below & 15), max(high, below & 15)
        ranks, below, cards = ranks | 1 << (below & 15), below >> 4, cards + 1
        if high - low + 1 - cards <= 2:
            depth = cards
    return pile & (1 << 8 + 4 * max(depth, alike)) - 1


@inlined
def _turn_passed(position: Position) -> Position:
    """Gives the turn to the next seat that may play. If there is none, gives the go and starts a count."""
    players, seat, pile, passed, left, history, seen, laid, cut, race = position
    if passed == (1 << players) - 1:
        seat = last_seat(position)
        race = awarded(race, side_of(seat, players), count_of(pile) < MAX_COUNT)
        pile = passed = 0
        for each in range(players):
            passed |= (byte(left, each) == 0) << each
    while left:
        seat = seat + 1 if seat + 1 < players else 0
        if not passed >> seat & 1:
            break
    return Position(players, seat, pile, passed, left, history, seen, laid, cut, race)


@inlined
def after_card(position: Position, rank: int) -> Position:
    players, seat, pile, passed, left, history, seen, laid, cut, race = position
    race = awarded(race, side_of(seat, players), points_for(pile, rank))
    pile, left = stacked(pile, rank), left - (1 << 8 * seat)
    passed = (1 << players) - 1 if count_of(pile) == MAX_COUNT else passed | (byte(left, seat) == 0) << seat
    history, seen = history << MOVE_BITS | seat << 4 | rank + 1, seen + (1 << 4 * rank)
    laid = with_hand(laid, seat, WITH[hand_at(laid, seat), rank])
    return _turn_passed(Position(players, seat, pile, passed, left, history, seen, laid, cut, race))


@inlined
def after_go(position: Position) -> Position:
    players, seat, pile, passed, left, history, seen, laid, cut, race = position
    return _turn_passed(
        Position(players, seat, pile, passed | 1 << seat, left, history, seen, laid, cut, race)
    )
