"""The race to the target: who gets there first, and each side's chance if nobody does in this deal."""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.kernels.compiling import inlined

NOBODY = -1
CERTAIN = 65535
FAR = 0xFFFFFF  # needs that no deal can meet

# [need of side 0, of side 1, of side 2 (0 with two sides), side]: its chance before a deal, out of CERTAIN
WinTable = Annotated[NDArray[np.uint16], np.uint16, 4]


class Race(NamedTuple):
    needs: int  # a byte for each side
    scored: int  # the same, since the needs were taken; it goes on counting after a win
    winner: int


@inlined
def byte(packed: int, place: int) -> int:
    return packed >> 8 * place & 0xFF


@inlined
def side_of(seat: int, players: int) -> int:
    return seat & 1 if players == 4 else seat


@inlined
def still_needed(race: Race, side: int) -> int:
    return byte(race.needs, side) - byte(race.scored, side)


@inlined
def awarded(race: Race, side: int, points: int) -> Race:
    wins = (race.winner == NOBODY) & (points >= still_needed(race, side))
    return Race(race.needs, race.scored + (points << 8 * side), side if wins else race.winner)


@inlined
def net_points(race: Race, side: int, players: int) -> float:
    """A side's points less the mean of the other sides'."""
    own = byte(race.scored, side)
    others = byte(race.scored, 0) + byte(race.scored, 1) + byte(race.scored, 2) - own
    return own - others * (0.5 if players == 3 else 1.0)


@inlined
def chance_after(wins: WinTable, race: Race, side: int) -> float:
    """A side's chance once the deal is over. The deal moves left, so each side moves up a place."""
    if race.winner != NOBODY:
        return 1.0 if race.winner == side else 0.0
    first, second = still_needed(race, 0), still_needed(race, 1)
    if wins.shape[3] == 2:
        return float(wins[second, first, 0, 1 - side] / CERTAIN)
    return float(wins[second, still_needed(race, 2), first, (side + 2) % 3] / CERTAIN)
