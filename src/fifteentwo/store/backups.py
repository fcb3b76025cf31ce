"""A copy of a SQLite database, whole even while a server writes to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from fifteentwo.store.errors import StoreError


def back_up(path: Path, copy: Path) -> None:
    try:
        copy.touch(0o600, exist_ok=False)
    except OSError as error:
        raise StoreError(f"cannot make {copy}: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(path)) as source:
            source.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        copy.unlink()
        raise StoreError(f"cannot copy the database {path}: {error}") from None
