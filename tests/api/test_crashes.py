import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
import pytest

from tests.support.players import eventually, first_legal, refusal

KIND_OF_EVENT = {"discard": "discarded", "cut": "starter", "play": "played", "ready": "ready"}


def keep_playing(player, table, stop):
    """Plays as a client should, sending each move until it is answered. Returns the moves acknowledged."""
    made, pending = [], None
    while pending or not stop.is_set():
        try:
            pending = pending or player.view(table)["turn"]
            if pending:
                player.do(table, "moves", **first_legal(pending))
                made.append(pending)
            pending = None
            time.sleep(0.002)
        except httpx.TransportError:
            time.sleep(0.05)
    return made


def test_after_kill_9_no_acknowledged_move_is_lost_and_none_is_made_twice(run_server, database_path):
    server = run_server("serve", "--port", 0, "--db", database_path)
    solo = server.player()
    table, ann, ben = server.table(series="unlimited")
    seats = [(ann, table), (ben, table), (solo, solo.create("me", "bot:beginner", series="unlimited"))]
    moments, stop = random.Random(15), Event()
    with ThreadPoolExecutor(len(seats)) as threads:
        playing = [threads.submit(keep_playing, *seat, stop) for seat in seats]
        try:
            for _ in range(4):
                seq = ann.view(table)["seq"]
                eventually(lambda seq=seq: ann.view(table)["seq"] > seq + 10)
                time.sleep(moments.uniform(0, 0.2))
                server.stop()
                server.start()
        finally:
            stop.set()

    for (player, table), made in zip(seats, (each.result() for each in playing), strict=True):
        view, events = player.view(table), player.events(table)
        assert view["status"] == "playing"
        assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
        assert max(Counter(turn["id"] for turn in made).values()) == 1
        stored = [
            (event["kind"], event.get("cards") or ([event["card"]] if "card" in event else []))
            for event in events
            if event["kind"] in KIND_OF_EVENT.values() and event["seat"] == view["seat"]
        ]
        assert stored == [(KIND_OF_EVENT[turn["kind"]], first_legal(turn)["cards"]) for turn in made]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_with_a_full_disk_moves_are_refused_and_play_resumes_when_there_is_room(run_server, database_path):
    import resource

    server = run_server("serve", "--port", 0, "--db", database_path)
    table, ann, _ = server.table()
    before = ann.view(table)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))

    assert refusal(ann.post(table, "moves", **first_legal(before["turn"]))) == (503, "unavailable")
    assert ann.http.get("/healthz").status_code == 503
    assert ann.view(table) == before

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert len(ann.move(table)["hand"]) == 4
    assert ann.http.get("/healthz").status_code == 200
