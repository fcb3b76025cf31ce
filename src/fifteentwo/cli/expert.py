"""`discard`, `engine`, `arena` and `train`."""

import typer

app = typer.Typer()
