"""The chance to win before a deal, at every score, by backward induction over many deals."""

import numpy as np

from fifteentwo.engine.kernels.policy import Policy
from fifteentwo.engine.kernels.race import CERTAIN, WinTable
from fifteentwo.engine.model import Habits, scratch_table
from fifteentwo.rules.variant import Rules
from fifteentwo.training.kernels.playing import MOST_SCORED, count_outcomes

_SETTLED = 1e-7
_THREE_HAND_STEP = 15  # out of CERTAIN: finer steps would only make the largest table bigger


def win_table(rules: Rules, habits: Habits, policy: Policy, target: int, deals: int, seed: int) -> WinTable:
    """A side either goes out in this deal, or meets this same table again with the deal's points added."""
    sides, axes = rules.sides, tuple(range(rules.sides))
    totals = np.zeros((MOST_SCORED + 1,) * sides + (1,) * (3 - sides))
    finishes = np.zeros((*totals.shape, sides))
    count_outcomes(habits.worth, policy, deals, seed, scratch_table(rules.players), totals, finishes)

    holes = target + 1
    goes_out = np.zeros((sides,) + (holes,) * sides)
    for side in axes:
        marks = finishes[..., side].reshape(totals.shape[:sides]) / deals
        marks = np.pad(marks, (0, holes))[(slice(holes),) * sides]
        for other in set(axes) - {side}:
            marks = marks.cumsum(axis=other)
        goes_out[side] = marks

    # Adding a deal's points is a convolution. A need of 0 holds 0, so that finished games add nothing.
    size, inside = (holes + MOST_SCORED + 7,) * sides, (slice(1, holes),) * sides
    deal = np.fft.rfftn(totals.reshape(totals.shape[:sides]) / deals, size, axes)
    wins = np.zeros_like(goes_out)
    while wins.sum(axis=0)[inside].min() < 1 - _SETTLED:
        for side in axes:
            next_deal = np.moveaxis(wins[side - 1], -1, 0)  # the deal moves left
            later = np.fft.irfftn(np.fft.rfftn(next_deal, size, axes) * deal, size, axes)
            wins[side][inside] = goes_out[side][inside] + later[inside]

    step = _THREE_HAND_STEP if sides == 3 else 1
    rounded = np.rint(np.moveaxis(wins, 0, -1).clip(0, 1) * CERTAIN / step) * step
    return np.ascontiguousarray(rounded.reshape((holes,) * sides + (1,) * (3 - sides) + (sides,)), np.uint16)
