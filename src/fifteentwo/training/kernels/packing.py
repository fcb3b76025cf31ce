"""Between the solver's numbers, a row for each node, and the shipped rows, which like nodes share."""

from fifteentwo.engine.kernels.compiling import Floats, Singles, inlined, kernel
from fifteentwo.engine.kernels.hands import CHOICES, FIRST, RANKS, WITH
from fifteentwo.engine.kernels.policy import Policy, place_in_row, slot_of
from fifteentwo.training.kernels.tree import NO_CHILD, Nodes


@inlined
def _place(rest: int, rank: int) -> int:
    hand, choice = WITH[rest, rank], 0
    while CHOICES[hand, choice] != rank:
        choice += 1
    return place_in_row(hand) + choice


@inlined
def _located(nodes: Nodes, number: int, policy: Policy) -> tuple[int, int, int]:
    """How many cards the mover holds, and where the node starts in the solver's numbers and in the odds."""
    node = nodes[number]
    return node["left"][node["seat"]] + 0, node["start"] + 0, policy.rows[slot_of(policy.keys, node["key"])]


@kernel
def pool(nodes: Nodes, mean: Singles, policy: Policy, pooled: Floats) -> None:
    """Adds up how often each choice is made, over all the nodes that share a row."""
    for number in range(len(nodes)):
        node = nodes[number]
        held, at, row = _located(nodes, number, policy)
        for rank in range(RANKS):
            if held > 1 and node["children"][rank] != NO_CHILD:
                for rest in range(FIRST[held - 1], FIRST[held]):
                    pooled[row + _place(rest, rank)] += node["visits"] * mean[at]
                    at += 1


@kernel
def unpack(nodes: Nodes, policy: Policy, strategy: Singles) -> None:
    for number in range(len(nodes)):
        node = nodes[number]
        held, at, row = _located(nodes, number, policy)
        for rank in range(RANKS):
            if node["children"][rank] != NO_CHILD:
                for rest in range(FIRST[held - 1], FIRST[held]):
                    strategy[at] = policy.odds[row + _place(rest, rank)] if held > 1 else 1
                    at += 1
