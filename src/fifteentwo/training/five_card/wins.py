"""The chances to win five-card before a deal, at every score, by backward induction over many deals."""

import numpy as np

from fifteentwo.engine.five_card import play, race
from fifteentwo.engine.five_card.show import JACK, SUITS, added_up
from fifteentwo.engine.five_card.tables import CRIB, DEALER, PONE, Array, Policy, Scoring
from fifteentwo.engine.worths import with_endings
from fifteentwo.training.five_card.habits import Discarded

_AT_ONCE = 50_000  # deals


def played_out(scoring: Scoring, policy: Policy, keeps: Array, rng: np.random.Generator) -> Array:
    """The ending of each deal's play."""
    plans, endings = (play.plan_of(policy, PONE), play.plan_of(policy, DEALER)), []
    for first in range(0, keeps.shape[1], _AT_ONCE):
        ranks, odds = play.lines_of(plans, *keeps[:, first : first + _AT_ONCE] // SUITS)
        deals = len(odds)
        taken = (odds.reshape(deals, -1).cumsum(axis=1)[:, :-1] < rng.random((deals, 1))).sum(axis=1)
        endings.append(scoring.endings[ranks].reshape(deals, -1)[np.arange(deals), taken])
    return np.concatenate(endings)


def chance_tables(
    scoring: Scoring, starters: Array, made: Discarded, endings: Array, target: int
) -> tuple[Array, Array]:
    """Wins and skunks. Every deal scores something, so each chance rests only on those with less to go."""
    facts = starters // SUITS == JACK, endings, made.counts[PONE], made.counts[DEALER] + made.counts[CRIB]
    (jack, ending, pones, dealers), times = np.unique(np.array(facts), axis=1, return_counts=True)
    row, holes = jack * len(scoring.tallies) + ending, target + 1
    wins, skunks = (with_endings(np.zeros((holes, holes, 2)), skunk) for skunk in (0, 1))
    for pone, dealer in sorted(((1 + a, 1 + b) for a, b in np.ndindex(target, target)), key=sum):
        left = np.hstack(
            [race.after_play(scoring.tallies, pone, dealer - heels) for heels in (0, race.HEELS)]
        )
        next_dealer, next_pone = race.after_counts(left[PONE, row], left[DEALER, row], pones, dealers)
        odds = added_up((next_pone, next_dealer), (holes, holes), times / times.sum())
        for chances in (wins, skunks):
            chances[pone, dealer] = np.einsum("pd,pds->s", odds, chances)[::-1]
    return wins[..., PONE], skunks
