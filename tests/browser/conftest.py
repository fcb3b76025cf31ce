from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driven import DrivenPerson
from tests.browser.drivers import Firefox, WebKit
from tests.browser.person import Person

expect.set_options(timeout=45_000)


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
