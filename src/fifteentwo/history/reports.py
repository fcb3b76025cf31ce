"""A game that was played on a device, as the device reports it to a server."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from fifteentwo.bots.levels import Level, check_plays
from fifteentwo.formats.records import replay_record
from fifteentwo.history.past import Past
from fifteentwo.table.errors import BadValueError
from fifteentwo.table.events import Reason
from fifteentwo.table.facts import GameEnded
from fifteentwo.table.ids import id_from
from fifteentwo.table.view_types import Described


@dataclass(frozen=True, slots=True)
class Report(Described):
    record: dict[str, Any]
    """With its seed."""
    levels: Sequence[Level | None]
    """By seat: null for the player's own."""
    ended: float
    """Unix time."""
    practice: bool = False
    hinted: bool | None = None
    """Whether a hint or a verdict was given; null if that is not known."""


def game_id(seed: str) -> str:
    """A device and a server both work it out, so the game has one address and is stored once."""
    return id_from(sha256(f"{seed}:game".encode()).digest())


def report_of(game: Past) -> Report:
    levels = [result.level for result in game.results]
    return Report(game.record, levels, game.ended, game.practice, game.hinted)


def checked(report: Report, player: str) -> GameEnded:
    """Replaying shows that the cards are the seed's and the points are right, but not who chose the moves."""
    replay, levels = replay_record(report.record), tuple(report.levels)
    game = replay.game
    if not (replay.seed and game.deals):
        raise BadValueError("The record needs its seed and its deals.")
    if len(levels) != game.rules.players or levels.count(None) != 1:
        raise BadValueError(f"`levels` needs {game.rules.players} seats, with null for your own alone.")
    for level in filter(None, levels):
        check_plays(level, game.rules)
    players = tuple(None if level else player for level in levels)
    practice = report.practice or any(game.start)
    left = None if game.result else levels.index(None)
    reason: Reason | None = None if game.result else "left"
    return GameEnded(
        None,
        game_id(replay.seed),
        game,
        replay.seed,
        players,
        levels,
        practice,
        left,
        reason,
        hinted=report.hinted,
        stakes=replay.stakes,
    )
