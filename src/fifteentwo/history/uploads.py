"""Reading a file of records that a player has chosen."""

import hmac
import json
from dataclasses import dataclass
from itertools import islice

from fifteentwo.formats.records import read_records, write_record
from fifteentwo.table.errors import BadValueError
from fifteentwo.table.ids import id_from
from fifteentwo.table.view_types import Described, TableRules
from fifteentwo.table.views import table_rules

MAX_BYTES = 1_000_000
MAX_GAMES = 100


@dataclass(frozen=True, slots=True)
class UploadedGame:
    id: str
    names: tuple[str, ...]
    scores: tuple[int, ...]
    winner: int | None
    rules: TableRules


@dataclass(frozen=True, slots=True)
class Uploaded(Described):
    games: list[UploadedGame]
    """In the file's order."""


def read_upload(data: bytes, secret: str) -> tuple[Uploaded, dict[str, str]]:
    """The answer, and clean records by id. The same game gets the same id, and so the same review."""
    if len(data) > MAX_BYTES:
        raise BadValueError(f"The file is larger than the limit of {MAX_BYTES:,} bytes.", "too-large")
    games, records = [], {}
    for replay in islice(read_records(data), MAX_GAMES + 1):
        game = replay.game
        record = json.dumps(write_record(game, replay.names, replay.seed, replay.stakes))
        game_id = id_from(hmac.digest(secret.encode(), record.encode(), "sha256"))
        winner = game.result.winner if game.result else None
        games.append(UploadedGame(game_id, replay.names, game.scores, winner, table_rules(game.rules)))
        records[game_id] = record
    if len(games) > MAX_GAMES:
        raise BadValueError(f"The file holds more than the limit of {MAX_GAMES} games.")
    return Uploaded(games), records
