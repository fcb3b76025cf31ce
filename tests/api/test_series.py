import pytest

from tests.support.players import at_once, between_games, play_on, refusal

pytestmark = pytest.mark.both_databases

HEELS = "2C 3C 4C 6C 7C 8C / 2D 3D 4D 6D 7D 8D / JS"


def test_a_best_of_three_pauses_until_all_are_ready_and_the_first_deal_moves_left(server):
    server.rig(scores=(120, 0), dealer=1)
    table, ann, ben = server.table(series="best-of-3")
    pause = play_on(table, ann, ben, until=between_games)
    assert (pause["status"], pause["wins"], pause["waiting_for"]) == ("playing", [1, 0], [0, 1])

    view = ann.move(table)
    assert (view["turn"], view["game_number"], view["waiting_for"]) == (None, 0, [1])
    view = ben.move(table)
    assert (view["game_number"], view["dealer"], len(view["hand"])) == (1, 0, 6)
    assert view["seed_hash"] != pause["seed_hash"]
    assert [event["kind"] for event in ben.events(table, view["game_after"])] == ["game-started", "dealt"]

    last = play_on(table, ann, ben)
    assert (last["status"], last["wins"], last["winner"], len(last["games"])) == ("finished", [2, 0], 0, 2)


def test_a_skunk_counts_double_where_the_host_chose_it(server):
    server.rig(HEELS, scores=(119, 70))
    table, ann, ben = server.table(series="best-of-3", skunks_double=True)
    last = play_on(table, ann, ben)
    assert (last["status"], last["wins"], last["scores"]) == ("finished", [2, 0], [121, 70])


def test_ending_an_unlimited_series_between_games_is_not_leaving(server):
    server.rig(HEELS, scores=(119, 100))
    table, ann, ben = server.table(series="unlimited")
    play_on(table, ann, ben, until=between_games)
    view = ben.do(table, "leave")
    assert (view["status"], view["ending"]) == ("finished", {"reason": "stopped", "seat": 1})
    assert (view["wins"], len(view["games"]), view["winner"]) == ([1, 0], 1, None)


def test_leaving_ends_the_match_at_once_and_finished_games_stand(server):
    server.rig(HEELS, scores=(119, 100))
    table, ann, ben = server.table(series="best-of-5")
    play_on(table, ann, ben, until=lambda view: view["game_number"] == 1)
    pending = ann.turn(table)
    with ann.listen(table) as live:
        ben.do(table, "leave")
        assert (live.event("ended")["reason"], live.event("ended")["seat"]) == ("left", 1)
    view = live.view
    assert (view["status"], view["wins"], view["winner"], view["turn"]) == ("abandoned", [1, 0], None, None)
    won, abandoned = (ann.call("GET", f"/api/games/{game}") for game in view["games"])
    assert (won["result"]["winner"], abandoned["result"], won["names"]) == (0, None, ["Ann", "Ben"])
    late = ann.post(table, "moves", turn=pending["id"], cards=pending["legal"][:2])
    assert refusal(late) == (409, "stale-turn")
    assert ann.do(table, "leave")["ending"]["seat"] == 1


def test_a_rematch_keeps_the_seats_and_the_options(server):
    table, ann, ben, cat, dan = server.table(4, target=61, start="full")
    assert refusal(ann.post(table, "rematch")) == (409, "not-over")
    ann.do(table, "leave")

    new = cat.do(table, "rematch")["id"]
    assert ann.view(table)["rematch"] == {"table": new, "seats": [2]}
    assert dan.home()["invitations"][0]["table"]["id"] == new
    assert dan.do(new, "join")["seat"] == 3
    cat.do(new, "leave")
    assert ann.view(table)["rematch"]["seats"] == [3]

    views = [player.do(table, "rematch") for player in (cat, ben, ann)]
    assert [(view["id"], view["seat"]) for view in views] == [(new, 2), (new, 1), (new, 0)]
    assert (views[-1]["status"], views[-1]["rules"]["target"]) == ("playing", 61)


def test_whoever_waits_at_a_rematch_is_told_once_that_it_was_declined(server):
    table, ann, ben = server.table()
    ann.do(table, "leave")
    new = ann.do(table, "rematch")["id"]
    for player in (server.player(), ann, ben, ben):
        player.call("DELETE", f"/api/tables/{new}/invitations")
    assert [event["seat"] for event in ann.events(new) if event["kind"] == "declined"] == [1]
    assert ben.home()["invitations"] == []
    assert ben.do(table, "rematch")["status"] == "playing"


def test_those_who_ask_for_a_rematch_at_once_meet_at_one_table(server):
    table, *people = server.table(3)
    people[0].do(table, "leave")
    views = at_once(*(lambda person=person: person.do(table, "rematch") for person in people))
    [new] = {view["id"] for view in views}
    assert people[0].view(new)["status"] == "playing"


def test_a_solo_rematch_deals_at_once(server):
    me = server.player()
    table = me.create("me", "bot:beginner")
    me.do(table, "leave")
    view = me.do(table, "rematch")
    assert (view["kind"], view["seats"][1]["level"], len(view["hand"])) == ("solo", "beginner", 6)
