"""A run of games at one table, and who has won it."""

from dataclasses import dataclass, replace
from math import inf
from operator import sub
from typing import Literal, Self

from fifteentwo.rules.events import Won

Length = Literal["single", "best-of-3", "best-of-5", "unlimited"]
_WINS_NEEDED: dict[Length, int] = {"single": 1, "best-of-3": 2, "best-of-5": 3}


@dataclass(frozen=True, slots=True)
class Series:
    length: Length
    wins: tuple[int, ...]  # by side
    skunks_double: bool = False

    @property
    def winner(self) -> int | None:
        """The side that has taken the series. An unlimited one is never taken."""
        needed = _WINS_NEEDED.get(self.length)
        return self.wins.index(max(self.wins)) if needed and max(self.wins) >= needed else None

    def skunks_count(self, ended: Won | None = None) -> bool:
        """Whether a skunk would do any side more good than a win: in the next game, or one just `ended`."""
        fresh = replace(self, wins=(0,) * len(self.wins))
        fewest = min(map(sub, self.wins, (fresh.after(ended) if ended else fresh).wins))
        return self.skunks_double and fewest + 1 < _WINS_NEEDED.get(self.length, inf)

    def after(self, game: Won) -> Self:
        best_loser = min(skunk for side, skunk in enumerate(game.skunks) if side != game.winner)
        wins = list(self.wins)
        wins[game.winner] += 1 + (best_loser if self.skunks_double else 0)
        return replace(self, wins=tuple(wins))
