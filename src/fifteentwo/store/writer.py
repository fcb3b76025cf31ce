"""The one thread that writes. Jobs that arrive while it commits share its next transaction."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from queue import Full, Queue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from fifteentwo.store.errors import ConflictError, StoreError

T = TypeVar("T")
Job = Callable[[Connection], T]

_MAX_WAITING = 10_000
_MAX_BATCH = 200
_log = logging.getLogger(__name__)


@contextmanager
def translated() -> Iterator[None]:
    """The driver's errors as ours, without the statement's parameters, which may hold hidden cards."""
    try:
        yield
    except IntegrityError:
        raise ConflictError from None
    except DBAPIError as error:
        raise StoreError(str(error.orig)) from None


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    with translated(), engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@dataclass(slots=True)
class _Write:
    job: Job[Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self.failure: str | None = None  # why the latest transaction could not be stored
        self._engine = engine
        self._waiting: Queue[_Write | None] = Queue(_MAX_WAITING)
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, job: Job[T]) -> asyncio.Future[T]:
        """Resolves once the job is on disk. It may be run twice, so it must touch only the database."""
        write = _Write(job, asyncio.get_running_loop().create_future())
        try:
            self._waiting.put_nowait(write)
        except Full:
            raise StoreError("too many writes are waiting") from None
        return write.future

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        closing = False
        while not closing:
            taken = [self._waiting.get()]
            taken += [self._waiting.get() for _ in range(min(self._waiting.qsize(), _MAX_BATCH - 1))]
            closing = None in taken
            if batch := [write for write in taken if write]:
                self._commit(batch)
                loop = batch[0].future.get_loop()
                if not loop.is_closed():
                    loop.call_soon_threadsafe(_answer, batch)

    def _commit(self, batch: list[_Write]) -> None:
        try:
            with transaction(self._engine) as connection:
                for write in batch:
                    write.result = write.job(connection)
        except StoreError as error:
            if self.failure is None:
                _log.error("The database cannot be written: %s", error)
            self.failure = str(error)
            for write in batch:
                write.error = StoreError(self.failure)
        except Exception as error:
            # One job's fault must not fail the rest. It is rare, so halving costs less than savepoints would.
            if len(batch) == 1:
                batch[0].error = error
            else:
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])
        else:
            self.failure = None


def _answer(batch: list[_Write]) -> None:
    for write in batch:
        if write.future.cancelled():
            continue
        if write.error:
            write.future.set_exception(write.error)
        else:
            write.future.set_result(write.result)
