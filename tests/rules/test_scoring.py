import csv
from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from fifteentwo import Card, CardError, IllegalMoveError
from fifteentwo.rules.cards import RANKS, SUITS
from fifteentwo.rules.scoring import score_hand, score_play, total
from tests.samples import CASES, DATA


def lines(scored):
    return [(line.kind, " ".join(line.cards), line.points) for line in scored]


def every_hand_grouped():
    """One hand for each group of equal ones, and the group's size.

    Equal hands have the same ranks and starter rank. They are also alike in whether the four are of one suit,
    whether the starter joins that flush, and whether they hold the jack of the starter's suit.
    """
    for ranks in combinations_with_replacement(RANKS, 4):
        groups, examples = Counter(), {}
        suitings = product(*(combinations(SUITS, number) for number in Counter(ranks).values()))
        for suiting in suitings:
            hand = [
                rank + suit for rank, suits in zip(Counter(ranks), suiting, strict=True) for suit in suits
            ]
            one_suit = len({card[1] for card in hand}) == 1
            for suit in SUITS:
                shape = (one_suit, one_suit and suit == hand[0][1], "J" + suit in hand)
                for rank in RANKS:
                    if rank + suit not in hand:
                        groups[rank, shape] += 1
                        examples[rank, shape] = hand, rank + suit
        yield from ((*examples[key], size) for key, size in groups.items())


def test_all_12994800_hands_make_the_known_count_of_each_score():
    hands, cribs = Counter(), Counter()
    for hand, starter, size in every_hand_grouped():
        hands[total(score_hand(hand, starter))] += size
        cribs[total(score_hand(hand, starter, crib=True))] += size
    rows = list(csv.DictReader((DATA / "score-counts.csv").read_text().splitlines()))
    assert hands.total() == 12_994_800
    assert hands == Counter({int(row["score"]): int(row["hand"]) for row in rows})
    assert cribs == Counter({int(row["score"]): int(row["crib"]) for row in rows})


@pytest.mark.parametrize("case", CASES["hands"], ids=lambda case: case["fault"])
def test_disputed_hands(case):
    assert total(score_hand(case["hand"], case["starter"], crib=case["crib"])) == case["total"]


@pytest.mark.parametrize("case", CASES["pegging"], ids=lambda case: case["fault"])
def test_disputed_plays(case):
    assert total(score_play(case["cards"])) == case["total"]


def test_each_line_of_a_hand_holds_the_cards_that_earn_it():
    assert lines(score_hand(["JH", "4H", "5H", "6H"], "4S")) == [
        ("fifteen", "5H JH", 2),
        ("fifteen", "4H 5H 6H", 2),
        ("fifteen", "4S 5H 6H", 2),
        ("pair", "4H 4S", 2),
        ("run", "4H 5H 6H", 3),
        ("run", "4S 5H 6H", 3),
        ("flush", "4H 5H 6H JH", 4),
    ]


def test_one_card_can_score_several_things_in_the_play():
    assert lines(score_play(["5H", "5D", "5C"])) == [("fifteen", "5H 5D 5C", 2), ("pair", "5H 5D 5C", 6)]
    assert lines(score_play(["3H", "7S", "7D", "7C", "7H"])) == [
        ("thirty-one", "3H 7S 7D 7C 7H", 2),
        ("pair", "7S 7D 7C 7H", 12),
    ]


def test_a_run_does_not_wrap_round_the_king():
    assert score_play(["QH", "KH", "AH"]) == ()


def test_a_count_past_31_is_refused():
    with pytest.raises(IllegalMoveError, match="make 32"):
        score_play(["KH", "QH", "JH", "2H"])


@pytest.mark.parametrize(
    ("hand", "starter", "cause"),
    [
        ("5H 5D 5C JS", "5H", "5H is there twice"),
        ("5H 5D 5C", "5S", "four cards and a starter"),
        ("5H 5D 5C 1S", "5S", "'1S' is no card"),
    ],
)
def test_impossible_hands_are_refused(hand, starter, cause):
    with pytest.raises(CardError, match=cause):
        score_hand(hand.split(), starter)


def test_a_card_is_its_code():
    ten = Card("TD")
    assert (ten, ten.rank, ten.value, ten.face) == ("TD", 10, 10, "10♦")
    assert (Card("KS").rank, Card("KS").value) == (13, 10)
