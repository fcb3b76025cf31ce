"""The rules' own scores, set out as arrays."""

from collections.abc import Callable, Sequence
from itertools import groupby

import numpy as np

from fifteentwo.engine.five_card.play import HELD
from fifteentwo.engine.five_card.show import RANKS, SUITS, VALUES
from fifteentwo.engine.five_card.tables import Array, Scoring
from fifteentwo.rules.cards import DECK, Cards
from fifteentwo.rules.scoring import MAX_COUNT, Lines, score_cards, score_play, total

_PILE = RANKS + 1  # a pile is a number in this base, with a digit from 1 for each card
_POINTS = 16  # more than a card can score


def tabulate() -> Scoring:
    pegs, endings, tallies = _plays()
    return Scoring(_counts(4), _counts(5), pegs, endings, tallies)


def _counts(size: int) -> Array:
    every = np.sort(np.indices((RANKS,) * size).reshape(size, -1), axis=0)
    sets, alike = np.unique(every, axis=1, return_inverse=True)
    points = [_score(ranks, _by_rank_alone) for ranks in sets.T.tolist()]
    return np.asarray(np.array(points, np.int8)[alike].reshape((RANKS,) * size))


def _plays() -> tuple[Array, Array, Array]:
    """Each of six turns lays its card if it fits. The dealer's last two change places if only that helps."""
    p1, p2, p3, d1, d2, d3 = np.indices((RANKS,) * 6, np.int8).reshape(6, -1)
    room = MAX_COUNT - VALUES[p1] - VALUES[d1] - VALUES[p2]
    turns = p1, d1, p2, np.where(VALUES[d2] <= room, d2, d3), p3, np.where(VALUES[d2] <= room, d3, d2)
    pile, count, last = np.zeros((3, len(p1)), np.int64)
    points = np.zeros((len(turns), len(p1)), np.int8)
    for turn, rank in enumerate(turns):
        fits = count + VALUES[rank] <= MAX_COUNT
        pile[fits] = pile[fits] * _PILE + rank[fits] + 1
        count[fits] += VALUES[rank[fits]]
        last[fits] = turn
        piles, alike = np.unique(pile[fits], return_inverse=True)
        points[turn, fits] = np.array([_score(_ranks_in(each), score_play) for each in piles.tolist()])[alike]
    # With the dealer's last two alike, no other card stands in for the fourth.
    pegs = np.einsum("tabxyy->taxby", points[: len(HELD)].reshape(-1, *(RANKS,) * 6)[:, :, :, 0]).copy()
    points[last, np.arange(len(last))] += count < MAX_COUNT

    stories = np.ravel_multi_index(tuple(points), (_POINTS,) * len(turns))
    _, firsts, story = np.unique(stories, return_index=True, return_inverse=True)
    every = np.array([_tallies(each) for each in points[:, firsts].T.tolist()], np.int8)
    tallies, ending = np.unique(every, axis=0, return_inverse=True)
    return pegs, ending.astype(np.uint16).take(story).reshape((RANKS,) * 6), tallies


def _tallies(points: Sequence[int]) -> Array:
    """What one seat pegs with no award to the other in between is one step, so that more plays are alike."""
    awards = [(turn % 2, each) for turn, each in enumerate(points) if each]
    steps = np.zeros((len(points), 2), int)
    for step, (seat, streak) in enumerate(groupby(awards, key=lambda award: award[0]), 1):
        steps[step, seat] = sum(each for _, each in streak)
    return steps.cumsum(axis=0)


def _ranks_in(pile: int) -> list[int]:
    return [*_ranks_in(pile // _PILE), pile % _PILE - 1] if pile else []


def _score(ranks: Sequence[int], score: Callable[[Cards], Lines]) -> int:
    """Nothing for more of a rank than the deck has."""
    suits = [ranks[:place].count(rank) for place, rank in enumerate(ranks)]
    if max(suits) >= SUITS:
        return 0
    return total(score(tuple(DECK[SUITS * rank + suit] for rank, suit in zip(ranks, suits, strict=True))))


def _by_rank_alone(cards: Cards) -> Lines:
    return tuple(line for line in score_cards(cards, None) if line.kind != "flush")
