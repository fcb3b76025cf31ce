import json
from base64 import b64encode

import pytest

from fifteentwo.formats.records import read_records
from tests.device.worker import Solo, answer, ask


def restored(text):
    return answer("restore", base64=b64encode(text.encode()).decode())


def test_a_backup_brings_back_the_very_games_and_is_still_a_file_of_records():
    games = Solo("bot:beginner", "me", "bot:club", target=61).play().games
    games += Solo("me", "bot:club", scores=[120, 0]).play().games
    games += Solo("me", "bot:club").do("leave")["games"]
    games += Solo("me", "bot:club", variant="seven-card").play().games
    called_on = Solo("me", "bot:beginner", variant="five-card", muggins=True)
    games += called_on.play(lambda view: view["turn"] and view["turn"]["kind"] == "muggins").do("leave")[
        "games"
    ]
    file = ask("backup", games=[game["saved"] for game in games], name="Åsa")
    back = restored(file)["ok"]
    assert [(game["listed"], game["report"]) for game in back] == [
        (game["listed"], game["report"]) for game in games
    ]
    assert ["Åsa" in replay.names for replay in read_records(file)] == [True] * 5


def test_a_backup_may_hold_more_games_than_an_upload():
    [game] = Solo("me", "bot:club", scores=[120, 120]).play().games
    assert len(restored(ask("backup", games=[game["saved"]] * 101))["ok"]) == 101


@pytest.mark.parametrize(
    ("played", "words"),
    [
        ({"levels": None}, "who played it"),
        ({"levels": [None, "wizard"]}, "who played it"),
        ({"ended": 1e300}, "who played it"),
        ({"levels": [None, None]}, "`levels`"),
    ],
)
def test_a_bad_record_refuses_the_file_and_is_named(played, words):
    [game] = Solo("me", "bot:club", scores=[120, 120]).play().games
    good = ask("backup", games=[game["saved"]])
    bad = json.loads(good)
    bad["played"] |= played
    message = restored(good + json.dumps(bad))["refused"]["message"]
    assert "ecord 2: " in message
    assert words in message
