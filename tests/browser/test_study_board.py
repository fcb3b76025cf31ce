"""The study board, by finger and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import coach, tap_cards, type_cards
from tests.browser.deals import OPTION
from tests.browser.person import DESKTOP

pytestmark = pytest.mark.usefixtures("engine")


def is_at(me, query):
    expect(me.page).to_have_url(re.compile(rf"/study/board\?{re.escape(query)}$"))


def test_a_whole_deal_is_tapped_in_without_scrolling_and_reviewed(server, visit):
    me = visit(f"{server.url}/study/board", has_touch=True)

    def own(*names):
        for name in names:
            me.cards.and_(me.labelled(name)).tap()
        return len(names)

    me.button("You deal").tap()
    taps = 1 + tap_cards(me, "4H 5D 6C JS KD 9C")
    expect(coach(me).locator(OPTION)).to_have_count(15)
    me.is_accessible()
    nine = me.cards.and_(me.labelled("9 of clubs"))
    place = nine.bounding_box()["x"]
    taps += own("6 of clubs")
    expect(me.cards).to_have_count(5)
    assert nine.bounding_box()["x"] == place, "no card slides under the finger in mid-throw"
    taps += own("9 of clubs") + tap_cards(me, "5S")
    for mine, theirs in ("4 of hearts", "TH"), ("jack of", "7D"), ("5 of diamonds", "KS"), ("king of", "3D"):
        taps += own(mine) + tap_cards(me, theirs)
    taps += tap_cards(me, "2C 3C")
    me.sees("That is the whole deal")
    assert (taps, me.page.evaluate("scrollY")) == (33, 0)

    expect(coach(me).get_by_role("heading", level=2)).to_contain_text("better choice")
    expect(coach(me)).to_contain_text("Your hand: 11 points")
    assert me.scores == [2 + 11, 5 + 6 + 2]
    me.is_accessible()
    me.tap(coach(me).get_by_role("button", name=re.compile("Thrown.*costing")).first)
    expect(coach(me).get_by_role("heading", level=2)).to_have_accessible_name(re.compile("^Best: throw 9 of"))
    expect(coach(me).locator("tr[aria-current=true]")).to_have_count(1)
    me.sees("only what you could see")

    for _ in ("the throw", "the lead"):
        me.tap("Step on")
    me.sees("speaking to your opponent")

    me.page.goto(f"{server.url}/study/board?hands=4H5D6CJS-TH7DKS3D&starter=5S")
    me.tap(me.page.get_by_role("group", name="Opponent’s hand").get_by_role("button", name="7 of diamonds"))
    expect(me.page).to_have_url(re.compile("laid=7D$"))


def test_lines_are_tried_kept_and_shared(server, visit):
    old = "calculators/plays?hand=7C+2D+4S+KH&starter=9C&laid=8H&scores=60,70"
    me = visit(f"{server.url}/{old}", viewport=DESKTOP)
    is_at(me, "scores=60-70&hands=7C2D4SKH&starter=9C&laid=8H")
    me.tap(coach(me).get_by_role("button", name="7 of clubs", expanded=False))
    me.sees("The chance of a reply that scores")
    me.tap("Lay 7 of clubs")
    me.sees("What does your opponent lay?")
    me.page.keyboard.type("7c")
    expect(me.page.get_by_role("alert").filter(has_text="on the board already")).to_be_visible()
    me.page.keyboard.type("d")
    me.sees("Best: lay")
    assert me.scores == [62, 72]
    for key in ("ArrowLeft", "ArrowLeft", "k"):
        me.page.keyboard.press(key)
    lines = me.page.get_by_role("list", name="Your lines").get_by_role("listitem")
    expect(lines).to_have_count(2)

    me.tap("The game and the score")
    me.page.get_by_role("spinbutton", name="You").fill("119")
    deliver = me.hold_answer("**/api/board?*")  # the sheet is closed before the scores are answered
    me.choose("Game points")
    me.page.go_back()
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    deliver()
    expect(me.page).to_have_url(re.compile("stakes=game-points&scores=119-70"))
    expect(lines).to_have_count(0)  # the fifteen now wins, and nothing can follow it
    me.page.keyboard.press("Backspace")
    me.page.keyboard.press("Backspace")
    expect(lines).to_have_count(2)
    friend = visit(me.shares("Share").split()[-1])
    friend.tap(friend.page.get_by_role("list", name="Your lines").get_by_role("button").first)
    friend.sees("Best: lay")
    assert friend.scores == [62, 72]


def test_a_hand_is_counted_and_a_bad_address_says_what_is_wrong(server, visit):
    me = visit(f"{server.url}/calculators/count", has_touch=True)
    tap_cards(me, "2H 4H 6H 8H TS")
    me.sees("4 points")
    me.choose("It is a crib")
    me.sees("no flush in the crib")
    me.page.reload()
    me.sees("0 points")
    me.tap("Clear")
    expect(me.text("0 points")).to_be_hidden()
    me.tap("Take back a card")
    me.sees("0 points")
    me.tap("Clear")
    for rank in "78":
        me.double_tap(me.page.get_by_role("button", name=rank, exact=True))
    me.sees("12 points")
    type_cards(me, "2 8s and 2 7s")
    me.sees("can be read two ways")
    expect(me.labelled("Or type the cards")).to_have_value("2 8s and 2 7s")
    me.is_accessible()

    me.page.goto(f"{server.url}/study/board?hands=55555")
    me.sees("A deck has four fives")
    tap_cards(me, "AS")
    is_at(me, "hands=AS")
