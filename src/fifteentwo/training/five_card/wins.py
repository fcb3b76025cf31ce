"""The chance to win five-card before a deal, at every score, by backward induction over many deals."""

import numpy as np

from fifteentwo.engine.five_card import play, race
from fifteentwo.engine.five_card.show import JACK, SUITS
from fifteentwo.engine.five_card.tables import CRIB, DEALER, PONE, Array, Policy, Scoring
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


def win_table(scoring: Scoring, starters: Array, made: Discarded, endings: Array, target: int) -> Array:
    """Every deal scores something, so each chance rests only on those with less to go."""
    facts = starters // SUITS == JACK, endings, made.counts[PONE], made.counts[DEALER] + made.counts[CRIB]
    (jack, ending, pones, dealers), times = np.unique(np.array(facts), axis=1, return_counts=True)
    row = jack * len(scoring.tallies) + ending
    wins = np.zeros((target + 1, target + 1))
    wins[0, 1:] = 1
    for pone, dealer in sorted(((1 + a, 1 + b) for a, b in np.ndindex(target, target)), key=sum):
        left = np.hstack(
            [race.after_play(scoring.tallies, pone, dealer - heels) for heels in (0, race.HEELS)]
        )
        won = race.looked_up(race.after_show(wins), left[PONE, row] - pones, left[DEALER, row] - dealers)
        wins[pone, dealer] = np.average(won, weights=times)
    return wins
