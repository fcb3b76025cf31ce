"""Cards as people type them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fifteentwo.formats.grammar import Parsed, parse_hand, parse_play, readings
from fifteentwo.formats.stand_ins import stand_ins, with_tens_named
from fifteentwo.formats.tokens import ANY_TEN, Token, tokenise
from fifteentwo.rules.cards import DECK, Card, Cards
from fifteentwo.rules.errors import CardError
from fifteentwo.rules.speech import NUMBERS
from fifteentwo.rules.variant import Rules

NO_SUITS = "No suits were given, so flush and nobs were not counted."
SOME_SUITS = "Some cards have no suit, so they were not counted towards a flush or nobs."
_BY_CODE: dict[str, Card] = {card: card for card in DECK}


@dataclass(frozen=True, slots=True)
class Typed:
    """Cards as they were read, any starter last. What was not written has a stand-in, not to be scored."""

    cards: Cards
    written: tuple[str, ...]  # each card's code as far as it was given: "5H", "5", "X"
    has_starter: bool = False
    crib: bool = False  # the text calls them a crib

    @property
    def suited(self) -> bool:
        return not self.bare

    @property
    def bare(self) -> frozenset[Card]:
        """The cards whose suits are stand-ins."""
        return frozenset(card for card, code in zip(self.cards, self.written, strict=True) if len(code) == 1)

    @property
    def any_tens(self) -> frozenset[Card]:
        """The cards whose ranks are stand-ins."""
        return frozenset(card for card in self.cards if self.codes([card])[0][0] == ANY_TEN)

    def codes(self, cards: Iterable[Card]) -> list[str]:
        return [self.written[self.cards.index(card)] for card in cards]

    def faces(self, cards: Iterable[Card]) -> str:
        return " ".join(
            code[0].replace("T", "10") + (Card("A" + code[1]).face[1:] if code[1:] else "")
            for code in self.codes(cards)
        )


def read_cards(text: str) -> Typed:
    """Reads any number of cards, with or without suits."""
    return _one_reading(readings(text), _any_cards)


def read_hand(text: str, rules: Rules = Rules(), *, crib: bool = False) -> Typed:  # noqa: B008 (it is frozen)
    """Reads a hand or a crib, and perhaps a starter. Discards written beside them are left out."""
    crib = crib or any(token.kind == "crib" for token in tokenise(text, play=False))
    size = rules.crib_size if crib else rules.hand_size

    def read(tokens: list[Token]) -> Typed:
        parsed = parse_hand(tokens, size, discards=True)
        typed = _typed(parsed._replace(has_starter=parsed.has_starter or len(parsed.cards) > size))
        if len(typed.cards) != size + typed.has_starter:
            given = f"{len(typed.cards)} in all: {typed.faces(typed.cards)}"
            part = "" if rules.hand_size == rules.crib_size else f" for a {'crib' if crib else 'hand'}"
            raise CardError(f"{NUMBERS[size]} cards and a starter are needed{part}, not {given}")
        return typed

    return _one_reading(readings(text, size), read)


def read_dealt(text: str, rules: Rules) -> tuple[Typed, list[str]]:
    """Reads the cards to discard from, and says what had to be assumed. They may be too many or few."""
    ways = readings(text)
    fitting = [tokens for tokens in ways if sum(token.kind == "card" for token in tokens) == rules.dealt]
    codes, notes = with_tens_named(_one_reading(fitting or ways, _any_cards).written)
    typed = _typed(Parsed(codes))
    if "J" in codes:
        notes.append("A card with no suit makes no flush, and a jack with none has its usual chance of nobs.")
    elif typed.bare:
        notes.append(NO_SUITS if len(typed.bare) == len(codes) else SOME_SUITS)
    return typed, notes


def read_play(text: str) -> Typed:
    """Reads cards in the order laid, with any goes and tallies between them."""
    return _one_reading(readings(text, play=True), lambda tokens: _typed(parse_play(tokens)))


def parse_cards(text: str) -> Cards:
    """Reads cards that must all have suits."""
    if text in _BY_CODE:
        return (_BY_CODE[text],)

    def read(tokens: list[Token]) -> Typed:
        typed = _any_cards(tokens)
        for card in typed.cards:
            if card in typed.any_tens:
                raise CardError("X is no card here: write 10, J, Q or K")
            if card in typed.bare:
                raise CardError(f"{typed.faces([card])} has no suit")
        return typed

    return _one_reading(readings(text), read).cards


def _any_cards(tokens: list[Token]) -> Typed:
    return _typed(parse_hand(tokens, discards=False))


def _typed(parsed: Parsed) -> Typed:
    if not parsed.cards:
        raise CardError("no cards were given")
    cards = stand_ins([*parsed.cards, *parsed.discards])[: len(parsed.cards)]
    return Typed(cards, tuple(parsed.cards), parsed.has_starter, parsed.crib)


def _one_reading(ways: list[list[Token]], read: Callable[[list[Token]], Typed]) -> Typed:
    found, errors = [], []
    for tokens in ways:
        try:
            found.append(read(tokens))
        except CardError as error:
            errors.append(error)
    if len(found) > 1:
        raise CardError('"a" may be an ace or just a word: write A for an ace, or leave it out')
    if not found:
        raise errors[-1]
    return found[0]
