"""The process that makes reviews, which are mostly pure Python and would slow every table in the server's.

Records go to its standard input; its progress and then its review come back. It ends when that input does.
"""

import asyncio
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import NamedTuple

from pydantic_core import to_json

from fifteentwo.club import faults
from fifteentwo.coach.statistics import SeatTotals, summarise
from fifteentwo.formats.records import Replay, replay_record

_COMMAND = (sys.executable, "-P", "-m", __name__)  # -P: nothing comes from the working folder
_SUMMARY = (*asdict(SeatTotals()), "best_hand", "best_hand_points", "best_hand_is_crib")


class Made(NamedTuple):
    body: bytes  # the review's JSON, deflated
    seats: list[dict[str, object]]  # figures for statistics


class Reviewer:
    """Makes one review at a time. Its process is started by the first."""

    def __init__(self) -> None:
        self.progress = 0.0
        self._process: subprocess.Popen[bytes] | None = None

    async def review(self, record: str) -> Made | None:
        """None if the process died."""
        self.progress = 0
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        return await asyncio.to_thread(self._converse, self._process, record)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass  # which closes its pipes and waits for it

    def _converse(self, process: "subprocess.Popen[bytes]", record: str) -> Made | None:
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(record.encode() + b"\n")
            process.stdin.flush()
            while isinstance(message := pickle.load(process.stdout), float):
                self.progress = message
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None
        return Made(*message)


def replay_stored(record: str) -> Replay:
    """Its seed was the source of its cards, or was checked when it was uploaded."""
    return replay_record(json.loads(record) | {"seed": None})


def _make(record: str, progress: Callable[[int, int], None]) -> Made:
    from fifteentwo.coach.review import review_game

    replay = replay_stored(record)
    names = tuple("" if re.fullmatch(r"Player \d", name) else name for name in replay.names)
    review = review_game(replace(replay, names=names), progress)
    seats = []
    for number, seat in enumerate(review.seats):
        summary = asdict(summarise(replay, number))
        choices = {"lost": seat.lost, "decisions": seat.decisions, "mistakes": seat.mistakes}
        seats.append({name: summary[name] for name in _SUMMARY} | choices)
    return Made(zlib.compress(to_json(review)), seats)


def _say(message: object) -> None:
    sys.stdout.buffer.write(pickle.dumps(message))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops this
    sys.excepthook = lambda _kind, error, _trace: print(faults.told(error), file=sys.stderr)
    if sys.platform != "win32":
        os.nice(5)
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            _say(tuple(_make(line.decode(), lambda done, total: _say(done / total))))
