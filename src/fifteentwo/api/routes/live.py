"""A table's socket."""

import asyncio
import re
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketState

from fifteentwo.api.frames import frame
from fifteentwo.api.problems import failure_of
from fifteentwo.api.views import view_json
from fifteentwo.api.visits import Visit
from fifteentwo.club import limits
from fifteentwo.club.errors import BadValueError, RefusedError
from fifteentwo.club.live import Live
from fifteentwo.store.errors import StoreError

router = APIRouter()
MAX_MESSAGE = 1000


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str, after: str = "0") -> None:
    await socket.accept()  # even to refuse it, since a browser hides why a handshake failed
    with suppress(WebSocketDisconnect):
        try:
            await _follow(socket, Visit(socket), id, after)
        except (RefusedError, StoreError) as error:
            if socket.client_state == WebSocketState.CONNECTED:
                failure = failure_of(error)
                await socket.close(4000 + failure.status, failure.code)


async def _follow(socket: WebSocket, visit: Visit, table_id: str, after: str) -> None:
    player = await visit.player()
    if not re.fullmatch("[0-9]{1,15}", after):
        raise BadValueError("`after` must be the number of an event.")
    visit.club.limits.spend(limits.HEARTBEATS, player)
    live = await visit.club.tables.visit(table_id, player)
    with visit.club.limits.socket(player), live.listening() as changed:
        tasks = [
            asyncio.create_task(_speak(socket, visit, live, changed, int(after))),
            asyncio.create_task(_hear(socket, visit, live, changed)),
        ]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _speak(socket: WebSocket, visit: Visit, live: Live, changed: asyncio.Event, after: int) -> None:
    """Asks whose token and whose seat it is before every frame, since either may have been taken away."""
    while True:
        changed.clear()
        player = await visit.player()
        if live.stale:
            await visit.club.live.get(live.table.id)
        table, seat = live.table, live.table.seat_of(player)
        view = view_json(visit, live, seat)
        events = await visit.club.live.events(live, table, seat, after)
        if socket.client_state != WebSocketState.CONNECTED:
            return
        await socket.send_text(frame(events, view))
        after = table.seq
        nudge = asyncio.get_running_loop().call_later(visit.club.clock.timings.nudge, changed.set)
        await changed.wait()
        nudge.cancel()


async def _hear(socket: WebSocket, visit: Visit, live: Live, changed: asyncio.Event) -> None:
    """Whatever the client says is a heartbeat."""
    while (await socket.receive())["type"] == "websocket.receive":
        player = await visit.player()
        visit.club.limits.spend(limits.HEARTBEATS, player)
        visit.club.presence.touch(live, player)
        changed.set()
