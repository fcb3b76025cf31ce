"""Real servers on loopback: one in a thread, which can be rigged, and the true command in a process."""

import asyncio
import os
import re
import subprocess
import sys
from dataclasses import replace
from threading import Thread
from types import SimpleNamespace

import pytest
import uvicorn.server
from sqlalchemy import text

from fifteentwo.api.addresses import Phones, Site
from fifteentwo.api.app import make_app
from fifteentwo.api.runner import listen, server_for
from fifteentwo.client import CLIENT
from fifteentwo.server.clock import Timings
from fifteentwo.server.limits import Limits
from fifteentwo.store.database import Database
from fifteentwo.store.engines import engine_for, locate
from tests.support.players import PATIENCE, Player, eventually
from tests.support.rigging import Rigged

# Unless a test asks, nothing starts the reviewing process.
_UNASKED = {"review_after": 1e9}

# Stands in for the computer's address on a home network, so that no test opens a real one.
HOME_NETWORK = "127.0.0.2"
needs_home_network = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")

# Uvicorn looks every tenth of a second at whether it may stop, which over all the tests is most of a minute.
uvicorn.server.asyncio = SimpleNamespace(**vars(asyncio) | {"sleep": lambda time: asyncio.sleep(time / 10)})

_running = set()  # the servers in this process


def sql(db, statement, **values):
    engine = engine_for(locate(str(db)), 1)
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else []
    finally:
        engine.dispose()


class _Served:
    """What both kinds offer."""

    url = db = None

    def __init__(self):
        self._players = []

    def player(self, name=None, session=None):
        self._players.append(Player(self.url, name, session))
        return self._players[-1]

    def visitor(self, player):
        """The same person, at this server."""
        return self.player(session={"id": player.id, "token": player.token})

    def table(self, people=2, **options):
        """A table that has started, and its people by seat."""
        host, *guests = (self.player(name) for name in ("Ann", "Ben", "Cat", "Dan")[:people])
        table = host.create("me", *["open"] * len(guests), **options)
        for guest in guests:
            guest.do(table, "join")
        return table, host, *guests

    def matched_table(self, **wish):
        """The same for two strangers."""
        people = [self.player("Ann"), self.player("Ben")]
        table = [person.call("POST", "/api/queue", players=2, **wish) for person in people][-1]["table"]
        return table, *sorted(people, key=lambda person: person.view(table)["seat"])

    def sql(self, statement, **values):
        return sql(self.db, statement, **values)

    def close(self):
        self.stop()
        for player in self._players:
            player.http.close()


class Server(_Served):
    def __init__(
        self, db, *, public_url=None, proxies=(), push_services=(), rate_limit=True, client=CLIENT, **timings
    ):
        super().__init__()
        self.db, self.port = str(db), 0
        self._site = Site("127.0.0.1", 0, public_url, proxies, push_services)
        self.networks = [HOME_NETWORK]
        self._client, self._timings = client, Timings(**_UNASKED | timings)
        self._limits = Limits(enforced=rate_limit)
        self._shuffler = Rigged()
        self.rig = self._shuffler.rig
        self.start()

    @property
    def parts(self):
        return self._uvicorn.lifespan.state["server"]

    @property
    def connections(self):
        return list(self._uvicorn.server_state.connections)

    def pass_time(self, seconds, table=None, *present):
        """Winds server time on while `present` keep in touch with the table. Use it with a short `tick`."""
        while seconds > 0:
            for player in present:
                player.view(table)
            step = min(seconds, self._timings.presence / 2) if present else seconds
            seconds -= step
            # The server's estimate can be ahead of the stored clock, and deadlines were set by that.
            wind = "UPDATE club SET clock = :step + CASE WHEN clock < :now THEN :now ELSE clock END"
            [[target]] = self.sql(f"{wind} RETURNING clock", step=step, now=self.parts.clock.now())
            self._beat_past(target)
        self._beat_past(self.parts.clock.pulse.clock)  # by when the sweep that saw the jump is done

    def _beat_past(self, time):
        """Each server of this database learns the time at its own next beat."""
        clocks = [server.parts.clock for server in _running if server.db == self.db]
        eventually(lambda: all(clock.pulse.clock > time for clock in clocks))

    def start(self):
        """After `stop`, it comes back on the same port and database."""
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        site = replace(self._site, port=self.port, phones=Phones(find_networks=lambda: self.networks))
        self.url = site.local_address
        self._database = Database(locate(self.db))
        app = make_app(self._database, site, self._timings, self._limits, self._shuffler, self._client)
        self._uvicorn = server_for(app, site)
        self._thread = Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        eventually(lambda: self._uvicorn.started)
        _running.add(self)

    def stop(self):
        _running.discard(self)
        if self._thread.is_alive():
            self._uvicorn.should_exit = True
            self._thread.join(PATIENCE)
            self._database.close()


def command(*arguments):
    return [sys.executable, "-m", "fifteentwo", *map(str, arguments)]


class ServerProcess(_Served):
    """The command with these arguments, once it says where it serves."""

    def __init__(self, *arguments, env=None, log=None):
        super().__init__()
        self._arguments, self._env = arguments, {**os.environ, **(env or {})}
        self._log = log
        if "--db" in arguments:
            self.db = arguments[arguments.index("--db") + 1]
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            command(*self._arguments),
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
            env=self._env,
        )
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stdout.readline()
            assert line, f"it stopped, having said {self.said!r}"
            self.said += line
        self.url = re.search(r"http://\S+", self.said)[0]
        self._arguments += ("--port", self.url.rpartition(":")[2])

    def stop(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
