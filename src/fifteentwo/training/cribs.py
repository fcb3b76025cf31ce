"""The mean crib for each discard, which the level `club` reads."""

from collections import defaultdict
from itertools import combinations
from random import Random
from statistics import fmean

from fifteentwo.bots.hands import rank_points
from fifteentwo.rules.cards import DECK, RANKS
from fifteentwo.rules.variant import Rules

Ranks = tuple[int, ...]


def crib_means(rules: Rules, deals: int, rng: Random) -> dict[str, dict[str, float]]:
    """Each round discards by the last round's means, and counts the cribs that come of it."""
    means: list[dict[Ranks, float]] = [defaultdict(float), defaultdict(float)]  # to the other's, to one's own
    hands: dict[Ranks, float] = {}

    def worth(dealt: Ranks, places: Ranks, own: bool) -> float:
        keep = tuple(rank for place, rank in enumerate(dealt) if place not in places)
        if keep not in hands:
            hands[keep] = fmean(
                rank_points(tuple(sorted([*keep, cut]))) for cut in range(1, 14) if keep.count(cut) < 4
            )
        crib = means[own][tuple(dealt[place] for place in places)]
        return hands[keep] + crib * (1 if own else -1 / (rules.sides - 1))

    for _ in range(2):
        cribs: list[dict[Ranks, list[int]]] = [defaultdict(list), defaultdict(list)]
        for _ in range(deals):
            deck = [card.rank for card in rng.sample(DECK, 24)]
            owners = [rules.side(seat) == 0 for seat in range(rules.players)]
            thrown, firsts = [], []
            for seat, own in enumerate(owners):
                dealt = tuple(sorted(deck[seat * rules.dealt :][: rules.dealt]))
                choices = list(combinations(range(rules.dealt), rules.discards))
                best = max(choices, key=lambda places: worth(dealt, places, own))
                thrown.append([dealt[place] for place in best])
                firsts.append(list(combinations(dealt, rules.discards)))
            for seat, own in enumerate(owners):
                rest = [rank for other, cards in enumerate(thrown) if other != seat for rank in cards]
                rest += deck[-1 - rules.crib_cards :]
                for discard in firsts[seat]:
                    five = tuple(sorted([*discard, *rest]))
                    cribs[own][discard].append(rank_points(five) if five[0] < five[-1] else 0)
        means = [
            {discard: fmean(seen) + discard.count(11) / 4 for discard, seen in side.items()} for side in cribs
        ]
    return {
        whose: {
            "".join(RANKS[rank - 1] for rank in discard): round(side[discard], 2) for discard in sorted(side)
        }
        for whose, side in zip(("other", "own"), means, strict=True)
    }
