"""The level `beginner`."""

from itertools import combinations, pairwise

from fifteentwo.bots.base import Bot
from fifteentwo.bots.hands import splits
from fifteentwo.rules.cards import Card, Cards, count_of
from fifteentwo.rules.scoring import score_play
from fifteentwo.rules.view import Turn, View

_SEES_A_JUMBLED_RUN = 0.4


class BeginnerBot(Bot):
    """Makes a learner's mistakes.

    It keeps the points that it can already see, with no thought for the starter or for whose crib it is.
    In the play it takes any fifteen or pair on offer, often overlooks a run that is out of order, and
    never asks what the next player can do.
    """

    def discard(self, view: View, turn: Turn) -> Cards:
        seen = {discard: _points_in_sight(keep) for keep, discard in splits(view)}
        return self.rng.choice([discard for discard in seen if seen[discard] == max(seen.values())])

    def lay(self, view: View, turn: Turn) -> Card:
        alert = self.rng.random() < _SEES_A_JUMBLED_RUN
        seen = {card: _points_noticed((*view.pile, card), alert) for card in turn.legal}
        return self.rng.choice([card for card in seen if seen[card] == max(seen.values())])


def _points_in_sight(keep: Cards) -> int:
    groups = [group for size in (2, 3, 4) for group in combinations(keep, size)]
    fifteens = sum(count_of(group) == 15 for group in groups)
    pairs = sum(a.rank == b.rank for a, b in combinations(keep, 2))
    runs = [len(group) for group in groups if len(group) > 2 and _in_order(group)]
    flush = len(keep) if len({card.suit for card in keep}) == 1 else 0
    return 2 * (fifteens + pairs) + sum(run for run in runs if run == max(runs)) + flush


def _points_noticed(pile: Cards, alert: bool) -> int:
    lines = score_play(pile)
    return sum(line.points for line in lines if alert or line.kind != "run" or _in_order(line.cards))


def _in_order(cards: Cards) -> bool:
    return {after.rank - before.rank for before, after in pairwise(cards)} in ({1}, {-1})
