"""Where a table's games get their luck."""

import secrets

from fifteentwo.rules.cards import Cards
from fifteentwo.rules.events import CutForDeal
from fifteentwo.rules.shuffle import cut_for_deal, shuffled
from fifteentwo.rules.variant import Rules


class Shuffler:
    """It is told nothing of the players or the score. Tests put in a subclass; a real server cannot."""

    def seed(self) -> str:
        return secrets.token_hex(32)

    def opening_scores(self, rules: Rules) -> tuple[int, ...]:
        return (0,) * rules.sides

    def cut(self, seed: str, rules: Rules) -> CutForDeal:
        return cut_for_deal(seed, rules.players)

    def deck(self, seed: str, deal: int) -> Cards:
        return shuffled(seed, deal)
