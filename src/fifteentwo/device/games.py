"""Games that are over, each as its saved text. `name` is what the player goes by, if anything."""

import json
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from fifteentwo.bots.levels import LEVELS
from fifteentwo.coach import REVIEW_VERSION
from fifteentwo.coach.results import Review
from fifteentwo.device.needs import require, with_engine
from fifteentwo.device.saved import ME, open_game, save_game
from fifteentwo.formats.plain_json import from_plain, to_json
from fifteentwo.formats.record_files import RecordError, json_values
from fifteentwo.history import exports, reviewing
from fifteentwo.history.past import Past, past_of
from fifteentwo.history.replaying import replay_stored
from fifteentwo.history.reports import Report, checked, report_of
from fifteentwo.history.rivalries import Rivalry, rivalries_over
from fifteentwo.history.statistics import Statistics
from fifteentwo.history.summing import statistics_over
from fifteentwo.history.uploads import Uploaded, read_upload
from fifteentwo.history.views import GameReview, PastGame, game_review, past_game
from fifteentwo.rules.errors import CribbageError
from fifteentwo.rules.kinds import PLAIN, VariantName

__all__ = [
    "backup",
    "export",
    "game_review_of",
    "history",
    "make_review",
    "record",
    "restore",
    "rivals",
    "statistics",
    "upload",
]

_LAST_SECOND = 253_402_214_400  # of the dates that can be written


@dataclass(frozen=True, slots=True)
class KeptGame:
    id: str
    saved: str
    listed: PastGame | None  # both None for a game from a file, which is in nobody's history
    report: Report | None  # for a server


@dataclass(frozen=True, slots=True)
class Reviewed:
    game: KeptGame  # with the review's figures
    review: str  # to be saved beside it


def kept_game(game: Past) -> KeptGame:
    if not game.results:
        return KeptGame(game.id, save_game(game), None, None)
    return KeptGame(game.id, save_game(game), past_game(game, ME), report_of(game))


def history(games: Sequence[str], name: str | None = None) -> list[PastGame]:
    return [past_game(open_game(game, name), ME) for game in games]


def statistics(games: Sequence[str], variant: VariantName = PLAIN) -> Statistics:
    return statistics_over([open_game(game) for game in games], ME, variant)


def rivals(games: Sequence[str]) -> list[Rivalry]:
    return rivalries_over(map(open_game, games), ME)


def record(game: str, name: str | None = None) -> dict[str, Any]:
    return open_game(game, name).record


def export(games: Sequence[str], kind: Literal["jsonl", "csv"], name: str | None = None) -> str:
    opened = [open_game(game, name) for game in games]
    return (
        exports.CSV_HEADING + exports.as_csv(opened, ME) if kind == "csv" else exports.as_records(opened, ME)
    )


def backup(games: Sequence[str], name: str | None = None) -> str:
    """Records that also say, under `played`, what `restore` needs. Other readers pass that over."""

    def line(game: Past) -> str:
        played = {"levels": report_of(game).levels, "ended": game.ended, "practice": game.practice}
        played["hinted"] = game.hinted
        return json.dumps(game.record | {"played": played}, ensure_ascii=False) + "\n"

    return "".join(line(open_game(game, name)) for game in games)


def restore(base64: str) -> list[KeptGame]:
    """The games of a backup, each checked by replaying it. One bad record refuses the file."""
    require("records")
    games = []
    for number, value in enumerate(json_values(b64decode(base64)), 1):
        try:
            report = _report_in(value)
            games.append(kept_game(past_of(checked(report, ME), report.ended, on_device=True)))
        except CribbageError as error:
            raise RecordError(f"record {number}: {error}") from None
    if not games:
        raise RecordError("the file holds no record")
    return games


def _report_in(value: Any) -> Report:
    match value:
        case {
            "played": {"levels": [*levels], "ended": int(ended) | float(ended), "practice": bool(practice)}
        }:
            if all(level in (None, *LEVELS) for level in levels) and 0 < ended < _LAST_SECOND:
                hinted = value["played"].get("hinted")
                return Report(value, levels, ended, practice, hinted if isinstance(hinted, bool) else None)
    raise RecordError("it does not say who played it and when, so it can be reviewed but not restored")


def upload(base64: str) -> tuple[Uploaded, list[KeptGame]]:
    require("records")
    uploaded, records = read_upload(b64decode(base64), secret="")
    return uploaded, [kept_game(Past(id, stored)) for id, stored in records.items()]


def make_review(game: str) -> Reviewed:
    past = open_game(game)
    made, figures = with_engine(replay_stored(past.stored).game.rules, partial(reviewing.review, past.stored))
    results = tuple(replace(result, figures=figures[result.seat]) for result in past.results)
    return Reviewed(kept_game(replace(past, results=results)), to_json([REVIEW_VERSION, made]))


def game_review_of(game: str, review: str | None = None, name: str | None = None) -> GameReview:
    """Its status is `running` if there is no review, or one that this coach would make otherwise."""
    past = open_game(game, name)
    if not past.coached:
        return game_review(past, ME, None, "done", 1)
    version, made = json.loads(review) if review else (None, None)
    if version != REVIEW_VERSION:
        return game_review(past, ME, None, "running", 0)
    return game_review(past, ME, from_plain(Review, made), "done", 1)
