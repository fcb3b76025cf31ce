"""A night with its organiser at a desktop, and its players on phones."""

import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, play_together
from tests.browser.screens_sheets import give
from tests.support.nights import new_night, organiser


def look(*people):
    """As when a phone is taken out of a pocket, which is sooner than the page would look by itself."""
    for person in people:
        person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def link(person, name):
    person.tap(person.page.get_by_role("link", name=name))


def enter(person, winner, score):
    person.tap(winner)
    person.type(re.compile("score"), score)
    person.tap("Send the result")


def test_a_night_on_real_boards_from_a_new_club_to_its_season(server, visit):
    olive = visit(server.url, viewport=DESKTOP)
    olive.go_to("Clubs")
    olive.tap("Choose a username")
    olive.type("Username", "olive")
    olive.type("Password", "fifteen two")
    olive.tap("Create my account")
    olive.sees("Your recovery code")
    olive.tap("Close")
    olive.type("The club’s name", "Lakeside Peggers")
    olive.tap("Start the club")
    olive.tap("Start a night")
    olive.type("Games for each player", "2")
    olive.tap("Start the night")
    olive.sees("Bring the players in")

    ann, ben = phones = [visit(olive.page.url) for _ in range(2)]
    for person, name in zip(phones, ("Ann", "Ben"), strict=True):
        person.type("Your name", name)
        person.tap("Join the night")
        person.sees(f"You are in, {name}")
    look(olive)
    olive.tap("Start round 1 with 2 players")
    olive.sees("Waiting for 1 game")
    look(ann)
    ann.sees("against Ben")
    ann.is_accessible()

    ann.context.set_offline(True)
    enter(ann, "I won", "121")
    ann.sees("from 0 to 120")
    ann.type("Ben’s score", "88")
    ann.tap("Send the result")
    ann.sees("It is kept on this phone")
    ann.page.close()
    ann.context.set_offline(False)
    ann.page = ann.context.new_page()
    ann.page.goto(server.url)
    link(ann, "Back to your club night")
    ann.sees("Now Ben confirms it")
    look(ben)
    ben.tap("Yes, that is right")
    ben.sees("Ann won, 121 to 88")

    look(olive)
    olive.tap("Start round 2")
    olive.sees("Waiting for 1 game")
    look(ann, ben)
    enter(ann, "Ben won", "110")
    ann.sees("Now Ben confirms it")
    look(ben)
    ben.tap("No, it was different")
    ben.type("Ann’s score", "101")
    ben.tap("Send the result")
    ben.sees("the organiser will settle it")
    look(olive)
    olive.tap("Settle for")
    olive.sees("Ben said: Ben won, 121 to 101")
    olive.type("Ann’s score", "105")
    olive.tap("Save the result")
    olive.tap("Finish the night")
    olive.sees("The night is finished")
    olive.is_accessible()
    look(ann)
    ann.sees("You came 1st")
    expect(ann.page.get_by_role("row", name="1 Ann")).to_have_text(re.compile(r"1\s+Ann\s*3\s*1\s*\+17"))

    for page, words in (("Large screen", "+17"), ("Sheet to print", "v 2")):
        link(olive, page)
        olive.sees(words)
        olive.page.go_back()
    link(olive, "See the season")
    expect(olive.page.get_by_label("The season").get_by_role("row")).to_have_count(3)
    olive.tap("Add a past night")
    for score, words in ((121, "Row 2: 121 to 121 has two winners"), (99, "Which spelling is right?")):
        if score == 99:
            olive.tap("Choose another file or day")
        give(olive, f"Round;Player;Score;Opponent;Opponent score\n1;ann;121;René;{score}".encode("mac_roman"))
        olive.sees(words)
    expect(olive.button("Keep this night")).to_have_count(0)
    olive.choose("René")
    olive.sees("New to the club")
    olive.page.get_by_role("row", name="René").wait_for()
    olive.tap("Keep this night")
    olive.sees("Choose whether this replaces the night that is already here.")
    olive.choose("Both count toward the season")
    olive.tap("Keep this night")
    olive.sees("The night is finished")
    olive.page.get_by_role("row", name="René").wait_for()


def test_an_online_night_leads_to_the_table_and_back(server, visit):
    server.rig(scores=(118, 118))
    olive, people = organiser(server), [server.player(name) for name in ("Ann", "Ben")]
    night = new_night(olive, *people, online=True, watchers=True)
    olive.call("PUT", f"{night}/rounds/1")
    address = server.url + night.replace("/api/nights", "/night")
    phones = [visit(address, (server, person), settings={"quick": True}) for person in people]
    watcher = visit(address)
    link(watcher, "Watch")
    watcher.sees("Ben")
    for phone in phones:
        link(phone, "Go to your table")
    play_together(phones)
    link(phones[0], "Back to the club night")
    phones[0].sees(re.compile(r"won, 121 to 1(18|19|20)"))


def test_a_game_against_someone_who_never_came_is_awarded_and_the_table_says_so(server, visit):
    olive, (ann, ben) = organiser(server), [server.player(name) for name in ("Ann", "Ben")]
    night = new_night(olive, ann, ben, online=True)
    address = server.url + night.replace("/api/nights", "/night")
    phone = visit(address, (server, ann))
    phone.sees("You are in, Ann")
    phone.page.evaluate("void (navigator.vibrate = () => (window.buzzed = true))")
    olive.call("PUT", f"{night}/rounds/1")
    link(phone, "Go to your table")
    assert phone.page.evaluate("window.buzzed")
    visit(address, (server, olive)).sees("Ben has not come to the table")
    olive.call("PUT", f"{night}/games/0/ruling", after=0, kind="awarded", winner=0)
    phone.sees("It has been awarded to you.")
    expect(phone.page.get_by_text("no winner")).to_have_count(0)
    link(phone, "Back to the club night")
    phone.sees("Awarded to you")


def test_the_big_screen_cuts_no_name_short(server, visit):
    olive = organiser(server)
    names = ["Margaret Thompson", "Wilhelmina Vanderhoeven-Mortensen", *(f"Player {n}" for n in range(34))]
    night = new_night(olive, *map(server.player, ["Ann", "Ben"]))
    for name in names:
        olive.call("POST", f"{night}/players", name=name)
    olive.call("PUT", f"{night}/rounds/1")
    wall = visit(server.url + night.replace("/api/nights", "/standings")).page
    wall.set_viewport_size({"width": 1920, "height": 1080})
    expect(wall.locator("table")).to_have_count(3)
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"
    assert wall.locator("tbody th, tbody th *").evaluate_all(cut) == []
    assert wall.evaluate("document.documentElement.scrollHeight") <= 1080

    night = new_night(olive, *map(server.player, ["Ann", "Ben"]), rounds=1)
    for number, (step, terms) in enumerate([("rounds/1", {}), ("playoffs", {"best_of": 1})]):
        olive.call("PUT", f"{night}/{step}", **terms)
        olive.call("PUT", f"{night}/games/{number}/ruling", after=0, winner=0, losers_score=99)
    olive.call("PATCH", f"{night}/players/0", name=names[1])
    wall.set_viewport_size(PHONE)
    wall.goto(server.url + night.replace("/api/nights", "/standings"))
    wall.get_by_text("won the play-offs").wait_for()
    assert wall.get_by_role("heading", level=1).bounding_box()["height"] < 100
