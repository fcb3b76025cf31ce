import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driven import DrivenPerson
from tests.browser.drivers import Firefox, WebKit
from tests.browser.person import Person

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A name for loopback that a browser does not trust, as it does not trust a home network.
PLAIN_HTTP = ["--host-resolver-rules=MAP cribbage.test 127.0.0.1", "--no-proxy-server"]
# Python's pages close before it would pay to optimise any but the hottest WebAssembly.
SHORT_LIVED = ["--js-flags=--wasm-tiering-budget=2000000000"]

expect.set_options(timeout=45_000)


def chromium():
    names = (
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


def while_no_other_loop_is_needed(fixture_name, config):
    """Playwright holds the thread's event loop, so among other tests it is started anew for each module."""
    return "session" if config.getoption("markexpr") == "in_browser" else "module"


@pytest.fixture(scope=while_no_other_loop_is_needed)
def browser():
    program = chromium()
    if program is None:
        pytest.skip("Chromium is not on the PATH: install it, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET + PLAIN_HTTP + SHORT_LIVED)


@pytest.fixture
def visit(browser):
    """Opens an address as a new person, in a browser context of their own."""
    people = []

    def visit(url, player=None, person=Person, **options):
        """`player` is a server and one of its API players, for a browser that is already that player."""
        people.append(person(browser, **options))
        if player:
            people[-1].becomes(*player)
        people[-1].page.goto(url)
        return people[-1]

    yield visit
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
def drive(request, tmp_path_factory):
    """As `visit`, for one person: the test runs in Firefox, and again in WebKit."""
    if reason := request.param.why_missing():
        pytest.skip(reason)
    people = []
    with closing(request.param(tmp_path_factory.mktemp("profile"))) as driver:

        def drive(url, **options):
            people.append(DrivenPerson(driver, url, **options))
            return people[-1]

        yield drive
        assert [error for person in people for error in person.errors] == []
