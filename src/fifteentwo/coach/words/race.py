"""How near each side is to going out, as one seat sees it."""

from dataclasses import dataclass
from typing import Self

from fifteentwo.coach.scale import Scale, scale_of
from fifteentwo.engine.chances import chances_to_win
from fifteentwo.engine.goes import scores_at_deal
from fifteentwo.rules.view import View

_CLEAR_OF_PAR = 0.06  # in chance to win
POSITIONS = {1: "you are ahead: play safe", -1: "you are behind: take chances"}


@dataclass(frozen=True, slots=True)
class Needs:
    own: int
    rival: int  # the other side that is nearest to going out
    theirs: int  # what it needs
    first: bool  # this seat's hand is the first of all to be counted
    rival_first: bool  # the rival counts a hand before this side does
    scale: Scale
    standing: int  # as the deal began: 1 if clearly ahead of par, -1 if clearly behind it, else 0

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
            scale=scale_of(rules),
            standing=_standing(view),
        )


def _standing(view: View) -> int:
    """By the table of chances, since a lead in holes may be none once the crib is allowed for."""
    chance = chances_to_win(view.rules, scores_at_deal(view), view.dealer)[view.side]
    edge = chance - 1 / view.rules.sides
    return (edge >= _CLEAR_OF_PAR) - (edge <= -_CLEAR_OF_PAR)


def need(view: View, seat: int) -> int:
    """What a seat's side needs to go out."""
    return view.rules.target - view.scores[view.rules.side(seat)]
