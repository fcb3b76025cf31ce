import csv
from io import StringIO

import pytest

from fifteentwo.clubs import entrants, rounds, sheets
from fifteentwo.clubs.night import Entrant, Entry, Score
from fifteentwo.clubs.results import report, rule
from fifteentwo.clubs.sheets import read_sheet
from fifteentwo.clubs.sheets.importing import imported
from fifteentwo.clubs.standings import standings
from fifteentwo.table.errors import RefusedError
from tests.clubs.evenings import next_round, night_of, played_out, ruled


@pytest.fixture
def night():
    return rounds.start(night_of(2, 2), 1)


def said(night, player, winner, score):
    return report(night, 0, f"p{player}", Score(winner, score), 0)


def code(change, *arguments, **more):
    with pytest.raises(RefusedError) as refusal:
        change(*arguments, **more)
    return refusal.value.code


def test_a_result_stands_only_once_both_have_said_the_same(night):
    night = said(said(night, 0, 0, 90), 0, 0, 90)
    assert (night.games[0].status, night.standings) == ("reported", {})
    night = said(night, 1, 0, 91)
    assert (night.games[0].status, night.standings) == ("disputed", {})
    night = said(night, 1, 0, 90)
    assert (night.standings[0].game_points, night.standings[1].spread) == (3, -31)
    assert said(night, 0, 0, 90) == night
    assert code(said, night, 0, 0, 89) == "settled"


@pytest.mark.parametrize(("winner", "score"), [(0, 121), (0, -1), (2, 100), (-1, 100)])
def test_a_result_that_cannot_be_is_refused(night, winner, score):
    assert (
        code(said, night, 0, winner, score)
        == code(ruled, night, 0, score=Score(winner, score))
        == "bad-value"
    )


def test_a_ruling_that_arrives_again_does_not_undo_a_later_one(night):
    first = Entry("entered", Score(0, 100), 0, "Olive")
    night = ruled(rule(night, 0, first, 0), 0, score=Score(1, 110))
    assert rule(night, 0, first, 0) == night
    assert code(rule, night, 0, Entry("entered", Score(0, 50), 0), 1) == "changed"
    assert [entry.score.winner for entry in night.games[0].entries] == [0, 1]


def test_a_game_that_was_called_off_and_made_up_cannot_come_back(night):
    night = ruled(night, 0, "called-off")
    assert ruled(night, 0, score=Score(0, 100)).standings[0].wins == 1
    assert code(ruled, rounds.pair_idle(night), 0, score=Score(0, 100)) == "made-up"
    assert code(ruled, played_out(night), 0, score=Score(0, 100)) == "made-up"


def test_a_round_or_the_night_cannot_end_with_a_game_open(night):
    assert code(rounds.start, night, 2) == code(rounds.change_terms, night, finished=True) == "unsettled"
    assert rounds.start(night, 1) == night
    assert code(rounds.start, played_out(ruled(night, 0, score=Score(0, 9))), 3) == "no-more-rounds"


NAMES = ["=SUM(A1)", "+1", "-Ann", "@home", "007", "a;=b", 'Ann "the peg", Jr', "Åsa", "'Tis"]


def test_names_stay_text_in_a_sheet_which_reads_back_the_same():
    night = night_of(0, 3)
    for name in NAMES:
        night = entrants.add(night, Entrant(name))
    night = played_out(night)
    assert any(game.uncounted is not None for game in night.games)
    for text, columns in ((sheets.games_csv(night), (1, 3, 5)), (sheets.standings_csv(night), (1,))):
        cells = {row[column] for row in csv.reader(StringIO(text)) for column in columns}
        assert {"'=SUM(A1)", "'+1", "'-Ann", "'@home", "'007", "a;'=b", "Åsa"} <= cells
    results = read_sheet(sheets.games_csv(night).encode())
    assert standings(results) == [*night.standings.values()]
    assert [*imported(night_of(0), results, "Olive", 0).standings.values()] == standings(results)


def test_a_game_played_to_help_another_is_on_one_card_only():
    night = next_round(next_round(night_of(3, 1)))
    helper = night.games[1].uncounted
    assert helper in night.games[0].players
    assert [abs(standing.spread) for standing in night.standings.values()] == [21, 21, 21]
