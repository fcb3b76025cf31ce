"""Counting typed cards, for the commands and the library."""

from dataclasses import dataclass

from fifteentwo.formats.typed import Typed, read_cards, read_hand
from fifteentwo.rules.scoring import Lines, score_hand, score_play, total
from fifteentwo.rules.speech import near_misses, spoken


@dataclass(frozen=True, slots=True, repr=False)
class Count:
    typed: Typed
    lines: Lines
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Count of {self.typed.faces(self.typed.cards)}: {self.total}>"

    @property
    def total(self) -> int:
        return total(self.lines)

    @property
    def spoken(self) -> str:
        return spoken(self.lines)

    def as_json(self) -> dict[str, object]:
        codes = self.typed.codes
        return {
            "cards": codes(self.typed.cards),
            "total": self.total,
            "lines": [
                {"kind": line.kind, "cards": codes(line.cards), "points": line.points} for line in self.lines
            ],
            "notes": list(self.notes),
        }


def count_hand(text: str, *, crib: bool = False) -> Count:
    """Counts four typed cards and a starter."""
    typed = read_hand(text)
    hand, starter = typed.cards[:-1], typed.cards[-1]
    lines = score_hand(hand, starter, crib=crib)
    if typed.suited:
        return Count(typed, lines, tuple(near_misses(hand, starter, crib=crib)))
    by_rank = tuple(line for line in lines if line.kind not in ("flush", "nobs"))
    return Count(typed, by_rank, ("No suits were given, so flush and nobs were not counted.",))


def count_play(text: str) -> Count:
    """Counts the last of the typed cards, which are those laid since the count restarted."""
    typed = read_cards(text)
    return Count(typed, score_play(typed.cards))
