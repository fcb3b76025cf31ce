"""A player's first screen."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from sqlalchemy import Connection

from fifteentwo.club.live import Names
from fifteentwo.club.saving import read_table
from fifteentwo.club.table import Table
from fifteentwo.store import games, invitations, players, tables

_LISTED = 30  # of each kind, the latest first
_read = lru_cache(256)(read_table)  # the screen is polled, and reading a table plays its game again


@dataclass(frozen=True, slots=True)
class FirstScreen:
    tables: list[Table]
    invitations: list[tuple[str, Table]]  # with their senders
    people: list[str]
    names: Names  # of everyone above


def first_screen(connection: Connection, player: str) -> FirstScreen:
    mine = [_read(state) for state in tables.unfinished(connection, player, _LISTED)]
    offers = [(sender, _read(state)) for sender, state in invitations.to(connection, player, _LISTED)]
    offers = [(sender, table) for sender, table in offers if not table.full and player not in table.people]
    people = dict(islice(games.acquaintances(connection, player).items(), _LISTED))
    seated = {each for table in [*mine, *(table for _, table in offers)] for each in table.people}
    return FirstScreen(mine, offers, list(people), people | players.names(connection, seated))
