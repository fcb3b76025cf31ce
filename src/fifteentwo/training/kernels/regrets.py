"""One pass over the public tree, with a vector over each player's remaining cards."""

from typing import NamedTuple

from fifteentwo.engine.kernels.compiling import FloatRows, Singles, inlined, kernel
from fifteentwo.engine.kernels.deals import GO
from fifteentwo.engine.kernels.hands import EMPTY, FIRST, RANKS, SUITS, WITH
from fifteentwo.engine.kernels.pegging import choices_in, times_laid
from fifteentwo.training.kernels.tree import NO_CHILD, Tree

DEPTH = 20  # of the tree, at most
_TINY = 1e-30  # makes a choice even where nothing speaks for any card
_LAID_ON = WITH.T.copy()  # [rank, rest]: the hand before that rank was laid


class Pass(NamedTuple):
    seat: int  # whose values are wanted
    learning: bool  # whether it follows and updates its regrets, or makes the best reply
    kept: float  # the share of a positive regret that lasts into this round; half of a negative one does
    weight: float  # of this round in the mean strategy
    tremble: float  # how often the other lays any card, so that lines never meant get sound replies too
    strategy: Singles  # regrets when learning, else the odds of the other's choices
    mean: Singles  # when learning; else it gets the value of each of our choices, unless it is empty
    reach: FloatRows  # [depth, the other's hand]
    values: FloatRows  # [depth, own hand]
    scales: FloatRows  # [depth, the mover's hand]: turns its odds into chances


@inlined
def _value_ending(
    tree: Tree,
    run: Pass,
    ending: int,
    held: int,
    others: int,
    seen: int,
    net: float,
    chance: float,
    depth: int,
) -> None:
    """A last card's weight is the number of its rank that nobody has laid or holds."""
    reach, values, table = run.reach[depth], run.values[depth], tree.endings[ending, run.seat]
    first, stop = (1, RANKS + 1) if held else (0, 1)
    values[: RANKS + 1] = 0
    total = 0.0
    for other in range(FIRST[others], FIRST[others + 1]):
        weight = reach[other] * (1 if other == EMPTY else SUITS - times_laid(seen, other - 1))
        if weight:
            total += weight
            for hand in range(RANKS + 1):
                values[hand] += weight * table[other, hand]
    for hand in range(first, stop):
        value = values[hand] + total * net
        if held and others:
            value -= reach[hand] * (net + table[hand, hand])
        values[hand] = value * chance * (SUITS - times_laid(seen, hand - 1) if held else 1)


@inlined
def _scale_odds(tree: Tree, run: Pass, number: int, depth: int) -> None:
    node, scales = tree.nodes[number], run.scales[depth]
    held, at = node["left"][node["seat"]], node["start"]
    scales[FIRST[held] : FIRST[held + 1]] = 0
    for rank in range(RANKS):
        if node["children"][rank] != NO_CHILD:
            for rest in range(FIRST[held - 1], FIRST[held]):
                scales[_LAID_ON[rank, rest]] += max(run.strategy[at], 0) + _TINY
                at += 1
    for hand in range(FIRST[held], FIRST[held + 1]):
        scales[hand] = 1 / scales[hand]


@inlined
def _split_reach(run: Pass, rank: int, held: int, at: int, depth: int) -> None:
    for rest in range(FIRST[held - 1], FIRST[held]):
        hand = _LAID_ON[rank, rest]
        share = (max(run.strategy[at], 0) + _TINY) * run.scales[depth, hand] + run.tremble
        run.reach[depth + 1, rest] = run.reach[depth, hand] * share
        if run.learning:
            run.mean[at] += run.weight * run.reach[depth + 1, rest]
        at += 1


@inlined
def _gather_values(run: Pass, rank: int, held: int, at: int, depth: int) -> None:
    for rest in range(FIRST[held - 1], FIRST[held]):
        hand, value = _LAID_ON[rank, rest], run.values[depth + 1, rest]
        if run.learning:
            regret = run.strategy[at]
            run.values[depth, hand] += (max(regret, 0) + _TINY) * run.scales[depth, hand] * value
            run.strategy[at] = max(regret, 0) * run.kept + min(regret, 0) * 0.5 + value
        else:
            if run.scales[depth, hand] or value > run.values[depth, hand]:
                run.values[depth, hand], run.scales[depth, hand] = value, 0  # 0 marks it as tried
            if len(run.mean):
                run.mean[at] = value
        at += 1


@inlined
def _settle_regrets(tree: Tree, run: Pass, number: int, depth: int) -> None:
    node = tree.nodes[number]
    held, at = node["left"][node["seat"]], node["start"]
    for rank in range(RANKS):
        if node["children"][rank] != NO_CHILD:
            for rest in range(FIRST[held - 1], FIRST[held]):
                run.strategy[at] -= run.values[depth, _LAID_ON[rank, rest]]
                at += 1


@kernel
def sweep(tree: Tree, run: Pass, number: int, chance: float, depth: int) -> None:
    """Turns the other's reach at a node into our values there. `chance` counts the ways to lay the ranks."""
    node = tree.nodes[number]
    ours, at = node["seat"] == run.seat, node["start"]
    held, others, movers = node["left"][run.seat], node["left"][1 - run.seat], node["left"][node["seat"]]
    reach, values = run.reach[depth], run.values[depth]
    values[FIRST[held] : FIRST[held + 1]] = 0
    _scale_odds(tree, run, number, depth)
    if ours:
        node["visits"] = chance * sum(reach[FIRST[others] : FIRST[others + 1]])
    for move in range(GO, RANKS):
        child, lays = node["children"][move], move != GO
        if child == NO_CHILD:
            continue
        if lays and not ours:
            _split_reach(run, move, others, at, depth)
        else:
            for hand in range(FIRST[others], FIRST[others + 1]):
                run.reach[depth + 1, hand] = reach[hand] if ours or not choices_in(hand, node["pile"]) else 0
        further = chance * (SUITS - times_laid(node["seen"], move) if lays else 1)
        if child > 0:
            sweep(tree, run, child + 0, further, depth + 1)
        else:
            seen, net = node["seen"] + (1 << 4 * move if lays else 0), node["net"][move] * (1 - 2 * run.seat)
            left, others_left = held - (lays and ours), others - (lays and not ours)
            _value_ending(tree, run, ~child, left, others_left, seen, net, further, depth + 1)
        if lays and ours:
            _gather_values(run, move, held, at, depth)
        else:
            for hand in range(FIRST[held], FIRST[held + 1]):
                if not ours or not choices_in(hand, node["pile"]):
                    values[hand] += run.values[depth + 1, hand]
        at += lays * (FIRST[movers] - FIRST[movers - 1])
    if ours and run.learning:
        _settle_regrets(tree, run, number, depth)
