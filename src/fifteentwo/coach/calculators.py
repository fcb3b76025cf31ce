"""Advice on a position that someone has typed in. The dealer is seat 0, so seats count left from there."""

from collections.abc import Iterable, Sequence

from fifteentwo.coach.advice import Weighing
from fifteentwo.coach.results import Codes, LaidCard, Ranking
from fifteentwo.coach.seating import readings
from fifteentwo.coach.words.phrases import Voice, rank_name
from fifteentwo.engine.positions import view_of
from fifteentwo.formats.typed import read_cards
from fifteentwo.rules.cards import JACK, SUITS, Card, distinct
from fifteentwo.rules.errors import CardError, RulesError
from fifteentwo.rules.scoring import MAX_COUNT
from fifteentwo.rules.variant import Rules

_NO_SUITS = "No suits were given, so flush and nobs were not counted."
_SOME_SUITS = "Some cards have no suit, so they were not counted towards a flush or nobs."
_GUESSED = "The cards do not show for certain who said go, so the reading with the fewest goes was taken."


def rank_discards(
    hand: str, *, players: int = 2, target: int = 121, seat: int = 0, scores: Sequence[int] = ()
) -> Ranking:
    """Every discard from a typed hand. Scores run clockwise from this player's side."""
    rules, typed = Rules(players, target), read_cards(hand)
    if len(typed.cards) != rules.dealt:
        given = f"{len(typed.cards)}: {typed.faces(typed.cards)}"
        raise CardError(f"with {players} players a hand has {rules.dealt} cards, not {given}")
    view = view_of(rules, seat, 0, _by_side(rules, seat, scores), typed.cards)
    advice = Weighing(Voice(view, suited=typed.suited)).advice()
    notes = () if typed.suited else (_NO_SUITS,)
    return Ranking(advice, tuple(typed.codes(typed.cards)), seat, tuple(scores) or (0,) * rules.sides, notes)


def rank_plays(
    hand: str,
    laid: str,
    starter: str,
    *,
    discarded: str = "",
    players: int = 2,
    target: int = 121,
    seat: int | None = None,
    scores: Sequence[int] = (),
) -> Ranking:
    """Every card of a hand that can follow those laid so far in this deal. Who laid which is worked out."""
    rules = Rules(players, target)
    _by_side(rules, seat or 0, scores)
    held, played = _read("your hand", hand), _read("the cards laid", laid)
    cut, thrown = _read("the starter", starter), _read("your discard", discarded)
    if len(cut) != 1:
        raise CardError(f"one starter is needed, not {len(cut)}")
    if len(thrown) not in (0, rules.discards):
        raise CardError(f"with {players} players each discards {rules.discards}, not {len(thrown)}")
    reading, *others = readings(rules, _values(played), _values(held), seat)

    suits = _Suits([*held, *played, *cut, *thrown])
    top = suits.card(cut[0], "starter")
    plays = [
        (layer, suits.card(code, layer, top)) for layer, code in zip(reading.layers, played, strict=True)
    ]
    view = view_of(
        rules,
        reading.seat,
        0,
        _by_side(rules, reading.seat, scores),
        [suits.card(code, reading.seat, top) for code in held],
        [suits.card(code, "crib", top) for code in thrown],
        top,
        plays,
    )
    advice = Weighing(Voice(view, suited=len(held[0]) > 1)).advice()
    bare = [len(code) == 1 for code in (*held, *played, *cut, *thrown)]
    notes = {_NO_SUITS if all(bare) else _SOME_SUITS: any(bare), _GUESSED: bool(others)}
    return Ranking(
        advice,
        held,
        reading.seat,
        tuple(scores) or (0,) * rules.sides,
        notes=tuple(note for note, applies in notes.items() if applies),
        starter=cut[0],
        discarded=thrown,
        laid=tuple(map(LaidCard, reading.layers, played, _counts(played))),
        count=view.count,
    )


def _by_side(rules: Rules, seat: int, scores: Sequence[int]) -> tuple[int, ...]:
    if seat not in range(rules.players):
        raise RulesError(f"the seat counts left from the dealer, from 0 to {rules.players - 1}, not {seat}")
    scores = scores or [0] * rules.sides
    if len(scores) != rules.sides or not all(0 <= score < rules.target for score in scores):
        raise RulesError(f"the scores must be {rules.sides} numbers from 0 to {rules.target - 1}")
    return tuple(scores[(side - seat) % rules.sides] for side in range(rules.sides))


def _read(what: str, text: str) -> Codes:
    if not text.strip():
        return ()
    try:
        typed = read_cards(text)
    except CardError as error:
        raise CardError(f"{what}: {error}") from None
    return tuple(typed.codes(typed.cards))


def _values(codes: Iterable[str]) -> list[int]:
    return [Card(code[0] + SUITS[0]).value for code in codes]


def _counts(laid: Codes) -> Iterable[int]:
    """A card that fits must be laid, so the count starts again just when one does not."""
    count = 0
    for value in _values(laid):
        count = count + value if count + value <= MAX_COUNT else value
        yield count


class _Suits:
    """Gives bare ranks suits that nobody else has, and that make no flush and no nobs if it can be helped."""

    def __init__(self, codes: Sequence[str]) -> None:
        self.taken = set(distinct(code for code in codes if len(code) > 1))
        self.holdings: dict[int | str, list[str]] = {}

    def card(self, code: str, holder: int | str, starter: Card | None = None) -> Card:
        holding = self.holdings.setdefault(holder, [])
        choices = [Card(code)] if len(code) > 1 else [Card(code + suit) for suit in SUITS]
        free = [card for card in choices if len(code) > 1 or card not in self.taken]
        if not free:
            raise CardError(f"a deck has only four {rank_name(choices[0].rank)}s")
        nobs = starter.suit if starter and choices[0].rank == JACK else None
        card = min(free, key=lambda each: (each.suit == nobs, holding.count(each.suit)))
        self.taken.add(card)
        holding.append(card.suit)
        return card
