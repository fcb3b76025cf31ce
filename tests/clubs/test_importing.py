"""A sheet as a night, and a night as a sheet."""

from random import Random

import pytest

from fifteentwo.clubs import entrants, members, rounds
from fifteentwo.clubs.club import founded, summary
from fifteentwo.clubs.night import Entrant
from fifteentwo.clubs.sheets import SheetError, games_csv
from fifteentwo.clubs.sheets.importing import from_file, preview
from fifteentwo.clubs.sheets.reading import Choices
from tests.clubs.evenings import night_of, ruled, scored

AWKWARD = [
    "Bye",
    "Total",
    "Ghost",
    "-",
    "TBD",
    "Ann",
    "Ann*",
    "Jo (Sr)",
    "Jo (Jr)",
    "=1+1",
    "007",
    "Round 2",
    "Winner",
]
AWKWARD += ["Berg, Cy", '"', "O’Brien", "李明", "Al & Vi", "a;b|c"]


def night_from(sheet):
    return from_file(night_of(0), sheet.encode(), Choices(), "Olive", 0)


def test_any_nights_export_imports_to_the_same_standings():
    for seed in range(60):
        luck = Random(seed)
        night = night_of(0, luck.randint(1, 9), rotation=True)
        for name in luck.sample(AWKWARD, luck.randint(2, len(AWKWARD))):
            night = entrants.add(night, Entrant(name))
        night = scored(rounds.start(night, 1), luck)
        if len(night.games) > 1:
            night = ruled(night, luck.randrange(len(night.games)), "called-off")
        again = night_from(games_csv(night))
        assert [*again.standings.values()] == [*night.standings.values()], seed
        assert again.results == night.results


def test_a_bye_is_nobody_at_the_night_or_in_the_club_and_survives_an_export():
    night = night_from("Winner,Loser,Spread\nAnn,Ben,31\nEve,BYE,121")
    club = members.with_night(founded("club", "Peggers", "olive"), night, ())
    assert ([*club.roster.values()], summary(night).players) == (["Ann", "Ben", "Eve"], 3)
    assert night.games[1].decision == "awarded"
    assert night_from(games_csv(night)) == night


def test_one_players_extra_game_does_not_make_the_night_longer():
    assert night_from("Winner,Loser,Spread\nAnn,Ben,3\nCy,Dee,4\nEve,Ann,5").terms.rounds == 1


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (f"{'A' * 41},Ben,4", "past the limit of 40 characters"),
        ("\n".join(f"Ann,P{n},4" for n in range(51)), "Ann has 51 games, and a night can have 50 each"),
        ("\n".join(f"A{n},B{n},4" for n in range(250)) + "\nA0,bye,", "past the limit of 500 players"),
    ],
    ids=range(3),
)
def test_an_import_obeys_a_nights_limits(rows, cause):
    with pytest.raises(SheetError, match=cause):
        night_from(f"Winner,Loser,Spread\n{rows}")


def test_a_preview_shows_the_columns_of_a_sheet_that_is_not_understood_and_then_who_is_new():
    club = members.add(founded("club", "Peggers", "olive"), ["O'Brien"])
    data = "Voittaja,Häviäjä,Ero\nO’Brien,Ben,31".encode()
    lost = preview(club, (), night_of(0), data, Choices())
    assert "headings are “Voittaja”" in lost.problem
    assert [(each.heading, each.samples, each.role) for each in lost.columns][2] == (
        "Ero",
        ["31"],
        "ignored",
    )
    found = preview(club, (), night_of(0), data, Choices(columns=["winner", "loser", "spread"]))
    assert (found.problem, found.games, found.newcomers, found.standings[0].game_points) == (
        None,
        1,
        ["Ben"],
        3,
    )
