"""`fifteentwo` and `serve`."""

import typer

app = typer.Typer()


def play() -> None:
    raise NotImplementedError
