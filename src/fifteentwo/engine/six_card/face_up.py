"""The chance to win among careful players: before a deal, during its play, and as a choice moves it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from fifteentwo.engine import seating
from fifteentwo.engine.finish import model_against, model_at
from fifteentwo.engine.kernels import face_up
from fifteentwo.engine.kernels.compiling import FloatBlock, FloatRows, Floats
from fifteentwo.engine.kernels.policy import SHARES
from fifteentwo.engine.kernels.race import CERTAIN
from fifteentwo.engine.kernels.trials import try_cards, try_discards
from fifteentwo.engine.model import Model, scratch_table, shipped
from fifteentwo.engine.six_card.discards import Splits
from fifteentwo.engine.six_card.plays import Reading
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.deal import Deal
from fifteentwo.rules.scoring import score_hand, total
from fifteentwo.rules.variants import Rules
from fifteentwo.rules.view import View

_APART = 1 << 22  # the number of the first deal that had no part in ranking the options
_ROUNDS, _LEAST_DEALS = 8, 300  # to begin with: of the starters for a discard, and for a card
_MOST_DEALS = 3000  # the sample is doubled no more
_FINE = 0.005  # a standard error, in chance to win

_Fill = Callable[[int, FloatBlock], None]  # from a sample's key, the trials of two options


def before_deal(rules: Rules, needs: Sequence[int]) -> Floats:
    return np.asarray(shipped(rules.players).wins[*[*needs, 0][:3]] / CERTAIN)


def watch(rules: Rules, deal: Deal, needs: Sequence[int], play_outs: int) -> FloatRows:
    model, chances = model_at(rules.players, needs), np.empty((len(deal.plays) + 1, rules.sides))
    face_up.watch(
        model.policy, model.wins, _face_up(rules, deal, needs, play_outs), np.empty(SHARES), chances
    )
    return chances


def after_cuts(rules: Rules, deal: Deal, needs: Sequence[int], starters: Cards, play_outs: int) -> FloatRows:
    model, chances = model_at(rules.players, needs), np.empty((len(starters), rules.sides))
    shown = [*map(deal.kept, rules.round_from(deal.dealer)), deal.crib]
    face_up.watch_cuts(
        model.policy,
        model.wins,
        _face_up(rules, deal, needs, play_outs),
        np.array(list(map(seating.held, shown)), np.int64),
        np.array([seating.NUMBER[card] for card in starters], np.int64),
        np.empty(SHARES),
        chances,
    )
    return chances


def instead(view: View, best: Cards, chosen: Cards, looseness: float) -> Floats:
    """What each side gains by this seat's choice in place of the best, over all that the seat cannot see.

    Options are ranked against players who may be casual or may stray. Here everyone plays on as in `watch`,
    so that these gains and the onlooker's chances are changes in one and the same value.
    """
    sides, key = view.rules.sides, seating.sampling_key(view) + _APART
    if view.starter:
        fill, deals = _laying(Reading(view, view.starter, _loose(view, looseness)), best, chosen)
    else:
        fill, deals = _discarding(view, best, chosen)
    gains = np.empty((sides, 0))
    while True:
        trials = np.empty((2, 1 + 2 * sides, deals))
        fill(key + gains.shape[1], trials)
        gains = np.hstack([gains, trials[1, -sides:] - trials[0, -sides:]])
        deals = gains.shape[1]
        if deals >= _MOST_DEALS or gains.std(axis=1).max() / deals**0.5 <= _FINE:
            return np.asarray(gains.mean(axis=1))


def _discarding(view: View, *options: Cards) -> tuple[_Fill, int]:
    model, splits, table = _careful(view), Splits(view, ()), scratch_table(view.rules.players)
    cards = splits.cards[[splits.discards.index(option) for option in options]]
    dealing = splits.dealing(model.habits.worth)

    def fill(key: int, trials: FloatBlock) -> None:
        try_discards(model.policy, model.wins, dealing, cards, key, table, trials)

    return fill, _ROUNDS * len(splits.starters)


def _laying(reading: Reading, *options: Cards) -> tuple[_Fill, int]:
    model = _careful(reading.view)
    hidden, ranks = reading.hidden(), np.array([card.rank - 1 for (card,) in options], np.int64)

    def fill(key: int, trials: FloatBlock) -> None:
        try_cards(model.policy, model.wins, hidden, reading.position, ranks, key, reading.table, trials)

    return fill, _LEAST_DEALS


def _careful(view: View) -> Model:
    model = model_at(view.rules.players, seating.needs_at_deal(view))
    manners = model.policy.manners._replace(stray=0.0, casual=0.0)
    return replace(model, policy=model.policy._replace(manners=manners))


def _loose(view: View, looseness: float) -> Model:
    """The looser the others are, the less their cards tell, and the less their keeps follow the habits.

    Were they read as good players, the best card would seem to gain twice what it does against a beginner.
    The power is fitted to what it really gains against each level.
    """
    model = model_against(view.rules.players, seating.needs_at_deal(view), seating.place(view, view.seat))
    habits, manners, power = model.habits, model.policy.manners, max(1 - looseness**2 / 2, 0)
    manners = manners._replace(stray=min(max(looseness, manners.stray), 1), casual=0.0)
    habits = habits._replace(plain=habits.plain**power, flush=habits.flush**power)
    return replace(model, habits=habits, policy=model.policy._replace(manners=manners))


def _face_up(rules: Rules, deal: Deal, needs: Sequence[int], play_outs: int) -> face_up.FaceUp:
    keeps = [deal.kept(seat) for seat in rules.round_from(deal.dealer)]
    return face_up.FaceUp(
        needs=int.from_bytes(needs, "little"),
        starter=seating.NUMBER[deal.top],
        hands=np.array([seating.held(keep).hand for keep in keeps], np.int64),
        counts=np.array([total(score_hand(keep, deal.top)) for keep in keeps], np.int64),
        crib=total(score_hand(deal.crib, deal.top, crib=True)),
        laid=np.array([play.card.rank - 1 for play in deal.plays], np.int64),
        play_outs=play_outs,
    )
