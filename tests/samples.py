"""The reference cases and records in `tests/data`."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
CASES = json.loads((DATA / "cases.json").read_text(encoding="utf-8"))
NOTATION = json.loads((DATA / "notation.json").read_text(encoding="utf-8"))
ENDINGS = [json.loads(line) for line in (DATA / "endings.jsonl").read_text(encoding="utf-8").splitlines()]
VARIANTS = [json.loads(line) for line in (DATA / "variants.jsonl").read_text(encoding="utf-8").splitlines()]


def sample_game(players):
    return json.loads((DATA / f"game-{players}.json").read_text(encoding="utf-8"))
