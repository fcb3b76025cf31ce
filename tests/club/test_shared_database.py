"""Two clubs on one database: each one's memory is only a cache."""

import pytest

from fifteentwo.bots.beginner import BeginnerBot
from fifteentwo.formats.records import replay_record
from tests.support.players import at_once, eventually, first_legal, play_on


@pytest.fixture
def one(make_server):
    return make_server(tick=0.02, bot_lease=0)


@pytest.fixture
def two(one, make_server):
    return make_server(tick=0.02, bot_lease=0)


def test_a_move_made_on_an_outdated_copy_is_made_on_the_true_table(one, two):
    ann, ben = one.player(), two.player()
    table = ann.create("me", "open")
    moves = {ben: first_legal(ben.do(table, "join")["turn"])}
    assert ann.do(table, "chat", text="Hello!") is None
    moves[ann] = first_legal(ann.turn(table))
    views = at_once(*(lambda who=who: who.do(table, "moves", **moves[who]) for who in moves))
    assert [len(view["hand"]) for view in views] == [4, 4]
    assert abs(views[0]["seq"] - views[1]["seq"]) == 1


def test_the_last_seat_goes_to_one_person(one, two):
    ann, ben, cat = one.player(), one.player(), two.player()
    table = ann.create("me", "open")
    cat.view(table)
    answers = at_once(lambda: ben.post(table, "join"), lambda: cat.post(table, "join"))
    assert sorted(answer.status_code for answer in answers) == [200, 409]


def test_people_at_different_clubs_are_matched_and_see_each_other_connected(one, two):
    ann, ben = one.player(), two.player()
    ann.call("POST", "/api/queue", players=2)
    table = ben.call("POST", "/api/queue", players=2)["table"]
    assert ann.call("GET", "/api/queue")["table"] == table
    one.pass_time(90, table, ann, ben)
    assert ann.view(table)["status"] == ben.view(table)["status"] == "playing"


def test_no_bot_moves_twice_when_both_clubs_sweep(one, two):
    one.rig(scores=(100, 100))
    me = one.player()
    table = me.create("me", "bot:beginner", "bot:beginner", "bot:beginner")

    def finished():
        one.club.live.cache.clear()  # stands in for being told of the other club's commits
        view = me.view(table)
        if view["turn"]:
            me.do(table, "moves", **first_legal(view["turn"]))
        return view["games"]

    game = replay_record(me.call("GET", f"/api/games/{eventually(finished)[0]}")).game
    played = [event["card"] for event in me.events(table) if event["kind"] == "played"]
    assert played == [play.card for deal in game.deals for play in deal.plays]


def test_a_bot_that_fails_is_prompted_again(one, monkeypatch, caplog):
    sound = BeginnerBot.discard

    def fail_once(*_):
        monkeypatch.setattr(BeginnerBot, "discard", sound)
        raise RuntimeError

    monkeypatch.setattr(BeginnerBot, "discard", fail_once)
    me = one.player()
    assert play_on(me.create("me", "bot:beginner"), me, until=lambda view: view["starter"])
    assert "A bot could not move" in caplog.text
