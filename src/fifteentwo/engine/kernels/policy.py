"""How a player is expected to peg: by the solution with two players, by learnt weights with more.

Near the finish two players go by learnt weights too. A card has several *traits*, the score sets a *mood* for
each, and the card's appeal is the sum of their products.
"""

from itertools import accumulate
from typing import NamedTuple

from fifteentwo.engine.kernels.chance import scrambled
from fifteentwo.engine.kernels.compiling import Bytes, Floats, Ints, SingleRows, inlined, kernel
from fifteentwo.engine.kernels.hands import CHOICES, COPIES, EMPTY, FIRST, KEPT, RANKS, SIZE, WITH, WITHOUT
from fifteentwo.engine.kernels.pegging import (
    MOVE_BITS,
    Position,
    choices_in,
    count_of,
    points_for,
    times_laid,
    trimmed,
    value_of,
)
from fifteentwo.engine.kernels.race import byte, side_of, still_needed
from fifteentwo.rules.scoring import MAX_COUNT

NO_ROW = -1
FEATURES = 8
FEATURE_VALUES = 1 << 16
SHARES = 2 * KEPT  # the length of the scratch array that `weigh_choices` fills
_RESTS = int(FIRST[KEPT])
_TOSS_UP = 0.4  # a card that seems this many points worse than the best is never chosen on purpose
_LURE = 6  # how much each point on offer draws a player who strays

NEAR = 30  # the finish is any deal in which neither of two players needs more
MOODS = 6
_NEAR_TOSS_UP = 0.15
# Where each feature of a card, and then of the score, starts in the finish's weights.
_TRAITS = (0, *accumulate((768, 6656, 6144, 3744, 64 * _RESTS, 104 * _RESTS, 16 * _RESTS, 1536, 6 * 17)))
SITUATIONS = tuple(accumulate((_TRAITS[-1], 2 * (NEAR + 1) ** 2, 6 * 13 * 13, 6 * 9 * 13)))
PLACES = SITUATIONS[-1]
Traits = tuple[int, int, int, int, int, int, int, int, int]


class Policy(NamedTuple):
    keys: Ints  # a hash table of `position_key`s, 0 where empty
    rows: Ints  # where each key's row starts in `odds`
    odds: Bytes  # a row has, for each hand of the mover's size, the odds of each choice
    weights: SingleRows  # [feature, its value]: points. For two: none, or [place, mood] near the finish
    stray: float  # how often a player just grabs points, or lays any card


@inlined
def position_key(position: Position) -> int:
    """Names a two-player position.

    With two cards in hand, positions share a name if the pile is alike and the other has laid the same ranks.
    """
    if byte(position.left, position.seat) > 2:
        return (position.history << 1 | position.seat) << 2 | 1
    laid, history = EMPTY, position.history
    while history:
        if history >> 4 & 1 != position.seat:
            laid = WITH[laid, (history & 15) - 1]
        history >>= MOVE_BITS
    return (((trimmed(position.pile) << 12 | laid) << 2 | position.passed) << 1 | position.seat) << 2 | 2


@inlined
def slot_of(keys: Ints, key: int) -> int:
    """Where a key is in a hash table, or where it belongs. The table's length is a power of two."""
    slot = scrambled(key) & len(keys) - 1
    while keys[slot] and keys[slot] != key:
        slot = slot + 1 & len(keys) - 1
    return slot


@kernel
def index_rows(keys: Ints, starts: Ints, table: Ints, rows: Ints) -> None:
    for number, key in enumerate(keys):
        slot = slot_of(table, key)
        table[slot], rows[slot] = key, starts[number]


@inlined
def row_of(policy: Policy, position: Position) -> int:
    if position.players > 2 or byte(position.left, position.seat) < 2:
        return NO_ROW
    return int(policy.rows[slot_of(policy.keys, position_key(position))])


@inlined
def place_in_row(hand: int) -> int:
    return int((hand - FIRST[SIZE[hand]]) * SIZE[hand])


@inlined
def _gap(pile: int, depth: int, rank: int) -> int:
    """How far from a rank a card in the pile is: 0 to 6 for three below to three above, else 7."""
    other = pile >> 8 + 4 * depth & 15
    gap = other - rank + 2
    return gap if (other > 0) & (gap >= 0) & (gap <= 6) else 7


@inlined
def features(
    position: Position, hand: int, rank: int, points: int
) -> tuple[int, int, int, int, int, int, int, int]:
    """What is looked at in judging a card. Each feature numbers one combination of facts."""
    players, seat, pile, passed = position[:4]
    rest, count = WITHOUT[hand, rank], count_of(pile) + value_of(rank)
    stage = seat * 3 + SIZE[hand] - 2
    goes = (passed | passed << players) >> seat + 1 & (1 << players - 1) - 1  # clockwise from here
    fit = min(max(MAX_COUNT - count - value_of(rank) + 3, 0), 5)  # the room for cards near this one
    top, second = _gap(pile, 0, rank), _gap(pile, 1, rank)
    known = min(times_laid(position.seen, rank) + COPIES[rest, rank], 3)
    wanted = min((15 if count < 15 else MAX_COUNT) - count, RANKS) - 1  # the rank that makes 15 or 31
    wanted_known = min(times_laid(position.seen, wanted) + COPIES[rest, wanted], 3) if wanted >= 0 else 0
    return (
        (goes * 12 + stage) * 32 + count,
        ((goes * 32 + count) * RANKS + rank) * 8 + top,
        ((((goes & 3) * 6 + fit) * 8 + top) * 8 + second) * 8 + min(points, 7),
        (((stage * RANKS + rank) * 6 + fit) * 4 + known) * 2 + (goes & 1),
        ((goes & 1) * 32 + count) * _RESTS + rest,
        ((count >> 2) * RANKS + rank) * _RESTS + rest,
        (seat * 8 + (count >> 2)) * _RESTS + rest,
        ((stage * 32 + count) * 4 + wanted_known) * 2 + (goes & 1),
    )


@inlined
def appeal(weights: SingleRows, position: Position, hand: int, rank: int, points: int) -> float:
    """The net points that a card is worth, beside the others in the hand."""
    worth = float(points)
    for feature, value in enumerate(features(position, hand, rank, points)):
        worth += weights[feature, value]
    return worth


@inlined
def traits(policy: Policy, row: int, position: Position, hand: int, choice: int, points: int) -> Traits:
    """The places of a card's weights near the finish. The last goes by its odds in the solution."""
    found, starts = features(position, hand, CHOICES[hand, choice] + 0, points), _TRAITS
    odds = 16 if row == NO_ROW else int(policy.odds[row + place_in_row(hand) + choice])
    return (
        starts[0] + found[0],
        starts[1] + found[1],
        starts[2] + found[2],
        starts[3] + found[3],
        starts[4] + found[4],
        starts[5] + found[5],
        starts[6] + found[6],
        starts[7] + found[7],
        starts[8] + (position.seat * 3 + SIZE[hand] - 2) * 17 + odds,
    )


@inlined
def situation(position: Position, hand: int, count: int) -> tuple[int, int, int]:
    """The places of the moods of a player whose hand will count so much."""
    seat, stage = position.seat, position.seat * 3 + SIZE[hand] - 2
    own = min(max(still_needed(position.race, seat), 0), NEAR)
    short, theirs = max(own - count, 0), min(max(still_needed(position.race, 1 - seat), 0), NEAR)
    return (
        SITUATIONS[0] + (seat * (NEAR + 1) + short) * (NEAR + 1) + theirs,
        SITUATIONS[1] + (stage * 13 + min(own, 12)) * 13 + min(theirs, 12),
        SITUATIONS[2] + (stage * 9 + min(short, 8)) * 13 + min(theirs, 12),
    )


@inlined
def appeal_near(weights: SingleRows, moods: tuple[int, int, int], found: Traits) -> float:
    worth = 0.0
    for kind in range(MOODS):
        trait = weights[found[0], kind] + weights[found[1], kind] + weights[found[2], kind]
        trait += weights[found[3], kind] + weights[found[4], kind] + weights[found[5], kind]
        trait += weights[found[6], kind] + weights[found[7], kind] + weights[found[8], kind]
        worth += trait * (weights[moods[0], kind] + weights[moods[1], kind] + weights[moods[2], kind])
    return worth


@inlined
def is_finish(policy: Policy) -> bool:
    return len(policy.weights) == PLACES


@inlined
def weigh_choices(
    policy: Policy, row: int, position: Position, hand: int, count: int, stray: float, shares: Floats
) -> int:
    """Fills in how likely each of a hand's choices is, and returns how many fit. Nobody misses a win.

    What the hand will `count` matters only near the finish.
    """
    choices = choices_in(hand, position.pile)
    if choices < 2:
        shares[0] = 1.0
        return choices
    most, best = 0, -1e9
    for choice in range(choices):
        rank = CHOICES[hand, choice]
        points = points_for(position.pile, rank)
        if position.players > 2 and stray < 1:
            shares[choice] = appeal(policy.weights, position, hand, rank, points)
        elif is_finish(policy) and stray < 1:
            found = traits(policy, row, position, hand, choice, points)
            shares[choice] = appeal_near(policy.weights, situation(position, hand, count), found)
        else:
            shares[choice] = 0 if row == NO_ROW else policy.odds[row + place_in_row(hand) + choice]
        shares[KEPT + choice] = points
        most, best = max(most, points), max(best, shares[choice])
    wins = most > 0 and most >= still_needed(position.race, side_of(position.seat, position.players))
    meant = lured = 0.0
    for choice in range(choices):
        if wins:
            shares[choice] = shares[KEPT + choice] == most
        elif position.players > 2:
            shares[choice] = max(shares[choice] - best + _TOSS_UP, 0.0)
        elif is_finish(policy):
            shares[choice] = max(shares[choice] - best + _NEAR_TOSS_UP, 0.0)
        shares[KEPT + choice] = 1 + _LURE * shares[KEPT + choice]
        meant, lured = meant + shares[choice], lured + shares[KEPT + choice]
    stray = 0.0 if wins else stray if meant else 1.0
    meant, lured = (1 - stray) / max(meant, 1e-9), stray / lured
    for choice in range(choices):
        shares[choice] = meant * shares[choice] + lured * shares[KEPT + choice]
    return choices
