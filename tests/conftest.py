"""Servers for any test to use. They are imported only by the tests that ask for one."""

from contextlib import ExitStack, closing

import pytest


@pytest.fixture
def database_path(tmp_path):
    return tmp_path / "club.db"


@pytest.fixture
def make_server(database_path):
    """Starts a real server. Keywords: `public_url`, `client`, and any field of `Timings`."""
    from tests.support.servers import Server

    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(Server(database_path, **options)))


@pytest.fixture
def server(make_server):
    return make_server()


@pytest.fixture
def run_server():
    """Starts the `fifteentwo` command with these arguments, in a process of its own."""
    from tests.support.servers import ServerProcess

    with ExitStack() as stack:
        yield lambda *arguments, env=None: stack.enter_context(closing(ServerProcess(*arguments, env=env)))
