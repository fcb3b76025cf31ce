"""One server to a SQLite file, and a note of where that server can be found."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from fifteentwo.store.errors import StoreError

_PATIENCE = 10  # seconds for a server that is still starting to note its address


class AlreadyServedError(StoreError):
    def __init__(self, path: Path, address: str) -> None:
        super().__init__(
            f"the database {path} is already being served at {address}. "
            "Stop that server first (Ctrl+C in its window), then run this again; no game is lost"
        )
        self.address = address


@contextmanager
def lease(path: Path) -> Iterator[Path]:
    """Holds the file against other servers, and gives the file in which to note this one's address.

    The lock is SQLite's own, on an empty file: it works on every system, and dies with its process.
    """
    note = path.with_name(f"{path.name}-address")
    with closing(_lock(path, note)):
        note.unlink(missing_ok=True)
        try:
            yield note
        finally:
            note.unlink(missing_ok=True)


def _lock(path: Path, note: Path) -> sqlite3.Connection:
    if path.is_dir():
        raise StoreError(f"cannot use the database {path}: it is a folder")
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            lock = sqlite3.connect(f"{path}-lock", timeout=0.2, isolation_level=None)
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            return lock
        except OSError as error:
            raise StoreError(f"cannot make the folder for the database {path}: {error.strerror}") from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise StoreError(f"cannot write beside the database {path}: {error}") from None
        with suppress(FileNotFoundError):
            if address := note.read_text():
                raise AlreadyServedError(path, address)
