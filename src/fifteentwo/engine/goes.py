"""What the play so far proves about the cards that others hold, and about the scores before it."""

from itertools import takewhile

from fifteentwo.rules.cards import JACK, Cards, count_of
from fifteentwo.rules.scoring import MAX_COUNT, score_play, total
from fifteentwo.rules.view import View


def cards_left(view: View) -> list[int]:
    """How many cards each seat still holds."""
    return [
        view.rules.hand_size - sum(play.seat == seat for play in view.plays)
        for seat in range(view.rules.players)
    ]


def scores_at_deal(view: View) -> tuple[int, ...]:
    """As they were when this deal's cards were dealt. It must be this seat's turn to choose a card."""
    side, scores = view.rules.side, list(view.scores)
    scores[side(view.dealer)] -= 2 * bool(view.starter and view.starter.rank == JACK)
    pile: Cards = ()
    for number, (seat, card) in enumerate(view.plays, 1):
        pile = (*pile, card)
        room = MAX_COUNT - count_of(pile)
        restarted = view.plays[number].card.value > room if number < len(view.plays) else not view.pile
        scores[side(seat)] -= total(score_play(pile)) + (restarted and room > 0)
        pile = () if restarted else pile
    return tuple(max(score, 0) for score in scores)  # a typed position may leave its scores out


def floors(view: View) -> list[int]:
    """For each seat, a value that all its cards exceed, since it let a count with that much room pass.

    It must be this seat's turn to lay a card.
    """
    found = [0] * view.rules.players
    count = 0
    for number, (seat, card) in enumerate(view.plays, 1):
        count += card.value
        room = MAX_COUNT - count
        if number < len(view.plays):
            follower, restarted = view.plays[number].seat, view.plays[number].card.value > room
        else:
            follower, restarted = view.seat, not view.pile
        others = view.rules.round_from(seat)
        for passed in others if restarted else takewhile(follower.__ne__, others):
            found[passed] = max(found[passed], room)
        if restarted:
            count = 0
    return found
