"""Bots by name."""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from fifteentwo.bots.base import Bot
from fifteentwo.bots.baselines import GreedyBot, RandomBot
from fifteentwo.bots.beginner import BeginnerBot
from fifteentwo.bots.club import ClubBot
from fifteentwo.rules.errors import CribbageError

Level = Literal["beginner", "club"]
LEVELS: tuple[Level, ...] = get_args(Level)  # offered at tables, weakest first

_BOTS: dict[str, Callable[[Random | None], Bot]] = {
    "beginner": BeginnerBot,
    "club": ClubBot,
    "random": RandomBot,
    "greedy": GreedyBot,
}


def make_bot(name: str, rng: Random | None = None) -> Bot:
    if name not in _BOTS:
        raise CribbageError(f"there is no bot called {name!r}: choose from {', '.join(_BOTS)}")
    return _BOTS[name](rng)


def warm_up() -> None:
    """Blocks until every level can move without delay. Call it off the event loop."""
    for level in LEVELS:
        make_bot(level)
