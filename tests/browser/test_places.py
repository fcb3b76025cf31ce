"""The bar of five places, and addresses that lead nowhere."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE

PLACES = {"Learn": "/learn", "Study": "/study", "Clubs": "/clubs", "Progress": "/progress", "Play": "/"}


def is_in(me, place):
    expect(me.places.locator("[aria-current]")).to_have_text([place])


def test_each_place_is_one_tap_away_except_at_a_table_and_back_retraces_the_way(server, visit):
    me = visit(server.url)
    for place, path in PLACES.items():
        me.go_to(place)
        is_in(me, place)
        me.go_to(place)  # which must add nothing to go back through
        assert me.page.url == server.url + path
        expect(me.page.get_by_role("heading", level=1)).to_have_text("Fifteen Two" if path == "/" else place)
        bar = me.places.bounding_box()
        assert bar["y"] + bar["height"] == PHONE["height"]
        me.is_accessible()
    for place in ("Progress", "Clubs", "Study", "Learn", "Play"):
        me.page.go_back()
        is_in(me, place)
    me.page.set_viewport_size(DESKTOP)
    assert me.places.bounding_box()["y"] == 0
    me.play()
    me.next_step()
    expect(me.places).to_have_count(0)


def test_an_older_address_opens_within_its_place_and_an_unknown_one_says_so(server, visit):
    me = visit("about:blank")
    for path, place in {
        "/index.html": "Play",
        "/board": "Play",
        "/history).": "Progress",
        "/learn/scoring": "Learn",
        "/study": "Study",
    }.items():
        me.page.goto(server.url + path)
        is_in(me, place)
        expect(me.page.get_by_role("heading", level=1)).not_to_contain_text("no such")
    me.page.goto(server.url + "/daily")
    me.sees("Today’s hand")
    me.tap(me.link("Learn"))  # a table has no bar, but a way back to its place
    is_in(me, "Learn")
    for path in ("/nowhere", "/study/nothing", "/learn/nothing", "/ärger"):
        me.page.goto(server.url + path)
        me.sees("There is no such page")
    me.tap(me.link("Go to the first screen"))
    is_in(me, "Play")


def test_online_clubs_say_that_they_need_a_connection_and_go_on_when_it_is_back(server, visit):
    me = visit(f"{server.url}/clubs")
    me.sees("Choose a username")
    me.context.set_offline(True)
    me.sees("Online clubs need a connection")
    me.sees("It will be kept on this device")
    me.context.set_offline(False)
    me.sees("Choose a username")


def test_a_static_site_says_where_its_clubs_are_and_knows_an_unknown_address(static_host, visit):
    static_host.publish(club="https://club.example.org/")
    static_host.refused = "runtime/"
    me = visit(f"{static_host.url}#/night/abc")
    is_in(me, "Clubs")
    expect(me.link("Open the clubs online")).to_have_attribute("href", "https://club.example.org/clubs")
    me.page.goto(f"{static_host.url}#/nowhere")
    me.sees("There is no such page")
