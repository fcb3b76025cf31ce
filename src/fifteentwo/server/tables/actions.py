"""What a player can do at a table, and the two keys that carry a guest's seat to another browser."""

import hmac
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from sqlalchemy import Connection

from fifteentwo.rules.variants import Rules
from fifteentwo.server import limits
from fifteentwo.server.limits import Limits
from fifteentwo.server.tables.cache import LiveTables
from fifteentwo.server.tables.live import Live, Names, Presence
from fifteentwo.store import chat, invitations, players, tables
from fifteentwo.store.database import Database
from fifteentwo.store.errors import ConflictError
from fifteentwo.store.notifications import News
from fifteentwo.table.changes import Invited
from fifteentwo.table.draft import PlayersChange
from fifteentwo.table.errors import ForbiddenError, MissingError, StaleTurnError
from fifteentwo.table.handover import Claim, Inherit
from fifteentwo.table.ids import new_id
from fifteentwo.table.move_to_device import MoveToDevice, PackedTable, pack
from fifteentwo.table.play import Move
from fifteentwo.table.rematch import AskForRematch, NoteRematch, rematch_of
from fifteentwo.table.seating import Join, Leave, Open, SetSeat, empty_table
from fifteentwo.table.state import Options, Table
from fifteentwo.table.take_back import TakeBack
from fifteentwo.text import _

_CHAT_LINES = 200


class Tables:
    def __init__(self, database: Database, live: LiveTables, presence: Presence, limits: Limits) -> None:
        self._database = database
        self._live = live
        self._presence = presence
        self._limits = limits

    async def visit(self, table_id: str, player: str | None) -> Live:
        live = await self._live.latest(table_id)
        if player:
            await self._presence.welcome(live, player)
        return await self._live.get(table_id)  # that copy may have left memory during a slow write

    async def act(self, table_id: str, change: PlayersChange) -> Live:
        """For any change that needs nothing more of the server."""
        live = await self.visit(table_id, change.player)
        await self._live.change(live, change)
        return live

    async def create(self, player: str, occupants: Sequence[str], rules: Rules, options: Options) -> Live:
        table = empty_table(new_id(), rules, options)
        return await self._open(self._live.opening(table, Open(player, occupants)), player)

    async def check_room(self, player: str) -> None:
        """Whether this player may sit down at one more table."""
        self._limits.spend(limits.TABLES, player)
        self._limits.check_tables(await self._database.read(tables.count_unfinished, player))

    async def join(self, table_id: str, player: str, seat: int | None = None) -> Live:
        if player not in (await self._live.get(table_id)).table.people:
            await self.check_room(player)
        live = await self.act(table_id, Join(player, seat))
        await self._tell_of_rematch(live)
        return live

    async def set_seat(self, table_id: str, change: SetSeat) -> Live:
        live = await self.act(table_id, change)
        await self._tell_of_rematch(live)
        return live

    async def leave(self, table_id: str, player: str) -> Live:
        """It is no visit, by which they would have seen the game start."""
        live = await self._live.latest(table_id)
        await self._live.change(live, Leave(player))
        await self._tell_of_rematch(live)
        return live

    async def move(self, table_id: str, move: Move | TakeBack) -> Live:
        live = await self._live.get(table_id)  # storing the move finds out whether this copy is behind
        self._presence.touch(live, move.player)
        try:
            await self._live.change(live, move)
        except StaleTurnError:
            if not await self._database.read(tables.has_move, table_id, move.receipt(live.table)):
                raise
        return live

    async def move_to_device(self, table_id: str, player: str) -> PackedTable:
        table = (await self.act(table_id, MoveToDevice(player))).table
        after = table.present[0].after
        return pack(table, await self._database.read(tables.entries, table_id, after, table.seq))

    async def pass_seat(self, table_id: str, giver: str, heir: str) -> None:
        await self._live.change(await self._live.latest(table_id), Inherit(giver, heir))

    async def chat(self, table_id: str, player: str) -> tuple[list[chat.Line], Names]:
        live = await self.visit(table_id, player)
        live.table.seat_of(player)
        return await self._database.read(chat.between, table_id, 0, live.table.seq, _CHAT_LINES), live.names

    async def rematch(self, table_id: str, player: str) -> Live:
        old = (await self.act(table_id, AskForRematch(player, new_id()))).table
        new, fill = rematch_of(old, player)
        with suppress(MissingError):
            return await self.join(new.id, player)
        try:
            live = await self._open(self._live.opening(new, fill), player)
        except ConflictError:
            return await self.join(new.id, player)
        await self._tell_of_rematch(live)
        return live

    async def invite(self, table_id: str, guest: str, sender: str) -> None:
        consequences = self._live.listeners.consequences([Invited(table_id, guest)])

        def store(connection: Connection) -> None:
            if invitations.add(connection, table_id, guest, sender):
                for write in consequences:
                    write(connection)

        await self._database.write(store)

    async def _open(self, opening: tables.Commit, player: str) -> Live:
        await self.check_room(player)
        await self._database.write_with_others(tables.commit, opening)
        return await self._live.get(opening.table_id)

    async def _tell_of_rematch(self, new: Live) -> None:
        """Whoever sits there is asking all the others who have not said no, even one who asked and left."""
        if old_id := new.table.rematch_of:
            old = await self._live.latest(old_id)
            await self._live.change(old, NoteRematch(new.table.id, new.table.people))
            table = new.table
            for guest, seat in table.kept.items():
                if table.people and guest in new.names and not table.seats[seat].declined:
                    await self.invite(table.id, guest, next(iter(table.people)))


class SeatKeys:
    def __init__(self, database: Database, live: LiveTables, tables: Tables, secret: str) -> None:
        self._database = database
        self._live = live
        self._tables = tables
        self._secret = secret.encode()

    def key(self, table: Table, seat: int, which: int | None = None) -> str:
        """Derived, never stored. It stays good when the seat moves, so that the seat can be fetched back."""
        which = table.seats[seat].key if which is None else which
        return self._key(table, seat, f" {which}" if which else "")

    def address_key(self, table: Table, seat: int) -> str:
        return self._key(table, seat, " address")

    async def claim(self, table_id: str, player: str, key: str) -> Live:
        live = await self._tables.visit(table_id, player)
        claim = self._claim_by(live.table, player, key)
        owner = await self._database.read(players.by_id, claim.was.player or "") if claim else None
        if claim is None or owner is None:
            raise ForbiddenError("wrong-key", _("This link does not open a seat at this table."))
        if owner.username and owner.id != player and live.table.former_seat(player) != claim.seat:
            raise ForbiddenError("account-seat", _("This seat belongs to an account. Sign in to play it."))
        if not self._live.try_out(live, claim).events:
            return live
        # The name goes first, so that nobody sees the seat without it.
        if owner.name and not (await self._database.read(players.names, [player])).get(player):
            await self._database.write(players.rename, player, owner.name, after=owner.id)
            self._live.hear(News(renamed=[player]))
        return await self._tables.act(table_id, claim)

    def _key(self, table: Table, seat: int, kind: str) -> str:
        return _signed(self._secret, f"{table.id} {seat} {table.seats[seat].taken_at}{kind}")

    def _claim_by(self, table: Table, player: str, key: str) -> Claim | None:
        if (former := table.former_seat(player)) is not None:
            return Claim(player, former, table.seats[former], None)
        for number in table.people.values() if key.isascii() else ():
            seat = table.seats[number]
            if hmac.compare_digest(key, self.address_key(table, number)):
                return Claim(player, number, seat, None)
            for which in {seat.key, *(each.key for each in seat.earlier)}:
                if hmac.compare_digest(key, self.key(table, number, which)):
                    return Claim(player, number, seat, which)
        return None


@lru_cache(maxsize=16_384)  # every view has two
def _signed(secret: bytes, text: str) -> str:
    return hmac.digest(secret, text.encode(), "sha256")[:16].hex()
