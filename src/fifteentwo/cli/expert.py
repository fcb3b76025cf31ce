"""`discard`, `engine`, `arena` and `train`."""

import sys
from typing import Annotated

import typer

from fifteentwo.bots.levels import make_bot
from fifteentwo.cli.arena import arena
from fifteentwo.cli.discard import discard
from fifteentwo.cli.train import train

app = typer.Typer()


def engine(level: Annotated[str, typer.Option(help="A level or a baseline.")] = "expert") -> None:
    """Speak the engine protocol: a position on each line in, a move on each line out."""
    from fifteentwo.bots.protocol import answers

    for answer in answers(make_bot(level), sys.stdin.buffer):
        print(answer, flush=True)


for command in (discard, engine, arena, train):
    app.command()(command)
