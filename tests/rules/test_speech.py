import pytest

from fifteentwo import count_hand, count_play


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("5H KD KC 2S 9D", "fifteen two, fifteen four, and a pair is six"),
        ("2H 2D 4C 6S QD", "a pair for two"),
        ("9H TH JH 2H AS", "a run of three for three, and a flush is seven"),
        ("JH 2D 4C 6S 8H", "one for his nobs"),
        ("JH 5D 2C 4S 7H", "fifteen two, and one for his nobs is three"),
        ("2H 4D 6C 8S QD", "no score"),
    ],
)
def test_a_hand_is_spoken_with_its_running_count(cards, words):
    assert count_hand(cards).spoken == words


def test_the_play_is_spoken():
    assert count_play("5 5 5").spoken == "fifteen two, and three of a kind is eight"
    assert count_play("K Q 6 5").spoken == "thirty-one for two"


@pytest.mark.parametrize(
    ("cards", "crib", "why"),
    [
        ("2H 4H 6H 8H QS", True, "Four hearts are no flush in the crib"),
        ("2H 4H 6H 8S QH", False, "all four in the hand must match"),
        ("2H 4H 6H 8S QH", True, "in the crib, all five must match"),
        ("2C 4H 6D JS QH", False, "the jack of hearts"),
        ("2C 4H 6D JH JS", False, "the starter is not nobs"),
        ("QC KH 6D 8S AH", False, "aces are always low"),
    ],
)
def test_a_near_miss_is_explained(cards, crib, why):
    (note,) = count_hand(cards, crib=crib).notes
    assert why in note


@pytest.mark.parametrize("cards", ["2H 4H 6H 8H QS", "2H 4H 6H 8H QH", "2C 4H 6D JH QH"])
def test_what_scores_is_no_near_miss(cards):
    assert count_hand(cards).notes == ()
