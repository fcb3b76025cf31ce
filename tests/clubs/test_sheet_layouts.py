"""Sheets as clubs lay them out. Here " / " parts the rows."""

import json
import re
from dataclasses import astuple
from pathlib import Path
from random import Random

import pytest

from fifteentwo.clubs.rotation import rotation
from fifteentwo.clubs.sheets import SheetError, read_sheet
from fifteentwo.clubs.sheets.reading import Choices, open_table, read
from fifteentwo.clubs.standings import Result, standings

REPORTED = json.loads((Path(__file__).parents[1] / "data/reported-sheets.json").read_text(encoding="utf-8"))
HEADER = "round,player,score,opponent,opponent score"
CARDS = "Player,Game,Opponent,Game Points,Spread"


def reading(sheet, **choices):
    return read(open_table(sheet.replace(" / ", "\n").encode(), Choices(**choices)))


def figures(results):
    return [list(astuple(each)[1:5]) for each in standings(results)]


def night(field, games, seed):
    luck, names = Random(seed), [f"{name} {'XYZ'[seed % 3]}" for name in "ABCDEFGHIJKLM"[:field]]
    return [
        Result(game.round, *luck.sample([names[n] for n in game.players], 2), luck.randint(55, 120))
        for game in rotation(range(field), games)
    ]


def cells(game, name):
    """What a sheet might say of a game, from this player's side."""
    won = name == game.winner
    scores = (121, game.losers_score)[:: 1 if won else -1]
    return {
        "n": game.round,
        "me": name,
        "other": game.loser if won else game.winner,
        "mine": scores[0],
        "theirs": scores[1],
        "winner": game.winner,
        "loser": game.loser,
        "low": game.losers_score,
        "by": game.margin,
        "net": scores[0] - scores[1],
        "gp": game.game_points * won,
        "worth": game.game_points,
        "plus": game.margin if won else "",
        "minus": "" if won else game.margin,
        "bracketed": game.margin if won else f"({game.margin})",
        "wl": "W" if won else "L",
        "yes": "Yes" if won else "No",
        "skunk": " (skunk)" * (game.game_points == 3),
        "star": "*" * (game.game_points == 3),
    }


GAMES = {
    "Rd,Home,Away,Home Score,Away Score": "{n},{me},{other},{mine},{theirs}",
    "Game #,Player A,Score A,Player B,Score B,Board,Notes": "Game {n},{me},{mine},{other},{theirs},4,",
    "Round No.,P1,P1 Pts,P2,P2 Pts": "R{n},{me},{mine},{other},{theirs}",
    "Week,Player1,Player2,Score1,Score2,Skunk?": "Week {n},{me},{other},{mine},{theirs},no",
    "round,player_1,player_1_score,player_2,player_2_score": "{n},{me},{mine},{other},{theirs}",
    "Round,Name,Score,Score,Name": "{n},{me},{mine},{theirs},{other}",
    "Player,Points,Opponent,Points": "{me},{mine},{other},{theirs}",
    "Player One,Pegs,Player Two,Pegs": "{me},{mine},{other},{theirs}",
    "Opponent,Score,Player,Score": "{other},{theirs},{me},{mine}",
    "Match,Player #1,vs,Player #2,Final Score": "{n},{me},vs,{other},{mine} – {theirs}",
    "Date,Name,Vs.,For,Against": "3/{n}/2026,{me},{other},{mine},{theirs}",
    "Round,Player,Opponent,Points For,Points Against": "{n}.,{me},{other},{mine},{theirs}",
    "Round,Player,Player's Score,Opponent's Name,Opp. Score": "{n},{me},{mine},{other},{theirs}",
    "Round,Team 1,Team 2,Result": "{n},{me},{other},{mine}:{theirs}",
    "Round,Player,Opponent,Result": "{n},{me},{other},{wl} 121-{low}",
    "Round,Player,Opponent,W/L,Score": "{n},{me},{other},{wl},121 to {low}",
    "Round,Player 1,Score,Player 2,Score,Winner,Spread": "{n},{me},{mine},{other},{theirs},{winner},{by}",
    "Round,Player 1,Player 2,Winner,Margin": "{n},{me},{other},{winner},{by}",
    "Round,Winner,Score,Loser,Score": "{n},{winner},121,{loser},{low}",
    "Date,Game,Winner,Winner's Score,Loser,Loser's Score": "1 March,{n},{winner},121,{loser},{low}",
    "Winner,Loser,Winning score,Losing score": "{winner},{loser},121,{low}",
    "Loser,Winner,Loser score": "{loser},{winner},{low}",
    "Game,Winner,Loser,Score": "{n},{winner},{loser},121/{low}",
    "Week,Winner,Loser,Pegs": "{n},{winner},{loser},{by}",
    "Round,Winner,Loser,Margin of victory,Points": "{n},{winner},{loser},+{by},{worth}",
    "Won,Lost,By": "{winner},{loser},{by}",
    "Round,Winner,Loser,Won by": "{n},{winner},{loser},{by}",
    "Round,Winner,Loser,Point Spread,,Name,Points": "{n},{winner},{loser},{by},,Zed,14",
    "Round,Player 1,,Player 2, / ,Name,Score,Name,Score": "{n},{me},{mine},{other},{theirs}",
    "RoundNo,PlayerName,PlayerScore,OpponentName,OpponentScore": "{n},{me},{mine},{other},{theirs}",
    "Timestamp,Who won?,Who lost?,Loser's score": "3/1/2026 19:0{n}:11,{winner},{loser},{low}",
    "Round,Dealer,Score,Pone,Score": "{n},{me},{mine},{other},{theirs}",
    "Round,Winner,Loser,Score": "{n},{winner},{loser},121-{low}{skunk}",
    "Round,Winner,Loser,Spread": "{n},{winner},{loser},{by}{star}",
    "Player 1,Score,GP,Spread,Player 2,Score,GP,Spread": "{me},{mine},{gp},{net},{other},{theirs},,",
    "Ronde,Joueur,Pointage,Adversaire,Pointage de l’adversaire": "{n},{me},{mine},{other},{theirs}",
    "Partie,Gagnant,Perdant,Écart": "{n},{winner},{loser},{by}",
}
BOTH_SIDES = {
    "Player,Round,Opponent,Won?,Margin": "{me},{n},{other},{yes},{by}",
    HEADER: "{n},{me},{mine},{other},{theirs}",
    "Name,Opponent,Score,Opp Score": "{me},{other},{mine},{theirs}",
    "Week,Player,Opponent,Score": "{n},{me},{other},{mine}-{theirs}",
    "Player,Opponent,+/-": "{me},{other},{net}",
    "Player,Round,Opponent,Result,Margin": "{me},{n},{other},{wl},{by}",
    CARDS: "{me},{n},{other},{gp},{net:+}",
    "Name,Game,Opponent,GP,Spread,Initials": "{me},{n},{other},{gp},{by},ab",
    "Player,Opponent,Points,Net Spread": "{me},{other},{gp},{bracketed}",
    "Player,Game,Game Pts,+,-,Opponent": "{me},{n},{gp},{plus},{minus},{other}",
    "Player,Game,Game Points,Spread (+),Spread (−),Opponent": "{me},{n},{gp},{plus},{minus},{other}",
    "Date,Member,Opponent,Points,Plus,Minus": "2026-03-01,{me},{other},{gp},{plus:0>2},{minus:0>2}",
    "Player,Game,Opponent,Won By,Lost By": "{me},{n},{other},{plus},{minus}",
    "Player,Game,Game,Spread Points,,Opponent / ,,Points,+,-,": "{me},{n},{gp},{plus},{minus},{other}",
}


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["kind"])
def test_a_reported_sheet_holds(case):
    assert figures(read_sheet(case["sheet"].encode())) == case["standings"]


@pytest.mark.parametrize("header", GAMES | BOTH_SIDES)
def test_every_layout_of_a_night_gives_its_standings(header):
    for seed, (field, games) in enumerate([(4, 3), (4, 9), (7, 6), (12, 9), (6, 1), (2, 5)]):
        results, luck = night(field, games, seed), Random(seed)
        sides = 1 if header in GAMES else 2
        rows = [cells(game, name) for game in results for name in luck.sample(astuple(game)[1:3], sides)]
        if seed % 2:
            rows.sort(key=lambda row: row["me"])
        found = reading(" / ".join([header, *map((GAMES | BOTH_SIDES)[header].format_map, rows)])).results
        assert standings(found) == standings(results), seed
        assert len({(each.round, name) for each in found for name in (each.winner, each.loser)}) == 2 * len(
            found
        )


@pytest.mark.parametrize(
    "sheet",
    [
        "Round 1 / Winner,Loser,Spread / Ann,Ben,31 /  / Round 2 / Loser,Winner,Spread / Ann,Cy,4",
        "Round,Winner,Loser,Spread / 1 / ,Ann,Ben,31 / 2nd,,, / ,Cy,Ann,4 / Total,,,35 / Kept by Olive",
        "Round,Winner,Loser,Spread / 2026-03-01,Ann,Ben,31 / 2026-03-01,Cy,Ann,4",
        "Game,Winner,Loser,Spread / 501,Ann,Ben,31 / 502,Cy,Ann,4 / 503,Ben,Cy, / 504,TBD,TBD,",
        f"{HEADER} / 1,Ann,121,Ben,90 / 2,Ann,117,Cy,121 / 3,Ben,0,Cy,0 / 4,Ann,-,Ben,- / 5,,,,",
        f"{HEADER} / 1,Ann (guest),121,Ben*,90 / 2,Ann,117,Cy [paid],121 / 3,Ben,,Cy,",
        f"{CARDS} / Ann,1,Ben,3,31 / ,2,Cy,0,4 / ,Total,,3,27 / Ben,1,Ann,0,31 / Cy,1,Ann,2,4",
        f"{CARDS} / Ann / ,1,Ben,3, / ,2,Cy,, / Ben / ,1,Ann,0,−31 / Cy / ,2,Ann,,+4",
        f"{CARDS} / Ann,1,Ben,3,31 / Ann,2,Cy,0,4-",
        f"{HEADER} / 1,Ann,121,Ben,90 S / 2,Ann,117,Cy,121 / Next week:,Legion hall",
        f"{HEADER} / 1,Ann,121,Ben,90 / 2,Ann,117,Cy,121 / Standings / Place,Name,Points,Spread / 1,Ann,3,27",
        f"{HEADER} / 1,Ann,121,Ben,90 / Name,Points / Ann,3 / Round 2 / ,Ann,117,Cy,121",
    ],
)
def test_titles_totals_blanks_and_what_is_written_once_change_nothing(sheet):
    assert figures(reading(sheet).results) == [["Ann", 3, 1, 27], ["Cy", 2, 1, 4], ["Ben", 0, 0, -31]]


@pytest.mark.parametrize(
    "row",
    ["Eve,121,BYE,0", "Bye,0,Eve,121", "Eve,,(bye),", "Eve,bye,,", "Eve,0,- Bye -,121", "Eve,x,sat out,x"],
)
def test_a_bye_is_an_award_and_no_player(row):
    found = reading(f"{HEADER} / 1,{row} / 1,Flo,121,bye,0")
    assert figures(found.results) == [["Eve", 2, 1, 10], ["Flo", 2, 1, 10]]
    assert found.notes == ["Rows 2 and 3 are byes, each of which counts as a win by 10."]


@pytest.mark.parametrize("word", ["Ghost", "(ghost)", "The Phantom", "dummy player"])
def test_a_word_that_could_be_a_bye_or_a_nickname_is_refused(word):
    with pytest.raises(SheetError, match=r"Row 2: .* could be a bye or a person"):
        reading(f"{HEADER} / 1,Eve,121,{word},0")
    assert reading(f"{HEADER} / 1,Eve,121,{word} Joe,0").results[0].loser == f"{word} Joe"


def test_a_note_tells_of_all_that_was_not_simply_read():
    sheet = f"{HEADER} / 1,Ann*,121,Ben,90 / 1,Ben,90,Ann,121 / 2,Ann,,Cy, / Thanks to all"
    assert reading(sheet).notes == [
        "“Ann*” and “Ann” are read as one person.",
        "1 game is listed for both its players, and counts once.",
        "Row 4 has no result yet, and is left out.",
        "Row 5 is not a game, and is left out.",
    ]


def test_two_who_differ_by_a_bracket_stay_two_where_the_games_show_it():
    found = reading(f"{HEADER} / 1,Jo (Sr),121,Ben,90 / 1,Jo (Jr),121,Cy,100")
    assert [each.winner for each in found.results] == ["Jo (Sr)", "Jo (Jr)"]


def test_in_a_long_log_games_that_mirror_each_other_by_chance_all_count():
    luck = Random(1)
    results = [Result(1, *luck.sample(["Ann", "Ben"], 2), luck.randint(100, 120)) for _ in range(300)]
    rows = (
        "{me},{mine},{other},{theirs}".format_map(cells(game, luck.choice(["Ann", "Ben"])))
        for game in results
    )
    assert standings(reading(" / ".join(["Player,Score,Opponent,Score", *rows])).results) == standings(
        results
    )


@pytest.mark.parametrize("header", ["Round,Player 1,Score,Player 2,Score", HEADER])
def test_two_may_meet_twice_in_a_round_with_each_winner_put_first(header):
    found = reading(f"{header} / 1,Ann,121,Ben,98 / 1,Ben,121,Ann,100")
    assert figures(found.results) == [["Ann", 2, 1, 2], ["Ben", 2, 1, -2]]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            f"{HEADER} / 1,Ann,121,Ben,90 / 1,Ben,91,Ann,121",
            "Rows 2 and 3 disagree: Ann has +31 against Ben, who has -30",
        ),
        (f"{HEADER} / 1,Ann,121,Ben,90 / 1,Ben,121,Ann,90", "Rows 2 and 3 disagree"),
        (f"{CARDS} / Ann,1,Ben,2,12 / Ann,2,Cy,2,5 / Ben,1,Ann,0,21", "Rows 2 and 4 disagree"),
        (f"{CARDS} / Ann,1,Ben,2,12 / Ben,2,Ann,2,5", "Rows 2 and 3 disagree"),
        (f"{CARDS} / Ann,1,Ben,2,12 / Ben,1,Ann,2,", "Rows 3 and 2 disagree on who won"),
        (f"{CARDS} / Ann,1,Ben,2,12 / Ben,1,Cy,0,12", "Row 3: 'Ben' already has a game in round 1, in row 2"),
        (f"{CARDS} / Ann,1,Ben,2,31", "Row 2: A win by 31 is 3 game points, not 2"),
        (f"{CARDS} / Ann,1,Ben,2,-4", "Row 2: It says both that the game was won and that it was lost"),
        (f"{CARDS} / Ann,1,Ben,1,4", "Row 2: Game points must be 0, 2 or 3, not '1'"),
        (f"{CARDS} / Ann,1,Ben,2,", "Row 2: It says who won, but not by how much"),
        (f"{CARDS} / Ann,1,Ben,3,122", "Row 2: A spread must be a whole number from 1 to 121"),
        (f"{CARDS} / Ann,1,#2,2,4 / Ann,2,#2,0,5 / Ben,1,#1,0,4 / Ben,2,#1,2,5", "No opponent has a card"),
        ("Player,Opponent,+,- / Ann,Ben,4,5", "Row 2: It has two spreads"),
        ("Player 1,Player 2,Margin / Ann,Ben,4", "Row 2: It does not say who won"),
        ("Player 1,Player 2,Winner,Margin / Ann,Ben,Cy,4", "Row 2: The winner must be one of"),
        ("Player 1,Player 2,Winner,Margin / Ann,Ben,Ben,4 / Cy,Dee,,5", "Row 3: It does not say who won"),
        ("Player,Opponent,W/L,Margin / Ann,Ben,W,4 / Cy,Dee,T,5", "Row 3: It does not say who won"),
        ("Winner,Loser,Score / Ann,Ben,98", "Row 2: Write both scores, like 121-98, not '98'"),
        ("Winner,Score,Loser,Score / Ann,98,Ben,121", "Row 2: It says both"),
        (
            "Winner,Loser,Score,Spread / Ann,Ben,121-98,32",
            "Row 2: The scores differ by 23, but the spread is 32",
        ),
        ("Winner,Loser,Spread,,Winner,Loser,Spread / Ann,Ben,4,,Ben,Ann,5", "just one column for each"),
        (
            "Name,Game Points,Wins,Spread / Ann,12,6,40",
            "headings are “Name”, “Game Points”, “Wins” and “Spread”",
        ),
        (f"{HEADER} / 1,Jo (Sr),121,Ben,90 / 2,Jo (Jr),121,Cy,99", "Are “Jo (Sr)” and “Jo (Jr)” one person?"),
    ],
)
def test_a_sheet_that_could_be_misread_is_refused_with_the_cause(sheet, cause):
    with pytest.raises(SheetError, match=re.escape(cause)):
        reading(sheet)


@pytest.mark.parametrize("above", ["Kierros,Voittaja,Häviäjä,Ero / ", "Mardi / ", ""])
def test_the_organiser_can_say_which_column_is_which(above):
    found = reading(f"{above}1,Ann,Ben,31 / 2,Cy,Ann,4", columns=["round", "winner", "loser", "spread"])
    assert found.results == [Result(1, "Ann", "Ben", 90), Result(2, "Cy", "Ann", 117)]
