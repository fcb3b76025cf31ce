"""From an iPhone's browser to its Home Screen app, which shares only the clipboard with it."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens_device import AS_IOS


@pytest.fixture
def iphone(visit):
    def iphone(url, *, installed, save_data=False):
        me = visit("about:blank", save_data=save_data, choices={"level": "beginner", "target": 61})
        me.context.add_init_script(AS_IOS % str(installed).lower())
        me.context.grant_permissions(["clipboard-read", "clipboard-write"])
        me.page.goto(url)
        return me

    return iphone


@pytest.mark.parametrize("host", ["static_host", "server"])
def test_after_a_first_game_the_player_is_led_to_install_and_their_games_come_along(request, iphone, host):
    url = request.getfixturevalue(host).url
    if host == "server":  # whose games stay on it, since the connection saves data
        request.getfixturevalue(host).rig(scores=(60, 60))
    me = iphone(url, installed=False, save_data=True)
    expect(me.button("Play against")).to_be_visible()
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    me.play()
    me.play_until("end")
    me.tap("Play again")
    me.sees("may erase your games")
    me.tap("Not now")
    me.next_step()
    hand = me.hand

    me.page.goto(url)
    me.sees("This browser may erase your games")
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    me.fits()
    me.tap("Install")
    me.tap("Copy my games")
    me.sees("Add to Home Screen")
    me.is_accessible()
    copied = me.page.evaluate("navigator.clipboard.readText()")

    app = iphone(url, installed=True)
    app.page.evaluate("navigator.clipboard.writeText('Milk and eggs')")
    app.sees("can come along")
    app.tap("Bring my games")
    app.sees("have not been copied yet")
    app.is_accessible()
    app.tap("Close")
    app.sees("Ready to play offline")
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", copied)
    app.tap("Bring my games")
    app.sees("can come along")
    app.tap("Bring my games")
    app.sees("1 game is restored")
    expect(app.button("Bring my games")).to_have_count(0)
    app.tap("Continue")
    assert (app.next_step(), app.hand) == ("discard", hand)


def test_a_newcomer_installs_with_nothing_to_copy_and_is_asked_once(iphone, static_host):
    me = iphone(static_host.url, installed=False)
    me.tap("Install")
    me.sees("Add to Home Screen")
    expect(me.page.get_by_text("my games")).to_have_count(0)

    app = iphone(static_host.url, installed=True)
    app.tap("I have no games to bring")
    app.page.reload()
    app.sees("Ready to play offline")
    expect(app.button("Bring my games")).to_have_count(0)
