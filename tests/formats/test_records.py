import json
import re

import pytest

from fifteentwo.formats.record_files import MAX_BYTES, RecordError
from fifteentwo.formats.records import read_records, write_record
from tests.samples import ENDINGS, sample_game


def cleaned(data):
    return [write_record(each.game, each.names, each.seed) for each in read_records(data)]


def changed(path, value):
    """The heads-up sample with one value replaced, or taken out if `value` is `...`."""
    record = holder = sample_game(2)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(record)


@pytest.mark.parametrize("record", [*map(sample_game, (2, 3, 4)), *ENDINGS])
def test_a_sample_replays_to_itself(record):
    assert cleaned(json.dumps(record)) == [record]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_as_windows_saves_them(encoding):
    record = sample_game(2) | {"names": ["Väinö", "Toivo"]}
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert cleaned(text.encode(encoding)) == [record]


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", "\n\ufeff", "\n// next\n", "\n```\n```json\n"])
def test_a_file_may_hold_many_records(between):
    assert cleaned(between.join(map(json.dumps, ENDINGS)).encode()) == ENDINGS


def test_typed_cards_unknown_keys_and_missing_scores_are_read():
    record = sample_game(3)
    del record["result"]
    record["club"] = "Duluth"
    for deal in record["deals"]:
        del deal["scores"]
        deal["plays"] = ", ".join(deal["plays"]).lower()
        deal["hands"] = [
            [card.replace("T", "10").replace("H", "♥") for card in hand] for hand in deal["hands"]
        ]
    assert cleaned(json.dumps(record)) == [sample_game(3)]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 2, "format 2 is not known"),
        ("rules.muggins", True, "the rule 'muggins' is not known"),
        ("rules.players", 5, "2, 3 or 4 players"),
        ("rules", ..., "`rules` is missing"),
        ("names", ["One"], "2 names are needed"),
        ("start", [200, 0], "opening scores"),
        ("seed", "0" * 64, "deal 1: these are not the cards that the record's `seed` deals"),
        ("deals.1", 7, "deal 2: a JSON object is needed"),
        ("deals.1.dealer", 1, "deal 2: the deal moves left"),
        ("deals.0.hands.0.0", "4S", "deal 1: 4S is there twice"),
        ("deals.0.hands.0.0", "1S", "deal 1: `hands[0]`: 1S is no card"),
        ("deals.0.hands.0.0", "2", "deal 1: `hands[0]`: 2 has no suit"),
        ("deals.0.hands.0.0", ..., "deal 1: seat 0 must be dealt 6 cards, not 5"),
        ("deals.0.crib_card", "AS", "deal 1: a deal has a `crib_card` with three players"),
        ("deals.0.discards.1", ["2C"], "deal 1: seat 1's discard: a discard takes two cards"),
        ("deals.0.discards.1", [], "deal 1: the starter is cut before seat 1 has discarded"),
        ("deals.0.starter", "QC", "deal 1: QC is there twice"),
        ("deals.0.starter", None, "deal 1: play 1 (QC): no starter has been cut"),
        ("deals.0.plays.0", "5D", "deal 1: play 1 (5D): seat 0 does not hold 5D"),
        ("deals.0.plays.7", ..., "deal 1: it stops short, with seat 1 to play"),
        (
            "deals.2.scores",
            [32, 52],
            "deal 3: the record gives the score as [32, 52], but the cards make it [32, 51]",
        ),
        ("result.winner", 0, "the winner as 0"),
        ("result.skunks", [1, 0], "the skunks as [1, 0]"),
        ("result", None, "result is null, but side 1 won"),
    ],
)
def test_a_damaged_record_names_the_deal_and_the_cause(path, value, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        cleaned(changed(path, value))


def test_nothing_may_follow_the_win():
    record = json.loads(json.dumps(ENDINGS[1]))
    record["deals"][0]["plays"].append("TS")
    with pytest.raises(RecordError, match=r"record 2: deal 1: play 5 \(TS\): the game was already won"):
        cleaned(f"{json.dumps(ENDINGS[0])}\n{json.dumps(record)}")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "no record"),
        (b'{"format": 1, "rules": {"play', "cut short"),
        ("{“format”: 1}".encode(), "straight double quote"),
        (b"\x89PNG\x8d\x90", "not text"),
        (b'{"format": 1,\n}', "a comma too many"),
        (b'{"format": NaN}', "format nan is not known"),
        (b"7", "a record is a JSON object"),
        (b'{"format": 1, "format": 2}', "given twice"),
        (b"[" * 100_000, "nested far too deeply"),
        (b"9" * 100_000, "number far too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_names_the_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        cleaned(data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(RecordError, match="limit of 64 MB"):
        cleaned(bytes(MAX_BYTES + 1))
