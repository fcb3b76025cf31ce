import time

from fifteentwo.store import server_time
from tests.support.players import eventually


def test_server_time_neither_stands_still_nor_runs_backwards_after_a_slow_beat(make_server, monkeypatch):
    clock = make_server(tick=0.01).parts.clock
    beat, readings = server_time.beat, []

    def slow_once(*args, **options):
        readings.append(clock.now())
        if len(readings) == 1:
            time.sleep(0.5)  # as a busy disk would
        return beat(*args, **options)

    monkeypatch.setattr(server_time, "beat", slow_once)
    eventually(lambda: len(readings) > 3)
    assert readings == sorted(set(readings))
