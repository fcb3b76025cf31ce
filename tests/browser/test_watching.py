"""Letting someone watch, from the host's switch to the result."""

from playwright.sync_api import expect

from tests.browser.deals import CARD, PERFECT
from tests.support.players import play_on


def test_a_watcher_with_no_name_sees_a_game_to_its_end_without_a_tap_until_sent_away(server, visit):
    server.rig(PERFECT, dealer=1, scores=(100, 60))
    table, ann, ben = server.table()
    host = visit(f"{server.url}/t/{table}", player=(server, ann))
    host.tap("Menu")
    host.tap("Let people watch")
    host.choose("Let people watch")
    link = host.shares("Copy the watch link")
    assert table not in link

    watcher = visit(link)
    watcher.sees("Waiting for Ann and Ben to discard")
    expect(watcher.page.get_by_role("img", name="holds 6 cards")).to_have_count(2)
    expect(watcher.page.get_by_label(CARD)).to_have_count(0)
    watcher.fits()
    watcher.is_accessible()
    host.sees("1 person is watching")
    host.tap("Close")
    expect(host.button("Menu")).to_have_accessible_description("1 watching")
    host.fits()

    ann.move(table, "9C 9D")
    watcher.sees("Waiting for Ben to discard")
    watcher.page.reload()
    expect(watcher.page.get_by_role("img", name="holds 4 cards")).to_have_count(1)
    last = play_on(table, ann, ben)
    watcher.sees("Ann’s hand won it, with a count of 29")
    assert (watcher.scores, watcher.context.cookies()) == (last["scores"], [])

    host.tap("Menu")
    host.tap("Watchers: 1")
    switch = host.page.get_by_label("Let people watch")
    switch.click()
    host.sees("Watching is turned off.")
    expect(switch).to_have_count(0)  # the match is over, so it cannot be turned on again
    watcher.sees("Watching has been turned off")
    watcher.page.reload()
    watcher.sees("There is no game to watch here")
