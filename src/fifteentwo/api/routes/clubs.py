"""Clubs, their members and their seasons. Members go by number, from 0.

A club can be read with no sign-in, and changed only by its organiser or a deputy: 403 `not-organiser`. An
unknown id is refused as 404 `no-club` or `no-member`. Answers are gzipped for a client that accepts it.
"""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel, Field, StrictInt

from fifteentwo.api.files import CSV, FILE_BODY, csv_file, upload_of
from fifteentwo.api.visits import Caller, Visiting
from fifteentwo.clubs import members, sheets
from fifteentwo.clubs.club import change_settings
from fifteentwo.clubs.club_views import ClubListing, ClubView
from fifteentwo.clubs.night import Terms
from fifteentwo.clubs.seasons import SeasonRule
from fifteentwo.server import limits
from fifteentwo.server.clubs import clubs

router = APIRouter(prefix="/api/clubs")
Name = Annotated[str, Body(embed=True)]


class NewNight(BaseModel):
    day: str = Field(examples=["2026-02-14"])
    season: str = Field(default="", description="The day's year by default.")
    rounds: StrictInt = 9
    online: bool = False
    watchers: bool = False
    rotation: bool = Field(default=False, description="Round 1 draws the whole night, for paper cards.")
    doubles: bool = False


class ClubSettings(BaseModel):
    name: str | None = None
    members_only: bool | None = None
    season_rule: SeasonRule | None = None


class MemberChange(BaseModel):
    name: str | None = None
    deputy: bool | None = None


class MadeNight(BaseModel):
    id: str


@router.get("")
async def my_clubs(me: Caller) -> list[ClubListing]:
    """Lists the clubs that the caller organises, belongs to or has played at."""
    me.spend(limits.LISTS)
    return await me.server.database.read(clubs.clubs_of, me.id)


@router.post("")
async def start_club(name: Name, me: Caller) -> ClubListing:
    """Starts a club.

    Refusals: 403 `no-account`.
    """
    me.spend(limits.NIGHTS)
    return await me.server.database.write(clubs.start, me.id, name)


@router.post("/moved", openapi_extra=FILE_BODY)
async def move_club(request: Request, me: Caller) -> ClubListing:
    """Takes a whole club of up to 20 MB from a device, as a saved copy holds it. Sent again, it is kept once.

    Refusals: 403 `no-account`.
    """
    me.spend(limits.NIGHTS)
    async with upload_of(request, me, limits.UPLOADS) as data:
        held, changes = await me.server.uploads.run(clubs.from_device, data, me.id)
    return await me.server.database.write(clubs.adopt, held, changes)


@router.get("/{id}")
async def club(id: str, visit: Visiting, season: str | None = None) -> ClubView:
    """Gives the club's `seasons`, and the `nights` and `standings` of one, by default the latest.

    Refusals: 404 `no-season`.
    """
    visit.spend(limits.CLUB_PAGES)
    return await visit.server.database.read(clubs.view, id, await visit.player_if_any(), season)


@router.patch("/{id}", status_code=204)
async def change_club(id: str, body: ClubSettings, me: Caller) -> None:
    """Changes the club's name, who may join its nights, or which cards count toward a season."""
    await me.server.clubs.change(id, me.id, partial(change_settings, **dict(body)))


@router.delete("/{id}", status_code=204)
async def delete_club(id: str, me: Caller) -> None:
    """Deletes the club with all its nights. A deputy cannot."""
    await me.server.database.write(clubs.remove, id, me.id)


@router.post("/{id}/members", status_code=204)
async def add_members(id: str, names: Annotated[list[str], Body(embed=True)], me: Caller) -> None:
    """Adds members. A name that the club has already changes nothing, or brings back one who was removed.

    Refusals: 409 `club-full`.
    """
    await me.server.clubs.change(id, me.id, partial(members.add, names=names))


@router.patch("/{id}/members/{number}", status_code=204)
async def change_member(id: str, number: int, body: MemberChange, me: Caller) -> None:
    """Renames a member, or makes them a deputy, which a deputy cannot do.

    Refusals: 409 `name-taken`, `no-account`.
    """
    await me.server.clubs.amend_member(id, me.id, number, body.name, body.deputy)


@router.delete("/{id}/members/{number}", status_code=204)
async def remove_member(id: str, number: int, me: Caller) -> None:
    """Takes a member off the roster. Their cards stay in their seasons."""
    await me.server.clubs.change(id, me.id, partial(members.remove, by=me.id, member=number))


@router.post("/{id}/members/{number}/merge", status_code=204)
async def merge_members(
    id: str, number: int, into: Annotated[StrictInt, Body(embed=True)], me: Caller
) -> None:
    """Makes two members one, who has the name of `into` and the cards of both.

    Refusals: 409 `both-played`.
    """
    await me.server.clubs.merge(id, me.id, number, into)


@router.get("/{id}/season.csv", response_class=Response, responses=CSV)
async def season_file(id: str, visit: Visiting, season: str | None = None) -> Response:
    """Gives a season's standings as a file."""
    return csv_file("season", sheets.season_csv((await club(id, visit, season)).standings))


@router.post("/{id}/nights")
async def new_night(id: str, body: NewNight, me: Caller) -> MadeNight:
    """Makes a night."""
    me.spend(limits.NIGHTS)
    night = clubs.new_night(id, Terms(**body.model_dump()))
    await me.server.clubs.add_night(me.id, night)
    return MadeNight(id=night.id)
