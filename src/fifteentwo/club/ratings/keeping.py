"""Listeners that keep ratings. Each writes in the commit that ends the game, so a game counts just once."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from time import time

from sqlalchemy import Connection

from fifteentwo.ratings.model import NEWCOMER, Rating, after_game, after_leaving, is_rated
from fifteentwo.store import ratings
from fifteentwo.store.writer import Write
from fifteentwo.table.facts import GameEnded, MatchBegan, MatchEnded

# From every seat's rating, gives the new ones of the seats that move, and whether each won.
_Outcome = Callable[[Sequence[Rating]], Mapping[int, tuple[Rating, bool]]]


def enter_match(fact: MatchBegan) -> Write | None:
    """It is settled at the start, or a guest could sign in only when winning."""
    people = [player for player in fact.players if player]
    if not (fact.arranged and is_rated(fact.rules) and len(people) == len(fact.players)):
        return None
    return partial(ratings.enter_match, table_id=fact.table, player_ids=people)


def rate_game(fact: GameEnded) -> Write | None:
    rules, result = fact.game.rules, fact.game.result
    if not (result and fact.table) or any(fact.levels):
        return None

    def outcome(before: Sequence[Rating]) -> dict[int, tuple[Rating, bool]]:
        after = enumerate(after_game(before, result.winner))
        return {seat: (rating, rules.side(seat) == result.winner) for seat, rating in after}

    return partial(_rate, table_id=fact.table, game_id=fact.id, outcome=outcome)


def rate_leaver(fact: MatchEnded) -> Write | None:
    """Walking out between the games of a series costs the same as in the middle of one."""
    if (seat := fact.left) is None:
        return None

    def outcome(before: Sequence[Rating]) -> dict[int, tuple[Rating, bool]]:
        return {seat: (after_leaving(before, seat), False)}

    return partial(_rate, table_id=fact.table, game_id=None, outcome=outcome)


def _rate(connection: Connection, table_id: str, game_id: str | None, outcome: _Outcome) -> None:
    seats = [player or "" for player in ratings.seated(connection, table_id)]
    if not seats:
        return
    size, existing = len(seats), ratings.hold(connection, seats)
    last = ratings.present(connection, seats, size)
    before = [Rating(last[each].mu, last[each].sigma) if each in last else NEWCOMER for each in seats]
    for seat, (after, won) in outcome(before).items():
        if (player := seats[seat]) in existing:
            number = last[player].number + 1 if player in last else 1
            change = ratings.Change(
                player, size, number, table_id, game_id, won, time(), before[seat].mu, *after
            )
            ratings.add(connection, change)
