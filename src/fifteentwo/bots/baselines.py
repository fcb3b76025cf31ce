"""Fixed opponents to measure the levels against."""

from fifteentwo.bots.base import Bot
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.view import Turn, View


class RandomBot(Bot):
    def discard(self, view: View, turn: Turn) -> Cards:
        return tuple(self.rng.sample(turn.legal, turn.take))

    def lay(self, view: View, turn: Turn) -> Card:
        return self.rng.choice(turn.legal)
