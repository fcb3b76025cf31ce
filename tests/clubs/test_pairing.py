from collections import Counter
from random import Random

import pytest

from fifteentwo.clubs import entrants, rounds
from fifteentwo.clubs.night import Entrant
from tests.clubs.evenings import next_round, night_of, played_out, ruled, settled


def repeats(games):
    return len(games) - len({frozenset(game.players) for game in games})


def counted(night):
    return Counter(n for game in night.standing_games for n in game.players if n != game.uncounted)


@pytest.mark.parametrize("players", [*range(2, 16), 40, 41])
def test_everyone_has_nine_counted_games_and_no_repeat_while_others_are_left(players):
    night = played_out(night_of(players, id=f"night {players}"))
    assert counted(night) == dict.fromkeys(range(players), 9)
    assert repeats([game for game in night.games if game.round < players + players % 2]) == 0
    if players >= 10:
        assert repeats(night.games) == 0
        assert night.round == 9 + players % 2
        assert sum(game.uncounted is not None for game in night.games) == players % 2


@pytest.mark.parametrize("players", [10, 12, 41])
def test_first_deals_are_shared_out(players):
    night = played_out(night_of(players))
    deals = Counter(game.players[0] for game in night.games)
    assert {deals[n] for n in range(players)} <= {3, 4, 5, 6}


@pytest.mark.parametrize("seed", range(12))
def test_a_small_club_is_not_left_with_only_repeats_after_people_come_and_go(seed):
    night = next_round(next_round(night_of(11, id=f"night {seed}")))
    night = next_round(entrants.leave(night, "p3"))
    night = played_out(entrants.add(night, Entrant("Latecomer")))
    assert repeats([game for game in night.games if game.round <= 9]) == 0
    assert {counted(night)[n] for n in night.present} == {9}


@pytest.mark.parametrize("seed", range(30))
def test_any_night_keeps_its_rules_whoever_comes_goes_or_stays_seated(seed):
    luck = Random(seed)
    night = night_of(luck.randint(8, 24), luck.randint(1, 9), id=f"night {seed}")
    for number in luck.sample(range(8), luck.randint(0, 2)):
        night = entrants.amend(night, number, keeps_seat=True)
    seats = {n: each.board for n, each in enumerate(night.entrants) if each.board}
    while night.short:
        night = rounds.start(night, night.round + 1)
        assert all(n in night.present for g in night.games if g.round == night.round for n in g.players)
        if night.round < 4 and luck.random() < 0.5:
            night = entrants.add(night, Entrant(f"Late {night.round}"))
            night = entrants.leave(night, f"p{luck.randrange(8)}")
        if night.round < 4 and luck.random() < 0.3:
            night = ruled(night, len(night.games) - 1, "called-off")
        if len(night.idle) > 1 and seats.keys().isdisjoint(night.idle):
            night = rounds.pair_idle(night)
        night = settled(night)
    games = night.standing_games
    assert {counted(night)[n] for n in night.present} == {night.terms.rounds}
    assert max(Counter((game.round, n) for game in games for n in game.players).values()) == 1
    assert max(Counter((game.round, game.board) for game in games).values()) == 1
    assert all(game.board == seats[n] for game in games for n in game.players if n in seats)


def test_two_who_keep_their_seats_meet_only_if_nobody_else_is_there():
    night = night_of(2, 1)
    night = played_out(entrants.amend(entrants.amend(night, 0, keeps_seat=True), 1, keeps_seat=True))
    assert [{*game.players} for game in night.games] == [{0, 1}]


def test_someone_who_asks_to_stay_keeps_the_board_that_they_are_at():
    night = next_round(night_of(12))
    player, board = night.games[3].players[1], night.games[3].board
    night = played_out(entrants.amend(night, player, keeps_seat=True))
    assert {game.board for game in night.games if player in game.players} == {board}


def test_a_latecomer_plays_whoever_was_sitting_out():
    night = rounds.start(night_of(5), 1)
    [sitter] = night.idle
    night = rounds.pair_idle(entrants.add(night, Entrant("Latecomer")))
    assert ({*night.games[-1].players}, night.games[-1].board, night.idle) == ({sitter, 5}, 3, [])
