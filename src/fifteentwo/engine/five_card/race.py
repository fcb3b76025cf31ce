"""Who gets home first. Awards come in order: his heels, the play, the pone's hand, then the dealer's."""

import numpy as np

from fifteentwo.engine.five_card.tables import DEALER, PONE, Array

HEELS = 2
_FAR = 1000  # holes


def after_play(tallies: Array, pone: int, dealer: int) -> tuple[Array, Array]:
    """What each seat still needs after each ending. A pone who is beaten in the play never gets home."""
    pones, dealers = tallies[..., PONE].astype(int), tallies[..., DEALER].astype(int)
    beaten = ((dealers >= dealer) & (pones < pone)).any(axis=1)
    return np.where(beaten, _FAR, pone - pones[:, -1]), dealer - dealers[:, -1]


def after_show(wins: Array) -> Array:
    """The pone's chance, by what each then needs. The deal passes; if both are home, the pone wins."""
    return np.asarray(1 - wins.T, order="C")


def looked_up(chances: Array, pone: Array, dealer: Array) -> Array:
    most = len(chances) - 1
    return np.asarray(chances.take(pone.clip(0, most) * len(chances) + dealer.clip(0, most)))
