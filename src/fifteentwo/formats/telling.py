"""A game told in words, a line at a time."""

from collections.abc import Iterable, Iterator, Sequence

from fifteentwo.rules.cards import Card
from fifteentwo.rules.events import Dealt, Discarded, Event, Pegged, Played, SaidGo, Shown, StarterCut, Won
from fifteentwo.rules.game import Game
from fifteentwo.rules.shuffle import seal
from fifteentwo.rules.speech import spoken

_SKUNKS = {1: "Skunked", 2: "Double skunked"}


def tell(game: Game, events: Iterable[Event], names: Sequence[str], seed: str | None) -> Iterator[str]:
    rules = game.rules
    # A name must not be able to drive the terminal.
    names = ["".join(letter if letter.isprintable() else "?" for letter in name) for name in names]
    sides = [" and ".join(names[side :: rules.sides]) for side in range(rules.sides)]

    def standing(scores: Sequence[int]) -> str:
        return ", ".join(f"{side} {score}" for side, score in zip(sides, scores, strict=True))

    def by(seat: int, what: str) -> str:
        return f"  {names[seat]:<{max(map(len, names))}}  {what}"

    yield f"{' against '.join(sides)}, to {rules.target}"
    if seed:
        yield f"Every deal is the one that the seed gives. The seed's seal is {seal(seed)}"
    for event in events:
        match event:
            case Dealt():
                before = game.deals[event.deal - 1].scores if event.deal else game.start
                yield f"\nDeal {event.deal + 1}, dealt by {names[event.dealer]} ({standing(before)})"
                yield from (by(seat, f"got {_faces(hand)}") for seat, hand in enumerate(event.hands))
            case Discarded():
                yield by(event.seat, f"discarded {_faces(event.cards)}")
            case StarterCut():
                yield by(event.seat, f"cut {event.starter.face}")
            case Played():
                yield by(event.seat, f"laid {event.card.face} for a count of {event.count}")
            case SaidGo():
                yield by(event.seat, "said go")
            case Pegged():
                earned = ", ".join(f"{line.name} ({_faces(line.cards)})" for line in event.lines)
                yield by(event.seat, f"pegged {event.points}: {earned}")
            case Shown():
                what = f"{'crib' if event.crib else 'hand'} {_faces(event.cards)}"
                yield by(event.seat, f"counted {event.points} in the {what}: {spoken(event.lines)}")
            case Won():
                yield f"\nWon by {sides[event.winner]}: {standing(event.scores)}"
                yield from (
                    f"{_SKUNKS[skunk]}: {sides[side]}" for side, skunk in enumerate(event.skunks) if skunk
                )
    if not game.result:
        yield f"\nUnfinished: {standing(game.scores)}"


def _faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)
