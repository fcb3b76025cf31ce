"""Ratings and the leaderboard."""

from typing import Annotated

from fastapi import APIRouter, Query

from fifteentwo.api import bodies
from fifteentwo.api.visits import Caller, Visiting
from fifteentwo.club import limits
from fifteentwo.club.ratings import views
from fifteentwo.store import ratings
from fifteentwo.table.errors import NotNowError, no_table
from fifteentwo.table.ids import is_id

router = APIRouter(prefix="/api")


@router.get("/me/ratings")
async def my_ratings(me: Caller) -> views.Ratings:
    me.spend(limits.LISTS)
    return await me.club.database.read(views.ratings_of, me.id)


@router.get("/me/ratings/{table}")
async def rated_match(table: str, me: Caller) -> views.RatedMatch:
    me.spend(limits.LISTS)
    if not is_id(table):
        raise no_table()
    return await me.club.database.read(views.rated_match, table, me.id)


@router.put("/me/leaderboard", status_code=204)
async def set_listing(body: bodies.Listing, me: Caller) -> None:
    """For every table size at once."""
    if not await me.club.database.write(ratings.set_listed, me.id, body.listed):
        raise NotNowError("no-account", "Choose a username and password first.")


@router.get("/leaderboard")
async def leaderboard(visit: Visiting, players: Annotated[int, Query(ge=2, le=4)] = 2) -> list[views.Leader]:
    """The first 100 of those who have asked to be on it, and then the caller if they are further down."""
    visit.spend(limits.CALCULATIONS)
    return await visit.club.database.read(views.leaderboard, players, await visit.player_if_any())
