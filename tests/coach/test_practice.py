import pytest

from fifteentwo.coach.practice import practice_count, practice_discard
from fifteentwo.formats.counts import count_hand
from fifteentwo.rules.errors import RulesError


def test_a_seed_always_gives_the_same_hand_so_that_links_last():
    practice = practice_count("a")
    assert (practice.hand, practice.starter, practice.crib) == (("3D", "4H", "5S", "7C"), "TC", True)
    assert practice_discard("a", 3).hand == ("AD", "3D", "5C", "6C", "QH")


def test_hands_to_count_vary_and_are_marked_by_the_scorer():
    hands = [practice_count(str(seed)) for seed in range(60)]
    assert len({each.hand for each in hands}) == 60
    assert {each.crib for each in hands} == {True, False}
    for each in hands:
        assert each.points == count_hand(" ".join([*each.hand, each.starter]), crib=each.crib).total


@pytest.mark.parametrize(("players", "dealt", "discards"), [(2, 6, 2), (3, 5, 1), (4, 5, 1)])
def test_hands_to_discard_from_come_for_every_seat(players, dealt, discards):
    hands = [practice_discard(str(seed), players) for seed in range(40)]
    assert {len(set(each.hand)) for each in hands} == {dealt}
    assert {each.discards for each in hands} == {discards}
    assert {each.seat for each in hands} == set(range(players))


def test_an_impossible_table_is_refused():
    with pytest.raises(RulesError, match="not 5"):
        practice_discard("a", 5)
