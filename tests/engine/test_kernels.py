"""The kernels against the rules core."""

import csv
from itertools import combinations, combinations_with_replacement
from random import Random

import numba
import numpy as np
import pytest

from fifteentwo.engine import seating
from fifteentwo.engine.kernels.deals import own_seats, played_out
from fifteentwo.engine.kernels.hands import HANDS, WITH
from fifteentwo.engine.kernels.pegging import opening, points_for, stacked
from fifteentwo.engine.kernels.race import FAR
from fifteentwo.engine.kernels.show import NO_CARD, Held, mean_crib, shown, spread_crib
from fifteentwo.engine.model import scratch_table, shipped
from fifteentwo.formats.typed import parse_cards
from fifteentwo.rules.cards import DECK, Card, count_of, without
from fifteentwo.rules.deal import stacked as stacked_deck
from fifteentwo.rules.events import Pegged
from fifteentwo.rules.game import Game
from fifteentwo.rules.scoring import score_hand, score_play, total
from fifteentwo.rules.variant import Rules
from tests.samples import DATA


@numba.njit
def count_all(hands, crib):
    counts = np.full((len(hands), 52), -1, np.int8)
    for row, cards in enumerate(hands):
        held = Held(0, 0)
        for card in cards:
            held = Held(np.int64(WITH[held.hand, card >> 2]), held.cards | 1 << card)
        for starter in range(52):
            if not held.cards >> starter & 1:
                counts[row, starter] = shown(held, starter, crib)
    return counts


@pytest.mark.parametrize("crib", [False, True])
def test_the_kernel_counts_all_12_994_800_hands_as_the_rules_do(crib):
    hands = np.array(list(combinations(range(52), 4)))
    counts = count_all(hands, crib)
    ranks, suits = hands // 4, hands % 4
    expected = np.zeros((13,) * 5, np.int8)
    for five in combinations_with_replacement(range(13), 5):
        if five[0] != five[4]:
            *cards, cut = (DECK[4 * rank + place % 4] for place, rank in enumerate(five))
            points = total(line for line in score_hand(cards, cut) if line.kind != "nobs")
            for place in range(5):
                expected[(*five[:place], *five[place + 1 :], five[place])] = points
    # Hands are alike to the rules when their ranks, flush and nobs are: it scores one hand of each kind.
    for starter in range(52):
        live = counts[:, starter] >= 0
        same_suit = suits == starter % 4
        kinds = (
            4 * (np.ptp(suits, axis=1) == 0)
            + 2 * same_suit.all(axis=1)
            + (same_suit & (ranks == 10)).any(axis=1)
        )
        by_suit = np.zeros(8, np.int8)
        for kind, row in zip(*np.unique(kinds[live], return_index=True), strict=True):
            lines = score_hand([DECK[card] for card in hands[live][row]], DECK[starter], crib=crib)
            by_suit[kind] = total(line for line in lines if line.kind in ("flush", "nobs"))
        assert (counts[:, starter] == expected[(*ranks.T, starter // 4)] + by_suit[kinds])[live].all()
    with (DATA / "score-counts.csv").open() as file:
        published = {int(row["score"]): int(row["crib" if crib else "hand"]) for row in csv.DictReader(file)}
    assert np.bincount(counts[counts >= 0]).tolist() == [published.get(score, 0) for score in range(30)]


def test_the_kernel_scores_a_card_laid_as_the_rules_do():
    rng = Random(1)
    for _ in range(1500):
        low = rng.choice([0, 0, 0, 8, 16, 32])  # neighbouring ranks make the long runs and the pairs
        cards, pile = rng.sample(DECK[low : low + rng.choice([16, 28, 52])], 13), 0
        for laid, card in enumerate(cards, 1):
            if count_of(cards[:laid]) > 31:
                break
            assert points_for(pile, card.rank - 1) == total(score_play(cards[:laid]))
            pile = stacked(pile, card.rank - 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_play_out_gives_the_goes_and_points_that_the_rules_give(players):
    """Each seat holds four of a kind, so it has no choice and the rules can follow."""
    rules, rng = Rules(players), Random(players)
    for _ in range(150):
        ranks = rng.sample(range(13), players)
        keeps = [DECK[4 * rank : 4 * rank + 4] for rank in ranks]
        spare = [card for card in DECK if card.rank - 1 not in (*ranks, 10)]
        discards = [[spare.pop() for _ in range(rules.discards)] for _ in keeps]
        hands = [[*keep, *discard] for keep, discard in zip(keeps, discards, strict=True)]
        game = Game(rules, players - 1).deal(stacked_deck(rules, players - 1, hands, spare[:2])).game
        pegged = [0, 0, 0]
        while game.to_move:
            seat = game.to_move[0]
            turn = game.turn(seat)
            game, events = game.move(
                seat, discards[seat] if turn.kind == "discard" else turn.legal[: turn.take]
            )
            for event in events:
                if isinstance(event, Pegged):
                    pegged[event.side] += event.points
        start = opening(players, FAR, NO_CARD)
        packed = sum(seating.held(keep).hand << 12 * seat for seat, keep in enumerate(keeps))
        race = played_out(shipped(players).policy, start, packed, 0, 0, scratch_table(players).shares)
        assert list(race.scored.to_bytes(3, "little")) == pegged


@numba.njit
def trusted(seat, players):
    return own_seats(seat, players)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_seats_trusted_not_to_stray_are_those_of_ones_own_side(players):
    rules = Rules(players)
    for seat in range(players):
        ours = [other for other in range(players) if rules.side(other) == rules.side(seat)]
        assert trusted(seat, players) == sum(1 << other for other in ours)


@pytest.mark.parametrize(("thrown", "starter"), [("5H JH", "4H"), ("2C 3C", "TC"), ("7D 8S", "JS")])
def test_the_spread_of_the_crib_is_that_of_every_pair_that_could_join_it(thrown, starter):
    thrown, starter = parse_cards(thrown), Card(starter)
    unseen = without(DECK, [*thrown, starter, *parse_cards("JD 5S 6S KH")])
    counts = [total(score_hand([*thrown, *pair], starter, crib=True)) for pair in combinations(unseen, 2)]
    chances = np.empty(30)
    spread_crib(np.ones(HANDS), seating.held(thrown), seating.NUMBER[starter], seating.bits(unseen), chances)
    assert chances == pytest.approx(np.bincount(counts, minlength=30) / len(counts))


@pytest.mark.parametrize("thrown", ["5H JH", "2C 3C", "7D 8S", "JS", "4D"])
def test_the_mean_crib_is_the_mean_of_its_spread_over_the_starters(thrown):
    thrown = parse_cards(thrown)
    unseen = without(DECK, [*thrown, *parse_cards("JD 5S 6S KH")])
    rates, chances, means = np.ones(HANDS), np.empty(30), []
    for starter in unseen:
        spread_crib(
            rates,
            seating.held(thrown),
            seating.NUMBER[starter],
            seating.bits(without(unseen, [starter])),
            chances,
        )
        means.append(chances @ np.arange(30))
    assert mean_crib(rates, seating.held(thrown), seating.bits(unseen)) == pytest.approx(np.mean(means))
