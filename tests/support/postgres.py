"""A PostgreSQL of one's own, on loopback, from the programs that are installed."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from itertools import count
from pathlib import Path

_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses to run as root


def programs():
    """The folder that holds them. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def why_missing():
    if not programs():
        return "PostgreSQL is not installed: `apt install postgresql`, or put its initdb on the PATH"
    return None if find_spec("psycopg") else "psycopg is not installed: it comes with the extra `postgres`"


def _memory():
    """A folder in memory, if there is one with room: a run makes and removes thousands of small files."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > 2**30 else None


class Postgres:
    def __init__(self, *, durable=False):
        """Unless `durable`, it does not wait for the disk, which matters only if the machine stops."""
        self._folder = Path(
            tempfile.mkdtemp(prefix="fifteentwo-postgres-", dir=None if durable else _memory())
        )
        self._names = (f"club{number}" for number in count())
        self._settings = ["-k", "", "-h", "127.0.0.1", *([] if durable else ["-F"])]
        if _USER:
            shutil.chown(self._folder, _USER)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        options = ["--no-sync", "--auth=trust", "--username=club", "--encoding=UTF8", "--locale=C"]
        assert self._run("initdb", *options).wait() == 0
        self.start()

    def url(self, name="postgres"):
        return f"postgresql://club@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = next(self._names)
        with self.connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def new_schema(self):
        """As good as a database of its own to a server, and far quicker to make."""
        name = next(self._names)
        with self.connect() as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def connect(self):
        import psycopg

        return psycopg.connect(self.url(), autocommit=True)

    def start(self):
        import psycopg

        self.process = self._run("postgres", "-p", str(self.port), *self._settings)
        while True:
            try:
                return self.connect().close()
            except psycopg.OperationalError:
                assert self.process.poll() is None, (self._folder / "log").read_text()
                time.sleep(0.02)

    def stop(self):
        """With no warning and no checkpoint, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        with (self._folder / "log").open("a") as log:
            command = [programs() / program, "-D", self._folder / "data", *arguments]
            return subprocess.Popen(command, user=_USER, cwd=self._folder, stdout=log, stderr=log)
