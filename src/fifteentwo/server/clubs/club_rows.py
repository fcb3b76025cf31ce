"""A club and its nights, to and from the database's rows."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, fields
from functools import partial
from time import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row

from fifteentwo.clubs.club import Club, Member, NightSummary, no_club
from fifteentwo.clubs.night import Entrant, Night, Pairing, Playoffs, Terms
from fifteentwo.clubs.results import ended_online
from fifteentwo.clubs.seasons import Card, SeasonRule
from fifteentwo.formats.plain_json import from_plain, to_json
from fifteentwo.store import clubs, nights
from fifteentwo.store.nights import Part, Values
from fifteentwo.store.writer import Write
from fifteentwo.table.changes import GameEnded
from fifteentwo.table.ids import is_id

_FIGURES = "game_points", "wins", "spread"


class Held(NamedTuple):
    """A club with some of its nights, and the versions at which they were read."""

    club: Club
    club_version: int
    night_versions: Mapping[str, int]

    @property
    def night(self) -> Night:
        """Where it was read for one."""
        return self.club.nights[0]

    @property
    def version(self) -> int:
        """It rises with any change to what is held."""
        return self.club_version + sum(self.night_versions.values())

    def after(self, club: Club, changes: "Changes") -> "Held":
        versions = {id: version + (id in changes.nights) for id, version in self.night_versions.items()}
        return Held(club, self.club_version + (changes.club is not None), versions)


class Changes(NamedTuple):
    club: Values | None  # None if the club's version can stay
    members: Sequence[Values]
    nights: Mapping[str, nights.Changes]  # those that are new or have changed
    dropped: Collection[str]


def read(connection: Connection, club_id: str, night_ids: Collection[str] = ()) -> Held:
    found = (nights.read(connection, night_id) for night_id in night_ids)
    return _held(connection, club_id, [rows for rows in found if rows and rows.night.club_id == club_id])


def read_night(connection: Connection, night_id: str, known: Held | None = None) -> Held | None:
    if known and nights.versions(connection, night_id) == (
        known.club_version,
        known.night_versions[night_id],
    ):
        return known
    rows = nights.read(connection, night_id)
    return rows and _held(connection, rows.night.club_id, [rows])


def summaries(
    connection: Connection,
    listed: Sequence[clubs.Listed],
    with_cards: Collection[str],
    of_members: Collection[int] | None = None,
) -> list[NightSummary]:
    """Only the nights that are named have their cards."""
    cards: defaultdict[str, list[Card]] = defaultdict(list)
    for row in clubs.cards(connection, with_cards, of_members) if with_cards else ():
        figures = row.game_points, row.wins, row.spread, row.length
        cards[row.night_id] += (Card(member, row.name or "", *figures) for member in _members_of(row))
    return [NightSummary(*night, cards[night.id]) for night in listed]


def changes(before: Club, club: Club) -> Changes:
    had = {night.id: night for night in before.nights}
    changed = {
        each.id: _night_changes(had.get(each.id), each) for each in club.nights if each != had.get(each.id)
    }
    members = [
        {"number": n, "player_id": (row := asdict(each)).pop("player"), **row}
        for n, each in enumerate(club.members)
        if before.members[n : n + 1] != (each,)
    ]
    ids = {night.id for night in club.nights}
    same = not members and ids == had.keys() and club_row(club) == club_row(before)
    return Changes(None if same else club_row(club), members, changed, had.keys() - ids)


def club_row(club: Club) -> Values:
    settings = {"name": club.name, "organiser_id": club.organiser, "members_only": club.members_only}
    return settings | asdict(club.season_rule)


def store(connection: Connection, held: Held, changed: Changes, by: str) -> bool:
    """False, with nothing stored, if any of what was held has moved on."""
    if clubs.locked_version(connection, held.club.id) != held.club_version or any(
        nights.locked_version(connection, id) != version for id, version in held.night_versions.items()
    ):
        return False
    if changed.club is not None:
        clubs.change(connection, held.club.id, changed.club, changed.members)
    for night_id in changed.dropped:
        nights.remove_one(connection, night_id, by)
    for night_id, rows in changed.nights.items():
        if night_id in held.night_versions:
            nights.change(connection, night_id, rows)
        else:
            nights.add(connection, night_id, held.club.id, rows)
    return True


def keep_result(fact: GameEnded) -> Write | None:
    """An online game's result is stored in the commit of its last move."""
    if not (fact.night and fact.table):
        return None
    now = time()

    def ended(body: str) -> str:
        return to_json(ended_online(_read_game(body), fact, now))

    return partial(nights.change_game_at, night_id=fact.night, table_id=fact.table, change=ended)


def _held(connection: Connection, club_id: str, found: Sequence[nights.Rows]) -> Held:
    """The club is read after its nights, so that it has every member who is in them."""
    rows = clubs.read(connection, club_id) if is_id(club_id) else None
    if rows is None:
        raise no_club()
    row = rows.club
    members = (
        Member(m.name, m.player_id, m.deputy, m.removed, m.merged_into, m.as_on_cards) for m in rows.members
    )
    rule = SeasonRule(row.mark, row.best)
    club = Club(
        row.id, row.name, row.organiser_id, row.members_only, rule, tuple(members), tuple(map(_night, found))
    )
    return Held(club, row.version, {each.night.id: each.night.version for each in found})


def _night(rows: nights.Rows) -> Night:
    row = rows.night
    entrants = (
        Entrant(p.name, p.player_id, p.board, p.gone, p.unclaimed, _members_of(p), p.partner_id, p.bye)
        for p in rows.players
    )
    return Night(
        row.id,
        row.club_id,
        Terms(*(getattr(row, field.name) for field in fields(Terms))),
        tuple(entrants),
        tuple(_read_game(game.body) for game in rows.games),
        from_plain(Playoffs, json.loads(row.playoffs)) if row.playoffs else None,
    )


def _members_of(place: Row[Any]) -> tuple[int, ...]:
    return tuple(member for member in (place.member, place.partner_member) if member is not None)


def _read_game(body: str) -> Pairing:
    return from_plain(Pairing, json.loads(body))


def _night_changes(before: Night | None, night: Night) -> nights.Changes:
    had, games = (_players(before), before.games) if before else ([], ())
    players = _players(night)
    changed_games = [
        {"number": n, "table_id": game.table, "body": to_json(game)}
        for n, game in enumerate(night.games)
        if games[n : n + 1] != (game,)
    ]
    length = night.length if night.terms.finished else None
    return nights.Changes(
        asdict(night.terms) | {"playoffs": night.playoffs and to_json(night.playoffs), "length": length},
        Part(
            [row for n, row in enumerate(players) if had[n : n + 1] != [row]], range(len(players), len(had))
        ),
        Part(changed_games, range(len(night.games), len(games))),
    )


def _players(night: Night) -> list[Values]:
    cards = night.standings if night.terms.finished else {}
    return [
        {"number": n, "name": each.name, "player_id": each.player, "partner_id": each.partner}
        | {"board": each.board, "gone": each.left, "unclaimed": each.unclaimed, "bye": each.bye}
        | dict(zip(("member", "partner_member"), (*each.members, None, None), strict=False))
        | {figure: getattr(cards.get(n), figure, None) for figure in _FIGURES}
        for n, each in enumerate(night.entrants)
    ]
