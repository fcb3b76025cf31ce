"""Players' notation: which cards a text names, and which of them are the starter and the discards."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from fifteentwo.formats.stand_ins import stand_ins
from fifteentwo.formats.tokens import DASH, Token, no_card, tokenise
from fifteentwo.rules.cards import count_of
from fifteentwo.rules.errors import CardError
from fifteentwo.rules.scoring import MAX_COUNT, last_pile, score_play, total
from fifteentwo.rules.variant import Rules

_HAND = Rules().hand_size
_A_TEN = 10


class Parsed(NamedTuple):
    """Cards by their codes, each with or without a suit."""

    cards: list[str]  # any starter last
    discards: Sequence[str] = ()
    has_starter: bool = False  # the text marks one
    crib: bool = False  # the text calls the cards a crib


def readings(text: str, size: int = _HAND, *, play: bool = False) -> list[list[Token]]:
    """The text with each card whole. There are two readings where `a` may be an ace or the article.

    `size`, here and below, is the number of cards in a hand.
    """
    tokens = tokenise(text, play=play)
    senses = {place: _sense_of_a(tokens, place) for place, token in enumerate(tokens) if token.kind == "a"}
    ways = [{"ace", "either"}, {"ace"}] if "either" in senses.values() else [{"ace"}]
    return [
        _with_suits(
            [
                token._replace(kind="card", text="A") if senses.get(place) in aces else token
                for place, token in enumerate(tokens)
            ],
            size,
        )
        for aces in ways
    ]


def parse_hand(tokens: list[Token], size: int = _HAND, *, discards: bool) -> Parsed:
    """Cards beside a hand are set apart as its `discards` only if that is asked for."""
    if any(token.kind == "go" for token in tokens):
        raise CardError('"go" is no card: it belongs in a play, not in a hand')
    thrown = _discards(tokens, size) if discards else []
    rest = [token for place, token in enumerate(tokens) if place not in thrown]
    cards, starter = _codes(rest), _starter(rest, size)
    if starter is not None:
        cards.append(cards.pop(starter))
    crib = any(token.kind == "crib" for token in tokens)
    return Parsed(cards, [tokens[place].text for place in thrown], starter is not None, crib)


def parse_play(tokens: list[Token]) -> Parsed:
    """The cards in the order laid. Goes, tallies and who laid each card all follow from that."""
    laid, senses = _laid(tokens, {"cards"})
    # A bracket that may be a card or a score is what the others are.
    if "either" in senses and "score" not in senses:
        if "cards" in senses or _brackets(tokens):
            laid, _ = _laid(tokens, {"cards", "either"})
        elif len(senses) == 1:
            tally = next(token.text for token in tokens if token.kind == "tally")
            raise CardError(f"{tally} may be a card or a score: drop the brackets, or write it like (15-2)")
    return Parsed(laid)


def _laid(tokens: list[Token], as_cards: set[str]) -> tuple[list[str], list[str]]:
    """The cards, and the sense of each tally."""
    laid: list[str] = []
    senses = []
    for place, token in enumerate(tokens):
        following = _codes(takewhile(lambda each: each.kind == "card", tokens[place + 1 :]))
        match token.kind:
            case "card":
                laid.append(token.text)
            case "tally":
                senses.append(_sense_of_tally(token.text, laid))
                laid += _codes(readings(token.text)[0]) if senses[-1] in as_cards else []
            case "starter" | "discards" | "crib":
                raise CardError(f'"{token.text}" has no part in the play: give only the cards laid')
            case "player" if token.text.endswith(":") and len(following) > 1:
                raise CardError("give the cards in the order they were laid, not player by player")
            case "sign" if len(following) > 1 and last_pile(stand_ins([*laid, following[0]]))[1:]:
                raise CardError(f'the count cannot start again at "{token.text}": the next card fits')
    return laid, senses


def _codes(tokens: Iterable[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind == "card"]


def _sense_of_a(tokens: list[Token], place: int) -> str:
    """What a lower-case `a` is: an "ace", the "article" or "either"."""
    before = tokens[place - 1].kind if place else ""
    after = tokens[place + 1].kind if tokens[place + 1 :] else ""
    if after == "starter" and before == "joiner":  # "with a cut of 5", or "with a cut"
        return "either"
    if after != "card":
        return "ace"
    if before == "joiner" or (before == "starter" and len(_codes(tokens[:place])) > 1):
        return "article"
    in_prose = any(
        (one.text.lower(), two.kind, three.kind) == ("and", "a", "card")
        for one, two, three in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return "either" if in_prose or before in ("starter", "verb") or tokens[place].text == "a-" else "ace"


def _with_suits(tokens: list[Token], size: int) -> list[Token]:
    """Joins each suit that stands apart to its ranks: "5 H", "H 5" or "2, 7 and 8 of clubs"."""
    done: list[Token] = []
    waiting, led = "", False
    for place, token in enumerate(tokens):
        if token.kind == "suit" and done and _is_bare(done[-1]):
            for at in _sharing(done, token, tokens[place - 1], tokens[place + 1 :], size):
                done[at] = done[at]._replace(text=done[at].text + token.text[0].upper())
        elif token.kind == "suit" and not waiting:
            waiting = token.text
        elif waiting and _is_bare(token):
            done.append(token._replace(text=token.text + waiting[0].upper()))
            waiting, led = "", True
        elif waiting and token.kind not in ("of", "joiner"):
            break
        elif led and _is_bare(token):
            raise CardError('give each card its suit, or write it after them: "2 4 6 8 of hearts"')
        elif token.kind == "one" and all(each.kind != "several" for each in tokens):
            raise CardError('"one" is no card: write A for an ace')
        elif token.kind not in ("of", "a", "one", "several") and token.text.lower() != "and":
            done.append(token)
            led = False
    if waiting:
        raise no_card(waiting)
    return done


def _sharing(done: list[Token], suit: Token, before: Token, after: list[Token], size: int) -> list[int]:
    """The places of the ranks that a suit after them belongs to, last first."""

    def listed(at: int) -> bool:
        return _is_bare(done[at]) and done[at].bracket == done[-1].bracket

    places = list(takewhile(listed, reversed(range(len(done)))))
    if places[1:] and places[-1] and done[places[-1] - 1].kind == "starter" and len(places) != size:
        places.pop()  # "cut K, 2 4 6 8 of hearts"
    if not places[1:] or len({done[at].text for at in places}) < len(places):
        return places[:1]  # a pair cannot share a suit
    if before.kind != "of" and len(suit.text) > 1:
        raise CardError(f'write "of {suit.text}" for all those cards, or the last one like 5H')
    if before.kind == "of" and after and after[0].kind == "starter" and not _codes(after):
        raise CardError('the suit may be the starter\'s alone: put "cut" before the starter')
    return places if before.kind == "of" else places[:1]


def _is_bare(token: Token) -> bool:
    return token.kind == "card" and len(token.text) == 1


def _brackets(tokens: list[Token]) -> list[list[int]]:
    """The places of the cards in each pair of brackets."""
    inside = (place for place, token in enumerate(tokens) if token.kind == "card" and token.bracket)
    return [list(places) for _, places in groupby(inside, key=lambda place: tokens[place].bracket)]


def _discards(tokens: list[Token], size: int) -> list[int]:
    """Their places: after a word for them, or two in brackets beside a whole hand."""
    for place, token in enumerate(tokens):
        if token.kind == "discards":
            named = list(takewhile(lambda at: tokens[at].kind == "card", range(place + 1, len(tokens))))
            if len(named) not in (1, 2):
                raise CardError(f'one or two cards must follow "{token.text}", not {len(named)}')
            return named
    pairs = [places for places in _brackets(tokens) if len(places) == 2]
    return pairs[0] if len(pairs) == 1 and len(_codes(tokens)) >= size + 2 else []


def _starter(tokens: list[Token], size: int) -> int | None:
    """Its place among the cards, if the text marks one."""
    cards, bracketed = _codes(tokens), _bracketed_starter(tokens, size)
    names = [place for place, token in enumerate(tokens) if token.kind == "starter"]
    signs = [place for place, token in enumerate(tokens) if token.kind == "sign"]
    if not cards or not (names or signs):
        return bracketed
    mark = (names or signs)[-1]
    before = len(_codes(tokens[:mark]))
    after = len(cards) - before
    if names:
        starter = before - 1 if not after or (before == 1 and after > 1) else before
    elif after == 1:
        starter = before
    elif before == 1 and after > 1 and (bracketed == 0 or all(len(code) == 1 for code in cards)):
        starter = 0
    else:  # in "5S | 5H 5D 5C JS" either end might be meant
        raise CardError(
            f'one card, the starter, must follow "{tokens[mark].text}", not {after}: '
            'or name it, like "cut 5S"'
        )
    if bracketed not in (None, starter):
        raise CardError("two cards are marked as the starter: take away the brackets")
    return None if len(signs) == len(cards) - 1 > 1 and not names else starter  # signs may only part cards


def _bracketed_starter(tokens: list[Token], size: int) -> int | None:
    """The one card that brackets set apart from a hand, whether it is in them or the hand is."""
    cards = [token for token in tokens if token.kind == "card"]
    apart = [len(list(run)) for _, run in groupby(cards, key=lambda card: card.bracket)]
    if apart == [1, size]:
        return 0
    if apart == [size, 1] or (apart == [size - 1, 1] and cards[-1].bracket):
        return len(cards) - 1
    if apart == [1, size - 1] and cards[0].bracket:
        return 0
    alone = [card for card in cards if card.bracket]
    if len(alone) == 1 and len(cards) == size + 1 and any(len(card.text) > 1 for card in cards):
        raise CardError("a starter in brackets comes first or last")
    return None


def _sense_of_tally(tally: str, laid: list[str]) -> str:
    """What numbers in brackets are: a "score" (the count or points), "cards" or "either"."""
    if not laid:
        return "cards"
    pile = last_pile(stand_ins(laid))
    count, points = count_of(pile), total(score_play(pile))
    opening = re.match(r".\s*(\d+)(?!\d|\s*p)", tally, re.I)
    said = int(opening[1]) if opening else None
    if said and _A_TEN < said <= MAX_COUNT:
        return "score"
    if re.search(rf"(?i)[+{DASH}]|\b(?!(?:a|and|two|three|four|six)\b)[a-z]", tally):
        if said in (None, count):
            return "score"
        raise CardError(f"{tally} does not fit the count of {count}: if those are cards, drop the brackets")
    a_go = count > MAX_COUNT - _A_TEN and said == points + 1
    pegged = tally[1:-1].strip().isdigit() and said and (said == points or a_go)
    return "either" if said == count or pegged else "cards"
