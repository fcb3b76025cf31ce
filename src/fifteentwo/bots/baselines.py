"""Fixed opponents to measure the levels against."""

from fifteentwo.bots.base import Bot
from fifteentwo.bots.hands import Starters, splits
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.scoring import score_play, total
from fifteentwo.rules.view import Turn, View


class RandomBot(Bot):
    def discard(self, view: View, turn: Turn) -> Cards:
        return tuple(self.rng.sample(turn.legal, turn.take))

    def lay(self, view: View, turn: Turn) -> Card:
        return self.rng.choice(turn.legal)


class GreedyBot(Bot):
    """Keeps the best mean hand, whoever has the crib, and lays what scores most at once, else its highest."""

    def discard(self, view: View, turn: Turn) -> Cards:
        starters = Starters(view.hand)
        return max(splits(view), key=lambda split: view.rules.aim * starters.mean(split[0]))[1]

    def lay(self, view: View, turn: Turn) -> Card:
        aim = view.rules.aim
        return max(turn.legal, key=lambda card: (aim * total(score_play([*view.pile, card])), card.rank))
