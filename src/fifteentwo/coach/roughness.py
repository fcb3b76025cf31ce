"""Which chances are too unsure to show as exact."""

from fifteentwo.coach.scale import scale_of
from fifteentwo.engine.goes import scores_at_deal
from fifteentwo.rules.view import View

_ALL_BUT_DECIDED = 0.05


def is_rough(view: View, win: float) -> bool:
    """In a close finish a hole or two decide, so a chance hangs on how well the others read one's cards."""
    runner_up = sorted(scores_at_deal(view))[-2]
    close = view.rules.target - runner_up <= scale_of(view.rules).ending
    return close and _ALL_BUT_DECIDED < win < 1 - _ALL_BUT_DECIDED
