"""The games of cribbage, each as the few rules in which it differs from six-card."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

VariantName = Literal["six-card", "five-card", "seven-card", "lowball"]
PLAIN: VariantName = "six-card"


@dataclass(frozen=True, slots=True)
class Variant:
    skunk_lines: Mapping[int, tuple[int, ...]]  # by target, the usual one first
    players: tuple[int, ...] = (2, 3, 4)
    hand_size: int = 4
    crib_size: int = 4
    for_last: int = 0  # what the first pone pegs before the first deal
    one_count: bool = False  # the play ends with the first go or 31
    first_loses: bool = False  # the side that reaches the target
    allows_muggins: bool = True


VARIANTS: Mapping[str, Variant] = {
    "six-card": Variant({121: (91, 61), 61: (31,)}),
    "five-card": Variant({61: (31,)}, players=(2,), hand_size=3, for_last=3, one_count=True),
    "seven-card": Variant({181: (91,)}, players=(2,), hand_size=5, crib_size=5, allows_muggins=False),
    "lowball": Variant({121: ()}, players=(2, 4), first_loses=True, allows_muggins=False),
}
