import csv
import re
from itertools import combinations, combinations_with_replacement
from math import comb
from random import Random
from statistics import fmean

import pytest

from fifteentwo import count_hand
from fifteentwo.bots.levels import make_bot
from fifteentwo.rules.cards import DECK, SUITS, count_of, without
from fifteentwo.rules.events import Pegged, Shown
from fifteentwo.rules.game import Game
from fifteentwo.rules.scoring import score_cards, score_play, total
from fifteentwo.rules.shuffle import shuffled
from tests.learn.working import EXAMPLES, PAGES, TOIVO, WORKINGS, YOU, cards, played, worths
from tests.samples import DATA

FIGURES = EXAMPLES["figures"]


def each(*kinds):
    named = [
        pytest.param(kind, example, id=f"{kind}.{name}")
        for kind in kinds
        for name, example in EXAMPLES[kind].items()
    ]
    return pytest.mark.parametrize(("kind", "example"), named)


def one_deal(level, number):
    """The scores after one deal between two bots, with seat 0 as dealer, and its events."""
    bot = make_bot(level, Random(number))
    game, events = Game().deal(shuffled("learn", number))
    while game.phase != "deal":
        seat = game.to_move[0]
        game, more = game.move(seat, bot.move(game.view(seat)))
        events += more
    return game.scores, events


def test_every_kind_of_example_has_a_working():
    assert set(EXAMPLES) == {*WORKINGS, "figures"}


def test_the_pages_type_in_no_cards_of_their_own():
    texts = {page.name: page.read_text(encoding="utf-8") for page in PAGES.glob("*.svelte")}
    assert "Scoring.svelte" in texts
    assert [name for name, text in texts.items() if re.search(r"\b[A2-9TJQK][CDHS]\b", text)] == []


@each(*WORKINGS)
def test_an_example_shows_what_the_rules_give(kind, example):
    worked = WORKINGS[kind](example)
    assert {key: example[key] for key in worked} == worked


@each("hands", "piles")
def test_the_lines_add_up_to_the_stated_total(kind, example):
    assert sum(line["points"] for line in example["lines"]) == example["total"]


@each("deals")
def test_a_deal_is_played_to_its_end_and_the_stated_scores(kind, example):
    game, _ = played(example)
    assert game.phase in ("deal", "over")
    assert list(game.scores) == example["ends"]


@pytest.mark.parametrize(("name", "winner", "shown"), [("peggedOut", TOIVO, []), ("countedOut", YOU, [YOU])])
def test_a_win_leaves_the_other_hands_uncounted(name, winner, shown):
    game, events = played(EXAMPLES["deals"][name])
    assert game.result.winner == winner
    assert [event.seat for event in events if isinstance(event, Shown)] == shown


@each("discards")
def test_the_raised_cards_are_the_best_of_all_fifteen_discards(kind, example):
    means = worths(example)
    assert max(means, key=lambda throw: sum(means[throw])) == example["throws"][0]


@each("throws")
def test_their_crib_is_the_richer(kind, example):
    assert example["other"] > example["own"]


def test_the_counts_compared_are_21_and_22():
    assert [count_of(cards(EXAMPLES["risks"][name]["cards"])) for name in ("twentyOne", "twentyTwo")] == [
        21,
        22,
    ]


def test_the_best_and_the_impossible_scores():
    with (DATA / "score-counts.csv").open() as file:
        ways = {int(row["score"]): int(row["hand"]) + int(row["crib"]) for row in csv.DictReader(file)}
    best = max(score for score in ways if ways[score])
    assert best == FIGURES["best"] == EXAMPLES["hands"]["best"]["total"]
    assert [score for score in range(best) if not ways.get(score)] == FIGURES["impossible"]


def test_the_best_hand_in_seven_card():
    best = FIGURES["bestOfSeven"]
    assert total(score_cards(cards(best["cards"]), *cards(best["starter"]))) == best["total"] == 46


def test_five_card_leaves_a_card_in_each_hand_and_scores_a_flush_of_three():
    example = EXAMPLES["deals"]["fiveCard"]
    assert [len(held) for held in played(example)[0].deals[0].holding] == [1, 1]
    assert "flush" in example["shows"][0]["lines"][-1]["words"]


def test_the_lowball_hand_is_the_poorest_that_can_be_kept():
    dealt = cards(FIGURES["lowballDealt"])

    def worth(kept):
        return sum(total(score_cards(kept, cut)) for cut in without(DECK, dealt))

    assert min(combinations(dealt, 4), key=worth) == cards(EXAMPLES["hands"]["lowball"]["cards"])


def test_the_odds_of_the_best_hand():
    # A jack, the three fives of the other suits, and any two cards but the last five, which must be cut.
    deals = len(SUITS) * comb(len(DECK) - 5, 2)
    assert comb(len(DECK), 6) * (len(DECK) - 6) == FIGURES["oddsOfBest"] * deals


def test_the_number_of_ten_cards():
    assert sum(card.value == 10 for card in DECK) == FIGURES["tens"]


def test_a_five_always_brings_at_least_two():
    others = (
        ranks for ranks in map("".join, combinations_with_replacement("A23456789TJQK", 4)) if ranks != "5555"
    )
    assert min(count_hand(f"{ranks} 5").total for ranks in others) == 2


def test_only_a_pair_scores_on_a_lead_below_five():
    leads = [card for card in DECK if card.rank < 5]
    lines = [line for lead in leads for card in without(DECK, [lead]) for line in score_play([lead, card])]
    assert {line.kind for line in lines} == {"pair"}


@pytest.mark.parametrize(
    ("laid", "points"), [("4C KD AS", 2), ("3C KD 2S", 2), ("6C 5D 4S", 5), ("7C 5D 6S", 3)]
)
def test_the_answers_and_traps_score(laid, points):
    assert total(score_play(cards(laid))) == points


def test_the_dealer_always_pegs():
    for number in range(200):
        awards = [event for event in one_deal("random", number)[1] if isinstance(event, Pegged)]
        assert any(award.seat == 0 and award.lines[0].kind != "heels" for award in awards)


def test_club_players_make_about_the_published_points_a_deal():
    dealer, pone = zip(*(one_deal("club", number)[0] for number in range(400)), strict=True)
    # The figures are rounded, and three standard errors over 400 deals are about 0.9.
    assert fmean(dealer) == pytest.approx(FIGURES["dealerMean"], abs=1)
    assert fmean(pone) == pytest.approx(FIGURES["poneMean"], abs=1)


def test_the_par_holes_count_back_from_121():
    step = FIGURES["dealerMean"] + FIGURES["poneMean"]
    assert list(range(121 - step, 0, -step)) == FIGURES["parHoles"]
