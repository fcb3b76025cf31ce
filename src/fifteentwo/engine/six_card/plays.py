"""The worth of each card that may be laid: by a search with two players, and by play-outs with more."""

import numpy as np

from fifteentwo.engine import seating
from fifteentwo.engine.finish import is_near, model_against
from fifteentwo.engine.kernels import search
from fifteentwo.engine.kernels.compiling import FloatBlock, FloatRows, Floats, Ints, empty, resident
from fifteentwo.engine.kernels.hands import HANDS, RANKS
from fifteentwo.engine.kernels.inference import Beliefs, Evidence, infer, weigh_replies
from fifteentwo.engine.kernels.race import FAR
from fifteentwo.engine.kernels.show import MOST_SHOWN, spread_crib
from fifteentwo.engine.kernels.trials import Hidden, try_cards
from fifteentwo.engine.model import Model, scratch_table, worth_table
from fifteentwo.engine.positions import PositionError
from fifteentwo.engine.sampling import Effort, compare, refined
from fifteentwo.engine.worths import Scale
from fifteentwo.rules.cards import Card
from fifteentwo.rules.scoring import score_hand, total
from fifteentwo.rules.view import View
from fifteentwo.text import _

FAINT = 4e-4  # the weight of a line too unlikely to follow on its own
_FAINT_NOISE = {0: 1.2e-3, 1: 4e-4}  # the error that this was measured to cause, by cards laid; later, none
_EFFORT = Effort(batch=120, least=240, budget=8000, close_enough=4e-4)
_MOST_PEGGED = 48  # by one of two players in a deal: more than can be


class Reading:
    """What a seat can make of the deal so far. It reads the others by `model`, if one is given."""

    def __init__(self, view: View, cut: Card, model: Model | None = None) -> None:
        self.legal, starter = seating.legal_cards(view, "play"), seating.NUMBER[cut]
        players = view.rules.players
        seat, needs = seating.place(view, view.seat), seating.needs_at_deal(view)
        self.model = model or model_against(players, needs, seat)
        self.view, self.table = view, scratch_table(players)
        self.worths = worth_table(view.rules, view.stakes)
        self.ranks = np.array(sorted({card.rank - 1 for card in self.legal}), np.int64)
        self.unseen, self.hand = seating.unseen(view), seating.held(view.hand).hand
        keep = [*view.hand, *(card for seat, card in view.plays if seat == view.seat)]
        self.count = total(score_hand(keep, cut))

        habits = self.model.habits
        self.crib = np.empty(MOST_SHOWN + 1)
        spread_crib(habits.crib[seat], seating.held(view.discarded), starter, self.unseen, self.crib)

        plays = [
            (seating.place(view, seat), seating.NUMBER[card])
            for seat, card in (*view.plays, (view.seat, self.legal[0]))
        ]
        weight, casual, nobs, flush = chances = empty((4, players, HANDS), np.float64)
        chances[:] = 0
        self.beliefs = Beliefs(
            weight, casual, empty((players, HANDS), np.int64), nobs, flush, np.empty(players, np.int64)
        )
        heeded = int.from_bytes(needs, "little") if is_near(players, needs) else FAR
        evidence = Evidence(np.array(plays, np.int64), starter, self.unseen, heeded)
        self.position = infer(
            self.model.policy,
            habits.plain,
            habits.flush,
            evidence,
            seating.needs(view),
            self.beliefs,
            self.table.shares,
        )
        if self.position.seat != seat or round(weight.sum()) < players - 1:
            raise PositionError(_("No cards that the others could hold would have been played like this."))

    def values(self, point_worth: float, fine: bool) -> tuple[Floats, Floats, Floats]:
        """For each legal card, its points, its share of the best outcome's worth, and the noise in that."""
        heads_up = self.view.rules.players == 2
        points, shares, noise = self._search(point_worth) if heads_up else self._sample(fine)
        rows = self.ranks.searchsorted([card.rank - 1 for card in self.legal])
        return points[rows], shares[rows].clip(0, 1).round(7), noise[rows]

    def replies(self, card: Card) -> FloatRows:
        """By seat and rank, the chance that it is the next card laid on this count."""
        chances = np.empty((self.view.rules.players, RANKS))
        weigh_replies(
            self.model.policy, self.beliefs, self.position, card.rank - 1, self.table.shares, chances
        )
        return chances

    def hidden(self) -> Hidden:
        weights = resident(self.beliefs.weight.cumsum(axis=1))
        return Hidden(self.beliefs, weights, self.crib.cumsum(), self.unseen, self.hand, self.count)

    def _search(self, point_worth: float) -> tuple[Floats, Floats, Floats]:
        known = np.full((_MOST_PEGGED, _MOST_PEGGED + MOST_SHOWN), search.UNKNOWN)
        show = search.Show(self.worths, self.position.seat, self.count, self.crib, known)
        lines = (
            empty((search.LINES, 2), np.int64),
            empty((search.LINES, 2), np.float64),
            np.empty((search.DEPTH, search.MOVES), np.int64),
        )
        state = search.Search(
            self.model.policy, self.beliefs, show, point_worth, FAINT, *lines, self.table.shares
        )
        worths = np.empty((len(self.ranks), 2))
        search.search_choices(state, self.position, self.hand, worths)
        shares = worths[:, 0].clip(0, 1).round(7)  # as they are ranked
        return worths[:, 1], shares, _FAINT_NOISE.get(len(self.view.plays), 0.0) * (shares < shares.max())

    def _sample(self, fine: bool) -> tuple[Floats, Floats, Floats]:
        model, rules, key = self.model, self.view.rules, seating.sampling_key(self.view)
        hidden = self.hidden()

        def attempt(options: Ints, first: int, deals: int) -> FloatBlock:
            trials = np.empty((len(options), 1 + rules.sides, deals))
            try_cards(
                model.policy,
                self.worths,
                hidden,
                self.position,
                self.ranks[options],
                key + first,
                self.table,
                trials,
            )
            return trials

        effort = _EFFORT._replace(wins=Scale.of(rules, self.view.stakes).wins)
        found = compare(len(self.ranks), attempt, effort)
        found = refined(found, attempt, effort) if fine else found
        return found.points @ seating.signs(rules, self.position.seat), found.win, found.noise
