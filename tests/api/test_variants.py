"""Tables of the other games, and what muggins keeps back until the claim and the call are made."""

import pytest

from tests.support.players import between_games, eventually, play_on, refusal

# Ann's hand is worth 29, Ben's 14 and his crib 2.
PERFECT = "9C 9D 5C 5D 5H JS / 2C 3D KC KD KH QS / 5S"
CARDS_ALONE = {"seq", "kind", "seat", "side", "crib", "cards", "starter"}


def at_the_first_claim(server, **options):
    server.rig(PERFECT, dealer=1)
    table, ann, ben = server.table(muggins=True, **options)
    ann.move(table, "9C 9D")
    ben.move(table, "2C 3D")
    play_on(table, ann, ben, until=lambda view: "counting" in view)
    return table, ann, ben


def say(player, table, points):
    return player.do(table, "moves", turn=player.turn(table)["id"], points=points)


def test_no_count_reaches_anyone_before_its_claim_and_its_call(server):
    table, ann, ben = at_the_first_claim(server)
    first = ann.view(table)
    start, scores = first["seq"] - 1, first["scores"]

    def all_that_is_told(counting, *gained):
        """Checks every view against what has been said aloud, and gives the events since the play."""
        seq = ann.view(table)["seq"]
        eventually(lambda: anns.view["seq"] == bens.view["seq"] == seq)
        expected = [score + points for score, points in zip(scores, gained, strict=True)]
        for view in (ann.view(table), ben.view(table), anns.view, bens.view):
            assert (view["counting"], view["scores"]) == (counting, expected)
            assert view.keys() <= first.keys()
            assert view["turn"] is None or (view["turn"]["legal"], view["turn"]["most"]) == ([], 29)
        assert ben.home()["tables"][0]["scores"] == expected
        assert anns.events == bens.events == ben.events(table, start)
        return anns.events

    with ann.listen(table, start) as anns, ben.listen(table, start) as bens:
        hand = {"seat": 0, "crib": False, "cards": ["5C", "5D", "5H", "JS"]}
        [turned_up] = all_that_is_told(hand | {"claimed": None}, 0, 0)
        assert turned_up.keys() == CARDS_ALONE
        assert "shown" not in [event["kind"] for event in ann.events(table)]

        say(ann, table, 20)
        _, claim = all_that_is_told(hand | {"claimed": 20}, 20, 0)
        assert claim.keys() == {"seq", "kind", "seat", "side", "crib", "claimed", "points", "scores"}
        assert claim["points"] == 20

        say(ben, table, 4)
        hand = {"seat": 1, "crib": False, "cards": ["QS", "KC", "KD", "KH"], "claimed": None}
        *_, call, shown, turned_up = all_that_is_told(hand, 20, 4)
        assert (call["outcome"], shown["points"], shown["scores"]) == ("caught", 29, call["scores"])
        assert turned_up.keys() == CARDS_ALONE
        assert not any("2C" in str(frame) for frame in anns.frames), "the crib is still face down"


def test_a_claim_or_a_call_sent_again_changes_nothing(server):
    table, ann, ben = at_the_first_claim(server)
    for player, points in ((ann, 20), (ben, 0)):
        move = {"turn": player.turn(table)["id"], "points": points}
        made = player.do(table, "moves", **move)
        again = player.do(table, "moves", **move)
        assert (again["seq"], again["scores"]) == (made["seq"], made["scores"])
        assert refusal(player.post(table, "moves", **move | {"points": 9})) == (409, "stale-turn")


def test_points_that_cannot_be_claimed_are_refused_and_the_turn_stands(server):
    table, ann, ben = at_the_first_claim(server)
    turn = ann.turn(table)
    for move, words in [
        ({"points": 30}, "from 0 to 29"),
        ({"points": -1}, "from 0 to 29"),
        ({"points": 2.5}, "points"),
        ({"points": "8"}, "points"),
        ({"points": True}, "points"),
        ({}, "from 0 to 29"),
        ({"cards": ["5C"]}, "from 0 to 29"),
        ({"cards": ["5C"], "points": 8}, "either cards or points"),
    ]:
        answer = ann.post(table, "moves", turn=turn["id"], **move)
        assert answer.is_client_error, move
        assert words in answer.json()["message"], move
    assert refusal(ben.post(table, "moves", turn=turn["id"], points=8)) == (409, "stale-turn")
    assert ann.turn(table) == turn


def test_over_days_no_claim_or_call_plays_itself(server):
    table, ann, ben = at_the_first_claim(server, over_days=True)
    assert ann.turn(table)["kind"] == "claim"
    say(ann, table, 29)
    assert ben.turn(table)["kind"] == "muggins"


def test_a_game_that_the_rules_do_not_have_is_refused_by_name(server):
    ann = server.player("Ann")
    for others, rules, words in [
        (["open", "open"], {"variant": "five-card"}, "five-card is for 2 players, not 3"),
        (["open", "open"], {"variant": "lowball"}, "lowball is for 2 or 4 players, not 3"),
        (["open"], {"variant": "seven-card", "target": 121}, "seven-card is to 181, not 121"),
        (["open"], {"variant": "lowball", "muggins": True}, "lowball is not played with muggins"),
        (["open"], {"variant": "noddy"}, "'noddy' is not known"),
        (["bot:expert"], {"variant": "seven-card"}, "no expert for seven-card"),
    ]:
        answer = ann.http.post("/api/tables", json={"seats": ["me", *others], **rules})
        assert answer.is_client_error, rules
        assert words in answer.json()["message"].lower()
    assert ann.home()["tables"] == []

    table = ann.create("me", "open", variant="lowball")
    answer = ann.http.put(f"/api/tables/{table}/seats/1", json={"occupant": "bot:expert"})
    assert "no expert for lowball" in answer.json()["message"]


@pytest.mark.parametrize("rules", [{"variant": "five-card", "muggins": True}, {"variant": "lowball"}])
def test_a_series_and_its_rematch_keep_the_game(server, rules):
    server.rig(scores=(58, 58) if "muggins" in rules else (118, 118))
    table, ann, ben = server.table(series="best-of-3", **rules)
    first = play_on(table, ann, ben, until=between_games)
    assert first["wins"][first["scores"].index(max(first["scores"]))] == ("muggins" in rules)
    last = play_on(table, ann, ben)
    assert max(last["wins"]) == 2
    assert ann.do(table, "rematch")["rules"].items() >= rules.items()
