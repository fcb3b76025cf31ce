"""How the club level lays a card when points are to be avoided."""

from math import comb

from fifteentwo.engine.goes import cards_left, floors
from fifteentwo.rules.cards import DECK, Card, Cards, count_of, without
from fifteentwo.rules.scoring import MAX_COUNT, fitting, score_play, total
from fifteentwo.rules.view import View

_HIGH_CARD_LAST = 0.03  # points for each pip: a high card often need not be laid when the go is near


def burden(view: View, card: Card) -> float:
    """The points that this card takes or risks, less those that it may force on the next player."""
    pile, follower = (*view.pile, card), view.rules.left_of(view.seat)
    cost = total(score_play(pile)) + _HIGH_CARD_LAST * card.value
    if count_of(pile) == MAX_COUNT:
        return cost
    floor = floors(view)[follower]
    possible = [each for each in without(DECK, view.seen) if each.value > floor]
    fit = fitting(possible, pile)
    held = min(cards_left(view)[follower], len(possible))

    def lacks(cards: int) -> float:
        return comb(len(possible) - cards, held) / comb(len(possible), held)

    stuck, safe = lacks(len(fit)), sum(not score_play((*pile, each)) for each in fit)
    return cost + stuck * _going_on_alone(pile, without(view.hand, [card])) - 2 * (lacks(safe) - stuck)


def _going_on_alone(pile: Cards, held: Cards) -> int:
    """The least that must be taken when nobody else can play, the go included."""
    return min(
        (
            total(score_play((*pile, card))) + _going_on_alone((*pile, card), without(held, [card]))
            for card in fitting(held, pile)
        ),
        default=int(count_of(pile) < MAX_COUNT),
    )
