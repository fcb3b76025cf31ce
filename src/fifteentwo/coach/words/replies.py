"""What can follow a card, going only by what the seat that lays it knows."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from fifteentwo.coach.words.phrases import in_words, listed
from fifteentwo.engine.goes import cards_left, floors
from fifteentwo.rules.cards import DECK, Card, Cards, count_of, without
from fifteentwo.rules.scoring import MAX_COUNT, Line, Lines, fitting, score_play, total
from fifteentwo.rules.view import View

_ALIKE = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}


@dataclass(frozen=True, slots=True)
class Laying:
    card: Card
    lines: Lines

    @property
    def points(self) -> int:
        return total(self.lines)

    @property
    def scored(self) -> str:
        return f"{listed([named(line) for line in self.lines])} for {self.points}"


@dataclass(frozen=True, slots=True)
class Reply(Laying):
    """A rank that the next player may lay. Its card stands for any of that rank."""

    copies: int  # how many are unseen
    answer: Laying | None  # the most that this seat's own cards then score


@dataclass(frozen=True, slots=True)
class Outlook(Laying):
    count: int
    held: Cards
    follower: int | None  # the next of the others who may have a card that fits
    opposed: bool  # the follower is on another side
    possible: int  # how many different cards the follower may hold
    replies: tuple[Reply, ...]
    sequel: tuple[Laying, ...]  # this seat's best way on to the end of the count, if nobody else plays

    @classmethod
    def of(cls, view: View, card: Card) -> Self:
        pile, held = (*view.pile, card), without(view.hand, [card])
        left, unseen = cards_left(view), without(DECK, view.seen)
        possible = [[each for each in unseen if each.value > floor] for floor in floors(view)]
        others = view.rules.round_from(view.seat)[:-1]
        follower = next((seat for seat in others if left[seat] and fitting(possible[seat], pile)), None)
        opposed = follower is not None and view.rules.side(follower) != view.side
        cards = [] if follower is None else possible[follower]
        copies = Counter(each.rank for each in cards)
        replies = tuple(
            Reply(each, score_play([*pile, each]), copies[rank], _answer(held, (*pile, each)))
            for rank, each in {each.rank: each for each in fitting(cards, pile)}.items()
        )
        lines, sequel = score_play(pile), _sequel(held, pile)
        return cls(card, lines, count_of(pile), held, follower, opposed, len(cards), replies, sequel)

    @property
    def takes_go(self) -> bool:
        return self.follower is None and not self.sequel and self.count < MAX_COUNT

    @property
    def sure_points(self) -> int:
        return self.points + self.takes_go

    def making(self, kind: str | None = None) -> list[Reply]:
        """The replies that score, in this way or in any."""
        return [reply for reply in self.replies if any(kind in (None, line.kind) for line in reply.lines)]

    def risk(self, kind: str | None = None) -> int:
        """What an opponent's scoring replies are worth, added up over the unseen cards."""
        lines = ((reply.copies, line) for reply in self.replies for line in reply.lines)
        return self.opposed * sum(copies * line.points for copies, line in lines if kind in (None, line.kind))

    def cards_pegging(self, points: int) -> int:
        """How many unseen cards peg at least this much on it."""
        return sum(reply.copies for reply in self.replies if reply.points >= points)


def named(line: Line) -> str:
    if line.kind == "pair":
        return _ALIKE[len(line.cards)]
    if line.kind == "run":
        return f"a run of {in_words(len(line.cards))}"
    return "31" if line.kind == "thirty-one" else line.kind


def _layings(held: Cards, pile: Cards) -> list[Laying]:
    return [Laying(card, score_play([*pile, card])) for card in fitting(held, pile)]


def _answer(held: Cards, pile: Cards) -> Laying | None:
    return max(_layings(held, pile), key=lambda laying: laying.points, default=None)


def _sequel(held: Cards, pile: Cards) -> tuple[Laying, ...]:
    ways = ((each, *_sequel(without(held, [each.card]), (*pile, each.card))) for each in _layings(held, pile))
    return max(ways, key=lambda way: sum(laying.points for laying in way), default=())
