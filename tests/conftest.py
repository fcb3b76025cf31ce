"""Servers, databases and a browser for any test to use. Each is imported only when a test asks for it."""

import asyncio
from contextlib import ExitStack, closing
from importlib import import_module

import pytest

from tests import made_up


def pytest_configure(config):
    made_up.install()
    config.addinivalue_line("markers", "both_databases: run on SQLite and again on PostgreSQL")
    config.addinivalue_line("markers", "sqlite: run on SQLite alone, in a module that runs on both")
    config.addinivalue_line("markers", "postgres: run on PostgreSQL alone")


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    if "database_url" in metafunc.fixturenames and marked("both_databases") and not marked("sqlite"):
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres, why_missing

    if reason := why_missing():
        pytest.skip(reason)
    with closing(Postgres()) as running:
        yield running


def while_no_other_loop_is_needed(fixture_name, config):
    """Playwright holds the thread's event loop, so among other tests it is started anew for each module."""
    return "session" if config.getoption("markexpr") == "in_browser" else "module"


@pytest.fixture(scope=while_no_other_loop_is_needed)
def browser():
    from playwright.sync_api import sync_playwright

    from tests.support.chromium import PLAIN_HTTP, QUIET, SHORT_LIVED, chromium

    program = chromium()
    if program is None:
        pytest.skip("Chromium is not on the PATH: install it, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET + PLAIN_HTTP + SHORT_LIVED)


@pytest.fixture(scope="session")
def engine():
    """Loads the engine beforehand, so that none of a test's patience goes on that."""
    import_module("fifteentwo.engine.model").shipped(2)


@pytest.fixture
def stalled_reviews(monkeypatch):
    """Servers in this process queue reviews, and never begin one."""

    async def never(self):
        await asyncio.Future()

    monkeypatch.setattr("fifteentwo.server.analysis.reviews.Reviews.run", never)


@pytest.fixture
def database_path(tmp_path):
    return tmp_path / "club.db"


@pytest.fixture
def database_url(request, database_path):
    """A new database, as `--db` takes it."""
    if getattr(request, "param", None) == "postgres" or request.node.get_closest_marker("postgres"):
        return request.getfixturevalue("postgres").new_schema()
    return str(database_path)


@pytest.fixture
def make_server(database_url):
    """Starts a real server. Keywords: those of `Server`, and any field of `Timings`."""
    from tests.support.servers import Server

    with ExitStack() as stack:
        yield lambda db=database_url, **options: stack.enter_context(closing(Server(db, **options)))


@pytest.fixture
def server(make_server):
    return make_server()


@pytest.fixture
def static_host(tmp_path):
    """The static site, served under a sub-path."""
    from tests.support.static_host import StaticHost

    with closing(StaticHost(tmp_path / "www")) as host:
        yield host


@pytest.fixture
def push_service(tmp_path, monkeypatch):
    """Servers in this process trust its certificate."""
    from tests.support.push_service import PushService

    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with closing(PushService(tmp_path / "authority.pem")) as service:
        yield service


@pytest.fixture
def run_server():
    """Starts the `fifteentwo` command with these arguments, in a process of its own."""
    from tests.support.servers import ServerProcess

    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(closing(ServerProcess(*arguments, **options)))
