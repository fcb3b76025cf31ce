import asyncio

import pytest

from fifteentwo.server.tables import cache
from tests.support.players import Listener, at_once, eventually, first_legal, open_socket, play_on, refusal

pytestmark = pytest.mark.both_databases


def test_a_socket_that_comes_back_misses_nothing_and_hears_nothing_twice(server):
    table, ann, ben = server.table()
    last = play_on(table, ann, ben, until=lambda view: max(view["scores"]) > 20)
    everything = ann.events(table)
    for after in [*range(0, last["seq"], 7), last["seq"] - 1, last["seq"], last["seq"] + 5]:
        assert ann.events(table, after) == everything[after:]


def test_two_tabs_agree_and_a_double_tap_moves_once(server):
    table, ann, _ = server.table()
    move = first_legal(ann.turn(table))
    with ann.listen(table) as one, ann.listen(table) as two:
        views = at_once(*[lambda: ann.do(table, "moves", **move)] * 4)
        one.event("discarded"), two.event("discarded")
    assert [one.view, two.view, *views] == [ann.view(table)] * 6
    assert [event["kind"] for event in ann.events(table)].count("discarded") == 1


def test_all_discards_at_once_are_all_made(server):
    for _ in range(3):
        table, *people = server.table(4)
        moves = {person: first_legal(person.turn(table)) for person in people}
        at_once(
            *(
                lambda who=who, table=table, move=move: who.do(table, "moves", **move)
                for who, move in moves.items()
            )
        )
        assert [person.view(table)["discarded"] for person in people] == [m["cards"] for m in moves.values()]


@pytest.mark.sqlite
def test_a_silent_socket_is_sent_a_frame_to_answer(make_server):
    table, ann, _ = make_server(nudge=0.05).table()
    with ann.listen(table) as live:
        eventually(lambda: len(live.frames) > 2)
    assert live.frames[-1]["events"] == []


def test_a_change_of_name_reaches_the_table(server):
    table, ann, ben = server.table()
    with ann.listen(table) as live:
        ben.call("PATCH", "/api/me", name="Benjamin")
        eventually(lambda: live.view["seats"][1]["name"] == "Benjamin")


def test_friends_chat_freely_and_it_survives_a_restart(server):
    table, ann, ben = server.table()
    with ben.listen(table) as live:
        ann.do(table, "chat", text=" <b>Kettle's</b>  on ☕ ")
        said = live.event("chat")
    assert (said["seat"], said["text"]) == (0, "<b>Kettle's</b> on ☕")
    for text in (" ", "x" * 301, "two\nlines"):
        assert refusal(ann.post(table, "chat", text=text)) == (422, "bad-value")
    server.stop()
    server.start()
    assert ben.events(table)[-1] == said


def test_a_refused_socket_is_closed_with_the_reason(server):
    table, ann, _ = server.table()
    for socket, closed in [
        (lambda: open_socket(server.url, table), (4401, "no-token")),
        (lambda: ann.connect("nowhere"), (4404, "no-table")),
        (lambda: ann.connect(table, after="-1"), (4422, "bad-value")),
    ]:
        with socket() as refused:
            assert Listener(refused, None).closed == closed


@pytest.mark.sqlite
def test_an_oversized_message_closes_the_socket(server):
    table, ann, _ = server.table()
    with ann.listen(table) as live:
        live.socket.send("x" * 2000)
        assert eventually(lambda: live.closed)[0] == 1009


def test_signing_out_closes_the_socket_before_it_hears_more(server):
    table, ann, ben = server.table()
    with ann.listen(table) as live:
        ann.call("DELETE", "/api/session")
        ben.move(table)
        assert eventually(lambda: live.closed) == (4401, "no-token")
    assert "discarded" not in [event["kind"] for event in live.events]


def test_a_table_leaves_memory_only_when_nobody_listens(make_server):
    server = make_server(tick=0.01, idle=0.05)
    heard, ann, ben = server.table()
    with ann.listen(heard) as live:
        unheard = ann.create("me", "open")
        eventually(lambda: unheard not in server.parts.live.cache)
        ben.move(heard)
        live.event("discarded")
    eventually(lambda: not server.parts.live.cache)


@pytest.mark.sqlite
def test_a_socket_hears_moves_though_its_table_left_memory_while_it_opened(make_server, monkeypatch):
    server = make_server(tick=0.01, idle=0.05)
    table, ann, ben = server.table()
    welcome = server.parts.presence.welcome

    async def slowly(live, player):
        await welcome(live, player)
        while player == ann.id and table in server.parts.live.cache:
            await asyncio.sleep(0.01)

    monkeypatch.setattr(server.parts.presence, "welcome", slowly)
    with ann.listen(table) as live:
        ben.move(table)
        assert live.event("discarded")["seat"] == 1


def test_chat_keeps_its_author_through_changes_of_seat_and_from_game_to_game(server):
    ann, ben, cat = map(server.player, ["Ann", "Ben", "Cat"])
    table = ann.create("me", "open", "open")
    ben.do(table, "join")
    ben.do(table, "chat", text="Back in a moment")
    ben.do(table, "join", seat=2)
    cat.do(table, "join")
    cat.do(table, "chat", text="Hello!")
    server.stop()
    server.start()
    lines = ann.call("GET", f"/api/tables/{table}/chat")["lines"]
    assert [(line["name"], line["text"]) for line in lines] == [
        ("Ben", "Back in a moment"),
        ("Cat", "Hello!"),
    ]
    assert [event["player"] for event in ann.events(table) if event["kind"] == "chat"] == [ben.id, cat.id]
    assert [player.home()["tables"][0]["last_chat"] for player in (ann, cat)] == [
        lines[1]["seq"],
        lines[0]["seq"],
    ]
    assert refusal(server.player().http.get(f"/api/tables/{table}/chat")) == (403, "no-seat")


def test_a_cursor_ahead_of_the_log_is_told_to_start_afresh(server):
    table, ann, _ = server.table()
    view = ann.view(table)
    with ann.listen(table, view["seq"] + 5) as live:
        live.event("dealt")
    assert [(frame["reset"], frame["more"]) for frame in live.frames[:2]] == [(True, True), (False, False)]
    assert live.events == ann.events(table, view["game_after"])


def test_a_long_log_comes_in_several_frames(server, monkeypatch):
    table, ann, ben = server.table()
    last = play_on(table, ann, ben, until=lambda view: view["seq"] > 60)
    everything = ann.events(table)
    monkeypatch.setattr(cache, "MAX_EVENTS", 7)
    with ann.listen(table) as live:
        eventually(lambda: not live.frames[-1]["more"])
    assert (live.events, len(live.frames[0]["events"]), live.view["seq"]) == (everything, 7, last["seq"])


@pytest.mark.sqlite
def test_sockets_that_close_as_a_frame_is_sent_are_no_fault(server, caplog):
    table, ann, _ = server.table()
    for _ in range(20):
        with ann.connect(table) as socket:
            socket.send("ping")
            socket.send("x" * 2000)
    eventually(lambda: not server.parts.live.cache[table].followers)
    assert [record.getMessage() for record in caplog.records if record.exc_info] == []
