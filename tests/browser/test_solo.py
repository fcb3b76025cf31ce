"""Whole games against the bots."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP


def table_of(person):
    return person.page.url.split("/t/")[1].split("#")[0]


@pytest.mark.parametrize(
    ("size", "company", "scores"),
    [
        ("Two players", ["Toivo"], None),
        ("Three players", ["Toivo", "Aino"], (80, 80, 80)),
        ("Partners", ["Toivo", "Aino", "Lena"], (70, 70)),
    ],
)
def test_a_game_on_a_phone_never_scrolls_and_ends_on_the_servers_score(server, visit, size, company, scores):
    server.rig(scores=scores, dealer=len(company))  # on my right, so that I cut
    me = visit(server.url)
    me.tap("Change")
    me.choose(size)
    me.tap("Deal")
    me.next_step()
    for name in company:
        expect(me.page.get_by_role("group", name=name)).to_be_visible()
    checked = set()

    def check(step):
        me.fits()
        if step not in checked:
            checked.add(step)
            me.is_accessible()

    me.play_until("end", check)
    view = me.context.request.get(f"{server.url}/api/tables/{table_of(me)}").json()
    assert (view["status"], max(view["scores"])) == ("finished", 121)
    assert me.scores == view["scores"]
    assert checked == {"discard", "cut", "play", "show", "end"}


def test_a_game_by_keyboard_alone(server, visit):
    server.rig(scores=(70, 70))
    me = visit(server.url, viewport=DESKTOP, color_scheme="dark")
    keys = me.page.keyboard
    expect(me.button("Play against Toivo")).to_be_focused()
    me.is_accessible()
    keys.press("Enter")
    checked = set()
    while (step := me.next_step()) != "end":
        if step not in checked:
            checked.add(step)
            me.fits()
            me.is_accessible()
        if step == "discard":
            for key in ["Space", "ArrowRight", "Space", *["Tab"] * 5]:
                keys.press(key)
        keys.press("Enter")
    assert max(me.scores) == 121
    finished = me.page.url
    keys.press("Enter")
    expect(me.page).not_to_have_url(finished)
    assert me.next_step() == "discard"


def test_a_series_keeps_its_tally_and_pauses_between_games(server, visit):
    server.rig(scores=(120, 120))
    me = visit(server.url, choices={"series": "unlimited"})
    me.play()
    me.play_until("end")
    me.sees("Games won")
    me.fits()
    me.tap("Next game")
    expect(me.cards).to_have_count(6)
    expect(me.page.get_by_role("img", name="games won: 1")).to_be_visible()
    me.play_until("end")
    me.tap("End the series")
    me.tap("Yes, end it")
    me.sees("You ended the series")


def test_giving_up_asks_first(server, visit):
    me = visit(server.url)
    me.play()
    me.next_step()
    for answer in ("Keep playing", "Yes, give up"):
        assert me.next_step() == "discard"
        me.tap("Menu")
        me.tap("Give up")
        me.tap(answer)
    me.sees("This game has no winner")
    me.tap("Home")
    me.sees("against Toivo")
