"""The places at a night: taking one, leaving it, and keeping one seat."""

from dataclasses import replace
from itertools import count

from fifteentwo.clubs.night import FORMER, MAX_PLAYERS, Entrant, Night
from fifteentwo.formats.visible_text import name_key
from fifteentwo.table.errors import BadValueError, ForbiddenError, NotNowError, clean_line
from fifteentwo.text import _

MAX_NAME = 40


def take_place(night: Night, number: int, player: str) -> Night:
    """It is the player's own, or one that awaits a phone. They leave any other that they had."""
    if (had := night.number_of(player)) is not None and had != number:
        night = night.with_entrant(had, replace(night.entrants[had], player=None, board=None, left=True))
    return night.with_entrant(
        number, replace(night.entrants[number], player=player, left=False, unclaimed=False)
    )


def open_place(night: Night, name: str) -> int | None:
    """The one by this name that awaits a phone."""
    awaiting = [number for number, each in enumerate(night.entrants) if each.unclaimed and each.name]
    return next((n for n in awaiting if name_key(night.names[n]) == name_key(clean_name(name))), None)


def leave(night: Night, player: str) -> Night:
    """A game that they have been given stays, since it may have been played."""
    number = night.number_of(player)
    if number is None:
        raise ForbiddenError("not-playing", _("You are not playing at this night."))
    return night.with_entrant(number, replace(night.entrants[number], left=True))


def add(night: Night, entrant: Entrant) -> Night:
    check_open(night)
    if entrant.name and _named(night, entrant.name) is not None:
        raise name_taken(entrant.name)
    if len(night.entrants) >= MAX_PLAYERS:
        raise NotNowError("night-full", _("A night can have {limit} players at most.", limit=MAX_PLAYERS))
    return night.with_entrant(len(night.entrants), entrant)


def withdraw(night: Night, number: int) -> Night:
    """Before the first round they were never there, and after it they have left."""
    check_open(night)
    if night.games:
        return night.with_entrant(number, replace(night.entrants[number], left=True))
    return replace(night, entrants=(*night.entrants[:number], *night.entrants[number + 1 :]))


def amend(
    night: Night,
    number: int,
    *,
    name: str | None = None,
    keeps_seat: bool | None = None,
    left: bool | None = None,
    unclaimed: bool | None = None,
) -> Night:
    """What is None stays as it is."""
    entrant = night.entrant(number)
    if entrant.bye:
        raise BadValueError(_("A bye is not a player."))
    if entrant.name is None:
        raise NotNowError("deleted", _("This player has deleted their account."))
    if name is not None:
        entrant = replace(entrant, name=(name := clean_name(name)))
        if _named(night, name) not in (None, number):
            raise name_taken(name)
    if keeps_seat is not None:
        entrant = replace(entrant, board=(entrant.board or _seat(night, number)) if keeps_seat else None)
    if left is not None:
        entrant = replace(entrant, left=left)
    if unclaimed is not None:
        entrant = replace(entrant, unclaimed=unclaimed)
    return night.with_entrant(number, entrant)


def _seat(night: Night, number: int) -> int:
    """Where they are sitting, unless another keeps that board."""
    kept = {each.board for each in night.entrants}
    latest = next(([game.board] for game in reversed(night.games) if number in game.players), [])
    return next(board for boards in (latest, count(1)) for board in boards if board not in kept)


def _named(night: Night, name: str) -> int | None:
    if name in night.names:
        return night.names.index(name)
    key = name_key(name)
    return next((number for number, each in enumerate(night.names) if name_key(each) == key), None)


def clean_name(typed: str) -> str:
    if not (name := clean_line(typed, "name", MAX_NAME)):
        raise BadValueError(_("Please type a name. A first name or a nickname will do."))
    if name_key(name).startswith(name_key(FORMER)):
        raise BadValueError(_("That is what a deleted player is called. Please choose another name."))
    return name


def name_taken(name: str) -> NotNowError:
    return NotNowError("name-taken", _("Someone here is already called {name}. Add an initial.", name=name))


def place_taken(name: str) -> NotNowError:
    message = _(
        "Someone here is already called {name}. "
        "Add an initial or, if that is you, ask the organiser to let this phone in.",
        name=name,
    )
    return NotNowError("name-taken", message)


def check_open(night: Night) -> None:
    if night.terms.finished:
        raise NotNowError("night-over", _("This night is over."))
