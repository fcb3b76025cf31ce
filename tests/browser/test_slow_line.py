"""Answers that come late, after the player has gone on, and files that never come."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP
from tests.support.nights import new_night, organiser

NAMES = "Names, one on each line"


def type_on(me, field, button, address, first, then):
    """Sends one text, and types another before the answer comes."""
    me.type(field, first)
    deliver = me.hold_answer(address)
    me.tap(button)
    me.type(field, then)
    deliver()
    expect(me.button(button)).to_have_attribute("aria-busy", "false")


def test_a_late_answer_closes_no_sheet_that_was_opened_since(server, visit):
    me = visit(server.url)
    me.play()
    me.next_step()
    deliver = me.hold_answer("**/leave")
    for button in ("Menu", "Give up", "Yes, give up"):
        me.tap(button)
    me.sees("no winner")
    me.tap("Menu")
    deliver()
    me.tap("Check the deal")
    me.sees("every card you saw")


def test_the_study_boards_sheet_stays_open_when_an_answer_to_its_last_opening_comes(server, visit):
    me = visit(f"{server.url}/study/board")
    me.tap("The game and the score")
    me.page.get_by_role("spinbutton", name="You").fill("119")
    deliver = me.hold_answer("**/api/board?*")
    for button in ("Done", "Close", "The game and the score"):
        me.tap(button)
    deliver()
    me.page.wait_for_url("**scores=119*")
    me.choose("Game points")
    me.page.wait_for_url("**stakes=game-points*")


def test_a_message_that_is_typed_while_the_last_is_on_its_way_is_kept(server, visit):
    table, ann, _ = server.table()
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    me.tap("Chat")
    type_on(me, "Your message", "Send", "**/chat", first="Hello", then="Your crib")
    expect(me.labelled("Your message")).to_have_value("Your crib")


def test_a_name_that_is_typed_while_the_last_is_being_added_is_kept(server, visit):
    olive = organiser(server)
    me = visit(server.url + new_night(olive).replace("/api/nights", "/night"), player=(server, olive))
    type_on(me, "Someone new", "Add them", "**/players", first="Ann", then="Ben")
    expect(me.labelled("Someone new")).to_have_value("Ben")

    me.page.goto(f"{server.url}/members/{olive.club}")
    type_on(me, NAMES, "Add to the members", "**/members", first="Cat \nDan", then="Cat \nDan\nMary ")
    expect(me.labelled(NAMES)).to_have_value("Mary ")


def test_an_older_list_of_members_does_not_hide_those_added_since(server, visit):
    olive = organiser(server)
    olive.call("POST", f"/api/clubs/{olive.club}/members", names=["Ann"])
    me = visit(f"{server.url}/members/{olive.club}", player=(server, olive))
    me.tap("Change Ann")
    deliver = me.hold_answer(f"**/api/clubs/{olive.club}")
    me.tap("Close")
    me.type(NAMES, "Ben")
    me.tap("Add to the members")
    me.sees("2 members")
    deliver()
    me.tap("Change Ben")


def test_a_game_is_known_to_need_the_server_though_an_older_list_of_games_comes_after_it(server, visit):
    ann = server.player()
    me = visit(server.url, player=(server, ann))
    me.sees("Invite friends")
    deliver = me.hold_answer("**/api/home")
    with me.page.expect_request("**/api/home"):
        me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.play()
    me.next_step()
    deliver()
    [table] = ann.call("GET", "/api/home")["tables"]
    assert me.page.evaluate("JSON.parse(localStorage['fifteentwo / on-server']).tables") == [table["id"]]


def test_a_part_of_the_table_that_did_not_arrive_is_one_tap_away(server, visit):
    me = visit(server.url)
    me.page.route("**/assets/afterCut*", lambda route: route.abort())
    me.play()
    me.next_step()
    hand = me.hand
    me.tap("Menu")
    me.sees("This did not arrive")
    me.page.unroute("**/assets/afterCut*")
    with me.page.expect_event("load"):
        me.tap("Reload")
    assert (me.next_step(), me.hand) == ("discard", hand)
    me.tap("Menu")
    expect(me.button("How to play")).to_be_visible()


def test_a_log_that_did_not_arrive_is_one_tap_away(server, visit):
    me = visit(server.url, viewport=DESKTOP)
    me.page.route("**/assets/Log*", lambda route: route.abort())
    me.play()
    me.next_step()
    me.sees("Check the connection")
    me.page.unroute("**/assets/Log*")
    with me.page.expect_event("load"):
        me.tap("Reload")
    me.sees("Deal 1")
