"""The chance to win before a deal."""

from collections.abc import Sequence

from fifteentwo.engine.coverage import FIVE_CARD, covered
from fifteentwo.engine.five_card import tables as five_card
from fifteentwo.engine.kernels.race import CERTAIN
from fifteentwo.engine.model import shipped
from fifteentwo.engine.positions import check_table
from fifteentwo.engine.seating import needs_by_side
from fifteentwo.rules.variant import Rules


def chances_to_win(rules: Rules, scores: Sequence[int], dealer: int) -> tuple[float, ...]:
    """Each side's chance among good players, when this seat is about to deal."""
    covered(rules)
    if len(scores) == rules.sides and list(scores).count(rules.target) == 1:
        return tuple(float(score == rules.target) for score in scores)
    check_table(rules, scores, dealer=dealer)
    first, second, third = [*needs_by_side(rules, scores, dealer), 0][:3]
    if rules.variant == FIVE_CARD:
        pone = five_card.shipped().wins[first, second]
        chances = [pone, 1 - pone]
    else:
        chances = shipped(rules.players).wins[first, second, third] / CERTAIN
    return tuple(float(chances[(side - dealer - 1) % rules.sides]) for side in range(rules.sides))
