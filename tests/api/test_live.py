import pytest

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
        eventually(lambda: unheard not in server.club.live.cache)
        ben.move(heard)
        live.event("discarded")
    eventually(lambda: not server.club.live.cache)
