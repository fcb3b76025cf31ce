"""Bots by name."""

from collections.abc import Callable
from functools import cache
from random import Random
from threading import Event
from typing import Literal, get_args

from fifteentwo.bots.base import Bot
from fifteentwo.bots.baselines import GreedyBot, RandomBot
from fifteentwo.bots.beginner import BeginnerBot
from fifteentwo.bots.club import ClubBot
from fifteentwo.rules.errors import CribbageError

Level = Literal["beginner", "club", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)  # offered at tables, weakest first

_Maker = Callable[[Random | None], Bot]
_PLAIN: dict[str, _Maker] = {
    "beginner": BeginnerBot,
    "club": ClubBot,
    "random": RandomBot,
    "greedy": GreedyBot,
}
_NAMES = (*LEVELS, "random", "greedy", "points")
_warm = Event()


def make_bot(name: str, rng: Random | None = None) -> Bot:
    """The first expert waits for the engine to load: about a second, or half a minute after installing."""
    if name not in _NAMES:
        raise CribbageError(f"there is no bot called {name[:40]!r}: choose from {', '.join(_NAMES)}")
    return (_PLAIN.get(name) or _engine_bots()[name])(rng)


def bot_at_once(level: str) -> Bot:
    """Never waits. Until `warm_up` has finished, the club player makes the expert's moves."""
    return make_bot("club" if level == "expert" and not is_warm() else level)


def warm_up() -> None:
    """Blocks until the engine can answer at every table size without delay. Call it off the event loop."""
    _engine_bots()
    from fifteentwo.engine.model import shipped

    for players in (2, 3, 4):
        shipped(players)
    _warm.set()


def is_warm() -> bool:
    return _warm.is_set()


@cache
def _engine_bots() -> dict[str, _Maker]:
    from fifteentwo.engine.cache import fill

    fill()
    from fifteentwo.bots.expert import ExpertBot, PointsBot

    return {"expert": ExpertBot, "points": PointsBot}
