"""Opening and migrating the database, and using it from the event loop without blocking."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect

from fifteentwo.store.errors import StoreError
from fifteentwo.store.writer import Job, Writer, transaction, translated

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]

_READERS = 4
_BUSY_SECONDS = 2


def database_file(location: str) -> Path:
    """The file that a path or a `sqlite:///` URL names."""
    path = location.removeprefix("sqlite:///")
    if "://" in path:
        raise StoreError(
            f"a {path.partition('://')[0]} database cannot be used: give the path of a SQLite file"
        )
    return Path(path).expanduser().resolve()


class Database:
    def __init__(self, path: Path) -> None:
        self._engine = _sqlite(path)
        try:
            _migrate(self._engine)
        except StoreError as error:
            self._engine.dispose()
            raise StoreError(f"cannot use the database {path}: {error}") from None
        self._writer = Writer(self._engine)
        self._readers = ThreadPoolExecutor(_READERS, "reader")

    @property
    def failure(self) -> str | None:
        """Why the latest write failed, if it did."""
        return self._writer.failure

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(self._read, lambda connection: query(connection, *args, **kwargs))
        return await asyncio.get_running_loop().run_in_executor(self._readers, job)

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs the query whole or not at all, and returns once it is on disk."""
        return await self._writer.submit(lambda connection: query(connection, *args, **kwargs))

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self._engine.dispose()

    def _read(self, job: Job[T]) -> T:
        with translated(), self._engine.connect() as connection:
            return job(connection)


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # the driver's own BEGIN comes too late, and not for DDL
        connection.execute("PRAGMA synchronous=FULL")

    return engine


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with translated(), engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        names = inspect(connection).get_table_names()
        if names and not (revision and "club" in names):
            raise StoreError("it belongs to another program")
        if revision and revision not in known:
            raise StoreError("it was written by a newer release of Fifteen Two; upgrade to open it")
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    with transaction(engine) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.exec_driver_sql("UPDATE club SET id = id")  # a read-only file is found out now
