"""Watching a table. Its socket is in `api/watchers_socket.py`."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, StrictBool

from fifteentwo.api.views import seat_view
from fifteentwo.api.visits import Caller, Visiting
from fifteentwo.club import limits
from fifteentwo.table.view_types import TableView
from fifteentwo.table.watching.allowing import SwitchWatching
from fifteentwo.table.watching.views import WatchersView

router = APIRouter(prefix="/api")


class WatchingSwitch(BaseModel):
    allowed: StrictBool


@router.put("/tables/{id}/watching", response_model=TableView)
async def switch_watching(id: str, body: WatchingSwitch, me: Caller) -> Response:
    return seat_view(me, await me.club.tables.act(id, SwitchWatching(me.id, body.allowed)), me.id)


@router.get("/watch/{token}")
async def watch(token: str, visit: Visiting) -> WatchersView:
    visit.spend(limits.WATCHES)
    return visit.club.watching.view(await visit.club.watching.find(token))
