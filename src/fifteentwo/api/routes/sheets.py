"""A night from an `.xlsx` or CSV file of up to 4 MB, read as `fifteentwo standings` reads it.

These are for the club's organiser or a deputy. `tab`, `columns` and `encoding` override what is made of the
file.
"""

from time import time
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from fifteentwo.api.files import FILE_BODY, upload_of
from fifteentwo.api.routes.clubs import MadeNight
from fifteentwo.api.visits import Caller
from fifteentwo.clubs.night import Terms
from fifteentwo.clubs.sheets import importing
from fifteentwo.clubs.sheets.grids import Encoding
from fifteentwo.clubs.sheets.headings import Role
from fifteentwo.clubs.sheets.importing import SheetPreview
from fifteentwo.clubs.sheets.reading import Choices
from fifteentwo.server import limits
from fifteentwo.server.clubs import clubs

router = APIRouter(prefix="/api/clubs")


async def _choices(
    tab: str | None = None,
    columns: Annotated[list[Role] | None, Query(description="What each holds, from the left.")] = None,
    encoding: Encoding | None = None,
) -> Choices:
    return Choices(tab, columns or (), encoding)


Chosen = Annotated[Choices, Depends(_choices)]


@router.post("/{id}/sheets/preview", openapi_extra=FILE_BODY)
async def preview_sheet(id: str, day: str, choices: Chosen, request: Request, me: Caller) -> SheetPreview:
    """Shows how the file is read, and keeps nothing."""
    club, nights = await me.server.database.read(clubs.with_listed_nights, id, me.id)
    empty = clubs.new_night(id, Terms(day, ""))
    async with upload_of(request, me, limits.PREVIEWS) as data:
        return await me.server.uploads.run(importing.preview, club, nights, empty, data, choices)


@router.post("/{id}/sheets", openapi_extra=FILE_BODY)
async def import_night(
    id: str,
    day: str,
    choices: Chosen,
    request: Request,
    me: Caller,
    season: str = "",
    replace: str | None = None,
) -> MadeNight:
    """Keeps the file as a finished night, in place of the night `replace` if that is given.

    Refusals: 409 `imported`.
    """
    by = await me.server.database.read(clubs.organisers_name, id, me.id)
    empty = clubs.new_night(id, Terms(day, season))
    async with upload_of(request, me, limits.UPLOADS) as data:
        night = await me.server.uploads.run(importing.from_file, empty, data, choices, by, time())
    await me.server.clubs.add_night(me.id, night, replace)
    return MadeNight(id=night.id)
