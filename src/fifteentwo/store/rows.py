"""Statements that take any number of rows in one step.

Each step of a query gives up Python's lock, and a busy event loop is slow to hand it back. So rows go in as
one JSON parameter, which both databases unpack by themselves.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, CursorResult, Executable, Subquery, column, text

# The limit tells PostgreSQL's planner how few they are.
_UNPACK = {
    "sqlite": ("json_extract(value, '$[{place}]') AS {name}", "json_each(:rows) LIMIT :count"),
    "postgresql": (
        "CAST(value ->> {place} AS {type}) AS {name}",
        "jsonb_array_elements(CAST(:rows AS jsonb)) LIMIT :count",
    ),
}
_TYPES = {str: "text", int: "integer", float: "double precision"}


class ForRows:
    """`build` is given a subquery with these columns."""

    def __init__(self, build: Callable[[Subquery], Executable], **columns: type) -> None:
        self._statement = cache(lambda dialect: build(_unpacked(dialect, columns)))

    def __call__(self, connection: Connection, rows: Sequence[Sequence[object]]) -> CursorResult[Any]:
        values = {"rows": to_json(rows).decode(), "count": len(rows)}
        return connection.execute(self._statement(connection.dialect.name), values)


def _unpacked(dialect: str, columns: dict[str, type]) -> Subquery:
    field, source = _UNPACK[dialect]
    fields = (
        field.format(place=place, name=name, type=_TYPES[kind])
        for place, (name, kind) in enumerate(columns.items())
    )
    return text(f"SELECT {', '.join(fields)} FROM {source}").columns(*map(column, columns)).subquery("given")
