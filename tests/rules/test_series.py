import pytest

from fifteentwo import Rules
from fifteentwo.rules.flow import result_of
from fifteentwo.rules.series import Series


def after(length, *games, skunks_double=False):
    series = Series(length, (0,) * len(games[0]), skunks_double)
    for scores in games:
        series = series.after(result_of(Rules(len(scores)), scores))
    return series


@pytest.mark.parametrize(("length", "needed"), [("single", 1), ("best-of-3", 2), ("best-of-5", 3)])
def test_a_series_is_taken_by_the_first_to_enough_wins(length, needed):
    level = [(121, 100, 100), (100, 121, 100), (100, 100, 121)] * (needed - 1)
    assert not level or after(length, *level).winner is None
    assert after(length, *level, (100, 121, 100)).winner == 1


def test_an_unlimited_series_is_never_taken():
    assert after("unlimited", *[(121, 0)] * 9).winner is None


@pytest.mark.parametrize(
    ("scores", "wins"),
    [((121, 91), 1), ((121, 90), 2), ((121, 60), 3), ((121, 60, 90), 2), ((121, 60, 91), 1)],
)
def test_skunks_count_double_by_the_best_loser_where_chosen(scores, wins):
    assert after("unlimited", scores, skunks_double=True).wins[0] == wins
    assert after("unlimited", scores).wins[0] == 1
