import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.players import browser, eventually, first_legal, refusal

CARD = re.compile(r'"([A2-9TJQK][CDHS])"')


def cards_in(value):
    return set(CARD.findall(json.dumps(value)))


def allowances(record, events, seat):
    """By seq, the cards that this seat may know, worked out from the game's record alone."""
    deals, known, allowed = iter(record["deals"]), set(), {}
    for event in events:
        match event["kind"]:
            case "cut-for-deal":
                known = cards_in(event)
            case "dealt":
                deal = next(deals)
                known, plays = set(deal["hands"][seat]), iter(deal["plays"])
            case "starter":
                known = known | {deal["starter"]}
            case "played":
                known = known | {next(plays)}
            case "shown" if event["crib"]:
                known = known | cards_in([deal["discards"], deal.get("crib_card")])
        allowed[event["seq"]] = known
    return allowed


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nothing_a_seat_receives_in_a_whole_game_holds_a_hidden_card(server, players):
    table, *people = server.table(players, target=61)
    answers = [[] for _ in people]
    with ExitStack() as stack:
        sockets = [stack.enter_context(person.listen(table)) for person in people]
        while (last := people[0].view(table))["status"] == "playing":
            seat = last["waiting_for"][-1]
            view = people[seat].view(table)
            answers[seat] += [view, people[seat].do(table, "moves", **first_legal(view["turn"]))]
            if view["turn"]["kind"] == "cut":
                assert not cards_in(people[seat].home())
        eventually(lambda: all(socket.view["seq"] == last["seq"] for socket in sockets))
    record = people[0].call("GET", f"/api/games/{last['games'][0]}")

    for seat, socket in enumerate(sockets):
        assert [event["seq"] for event in socket.events] == list(range(1, last["seq"] + 1))
        assert socket.events == people[seat].events(table), "the log tells what the socket told"
        allowed = allowances(record, socket.events, seat)
        for heard in [*socket.events, *answers[seat], *(frame["view"] for frame in socket.frames)]:
            assert cards_in(heard) <= allowed[heard["seq"]], heard


def test_someone_without_a_seat_reads_no_card_and_does_nothing(server):
    table, ann, _ = server.table()
    before, stranger = ann.view(table), server.player()
    assert not cards_in(stranger.view(table))
    for action, body in {
        "moves": first_legal(before["turn"]),
        "chat": {"text": "Hello!"},
        "invitations": {"player": ann.id},
        **dict.fromkeys(["leave", "start", "extend", "rematch"], None),
    }.items():
        path = f"/api/tables/{table}/{action}"
        assert refusal(stranger.http.post(path, json=body)) == (403, "no-seat")
        assert refusal(browser(server.url).post(path, json=body)) == (401, "no-token")
    with stranger.listen(table) as live:
        assert (live.frames, live.closed) == ([], (4403, "no-seat"))
    assert refusal(stranger.http.get(f"/api/games/{table}")) == (404, "no-game")
    assert ann.view(table) == before


def test_resending_an_opponents_move_does_not_confirm_a_guess(server):
    table, ann, ben = server.table()
    move = first_legal(ann.turn(table))
    ann.do(table, "moves", **move)
    assert refusal(ben.post(table, "moves", **move)) == (409, "stale-turn")


def test_a_seats_key_moves_it_to_another_browser_and_back_with_an_announcement(server):
    table, ann, ben = server.table()
    before, other_browser = ben.view(table), server.player()
    with ann.listen(table) as watching, ben.listen(table) as left_behind:
        after = other_browser.do(table, "claim", key=before["key"])
        assert watching.event("seat-moved")["seat"] == 1
        assert eventually(lambda: left_behind.closed) == (4403, "no-seat")
    assert (after["hand"], after["turn"], after["seats"][1]["name"]) == (
        before["hand"],
        before["turn"],
        "Ben",
    )
    assert (ben.view(table)["seat"], ben.home()["tables"]) == (None, [])
    assert before["key"] not in json.dumps(watching.frames)

    assert ben.do(table, "claim", key=before["key"])["seat"] == 1


def test_a_key_opens_that_seat_alone_and_never_for_an_opponent(server):
    table, ann, ben = server.table()
    key, elsewhere = ben.view(table)["key"], ben.create("open", "me")
    assert refusal(ann.post(table, "claim", key=key)) == (403, "already-seated")
    for place, wrong in [(elsewhere, key), (table, key[::-1]), (table, "é"), (table, "")]:
        assert refusal(server.player().post(place, "claim", key=wrong)) == (403, "wrong-key")
    assert refusal(browser(server.url, headers={"Authorization": f"Bearer {key}"}).get("/api/home"))[0] == 401


def test_the_database_holds_no_token_key_or_password_and_the_log_no_name_or_chat(server):
    table, ann, _ = server.table()
    ann.call("POST", "/api/me/account", username="annie", password="plain words here")
    ann.do(table, "chat", text="Kettle's on")
    key = ann.view(table)["key"]
    server.stop()
    stored = b"".join(path.read_bytes() for path in Path(server.db).parent.glob("club.db*"))
    assert b"$argon2id$" in stored
    for secret in (ann.token, key, "plain words here"):
        assert secret.encode() not in stored
    log = repr(server.sql("SELECT * FROM log") + server.sql("SELECT * FROM tables"))
    assert not re.search("Ann|Kettle", log)
