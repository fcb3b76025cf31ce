"""What every bot is."""

from abc import ABC, abstractmethod
from random import Random

from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.errors import OutOfTurnError
from fifteentwo.rules.view import Turn, View


class Bot(ABC):
    """Chooses from one seat's view and keeps nothing between moves.

    Its randomness is its own and never derives from a game's seed.
    """

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    def move(self, view: View) -> Cards:
        """The cards to give to `Game.move`."""
        if view.turn is None:
            raise OutOfTurnError(f"it is not seat {view.seat}'s turn")
        match view.turn.kind:
            case "discard":
                return self.discard(view, view.turn)
            case "cut":
                return ()
            case "play":
                return (self.lay(view, view.turn),)

    @abstractmethod
    def discard(self, view: View, turn: Turn) -> Cards: ...

    @abstractmethod
    def lay(self, view: View, turn: Turn) -> Card: ...
