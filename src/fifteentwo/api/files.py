"""Files that are sent to the server, and CSV that it sends."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import Request, Response

from fifteentwo.api.visits import Visit
from fifteentwo.server import limits
from fifteentwo.server.workers import WorkQueue

_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
FILE_BODY = {"requestBody": {"required": True, "content": _BYTES}}
CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}

_UPLOADS = WorkQueue("uploads", 50)
_LEAST_UPLOAD = 10  # kB that an upload counts for


@asynccontextmanager
async def upload_of(request: Request, visit: Visit, rate: limits.Rate) -> AsyncIterator[bytes]:
    """The file, and a place in the queue for reading it."""
    visit.check_origin()
    data = await request.body()
    visit.server.limits.spend(rate, visit.address, max(len(data) // 1000, _LEAST_UPLOAD))
    with _UPLOADS.place():
        yield data


def csv_file(name: str, text: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="cribbage-{name}.csv"'}
    return Response(text, headers=headers, media_type="text/csv")
