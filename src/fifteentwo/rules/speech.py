"""A count as it is spoken at the table, and why a near miss did not score."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from fifteentwo.rules.cards import JACK, SUIT_NAMES, Card, Cards
from fifteentwo.rules.scoring import Line, Lines

_TO_NINETEEN = (
    "nothing one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_WORDS = _TO_NINETEEN.split()
_UNITS = ["", *(f"-{unit}" for unit in _WORDS[1:10])]
NUMBERS = [*_WORDS, *(tens + unit for tens in ("twenty", "thirty", "forty") for unit in _UNITS)]
_ALIKE = {2: "pair", 3: "three of a kind", 4: "four of a kind"}
_TIMES = {2: "double", 3: "triple", 4: "quadruple"}
_NAMES = {"heels": "his heels", "last-card": "last card", "for-last": "last"}


@dataclass(frozen=True, slots=True)
class Call(Line):
    """A line as it is called out."""

    name: str  # "run of 3"
    total: int  # the running count, this line included
    words: str  # "and a run of three is nine"


def call_out(lines: Lines) -> tuple[Call, ...]:
    totals = accumulate(line.points for line in lines)
    return tuple(
        Call(line.kind, line.cards, line.points, _name(line), total, _words(line, total))
        for line, total in zip(lines, totals, strict=True)
    )


def spoken(lines: Lines) -> str:
    """The whole count: "fifteen two, fifteen four, and a pair is six"."""
    return ", ".join(call.words for call in call_out(lines)) or "no score"


def combination(lines: Lines) -> str | None:
    """What players call a hand's runs and the pairs in them, taken together: "double run"."""
    runs = [line for line in lines if line.kind == "run"]
    copies = Counter(card.rank for card in {card for run in runs for card in run.cards})
    times = [_TIMES[number] for number in sorted(copies.values()) if number > 1]
    if not times:
        return None
    return f"{' '.join(times)} run" + (f" of {NUMBERS[len(copies)]}" if len(copies) > 3 else "")


def near_misses(hand: Cards, starter: Card, *, crib: bool) -> Iterator[str]:
    """Why each thing that looks like a score is not one."""
    suits, held = [card.suit for card in hand], NUMBERS[len(hand)]
    if crib and len(set(suits)) == 1 and starter.suit != suits[0]:
        yield f"{held.title()} {SUIT_NAMES[suits[0]]} are no flush in the crib: the starter must match too."
    if suits.count(starter.suit) == len(hand) - 1:
        needed = f"in the crib, all {NUMBERS[len(hand) + 1]}" if crib else f"all {held} in the hand"
        yield f"{held.title()} {SUIT_NAMES[starter.suit]} are no flush here: {needed} must match."
    jacks = [card.suit for card in hand if card.rank == JACK]
    if starter.rank == JACK:
        yield "A jack as the starter is not nobs: the dealer pegged it as his heels."
    elif jacks and starter.suit not in jacks:
        yield f"No nobs: that takes the jack of {SUIT_NAMES[starter.suit]}, the starter's suit."
    if {12, 13, 1} <= (ranks := {card.rank for card in (*hand, starter)}) and JACK not in ranks:
        yield "Queen, king, ace is no run: aces are always low."


def _name(line: Line) -> str:
    if line.kind == "pair":
        return _ALIKE[len(line.cards)]
    if line.kind == "run":
        return f"run of {len(line.cards)}"
    return _NAMES.get(line.kind, line.kind)


def _words(line: Line, total: int) -> str:
    so_far, first = NUMBERS[total], total == line.points
    match line.kind:
        case "fifteen":
            return f"fifteen {so_far}"
        case "nobs" | "heels" | "go" | "last-card" | "for-last":
            worth = f"{NUMBERS[line.points]} for {_name(line).replace('nobs', 'his nobs')}"
            return worth if first else f"and {worth} is {so_far}"
        case "run":
            thing = f"a run of {NUMBERS[len(line.cards)]}"
        case _:
            thing = f"a {line.kind}" if _name(line) in ("pair", "flush") else _name(line)
    return f"{thing} for {so_far}" if first else f"and {thing} is {so_far}"
