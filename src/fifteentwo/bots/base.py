"""What every bot is."""

from abc import ABC, abstractmethod
from random import Random

from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.errors import OutOfTurnError
from fifteentwo.rules.scoring import Lines, score_cards, total
from fifteentwo.rules.view import Choice, Turn, View


class Bot(ABC):
    """Chooses from one seat's view and keeps nothing between moves.

    Its randomness is its own and never derives from a game's seed.
    """

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    def move(self, view: View) -> Choice:
        """What to give to `Game.move`: cards or, for a claim or a call, a number."""
        if view.turn is None:
            raise OutOfTurnError(f"it is not seat {view.seat}'s turn")
        match view.turn.kind:
            case "discard":
                return self.discard(view, view.turn)
            case "cut":
                return ()
            case "play":
                return (self.lay(view, view.turn),)
            case "claim" | "muggins":
                assert view.counting
                _, crib, cards, claimed = view.counting
                seen = total(self.notice(score_cards(cards, view.starter, crib=crib)))
                return max(seen - (claimed or 0), 0)

    def notice(self, lines: Lines) -> Lines:
        """With muggins, those that it sees of the things that score in a hand, its own or another's."""
        return lines

    @abstractmethod
    def discard(self, view: View, turn: Turn) -> Cards: ...

    @abstractmethod
    def lay(self, view: View, turn: Turn) -> Card: ...
