"""Muggins: who pegs what when a player counts for themselves."""

from typing import Literal, NamedTuple

from fifteentwo.rules.cards import Cards

MAX_CLAIM = 29

Outcome = Literal["excess", "pass", "caught", "wrong"]


class Counting(NamedTuple):
    """A hand or the crib that lies face up, and has yet to be settled."""

    seat: int
    crib: bool
    cards: Cards
    claimed: int | None = None


class Claim(NamedTuple):
    claimed: int
    called: int  # 0 for a pass, and where there was no call to make


def judged(worth: int, claim: Claim) -> tuple[Outcome, int]:
    """What follows a claim, and its points. They go to the counter for a wrong call, and else to the left."""
    claimed, called = claim
    if claimed > worth:
        return "excess", claimed - worth
    if not called:
        return "pass", 0
    return ("caught", min(called, worth - claimed)) if claimed < worth else ("wrong", called)
