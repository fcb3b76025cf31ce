"""`replay`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from fifteentwo.formats.record_files import MAX_BYTES, RecordError
from fifteentwo.formats.telling import tell

app = typer.Typer()

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="Game records, or - for standard input.")]


@app.command()
def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print each as a clean record.")] = False,
) -> None:
    """Check each game record in a file, and tell the game."""
    from fifteentwo.formats.records import read_records, write_record

    # Nothing is printed until all is checked, so that a pipe never gets half a file.
    told = [
        json.dumps(write_record(each.game, each.names, each.seed))
        if as_json
        else "\n".join(tell(each.game, each.events, each.names, each.seed))
        for each in read_records(read_file(file))
    ]
    print(*told, sep="\n" if as_json else "\n\n")


def read_file(file: str) -> bytes:
    """Reads one byte past the limit at most, which is enough to refuse the file."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot read {file}: {error.strerror}") from None
