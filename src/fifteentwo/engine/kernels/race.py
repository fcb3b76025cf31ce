"""The race to the target: who gets there first, and each side's chance if nobody does in this deal."""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.kernels.compiling import inlined

NOBODY = -1
CERTAIN = 65535
FAR = 0xFFFFFF  # needs that no deal can meet

# [need of side 0, of side 1, of side 2 (0 with two sides), side]: its chance before a deal, out of CERTAIN.
# Where one side needs 0 the game is over. Under stakes it holds a share of the best ending's worth instead.
WinTable = Annotated[NDArray[np.uint16], np.uint16, 4]


class Race(NamedTuple):
    needs: int  # a byte for each side; after a win it grows with `scored`, so what is still needed stays
    scored: int  # the same, since the needs were taken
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
    over, gain = race.winner != NOBODY, points << 8 * side
    wins = (not over) & (points >= still_needed(race, side))
    return Race(race.needs + gain * over, race.scored + gain, side if wins else race.winner)


@inlined
def net_points(race: Race, side: int, players: int) -> float:
    """A side's points less the mean of the other sides'."""
    own = byte(race.scored, side)
    others = byte(race.scored, 0) + byte(race.scored, 1) + byte(race.scored, 2) - own
    return own - others * (0.5 if players == 3 else 1.0)


@inlined
def chance_after(wins: WinTable, race: Race, side: int) -> float:
    """A side's chance once the deal is over. The deal moves left, so each side moves up a place."""
    first, second = max(still_needed(race, 0), 0), max(still_needed(race, 1), 0)
    if wins.shape[3] == 2:
        return float(wins[second, first, 0, 1 - side] / CERTAIN)
    return float(wins[second, max(still_needed(race, 2), 0), first, (side + 2) % 3] / CERTAIN)
