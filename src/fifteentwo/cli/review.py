"""`review`."""

import json
from dataclasses import asdict, replace
from typing import Annotated

import typer

from fifteentwo.cli.counting import AsJson
from fifteentwo.cli.replay import RecordFile, checked, read_file
from fifteentwo.engine.coverage import is_covered
from fifteentwo.formats.records import read_records
from fifteentwo.rules.errors import RulesError
from fifteentwo.rules.stakes import stakes_named

app = typer.Typer()


@app.command()
def review(
    file: RecordFile,
    stakes: Annotated[
        str | None, typer.Option(help="win, game-points or skunks-double. By default the record's, or win.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find where each game in a file was won and lost."""
    played_for = None if stakes is None else stakes_named(stakes)
    # The whole file is checked first: a damaged one is refused at once, and a pipe never gets half.
    data = read_file(file)
    rules = [replay.game.rules for replay in checked(data)]
    games = len(rules)
    for number, each in enumerate(rules, 1):
        if not is_covered(each):
            raise RulesError(f"game {number}: " * (games > 1) + f"the coach does not cover {each.variant}")

    from fifteentwo.coach.review import review_game
    from fifteentwo.coach.review_text import tell_review

    for number, replay in enumerate(read_records(data), 1):
        found = review_game(replace(replay, stakes=played_for or replay.stakes))
        if as_json:
            print(json.dumps(asdict(found)), flush=True)
        else:
            heading = [f"Game {number} of {games}"] if games > 1 else []
            print(
                *heading,
                *tell_review(replay, found),
                sep="\n",
                end="\n\n" if number < games else "\n",
                flush=True,
            )
