"""What holds in every game, checked over seeded random ones at each table size."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteentwo import Game, Rules, make_bot, seen_by, shuffled
from fifteentwo.formats.records import read_records, write_record
from fifteentwo.rules.cards import DECK, without
from fifteentwo.rules.events import Pegged, Shown, Won

pytestmark = pytest.mark.parametrize("players", [2, 3, 4])


def over_random_games(test):
    seeded = settings(derandomize=True, max_examples=25, deadline=None, database=None)
    return seeded(given(seed=st.integers(0, 2**32), target=st.sampled_from([121, 61]))(test))


def steps(players, target, seed):
    rng = Random(seed)
    bot, game = make_bot("random", rng), Game(Rules(players, target), seed % players)
    while game.phase != "over":
        if game.phase == "deal":
            step = game.deal(shuffled(str(seed), len(game.deals)))
        else:
            seat = rng.choice(game.to_move)
            step = game.move(seat, bot.move(game.view(seat)))
        yield step
        game = step.game


@over_random_games
def test_cards_are_conserved_and_a_legal_move_always_exists(players, target, seed):
    for game, _ in steps(players, target, seed):
        deal = game.deals[-1]
        held = [card for seat in range(players) for card in game.view(seat).hand]
        placed = [*held, *deal.crib, *(play.card for play in deal.plays), deal.top]
        assert sorted(placed) == sorted(shuffled(str(seed), len(game.deals) - 1)[: 4 * players + 5])
        assert game.to_move or game.phase in ("deal", "over")
        assert all(len(turn.legal) >= turn.take for turn in map(game.turn, game.to_move))


@over_random_games
def test_awards_add_up_to_the_score_and_nothing_follows_the_win(players, target, seed):
    *events, last = (event for step in steps(players, target, seed) for event in step.events)
    scores = [0] * Rules(players).sides
    for event in events:
        assert target not in scores
        if isinstance(event, Pegged | Shown):
            assert event.points == sum(line.points for line in event.lines)
            assert all(line.cards for line in event.lines)
            scores[event.side] = min(target, scores[event.side] + event.points)
            assert list(event.scores) == scores
    assert isinstance(last, Won)
    assert scores[last.winner] == target


@over_random_games
def test_a_record_replays_to_the_same_game(players, target, seed):
    games = [step.game for step in steps(players, target, seed)]
    (whole,) = read_records(json.dumps(write_record(games[-1], seed=str(seed))))
    assert whole.game == games[-1]
    unfinished = write_record(Random(seed).choice(games))
    (part,) = read_records(json.dumps(unfinished))
    assert write_record(part.game) == unfinished


@over_random_games
def test_swapping_unseen_cards_changes_neither_a_seats_view_nor_its_events(players, target, seed):
    rng, seat, events = Random(seed), seed % players, []
    for game, more in steps(players, target, seed):
        events += more
        if len(game.deals) > 1 or any(isinstance(event, Shown) for event in events):
            break
        swapped_game, swapped_events = replayed_with_unseen_cards_swapped(game, seat, events, seed, rng)
        assert swapped_game.view(seat) == game.view(seat)
        assert [seen_by(each, seat) for each in swapped_events] == [seen_by(each, seat) for each in events]


def replayed_with_unseen_cards_swapped(game, seat, events, seed, rng):
    """The same moves from another deck. A go is public, so cards still held in the play keep their values."""
    unseen = without(DECK, game.view(seat).seen)
    bound = game.deals[0].plays and [
        card for other in range(game.rules.players) for card in game.view(other).hand
    ]
    values = {card.value for card in bound}
    swap = {}
    for value in [None, *values]:
        group = [card for card in unseen if (card.value if card.value in values else None) == value]
        swap |= zip(group, rng.sample(group, len(group)), strict=True)
    swapped, told = replace(game, deals=()).deal(swap.get(card, card) for card in shuffled(str(seed), 0))
    for event in events:
        moves = {"discarded": lambda e: e.cards, "starter": lambda _: (), "played": lambda e: [e.card]}
        if event.kind in moves:
            swapped, more = swapped.move(
                event.seat, [swap.get(card, card) for card in moves[event.kind](event)]
            )
            told += more
    return swapped, told
