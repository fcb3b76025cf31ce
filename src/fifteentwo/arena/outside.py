"""An outside engine as a bot: a program that speaks the engine protocol."""

import json
import os
import shlex
import signal
import sys
from contextlib import suppress
from queue import Empty, Queue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread
from typing import NoReturn

from fifteentwo.bots.base import Bot
from fifteentwo.bots.protocol import MAX_LINE, one_card, question
from fifteentwo.rules.cards import Card, Cards
from fifteentwo.rules.errors import CribbageError
from fifteentwo.rules.view import Turn, View

PREFIX = "cmd:"
_TO_LEAVE = 1.0  # seconds that an engine gets to end by itself


class EngineError(CribbageError):
    """An outside engine would not start, hung, died, or answered wrongly."""


class OutsideEngine(Bot):
    def __init__(self, name: str, timeout: float) -> None:
        super().__init__()
        self.name, self.timeout = name, timeout
        command = name.removeprefix(PREFIX)
        try:
            words = command if sys.platform == "win32" else shlex.split(command)
            if not words:
                raise ValueError("no command was given")
            self._process = Popen(words, stdin=PIPE, stdout=PIPE, start_new_session=True)
        except (OSError, ValueError) as error:
            raise EngineError(
                f"the engine {name} would not start: {getattr(error, 'strerror', error)}"
            ) from None
        self._fault: EngineError | None = None
        self._lines: Queue[bytes] = Queue(maxsize=1)
        Thread(target=self._listen, daemon=True).start()

    def discard(self, view: View, turn: Turn) -> Cards:
        return self._ask(view, turn)

    def lay(self, view: View, turn: Turn) -> Card:
        return self._ask(view, turn)[0]

    def close(self) -> None:
        """Ends the engine and whatever it started."""
        assert self._process.stdin
        if self._process.stdin.closed:
            return
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(TimeoutExpired):
            self._process.wait(_TO_LEAVE)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(MAX_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def _ask(self, view: View, turn: Turn) -> Cards:
        assert self._process.stdin
        if self._fault:
            raise self._fault
        asked = question(view)
        with suppress(OSError):  # it has died, which the reading will find
            self._process.stdin.write(f"{asked}\n".encode())
            self._process.stdin.flush()
        try:
            line = self._lines.get(timeout=self.timeout)
        except Empty:
            self._fail(f"hung: it gave no answer in {self.timeout:g} seconds", asked)
        if not line:
            self.close()
            self._fail(f"died with exit status {self._process.returncode}", asked)
        try:
            cards = tuple(map(one_card, json.loads(line)["cards"]))
        except (ValueError, LookupError, TypeError, RecursionError):
            self._fail(f"answered {line[:200].decode(errors='replace').strip()!r} instead of cards", asked)
        if len(cards) != turn.take or len({*cards} & {*turn.legal}) != turn.take:
            self._fail(f"made the illegal {turn.kind} [{' '.join(cards[:6])}]", asked)
        return cards

    def _fail(self, fault: str, asked: str) -> NoReturn:
        self.close()
        self._fault = EngineError(f"the engine {self.name} {fault}, when asked {asked}")
        raise self._fault from None
