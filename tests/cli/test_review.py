import json

import pytest
from typer.testing import CliRunner

from fifteentwo.cli.review import app
from fifteentwo.formats.record_files import RecordError
from tests.samples import DATA, ENDINGS, sample_game


def review(*words, stdin=None):
    return CliRunner().invoke(app, list(map(str, words)), input=stdin, catch_exceptions=False).stdout


def test_a_file_of_many_records_gives_a_line_of_json_for_each():
    reviews = [json.loads(line) for line in review(DATA / "endings.jsonl", "--json").splitlines()]
    assert [len(each["seats"]) for each in reviews] == [record["rules"]["players"] for record in ENDINGS]
    for each in reviews:
        assert all(-2 < side["luck"] < 2 for side in each["sides"])
        assert sum(seat["lost"] for seat in each["seats"]) == pytest.approx(
            sum(decision["lost"] for decision in each["decisions"])
        )
        assert each["decisions"][0].keys() >= {"deal", "seat", "kind", "played", "best", "lost"}


def test_a_review_is_told_with_luck_and_what_mattered_and_names_stay_text():
    told = review("-", stdin=json.dumps({**sample_game(2), "names": ["Ann", "\x1b[2JBo"]}))
    assert "start    luck  choices   other  result" in told
    assert "wins more often" in told
    assert "?[2JBo: " in told
    assert "\x1b" not in told


def test_a_damaged_record_is_refused_by_record_and_deal():
    damaged = sample_game(2)
    damaged["deals"][2]["plays"].reverse()
    with pytest.raises(RecordError, match="record 2: deal 3: play"):
        review("-", stdin=f"{json.dumps(sample_game(2))}\n{json.dumps(damaged)}")
