"""Calculators. They need no game and no sign-in, and all that they are given is in the address."""

import re
import unicodedata
from dataclasses import replace
from typing import Annotated, cast

from fastapi import APIRouter, Depends, Query

from fifteentwo.api import answers
from fifteentwo.api.visits import Visiting
from fifteentwo.club import coaching, limits
from fifteentwo.club.errors import BadValueError
from fifteentwo.coach import practice
from fifteentwo.coach.results import Ranking
from fifteentwo.formats.counts import count_hand
from fifteentwo.formats.typed import read_cards
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.speech import call_out


async def _within_limit(visit: Visiting) -> None:
    visit.spend(limits.CALCULATIONS)


router = APIRouter(prefix="/api/calculators", dependencies=[Depends(_within_limit)])

Held = Annotated[str, Query(description="Typed cards: those still held.", examples=["5H 5D JS 4C 6C KD"])]
Scores = Annotated[str, Query(description="Clockwise from this player's side.", examples=["40,52"])]
Seed = Annotated[str, Query(max_length=100, description="Any text; the same gives the same hand.")]
_SEAT = "Counted left from the dealer, who is 0."


@router.get("/cards")
async def typed_cards(cards: str) -> answers.TypedCards:
    typed = read_cards(cards)
    return answers.TypedCards(cards=typed.codes(typed.cards), suited=typed.suited)


@router.get("/count")
async def count(
    cards: Annotated[str, Query(examples=["5H 5D 5C JS 5S"])], crib: bool = False
) -> answers.CountedHand:
    """Four cards and a starter."""
    counted = count_hand(cards, crib=crib)
    codes = counted.typed.codes
    lines = [replace(call, cards=cast(Cards, tuple(codes(call.cards)))) for call in call_out(counted.lines)]
    return answers.CountedHand(
        cards=codes(counted.typed.cards),
        suited=counted.typed.suited,
        total=counted.total,
        lines=lines,
        notes=counted.notes,
    )


@router.get("/discards")
async def rank_discards(
    hand: Held,
    players: int = 2,
    target: int = 121,
    seat: Annotated[int, Query(description=_SEAT)] = 0,
    scores: Scores = "",
) -> Ranking:
    return await coaching.rank_discards(
        hand=hand, players=players, target=target, seat=seat, scores=_scores(scores)
    )


@router.get("/plays")
async def rank_plays(
    hand: Held,
    starter: str,
    laid: Annotated[str, Query(description="Every card laid in this deal, in order.")] = "",
    discarded: str = "",
    players: int = 2,
    target: int = 121,
    seat: Annotated[int | None, Query(description=f"{_SEAT} Worked out if not given.")] = None,
    scores: Scores = "",
) -> Ranking:
    return await coaching.rank_plays(
        hand=hand,
        laid=laid,
        starter=starter,
        discarded=discarded,
        players=players,
        target=target,
        seat=seat,
        scores=_scores(scores),
    )


@router.get("/practice/count")
async def practice_count(seed: Seed) -> practice.CountPractice:
    return await coaching.CALCULATORS.do(practice.practice_count, seed)


@router.get("/practice/discard")
async def practice_discard(seed: Seed, players: int = 2) -> practice.DiscardPractice:
    return practice.practice_discard(seed, players)


def _scores(typed: str) -> tuple[int, ...]:
    plain = unicodedata.normalize("NFKC", typed).strip()
    numbers = re.split(r"\s*[,;:/–—-]\s*|\s+", plain) if plain else []
    if not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
        raise BadValueError("Scores are whole numbers with commas between them, like 40,52.")
    return tuple(map(int, numbers))
