"""What can be wrong with cards and moves. Each message names the cause, in words fit to show a player."""


class CribbageError(ValueError):
    """The root of every error that bad input causes."""


class CardError(CribbageError):
    """Not a card, a card given twice, or the wrong number of cards."""


class RulesError(CribbageError):
    """A game that cannot be set up: the table size, the target, the dealer or the opening scores."""


class IllegalMoveError(CribbageError):
    """A move that the rules forbid."""


class OutOfTurnError(IllegalMoveError):
    """A move by a seat that has nothing to do now."""
