"""What a keep may count, in plain Python, for the bots that do without the engine."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from fifteentwo.rules.cards import DECK, JACK, RANKS, SUITS, Card, Cards, without
from fifteentwo.rules.scoring import score_hand
from fifteentwo.rules.variant import KEPT
from fifteentwo.rules.view import View


def splits(view: View) -> Iterator[tuple[Cards, Cards]]:
    """Every keep, with the discard that leaves it."""
    for discard in combinations(view.hand, view.rules.discards):
        yield without(view.hand, discard), discard


@cache
def rank_points(ranks: tuple[int, ...]) -> int:
    """The fifteens, pairs and runs in five sorted ranks."""
    *hand, starter = (RANKS[rank - 1] + SUITS[place % len(SUITS)] for place, rank in enumerate(ranks))
    return sum(line.points for line in score_hand(hand, starter) if line.kind not in ("flush", "nobs"))


def counts(keep: Cards, dealt: Cards) -> list[int]:
    """What the keep counts with each card that may be the starter."""
    starters = [(card.rank, card.suit) for card in without(DECK, dealt)]
    ranks = [card.rank for card in keep]
    by_rank = {cut: rank_points(tuple(sorted([*ranks, cut]))) for cut in {rank for rank, _ in starters}}
    by_suit = {suit: _suit_points(keep, suit) for suit in SUITS}
    return [by_rank[rank] + by_suit[suit] for rank, suit in starters]


def _suit_points(keep: Cards, cut: str) -> int:
    nobs = Card(RANKS[JACK - 1] + cut) in keep
    suits = {card.suit for card in keep}
    return nobs + (KEPT + (cut in suits) if len(suits) == 1 else 0)
