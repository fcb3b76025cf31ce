"""Nobody is blamed, timed out or rated until all have seen the game start."""

import pytest

from tests.support.nights import new_night, organiser, present_game
from tests.support.players import eventually, play_on
from tests.support.ratings import accounts, rating_of

pytestmark = pytest.mark.both_databases


@pytest.fixture
def server(make_server):
    return make_server(tick=0.01)


def ask(player, players=2):
    return player.call("POST", "/api/queue", players=players)


def poll(player):
    return player.call("GET", "/api/queue")


def left(player):
    return player.call("GET", "/api/me/statistics")["left"]


def test_a_match_that_someone_never_sees_is_called_off_and_leaves_no_trace(server):
    gone, ann = accounts(server, 2)
    ask(gone)
    table = ask(ann)["table"]
    view = ann.view(table)
    absent = view["seats"][1 - view["seat"]]
    assert (absent["awaited"], view["move_clock"], view["grace"]) == (True, None, None)
    assert 20 < absent["countdown"] <= 30
    server.pass_time(31, table, ann)
    assert ann.view(table)["ending"] == {"reason": "no-show", "seat": 1 - view["seat"], "excused": True}
    assert poll(ann)["waiting"]
    assert not poll(gone)["waiting"]
    for player in (gone, ann):
        assert (rating_of(player), left(player), player.home()["people"]) == (None, 0, [])
        assert player.call("GET", "/api/me/games")["games"] == []


def test_those_who_came_go_to_the_front_of_the_queue(server):
    gone, ann, ben, cat, dan = accounts(server, 5)
    table = [ask(player, 3) for player in (gone, ann, ben)][-1]["table"]
    server.pass_time(25, table, ann, ben)
    ask(cat, 3)
    server.pass_time(1)
    ask(dan, 3)
    server.pass_time(5, table, ann, ben)
    assert poll(dan)["waiting"]
    [again] = {poll(player)["table"] for player in (ann, ben, cat)}
    assert again not in (table, None)


@pytest.mark.sqlite
def test_one_who_will_not_wait_for_a_stranger_is_not_blamed_or_queued_again(server):
    gone, ann, ben = accounts(server, 3)
    table = [ask(player, 3) for player in (gone, ann, ben)][-1]["table"]
    ben.view(table)
    ann.view(table)
    assert ann.do(table, "leave")["ending"]["excused"]
    assert [poll(player)["waiting"] for player in (gone, ann, ben)] == [False, False, True]
    assert (rating_of(ann, 3), left(ann)) == (None, 0)


def test_the_clocks_of_a_matched_table_run_from_when_the_last_player_comes(server):
    late, ann = accounts(server, 2)
    ask(late)
    table = ask(ann)["table"]
    server.pass_time(20, table, ann)
    assert late.view(table)["move_clock"] > 110
    server.pass_time(0)
    server.stop()
    server.start()
    server.pass_time(105, table, ann, late)
    assert ann.view(table)["status"] == "playing"
    server.pass_time(16, table, ann, late)
    assert ann.view(table)["ending"] == {"reason": "out-of-time", "seat": 0}


@pytest.mark.sqlite
def test_asking_a_stranger_for_a_rematch_and_going_away_makes_nobody_a_quitter(server):
    server.rig(scores=(120, 120))
    table, ann, ben = server.matched_table()
    play_on(table, ann, ben)
    ann.do(table, "rematch")
    server.pass_time(100)
    rematch = ben.do(table, "rematch")["id"]
    server.pass_time(31, rematch, ben)
    assert ben.view(rematch)["ending"] == {"reason": "no-show", "seat": 0, "excused": True}
    assert (left(ann), poll(ben)["waiting"]) == (0, True)


def test_a_guest_who_waits_for_the_host_and_closes_the_page_is_on_no_countdown(server):
    table, ann, ben = server.table()
    assert ben.view(table)["grace"] is None
    server.pass_time(3600)
    assert 65 < ann.view(table)["seats"][1]["countdown"] <= 75
    server.pass_time(60, table, ann)
    assert ben.view(table)["status"] == "playing"
    server.pass_time(80, table, ann)
    assert (ann.view(table)["ending"], left(ben)) == ({"reason": "disconnected", "seat": 1}, 1)


@pytest.mark.sqlite
@pytest.mark.parametrize("host_leaves", [False, True])
def test_nobody_is_blamed_if_that_guest_never_learns_that_the_host_has_come(server, host_leaves):
    table, ann, ben = server.table()
    server.pass_time(3600)
    server.pass_time(10 if host_leaves else 80, table, ann)
    if host_leaves:
        ann.do(table, "leave")
    assert (ann.view(table)["ending"]["excused"], left(ann), left(ben)) == (True, 0, 0)


@pytest.mark.sqlite
def test_a_nights_table_waits_for_both_even_if_the_first_to_come_goes_again(server):
    olive, (ann, ben) = organiser(server), accounts(server, 2)
    night = new_night(olive, ann, ben, online=True)
    olive.call("PUT", f"{night}/rounds/1")
    table = present_game(ann.call("GET", night))["table"]
    ann.view(table)
    server.pass_time(600)
    assert ben.view(table)["status"] == "playing"
    server.pass_time(80, table, ben)
    assert (ben.view(table)["ending"]["excused"], rating_of(ann)) == (True, None)


@pytest.mark.postgres
@pytest.mark.sqlite
def test_players_who_come_through_different_processes_start_the_same_clocks(server, make_server):
    other = make_server(tick=0.2)
    table, ann, ben = server.table()
    server.pass_time(100)
    other.visitor(ann).view(table)
    eventually(lambda: server.sql("SELECT 1 FROM seats WHERE arrival >= 100"))
    server.pass_time(30)
    assert ben.view(table)["status"] == "playing"
    assert 30 < ben.view(table)["seats"][0]["countdown"] <= 45


@pytest.mark.sqlite
def test_a_host_who_went_just_before_the_start_is_awaited_though_the_clock_has_run_ahead(server):
    clock = server.parts.clock
    server.pass_time(100)
    server.sql("UPDATE club SET clock = 0")  # a slow beat, too, leaves the estimate ahead
    eventually(lambda: clock.pulse.clock < 100)
    table, _, ben = server.table()
    assert [seat["awaited"] for seat in ben.view(table)["seats"]] == [True, False]
