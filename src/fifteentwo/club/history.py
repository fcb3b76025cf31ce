"""What is looked up rather than played: a player's first screen, and the records of games that are over."""

import json
from dataclasses import dataclass
from itertools import islice
from typing import Any

from sqlalchemy import Connection

from fifteentwo.club.errors import MissingError
from fifteentwo.club.ids import is_id
from fifteentwo.club.live import Names
from fifteentwo.club.saving import read_table
from fifteentwo.club.table import Table
from fifteentwo.store import games, invitations, players, tables

_LISTED = 30  # of each kind, the latest first


@dataclass(frozen=True, slots=True)
class FirstScreen:
    tables: list[Table]
    invitations: list[tuple[str, Table]]  # with their senders
    people: list[str]
    names: Names  # of everyone above


def first_screen(connection: Connection, player: str) -> FirstScreen:
    mine = [read_table(state) for state in tables.unfinished(connection, player, _LISTED)]
    offers = [(sender, read_table(state)) for sender, state in invitations.to(connection, player, _LISTED)]
    offers = [(sender, table) for sender, table in offers if not table.full and player not in table.people]
    people = dict(islice(games.acquaintances(connection, player).items(), _LISTED))
    seated = {each for table in [*mine, *(table for _, table in offers)] for each in table.people}
    return FirstScreen(mine, offers, list(people), people | players.names(connection, seated))


def record(connection: Connection, game_id: str) -> dict[str, Any]:
    found = games.record(connection, game_id) if is_id(game_id) else None
    if found is None:
        raise MissingError("no-game", "There is no finished game at this address.")
    text, names = found
    written: dict[str, Any] = json.loads(text)
    return written | {"names": [names.get(seat, name) for seat, name in enumerate(written["names"])]}
