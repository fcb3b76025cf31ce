import pickle
from copy import deepcopy
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

import pytest
from pydantic import TypeAdapter

from fifteentwo.bots.levels import make_bot
from fifteentwo.coach.advice import advise
from fifteentwo.coach.results import Review
from fifteentwo.coach.review import _gains, review_game
from fifteentwo.engine.discards import best_discard
from fifteentwo.engine.six_card.face_up import instead
from fifteentwo.formats.records import replay_record, write_record
from fifteentwo.rules.cards import DECK, by_rank, distinct, without
from fifteentwo.rules.deal import stacked
from fifteentwo.rules.events import Dealt, Discarded, Played
from fifteentwo.rules.game import Game
from fifteentwo.rules.variants import Rules
from tests.bots.positions import playing, positions
from tests.coach.games import replay_of
from tests.samples import ENDINGS, sample_game


@pytest.fixture(scope="module", params=[2, 3, 4])
def reviewed(request):
    replay = replay_record(sample_game(request.param))
    return replay, review_game(replay)


def adds_up(review):
    return all(
        side.start + side.luck + side.choices + side.other == pytest.approx(side.result)
        and side.discarding + side.pegging == pytest.approx(side.other)
        for side in review.sides
    )


def test_start_luck_and_choices_add_up_to_the_result(reviewed):
    replay, review = reviewed
    assert adds_up(review)
    assert [side.result for side in review.sides].index(1) == replay.game.result.winner
    assert sum(side.choices for side in review.sides) == pytest.approx(0, abs=0.002)
    for number, seat in enumerate(review.seats):
        assert seat.lost == pytest.approx(sum(each.lost for each in review.decisions if each.seat == number))


def test_each_decision_points_at_its_event_and_carries_every_option(reviewed):
    replay, review = reviewed
    for decision in review.decisions:
        event = replay.events[decision.event]
        assert isinstance(event, Discarded if decision.kind == "discard" else Played)
        assert event.seat == decision.seat
        assert set(decision.played) == set(event.cards if decision.kind == "discard" else [event.card])
        assert {option.cards: option.lost for option in decision.options}[decision.played] == decision.lost
        assert decision.best == decision.options[0].cards
        assert len({option.cards[0][0] for option in decision.options}) > 1, "a forced move is no decision"
        assert decision.reason
        assert bool(decision.word) == bool(decision.lost)


def test_the_decisions_that_mattered_are_a_seats_costliest(reviewed):
    _, review = reviewed
    assert any(seat.mattered for seat in review.seats)
    for number, seat in enumerate(review.seats):
        losses = sorted((each.lost for each in review.decisions if each.seat == number), reverse=True)
        assert [review.decisions[index].lost for index in seat.mattered] == [x for x in losses if x >= 0.01][
            :5
        ]


def test_the_chart_runs_from_the_start_to_the_result_without_a_break(reviewed):
    replay, review = reviewed
    chart = review.chart
    assert [point.event for point in chart] == sorted({point.event for point in chart})
    assert chart[0].chances == tuple(side.start for side in review.sides)
    assert (chart[-1].event, chart[-1].chances) == (
        len(replay.events) - 1,
        tuple(s.result for s in review.sides),
    )
    for place, point in enumerate(chart):
        assert sum(point.chances) == pytest.approx(1, abs=0.002)
        if place and isinstance(replay.events[point.event], Dealt):
            # Once the last card is laid, an onlooker knows just what the show will bring.
            assert chart[place - 2].chances == pytest.approx(point.chances, abs=0.001)
            assert chart[place - 1].chances == point.chances


def test_a_review_crosses_processes_and_the_wire(reviewed):
    replay, review = reviewed
    assert pickle.loads(pickle.dumps((review_game, replay, review))) == (review_game, replay, review)
    assert TypeAdapter(Review).validate_json(TypeAdapter(Review).dump_json(review)) == review


@pytest.mark.parametrize("record", ENDINGS)
def test_every_kind_of_ending_is_reviewed_with_progress(record):
    heard = []
    review = review_game(replay_record(record), lambda *progress: heard.append(progress))
    steps = 2 * len(record["deals"])
    assert heard == [(done + 1, steps) for done in range(steps)]
    assert adds_up(review)
    assert review.finished == bool(record["result"])


@pytest.mark.parametrize(
    "cut_short",
    [
        {"discards": [[], []], "starter": None, "plays": []},
        {"starter": None, "plays": []},
        {"plays": []},
    ],
)
def test_a_game_abandoned_early_ends_on_the_chance_where_it_stopped(cut_short):
    record = sample_game(2)
    record.update(result=None, deals=[{**record["deals"][0], **cut_short, "scores": None}])
    review = review_game(replay_record(record))
    assert adds_up(review)
    assert all(0 < side.result < 1 for side in review.sides)
    assert all(side.luck == 0 for side in review.sides) == ("starter" in cut_short)


def test_a_record_with_no_deals_has_nothing_but_its_start():
    review = review_game(replay_record({"rules": {"players": 2}, "start": [100, 60], "deals": []}))
    assert review.sides[0].result == review.sides[0].start > 0.95
    assert review.decisions == ()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_expert_loses_nothing_in_a_short_game_taken_up_midway(players):
    rules = Rules(players, 61)
    review = review_game(replay_of(["expert"] * players, 1, Game(rules, 1, (45, 20, 20)[: rules.sides])))
    assert review.sides[0].start > 0.8
    assert [seat.lost for seat in review.seats] == [0] * players
    assert all(side.pegging == side.other for side in review.sides)


def test_a_discard_is_judged_the_same_whatever_the_other_cards_turned_out_to_be():
    record = sample_game(2)
    record.update(result=None, deals=[{**record["deals"][0], "plays": [], "scores": None}])
    other = deepcopy(record)
    deal = other["deals"][0]
    *hand, starter = Random(1).sample([card for card in DECK if card not in deal["hands"][0]], 7)
    deal["hands"][1], deal["discards"][1], deal["starter"] = hand, hand[:2], starter
    first, second = (review_game(replay_record(each)) for each in (record, other))
    assert first.decisions[0] == second.decisions[0]
    assert first.sides[0].luck != second.sides[0].luck


def test_luck_is_the_deals_and_the_cuts_and_not_the_plays():
    def luck(**changes):
        record = sample_game(2)
        record.update(result=None, deals=[{**record["deals"][0], "scores": None, **changes}])
        return review_game(replay_record(record)).sides[1].luck

    assert luck() == luck(plays=["9D", "4S"])
    assert luck(starter="5S") > luck() + 0.05  # the dealer holds the other three fives


def test_how_a_discard_turned_out_is_told_apart_from_how_the_pegging_did():
    def pone(thrown, dealers):
        """Stopped at the cut, so that there is no pegging."""
        hands, discards = ["2C 3D 4H 4S 7C 8D", f"AH AD 2H KS {dealers}"], [thrown, dealers]
        deal = {
            "dealer": 1,
            "hands": [hand.split() for hand in hands],
            "discards": [each.split() for each in discards],
            "starter": "QH",
            "plays": [],
        }
        return review_game(replay_record({"rules": {"players": 2}, "deals": [deal]})).sides[0]

    # Two 4s are as poor a discard either way, but only with a 5 and a 6 do they make a great crib.
    punished, spared = pone("4H 4S", "5C 6D"), pone("4H 4S", "8C 9D")
    assert punished.discarding < -0.05 < 0 < spared.discarding
    assert abs(punished.pegging) < 0.03 > abs(spared.pegging)


def thrown_away(seed, dealer):
    """Three-hand, stopped at the cut. Seat 0 throws a 5 from a fine hand, and the others discard best."""
    rules, start, own = Rules(3), (70, 70, 70), distinct(["5C", "5D", "5H", "JS", "2C"])
    cards = Random(seed).sample(without(DECK, own), 12)
    hands = [own, cards[:5], cards[5:10]]
    game = Game(rules, dealer, start).deal(stacked(rules, dealer, hands, cards[10:])).game
    for seat in range(3):
        game = game.move(seat, best_discard(game.view(seat)) if seat else own[:1]).game
    return review_game(replay_record(write_record(game.move(rules.left_of(dealer)).game))).sides


@pytest.mark.parametrize(("dealer", "third"), [(1, 2), (2, 1)])
def test_with_three_a_gift_to_the_crib_is_credited_mostly_to_the_dealer(dealer, third):
    sides = thrown_away(0, dealer)
    assert sides[dealer].choices / sides[dealer].start > 1.3 * sides[third].choices / sides[third].start > 0
    assert [side.choices for side in thrown_away(1, dealer)] == [side.choices for side in sides]


def test_a_choice_is_credited_with_what_it_does_on_average_once_the_cards_are_seen():
    for deals in zip(*(thrown_away(seed, 1) for seed in range(24)), strict=True):
        turned_out = [side.discarding for side in deals]
        assert abs(fmean(turned_out)) < 3 * stdev(turned_out) / len(deals) ** 0.5 < abs(deals[0].choices)


def test_pairing_a_lead_is_worth_more_against_a_loose_player_who_is_less_likely_to_hold_another():
    view = playing("7D 9S KC 2H", [(0, "7H")], seat=1, discarded="AC 3D")
    sound, loose = (instead(view, distinct(["9S"]), distinct(["7D"]), each)[1] for each in (0, 1))
    assert loose > sound + 0.01


def test_a_choice_is_credited_against_the_player_who_sat_there():
    with patch("fifteentwo.coach.review._gains", wraps=_gains) as gains:
        review_game(replay_of(["expert", "random"], 1, Game(Rules(target=61), 0)))
    faced = {view.seat: looseness for (view, _, looseness), _ in gains.call_args_list}
    assert faced[0] > 0.8
    assert faced[1] == 0


def test_the_levels_are_ranked_by_what_they_give_away_in_the_same_positions():
    """`benchmarks/reviews.py fairness` does it in whole games, and shows that none of it is called luck."""
    bots = {level: make_bot(level, Random(1)) for level in ("random", "beginner", "club", "expert")}
    lost = dict.fromkeys(bots, 0.0)
    for game, seat in positions(2, 120, "club", (40, 45)):
        view = game.view(seat)
        costs = {option.cards: option.lost for option in advise(view).options}
        for level, bot in bots.items():
            lost[level] += costs[by_rank(bot.move(view))]
    assert lost["random"] > lost["beginner"] > lost["club"] > lost["expert"]
