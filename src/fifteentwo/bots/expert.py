"""The level `expert`. Importing this loads the engine's kernels."""

from fifteentwo.bots.base import Bot
from fifteentwo.engine.coverage import covered
from fifteentwo.engine.discards import best_discard, discard_means
from fifteentwo.engine.plays import best_play, play_points
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.view import Turn, View


class ExpertBot(Bot):
    """Takes what the engine finds to be worth most under the stakes."""

    def discard(self, view: View, turn: Turn) -> Cards:
        return best_discard(view)

    def lay(self, view: View, turn: Turn) -> Card:
        return best_play(view) if _has_choice(view, turn) else turn.legal[0]


class PointsBot(Bot):
    """The expert with no eye on the score: a baseline that shows what playing to win is worth."""

    def discard(self, view: View, turn: Turn) -> Cards:
        return discard_means(view)[0].discard

    def lay(self, view: View, turn: Turn) -> Card:
        return play_points(view)[0].card if _has_choice(view, turn) else turn.legal[0]


def _has_choice(view: View, turn: Turn) -> bool:
    covered(view.rules)
    return len({card.rank for card in turn.legal}) > 1
