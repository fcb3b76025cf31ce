"""The chance to win before a five-card deal, and during its play for an onlooker who sees every card."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fifteentwo.engine import seating
from fifteentwo.engine.five_card import play, race
from fifteentwo.engine.five_card.discards import Splits
from fifteentwo.engine.five_card.plays import Reading
from fifteentwo.engine.five_card.show import JACK
from fifteentwo.engine.five_card.tables import DEALER, PONE, Array, shipped
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.deal import Deal
from fifteentwo.rules.scoring import score_cards, total
from fifteentwo.rules.stakes import WIN
from fifteentwo.rules.variants import Rules
from fifteentwo.rules.view import View


def before_deal(rules: Rules, needs: Sequence[int]) -> Array:
    pone = shipped().wins[*needs]
    return np.array([pone, 1 - pone])


def watch(rules: Rules, deal: Deal, needs: Sequence[int], play_outs: int) -> Array:
    """Both chances after the cut and after each card. Every line is added up, so none is played out."""
    tables, seats = shipped(), (1 - deal.dealer, deal.dealer)
    keeps = [deal.kept(seat) for seat in seats]
    pone, dealer = needs[PONE], needs[DEALER] - race.HEELS * (deal.top.rank - 1 == JACK)
    plans = play.expected_plan(PONE, pone), play.expected_plan(DEALER, dealer)
    ranks, odds = play.lines_of(plans, *(np.array([card.rank - 1 for card in keep]) for keep in keeps))

    counts = [total(score_cards(keep, deal.top)) for keep in keeps]
    counts[DEALER] += total(score_cards(deal.crib, deal.top, crib=True))
    left = race.after_play(tables.scoring.tallies[tables.scoring.endings[ranks].ravel()], pone, dealer)
    won = race.looked_up(race.after_show(PONE), *race.after_counts(*left, *counts))

    chances, to_come = [np.average(won, weights=odds.ravel())], (iter(ranks[:3]), iter(ranks[3:]))
    for seat, card in deal.plays:
        odds = odds * (next(to_come[seats.index(seat)]) == card.rank - 1)
        chances.append(np.average(won, weights=odds.ravel()))
    return np.column_stack([chances, np.subtract(1, chances)])


def after_cuts(rules: Rules, deal: Deal, needs: Sequence[int], starters: Cards, play_outs: int) -> Array:
    return np.array([watch(rules, replace(deal, top=top, plays=()), needs, play_outs)[0] for top in starters])


def instead(view: View, best: Cards, chosen: Cards, looseness: float) -> Array:
    """What each side gains by this seat's choice in place of the best, over all that the seat cannot see.

    This engine has one model of the other player, however loose they are.
    """
    if view.starter is None:
        splits = Splits(view, ())
        wins, _ = splits.shares(np.array([splits.discards.index(each) for each in (best, chosen)]), WIN, True)
    else:
        reading = Reading(replace(view, stakes=WIN), view.starter)
        wins = np.array([reading.worth(card)[1] for (card,) in (best, chosen)])
    return np.asarray((wins[1] - wins[0]) * seating.signs(view.rules, seating.place(view, view.seat)))
