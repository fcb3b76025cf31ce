"""Tables as each reader may see them. Cards come only from `Game.view`, the seat's own."""

from collections.abc import Mapping
from functools import cache, lru_cache

from fifteentwo.api import answers
from fifteentwo.api.visits import Visit
from fifteentwo.club import deadlines
from fifteentwo.club.bot_seats import has_stand_in
from fifteentwo.club.live import Live
from fifteentwo.club.options import Options
from fifteentwo.club.table import Table
from fifteentwo.rules.variant import Rules
from fifteentwo.rules.view import View

Names = Mapping[str, str | None]


def public_table(table: Table, names: Names) -> answers.PublicTable:
    return answers.PublicTable.model_validate({**_basics(table), "seat": None, "seats": _seats(table, names)})


def listing(table: Table, names: Names, player: str) -> answers.TableListing:
    return answers.TableListing.model_validate({**_standing(table, player), "seats": _seats(table, names)})


def any_view(visit: Visit, live: Live, player: str | None) -> answers.TableView | answers.PublicTable:
    if player and player in live.table.people:
        return seat_view(visit, live, player)
    return public_table(live.table, live.names)


def seat_view(visit: Visit, live: Live, player: str) -> answers.TableView:
    table, clock = live.table, visit.club.clock
    seat, script, now = table.seat_of(player), table.script, clock.now()
    view = table.game.view(seat) if table.game else None
    absent, countdowns = (
        deadlines.absent(table, live.seen, clock),
        deadlines.countdowns(table, live.seen, clock),
    )
    seats = [
        {
            **public,
            "player": each.player,
            "connected": not each.open and number not in absent,
            "ready": table.between_games and number not in table.waiting_for,
            "stand_in": has_stand_in(each.bot),
            "countdown": _seconds_left(countdowns.get(number), now),
        }
        for number, (each, public) in enumerate(zip(table.seats, _seats(table, live.names), strict=True))
    ]
    return answers.TableView.model_validate(
        {
            **_standing(table, player),
            "seq": table.seq,
            "seats": seats,
            "host": table.host,
            "game_number": script and script.number,
            "game_after": script.after if script else 0,
            "seed_hash": script and script.seed_hash,
            "dealer": view and view.dealer,
            "hand": view.hand if view else (),
            "discarded": view.discarded if view else (),
            "starter": view and view.starter,
            "plays": view.plays if view else (),
            "count": view.count if view else 0,
            "turn": view and _turn(table, view),
            "move_clock": _seconds_left(deadlines.move_deadline(table, clock), now),
            "games": table.games,
            "winner": table.series.winner,
            "ending": table.ending and {"reason": table.ending.reason, "seat": table.ending.seat},
            "rematch": table.rematch and {"table": table.rematch.table, "seats": table.rematch.seats},
            "invitation": None if table.kind == "solo" else invitation(visit, table.id),
            "key": visit.club.tables.key(table, seat),
        }
    )


def invitation(visit: Visit, table_id: str) -> str | None:
    address = visit.site.address()
    return address and f"{address}/t/{table_id}"


def _basics(table: Table) -> dict[str, object]:
    rules, options = table_rules(table.rules), _options(table.options)
    return {"id": table.id, "status": table.status, "kind": table.kind, "rules": rules, "options": options}


def _standing(table: Table, player: str) -> dict[str, object]:
    return {
        **_basics(table),
        "seat": table.seat_of(player),
        "scores": table.scores,
        "wins": table.wins,
        "waiting_for": table.waiting_for,
    }


def _seats(table: Table, names: Names) -> list[dict[str, object]]:
    return [
        {
            "name": names.get(seat.player) if seat.player else table.bot_name(number),
            "side": table.rules.side(number),
            "kind": "person" if seat.player else "bot" if seat.bot else "open",
            "level": seat.bot,
        }
        for number, seat in enumerate(table.seats)
    ]


def _turn(table: Table, view: View) -> answers.TurnView | None:
    turn_id, turn = table.turn_id(view.seat), view.turn
    if turn_id is None:
        return None
    if turn is None:
        return answers.TurnView(id=turn_id, kind="ready", take=0, legal=())
    return answers.TurnView(id=turn_id, kind=turn.kind, take=turn.take, legal=turn.legal)


def _seconds_left(deadline: float | None, now: float) -> float | None:
    return None if deadline is None else round(max(deadline - now, 0), 1)


@cache
def table_rules(rules: Rules) -> answers.TableRules:
    return answers.TableRules.model_validate(rules, from_attributes=True)


@lru_cache(maxsize=256)
def _options(options: Options) -> answers.TableOptions:
    return answers.TableOptions.model_validate(options, from_attributes=True)
