"""Bots by name."""

from collections.abc import Callable
from random import Random

from fifteentwo.bots.base import Bot
from fifteentwo.bots.baselines import RandomBot
from fifteentwo.rules.errors import CribbageError

_BOTS: dict[str, Callable[[Random | None], Bot]] = {"random": RandomBot}


def make_bot(name: str, rng: Random | None = None) -> Bot:
    if name not in _BOTS:
        raise CribbageError(f"there is no bot called {name!r}: choose from {', '.join(_BOTS)}")
    return _BOTS[name](rng)
