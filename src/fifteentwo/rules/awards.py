"""Awards in words, from their bare facts: a log need keep only the facts."""

from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.events import Pegged, Shown
from fifteentwo.rules.scoring import Lines, score_cards, total
from fifteentwo.rules.speech import call_out, combination, near_misses


def pegged(seat: int, side: int, lines: Lines, scores: tuple[int, ...]) -> Pegged:
    return Pegged(seat, side, call_out(lines), total(lines), scores)


def shown(seat: int, side: int, crib: bool, cards: Cards, starter: Card, scores: tuple[int, ...]) -> Shown:
    lines = score_cards(cards, starter, crib=crib)
    misses = tuple(near_misses(cards, starter, crib=crib))
    return Shown(
        seat, side, crib, cards, starter, call_out(lines), misses, total(lines), scores, combination(lines)
    )
