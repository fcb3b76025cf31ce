"""`train`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from fifteentwo.cli.progress import load_engine, tracked
from fifteentwo.rules.errors import CribbageError


def train(
    seed: Annotated[int, typer.Option(help="The shipped tables come from the default.")] = 1,
    out: Annotated[Path | None, typer.Option(help="A folder to write to, instead of the package's.")] = None,
) -> None:
    """Rebuild the engine's tables. After a stop, the same command goes on where it was."""
    print("Loading the kernels. The first time, they take a minute to compile.", file=sys.stderr)
    load_engine()
    from fifteentwo.engine.model import SHIPPED
    from fifteentwo.training.steps import Plan, Training

    folder = out or SHIPPED
    try:
        Training(Plan(seed), folder, _track).run()
    except OSError as error:
        raise CribbageError(f"cannot write the tables to {folder}: {error.strerror}") from None
    except MemoryError:
        raise CribbageError("training needs about 3 GB of memory") from None
    print(f"The tables are in {folder}")


def _track(steps: range, title: str) -> Iterable[int]:
    if not sys.stderr.isatty():
        for step in steps:
            print(f"{title}: {step + 1} of {steps.stop}", file=sys.stderr, flush=True)
            yield step
    else:
        yield from tracked(steps, title, steps.stop, steps.start)
