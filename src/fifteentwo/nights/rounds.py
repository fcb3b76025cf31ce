"""A night from its first round to its last."""

from dataclasses import replace
from datetime import date
from typing import Any

from fifteentwo.nights import pairing
from fifteentwo.nights.night import LAST_ROUND, MAX_ROUNDS, Night, Terms
from fifteentwo.table.errors import BadValueError, NotNowError
from fifteentwo.table.texts import clean_line

MAX_SEASON = 40


def checked(terms: Terms) -> Terms:
    if terms.rounds not in range(1, MAX_ROUNDS + 1):
        raise BadValueError(f"A night has from 1 to {MAX_ROUNDS} rounds.")
    if terms.watchers and not terms.online:
        raise BadValueError("Only an online night can have watchers.")
    try:
        day = date.fromisoformat(terms.day)
    except ValueError:
        raise BadValueError("Write the day as year, month and day, like 2026-02-14.") from None
    season = clean_line(terms.season, "A season's name", MAX_SEASON) or str(day.year)
    return replace(terms, day=day.isoformat(), season=season)


def change_terms(night: Night, **changes: Any) -> Night:
    terms = checked(replace(night.terms, **changes))
    if terms.rounds < (least := min(night.round, night.terms.rounds)):
        raise NotNowError("too-few-rounds", f"Round {least} has begun, so there must be at least that many.")
    if terms.finished:
        _check_settled(night)
    return replace(night, terms=terms)


def start(night: Night, round_: int) -> Night:
    """Asked again for a round that has begun, it changes nothing."""
    if round_ in range(1, night.round + 1):
        return night
    _check_going(night)
    if round_ != night.round + 1:
        raise NotNowError("wrong-round", f"The next round is round {night.round + 1}.")
    _check_settled(night)
    if len(night.present) < 2:
        raise NotNowError("too-few", "A round needs at least two players.")
    if not night.short:
        raise NotNowError("no-more-rounds", "Everyone has had all their games.")
    if round_ > LAST_ROUND:
        raise NotNowError("no-more-rounds", f"A night can go on for {LAST_ROUND} rounds at most.")
    return replace(night, games=(*night.games, *pairing.next_round(night)))


def pair_idle(night: Night) -> Night:
    """Gives latecomers a game in this round, with each other or with whoever was sitting out."""
    _check_going(night)
    if len(night.idle) < 2:
        raise NotNowError("too-few", "There are not two players waiting for a game.")
    if sum(game.round == night.round for game in night.games) >= len(night.entrants):
        raise NotNowError("round-full", "This round has had too many games. Start the next.")
    return replace(night, games=(*night.games, *pairing.late_games(night)))


def _check_settled(night: Night) -> None:
    if game := next((game for game in night.games if not game.settled), None):
        names = " and ".join(night.names[number] for number in game.players)
        raise NotNowError("unsettled", f"{names} have no result yet. Enter it, or call their game off.")


def _check_going(night: Night) -> None:
    if night.terms.finished:
        raise NotNowError("night-over", "This night is over. Open it again to play more.")
