"""A watcher's socket. It never asks who they are, and nothing that they send reaches the table."""

import asyncio
from dataclasses import dataclass

from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from fifteentwo.api.sockets import send, serve, until_one_ends
from fifteentwo.api.visits import Visit
from fifteentwo.club import limits
from fifteentwo.club.club import Club
from fifteentwo.club.watching.audience import Audience
from fifteentwo.table.ids import new_id
from fifteentwo.table.watching.views import WatchersFrame

_FRAME = TypeAdapter(WatchersFrame).serializer


async def watch(socket: WebSocket, token: str) -> None:
    async def follow(visit: Visit) -> None:
        async with visit.club.watching.admit(token, visit.address) as (audience, flag):
            watcher = _Watcher(socket, visit.club, token, audience, flag)
            await until_one_ends(watcher.speak(), watcher.hear())

    await serve(socket, follow)


@dataclass(slots=True)
class _Watcher:
    socket: WebSocket
    club: Club
    token: str
    audience: Audience
    flag: asyncio.Event

    async def speak(self) -> None:
        """Checks the link before every frame, since it may have been turned off."""
        audience, after = self.audience, None
        while True:
            self.flag.clear()
            self.club.watching.links.check(self.token, audience.table)
            if after not in audience.frames:
                audience.frames[after] = _FRAME.to_json(audience.frame(after)).decode()
            text, after = audience.frames[after], audience.table.seq
            await send(self.socket, type="websocket.send", text=text)
            await self.flag.wait()

    async def hear(self) -> None:
        """Whatever the client says is a heartbeat, which a frame answers."""
        allowance = new_id()
        while (await self.socket.receive())["type"] == "websocket.receive":
            self.club.limits.spend(limits.WATCHERS_HEARTBEATS, allowance)
            self.flag.set()
