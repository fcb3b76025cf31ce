"""After a game: its review, the history, and records from elsewhere."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import OPTION, PERFECT, seated
from tests.browser.person import DESKTOP, on_both_screens
from tests.device.worker import Solo
from tests.samples import DATA, sample_game
from tests.support.players import play_on

pytestmark = pytest.mark.usefixtures("engine")
YOU = re.compile(r"\byour?\b", re.I)
# In quotation marks, the coach speaks to whoever made the choice.
UNQUOTED = """(main) =>
  [...main.querySelectorAll('q')].reduce((text, q) => text.replace(q.textContent, ''), main.textContent)"""


@on_both_screens
def test_a_review_opens_on_its_lesson_which_leads_to_the_study_board(server, visit, viewport):
    me = seated(server, visit, PERFECT, scores=(105, 105), viewport=viewport)
    dealt = me.hand
    me.discard("5 of clubs", "5 of diamonds")
    me.play_until("end")
    me.page.get_by_role("link", name="Review").click()
    lesson = me.page.get_by_role("region", name="Lesson:")
    expect(lesson).to_contain_text(re.compile("You threw.*wins more often", re.S))
    expect(lesson.get_by_role("group", name="Your hand").get_by_role("img")).to_have_count(6)
    expect(me.page.get_by_role("row", name="At the start")).to_be_hidden()
    costliest = me.page.get_by_role("list", name="decisions that mattered").get_by_role("listitem").first
    expect(costliest).to_contain_text("Deal 1: You threw")
    expect(costliest).to_contain_text(re.compile(r"costing \d+\.\d%"))
    me.is_accessible()
    assert me.page.evaluate("document.documentElement.scrollWidth") == viewport["width"]

    board = lesson.get_by_role("link").get_attribute("href")
    me.text("All your").click()
    first = me.button("1, discard")
    first.scroll_into_view_if_needed()
    scrolled = me.page.evaluate("scrollY")
    me.tap(first)
    assert me.link("Study it").get_attribute("href") == board
    me.fits()
    me.is_accessible()
    me.tap("All the choices")
    expect(me.page.locator(OPTION)).to_have_count(15)
    for _ in ("the sheet", "the stepper"):
        me.page.go_back()
    if viewport != DESKTOP:
        assert scrolled > 0
        me.page.wait_for_function("(scrolled) => scrollY === scrolled", arg=scrolled)

    me.tap(first)
    me.tap(me.link("Study it"))
    expect(me.button("Step on")).to_be_enabled()
    me.tap(re.compile("^Review$"))
    me.sees("All the choices")  # the step that was left
    me.page.go_back()
    me.tap(lesson.get_by_role("link"))
    me.tap("Play on from here")
    me.tap(re.compile("^Play$"))
    assert (me.next_step(), me.scores, me.hand) == ("discard", [105, 105], dealt)

    me.page.goto(f"{server.url}/history")
    expect(me.page.get_by_role("list", name="Past games").get_by_role("listitem")).to_have_count(1)
    me.sees(re.compile(r"skill \d+"))
    me.is_accessible()
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name="Save a copy").click()
    assert json.loads(download.value.path().read_text())["start"] == [105, 105]


@pytest.mark.parametrize("players", [3, 4])
def test_an_uploaded_game_is_shared_by_link_and_stepped_through_to_its_end(server, visit, players):
    me = visit(f"{server.url}/study")
    me.page.get_by_label("Open a saved game").set_input_files(DATA / f"game-{players}.json")
    expect(me.page.get_by_role("heading", name="Luck and skill")).to_be_visible()
    for name in (re.compile("Lesson:|Fine point:"), "Well done:"):
        box = me.page.get_by_role("region", name=name).bounding_box()
        assert box["y"] + box["height"] <= me.places.bounding_box()["y"], "it is within the first screen"
    friend = visit(me.page.url)
    friend.tap("Step through the game")
    friend.page.get_by_label("Deal", exact=True).select_option(index=len(sample_game(players)["deals"]) - 1)
    while friend.button("Next").is_visible():
        friend.fits()
        friend.page.keyboard.press("ArrowRight")
    assert friend.scores == sample_game(players)["result"]["scores"]


def test_back_from_one_game_of_a_file_returns_to_its_place_in_the_list(server, visit):
    me = visit(f"{server.url}/study")
    me.page.get_by_label("Open a saved game").set_input_files(DATA / "endings.jsonl")
    games = me.page.get_by_role("list", name="Games in the file")
    expect(games).to_contain_text(re.compile("Player 1, Toivo: 90 to 121.*Unfinished", re.S))
    last = games.get_by_role("link").last
    for back in (me.page.go_back, lambda: me.tap(me.link("Games"))):
        me.tap(last)
        me.sees("Step through the game")
        me.page.reload()
        me.sees("Step through the game")
        back()
        expect(last).to_be_focused()
        expect(last).to_be_in_viewport()


def test_a_shared_review_keeps_its_seat_and_does_not_call_a_friend_you(server, visit):
    server.rig(PERFECT, dealer=0, scores=(110, 110))
    table, ann, ben = server.table(2)
    [game] = play_on(table, ann, ben)["games"]
    me = visit(f"{server.url}/review/{game}", player=(server, ben))
    me.sees("Your skill in this game")
    link = me.shares("Share").split()[-1]
    me.sees("only this computer can open the link")

    friend = visit(link, viewport=DESKTOP)
    friend.sees("Ben’s skill in this game")
    assert not YOU.search(friend.page.get_by_role("main").evaluate(UNQUOTED))
    friend.page.get_by_role("radio", name="Ann").check()
    friend.page.reload()
    friend.sees("Ann’s skill in this game")
    friend.tap("Step through the game")
    friend.sees("Ann deals, so it is Ann’s crib")
    friend.page.reload()
    friend.sees("Ann deals, so it is Ann’s crib")
    expect(friend.page.get_by_role("main")).not_to_contain_text(YOU)


def test_whoever_signs_out_on_their_review_does_not_leave_it_on_the_screen(server, visit):
    ann = server.player()
    ann.call("POST", "/api/me/account", username="ann", password="correct horse")
    server.rig(PERFECT, dealer=0, scores=(120, 120))
    [game] = play_on(ann.create("me", "bot:club"), ann)["games"]
    me = visit(f"{server.url}/review/{game}", player=(server, ann))
    me.sees("Your skill in this game")
    me.tap(re.compile("^You$"))
    me.tap("Sign out")
    me.sees("Finish a game, and the coach")


def test_games_and_reviews_stored_by_the_first_release_still_open(database_path, make_server, visit):
    release = DATA / "releases/0.1.0"
    database_path.write_bytes(gzip.decompress((release / "sqlite.db.gz").read_bytes()))
    kept = json.loads(gzip.decompress((release / "sqlite.json.gz").read_bytes()))
    server = make_server()
    me = visit(f"{server.url}/history", player=(server, server.player(session=kept["session"])))
    games = me.page.get_by_role("list", name="Past games").get_by_role("listitem")
    expect(games.first).to_contain_text(re.compile("You gave up.*Against the club level", re.S))
    expect(games.last).to_contain_text(re.compile(r"Game to 61.*mistake", re.S))
    me.tap(me.link("Statistics"))
    expect(me.page.get_by_role("link", name="Review", exact=True).nth(1)).to_be_visible()  # both of one game
    me.page.go_back()
    games.last.get_by_role("link").click()
    me.text("Details").click()
    expect(me.page.get_by_role("row", name=re.compile("^In the replies"))).to_contain_text(re.compile(r"\d"))
    expect(me.page.get_by_role("main")).not_to_contain_text(re.compile("NaN|undefined|null"))


def test_a_game_that_the_coach_does_not_cover_has_its_own_statistics_and_page(server, visit):
    ann = server.player()
    for variant in ("lowball", "seven-card"):
        [game] = Solo("me", "bot:beginner", variant=variant).play().games
        ann.call("POST", "/api/me/games", **game["report"])
    me = visit(f"{server.url}/history?variant=five-card", player=(server, ann))
    me.sees("of 1 at seven-card")
    me.labelled("Kind of game").select_option("lowball")
    me.sees("of 1 at lowball")
    me.page.reload()
    me.sees("of 1 at lowball")
    expect(me.page.get_by_role("main")).not_to_contain_text(re.compile("xpert|Best hands|go through"))

    me.go_to("Progress")
    me.page.get_by_role("link", name="Review").first.click()
    me.sees("The coach does not cover seven-card")
    me.tap("Check the deal")
    me.sees("Checked: every card")
    me.page.go_back()
    me.tap("Step through the game")
    assert len(me.hand) == 7


def test_a_damaged_record_is_refused_with_the_deal_and_the_cause(server, visit):
    record = sample_game(2)
    record["deals"][2]["plays"][0] = "AS"
    me = visit(f"{server.url}/study")
    file = {
        "name": "game.json",
        "mimeType": "application/json",
        "buffer": json.dumps(record).encode("utf-16"),
    }
    me.page.get_by_label("Open a saved game").set_input_files(file)
    me.sees("eal 3: Play 1 (AS): Player 1 does not hold AS")
