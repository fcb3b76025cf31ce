"""The public tree of the two-player play: every sequence of ranks laid and goes."""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.kernels.compiling import Ints, inlined, kernel
from fifteentwo.engine.kernels.deals import GO, after_move
from fifteentwo.engine.kernels.hands import CHOICES, FIRST, RANKS, SUITS, TEN
from fifteentwo.engine.kernels.pegging import (
    Position,
    after_card,
    after_go,
    choices_in,
    count_of,
    hand_at,
    last_seat,
    times_laid,
    trimmed,
    value_of,
    with_hand,
)
from fifteentwo.engine.kernels.policy import position_key, slot_of
from fifteentwo.engine.kernels.race import byte, net_points
from fifteentwo.rules.scoring import MAX_COUNT

NO_CHILD = 0  # the root is nobody's child
LAST_HANDS = RANKS + 1  # no card, or one
NODE = np.dtype(
    [
        ("key", np.int64),
        ("seen", np.int64),
        ("pile", np.int64),
        ("start", np.int64),  # of its numbers: for each rank that can be laid, one for each rest of the hand
        ("visits", np.float64),  # how likely chance and the other player are to come here
        ("children", np.int32, RANKS + 1),  # by rank, then GO: a node, or an ending's complement (~)
        ("net", np.int8, RANKS + 1),  # the pone's net points on reaching each child
        ("left", np.int8, 2),
        ("seat", np.int8),
    ],
    align=True,
)
Nodes = Annotated[NDArray[np.void], NODE, 1]
Endings = Annotated[NDArray[np.int8], np.int8, 4]
NODES_USED, NUMBERS_USED, ENDINGS_USED = range(3)


class Tree(NamedTuple):
    nodes: Nodes
    endings: Endings  # [ending, seat, the other's hand, its own]: its net points, once nobody has a choice


class Growth(NamedTuple):
    ranks: int  # a bit for each rank in the deck
    used: Ints
    ending_keys: Ints  # a hash table, since most endings are alike
    ending_numbers: Ints


@inlined
def _ending(tree: Tree, growth: Growth, position: Position) -> int:
    key = ((trimmed(position.pile) << 16 | position.left) << 2 | position.passed) << 2
    key = (key | position.seat << 1 | last_seat(position)) + 1
    slot = slot_of(growth.ending_keys, key)
    if not growth.ending_keys[slot]:
        number = growth.used[ENDINGS_USED]
        growth.ending_keys[slot], growth.ending_numbers[slot] = key, number
        growth.used[ENDINGS_USED] += 1
        pones, dealers = byte(position.left, 0), byte(position.left, 1)
        for pone in range(FIRST[pones], FIRST[pones + 1]):
            for dealer in range(FIRST[dealers], FIRST[dealers + 1]):
                end, hands = position, with_hand(pone, 1, dealer)
                while end.left:
                    hand = hand_at(hands, end.seat)
                    end, hands = after_move(
                        end, hands, CHOICES[hand, 0] if choices_in(hand, end.pile) else GO
                    )
                net = net_points(end.race, 0, 2) - net_points(position.race, 0, 2)
                tree.endings[number, 0, dealer, pone], tree.endings[number, 1, pone, dealer] = net, -net
    return int(growth.ending_numbers[slot])


@kernel
def grow(tree: Tree, growth: Growth, position: Position, floors: int) -> int:
    """Adds a position and all that can follow. `floors` has a byte for each seat: its cards are above it."""
    if max(byte(position.left, 0), byte(position.left, 1)) < 2:
        return ~_ending(tree, growth, position)
    number = int(growth.used[NODES_USED])
    growth.used[NODES_USED] += 1
    node, seat = tree.nodes[number], position.seat
    node["key"], node["seen"], node["start"] = (
        position_key(position),
        position.seen,
        growth.used[NUMBERS_USED],
    )
    node["left"][0], node["left"][1] = byte(position.left, 0), byte(position.left, 1)
    node["seat"], node["pile"] = seat, position.pile
    held, floor, room = byte(position.left, seat), byte(floors, seat), MAX_COUNT - count_of(position.pile)
    legal = 0
    for rank in range(RANKS):
        if (
            growth.ranks >> rank & 1
            and floor < value_of(rank) <= room
            and times_laid(position.seen, rank) < SUITS
        ):
            legal |= 1 << rank
            growth.used[NUMBERS_USED] += FIRST[held] - FIRST[held - 1]
    for move in range(GO, RANKS):
        if room < TEN if move == GO else legal >> move & 1:
            after = after_go(position) if move == GO else after_card(position, move)
            raised = floors + (max(room - floor, 0) << 8 * seat if move == GO else 0)
            node["net"][move] = net_points(after.race, 0, 2)
            node["children"][move] = grow(tree, growth, after, raised)
    return number
