"""A whole game looked over: every decision judged, and the result split into luck and choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from fifteentwo.coach.advice import Weighing
from fifteentwo.coach.chart import chart_of, rounded, scores_before
from fifteentwo.coach.counting import through_the_show
from fifteentwo.coach.luck import swings_of
from fifteentwo.coach.results import (
    DIGITS,
    Analysis,
    BySide,
    ChartPoint,
    DealReview,
    Judgement,
    Review,
    SeatReview,
    SideReview,
)
from fifteentwo.coach.wording import worded_review
from fifteentwo.engine.chances import chances_to_win
from fifteentwo.engine.interface import engine_for
from fifteentwo.engine.kernels.compiling import Floats
from fifteentwo.engine.opponents import OPPONENTS
from fifteentwo.formats.records import Replay
from fifteentwo.rules.cards import Cards, by_rank, distinct
from fifteentwo.rules.deal import stacked
from fifteentwo.rules.events import Dealt, Discarded, Played, StarterCut
from fifteentwo.rules.game import Game
from fifteentwo.rules.scoring import score_play, total
from fifteentwo.rules.variants import Rules
from fifteentwo.rules.view import View

Progress = Callable[[int, int], object]

_MOST_THAT_MATTERED = 5


def review_game(replay: Replay, progress: Progress | None = None) -> Review:
    """In the reader's language, with the names in the record."""
    return worded_review(analyse_game(replay, progress), replay.names)


def analyse_game(replay: Replay, progress: Progress | None = None) -> Analysis:
    """`progress` hears how many steps are done, and how many there are: two for each deal."""
    game, rules = replay.game, replay.game.rules
    start = chances = rounded(chances_to_win(rules, scores_before(game, 0), game.first_dealer))
    decisions: list[Judgement] = []
    chart: list[ChartPoint] = []
    deals: list[DealReview] = []
    discarding = np.zeros(rules.sides)
    firsts = [index for index, event in enumerate(replay.events) if isinstance(event, Dealt)]
    spans = list(map(range, firsts, [*firsts[1:], len(replay.events)]))
    by_deal = []
    for number, events in enumerate(spans):
        by_deal.append(list(_decisions(replay, number, events)))
        if progress:
            progress(number + 1, 2 * len(spans))
    faced = [
        _looseness((view, each) for view, each in chain(*by_deal) if view.seat != seat)
        for seat in range(rules.players)
    ]
    for number, events in enumerate(spans):
        judged = [(each, _gains(view, each, faced[view.seat])) for view, each in by_deal[number]]
        points = chart_of(replay, number, events)
        choices = rounded(sum((gains for _, gains in judged), np.zeros(rules.sides)))
        discards = [(each, gains) for each, gains in judged if each.kind == "discard"]
        best = dict(enumerate(game.deals[number].discards))
        best |= {each.seat: distinct(each.best) for each, _ in discards if each.lost}
        if swings := swings_of(rules, game.deals[number], scores_before(game, number), best):
            luck, after = swings.luck, points[-1].chances
            discarding += np.subtract(swings.discards, sum(gains for _, gains in discards))
        else:  # given up before the cut: nothing but the discards has happened
            luck, after = (0.0,) * rules.sides, rounded(np.add(chances, choices).clip(0, 1))
        deals.append(DealReview(events.start, luck, choices, _counting(replay, number, events)))
        decisions += [each for each, _ in judged]
        chart += points
        chances = after
        if progress:
            progress(len(spans) + number + 1, 2 * len(spans))
    sides = (
        _side(rules, side, start[side], deals, discarding[side], chances[side]) for side in range(rules.sides)
    )
    seats = (_seat(seat, decisions) for seat in range(rules.players))
    return Analysis(
        bool(game.result),
        tuple(seats),
        tuple(sides),
        tuple(deals),
        tuple(decisions),
        tuple(chart),
        replay.stakes,
    )


def _decisions(replay: Replay, number: int, events: range) -> Iterator[tuple[View, Judgement]]:
    """Plays one deal again, so that each choice is judged from the view that its seat then had."""
    rules, deal = replay.game.rules, replay.game.deals[number]
    game = Game(rules, replay.game.first_dealer, replay.game.start, replay.game.deals[:number])
    game = game.deal(stacked(rules, deal.dealer, deal.hands, [*deal.crib_cards, deal.top])).game
    for index in events:
        cards: Cards
        match event := replay.events[index]:
            case Discarded():
                cards = by_rank(event.cards)
            case Played():
                cards = (event.card,)
            case StarterCut():
                cards = ()
            case _:
                continue
        view = game.view(event.seat, replay.stakes)
        chosen = not (replay.prepared and replay.prepared.gave(game, event.seat))
        # Suits do not matter in the play, so cards of one rank leave nothing to decide.
        if chosen and view.turn and len({card.rank for card in view.turn.legal}) > 1:
            yield view, Weighing(view, cards).judgement(number, index)
        game = game.move(event.seat, cards).game


def _looseness(decisions: Iterable[tuple[View, Judgement]]) -> float:
    """What these cards lost, over what they would have if laid at random, though rather to score."""
    lure, lost, at_random = OPPONENTS.six_card.heads_up.lure, 0.0, 0.0
    for view, decision in decisions:
        if view.starter:
            points = [total(score_play([*view.pile, *distinct(each.cards)])) for each in decision.options]
            odds = 1 + lure * np.array(points)
            lost += decision.lost
            at_random += float(np.average([each.lost for each in decision.options], weights=odds))
    return lost / at_random if at_random else 0.0


def _gains(view: View, decision: Judgement, looseness: float) -> Floats:
    """In the value from which luck comes. So it is not quite `lost`, which allows for weak opponents."""
    if not decision.lost:
        return np.zeros(view.rules.sides)
    gains = engine_for(view.rules).instead(
        view, distinct(decision.best), distinct(decision.played), looseness
    )
    return np.roll(gains, view.dealer + 1).round(DIGITS)


def _counting(replay: Replay, number: int, events: range) -> BySide | None:
    """Where the claims and calls left each side, less where right counts would have."""
    rules = replay.game.rules
    if not rules.muggins:
        return None
    show = [rounded(chances) for chances in through_the_show(replay, number, events).values()]
    return rounded(np.subtract(show[-1], show[0])) if show else (0.0,) * rules.sides


def _side(
    rules: Rules, side: int, start: float, deals: Sequence[DealReview], discarding: float, result: float
) -> SideReview:
    luck, choices = sum(deal.luck[side] for deal in deals), sum(deal.choices[side] for deal in deals)
    counting = sum(deal.counting[side] for deal in deals if deal.counting)
    other = result - start - luck - choices - counting
    luck, choices, counting, other, discarding = rounded([luck, choices, counting, other, discarding])
    pegging = round(other - discarding, DIGITS)
    return SideReview(
        start, luck, choices, other, result, discarding, pegging, counting if rules.muggins else None
    )


def _seat(seat: int, decisions: Sequence[Judgement]) -> SeatReview:
    own = {index: decision for index, decision in enumerate(decisions) if decision.seat == seat}
    wrong = [index for index, decision in own.items() if decision.grade not in ("best", "close")]
    return SeatReview(
        lost=round(sum(decision.lost for decision in own.values()), DIGITS),
        decisions=len(own),
        best=sum(decision.grade == "best" for decision in own.values()),
        mistakes=sum(decision.costly for decision in own.values()),
        mattered=tuple(sorted(wrong, key=lambda index: -own[index].lost)[:_MOST_THAT_MATTERED]),
    )
