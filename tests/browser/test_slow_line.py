"""Answers that come late, after the player has gone on, and files that never come."""

from playwright.sync_api import expect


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
