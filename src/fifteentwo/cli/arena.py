"""`arena`."""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fifteentwo.cli.counting import AsJson, Variant
from fifteentwo.cli.discard import Players, Target
from fifteentwo.cli.progress import tracked
from fifteentwo.rules.errors import CribbageError
from fifteentwo.rules.kinds import PLAIN
from fifteentwo.rules.variant import Rules

if TYPE_CHECKING:
    from fifteentwo.arena.matches import Outcome

_PLAYER = "A level, a baseline, or cmd:COMMAND for an outside engine."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same. It plays every other side.")],
    players: Players = 2,
    target: Target = None,
    variant: Variant = PLAIN,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed deals the same cards.")] = 0,
    records: Annotated[Path | None, typer.Option(help="Write the games here, one a line.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=60, help="One for each core by default.")] = None,
    timeout: Annotated[float, typer.Option(min=0.01, max=3600, help="Seconds for an engine's answer.")] = 30,
    as_json: AsJson = False,
) -> None:
    """Play A against B, with the same cards from every side, and give A's rate of wins."""
    from fifteentwo.arena.matches import Match, play_match
    from fifteentwo.arena.rates import win_rate

    rules = Rules(players, target, variant)
    outcomes = tracked(play_match(Match(a, b, rules, games, seed, timeout), workers), "Playing", games)
    found = win_rate([each.won for each in (_saved(outcomes, records) if records else outcomes)], rules.sides)
    if as_json:
        facts = {"a": a, "b": b, **rules.as_dict(), "seed": seed, "games": games}
        print(
            json.dumps(facts | {"wins": found.wins, "rate": found.rate, "interval": [found.low, found.high]})
        )
    else:
        print(f"{a} won {found.wins:,} of {games:,} games against {b}: {found.rate:.1%}")
        print(f"95% interval {found.low:.1%} to {found.high:.1%}; par is {1 / rules.sides:.1%}")


def _saved(outcomes: Iterable["Outcome"], file: Path) -> Iterator["Outcome"]:
    """An old file is replaced only once there is a game to put in it."""
    with ExitStack() as stack:
        stream = None
        for outcome in outcomes:
            try:
                stream = stream or stack.enter_context(file.open("wb", buffering=0))
                stream.write(f"{outcome.record}\n".encode())
            except OSError as error:
                raise CribbageError(f"cannot write {file}: {error.strerror}") from None
            yield outcome
