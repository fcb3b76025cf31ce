"""How near each side is to going out, as one seat sees it."""

from dataclasses import dataclass
from typing import Self

from fifteentwo.rules.view import View

PEGGABLE = 4  # points that a player can hope to peg in one deal
A_LEAD = 6  # holes


@dataclass(frozen=True, slots=True)
class Needs:
    own: int
    rival: int  # the other side that is nearest to going out
    theirs: int  # what it needs
    first: bool  # this seat's hand is the first of all to be counted
    rival_first: bool  # the rival counts a hand before this side does

    @property
    def ahead(self) -> int:
        return self.theirs - self.own

    @classmethod
    def of(cls, view: View) -> Self:
        rules = view.rules
        order = [rules.side(seat) for seat in rules.round_from(view.dealer)]
        rival = max((side for side in order if side != view.side), key=lambda side: view.scores[side])
        return cls(
            own=rules.target - view.scores[view.side],
            rival=rival,
            theirs=rules.target - view.scores[rival],
            first=view.seat == rules.left_of(view.dealer),
            rival_first=order.index(rival) < order.index(view.side),
        )


def need(view: View, seat: int) -> int:
    """What a seat's side needs to go out."""
    return view.rules.target - view.scores[view.rules.side(seat)]
