"""The Progress place, and what is said at the end of a game."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.deals import PERFECT, seated
from tests.progress.test_skill import LEVEL_SKILLS
from tests.support.players import eventually, play_on
from tests.support.ratings import accounts, as_if_reviewed

BEGINNER = json.loads(LEVEL_SKILLS.read_text(encoding="utf-8"))["beginner"]


def well_done(me):
    return me.page.get_by_role("region", name="The result").locator(".well-done p:not(.room)")


@pytest.mark.usefixtures("engine")
def test_a_game_ends_with_its_milestone_and_then_its_skill_while_no_button_moves(server, visit):
    me = seated(server, visit, PERFECT, scores=(105, 105))
    held = []
    me.page.route("**/praise", lambda route: held.append(route), times=1)
    me.discard("9 of clubs", "9 of diamonds")
    me.page.route("**/rivals", lambda route: held.append(route), times=1)
    me.play_until("end")
    again = me.button("Play again")
    eventually(lambda: again.bounding_box() and len(held) > 1)
    place = again.bounding_box()
    for route in held:
        route.continue_()
    me.sees("All time:")
    expect(well_done(me)).to_have_text(["29 Milestone: The perfect 29", re.compile(r"\d")])
    assert again.bounding_box() == place
    me.fits()
    me.is_accessible()
    [(skill,)] = server.sql("SELECT skill FROM results WHERE bot IS NULL")
    assert (f"Skill {skill}." in well_done(me).last.inner_text()) == (skill >= BEGINNER)

    me.tap("Home")
    me.go_to("Progress")
    expect(me.page.get_by_role("region", name="Your skill")).to_contain_text(f"{skill} out of 100")
    me.tap(me.link("of 22"))
    me.tap(me.link("The perfect 29"))
    expect(me.page.get_by_role("region", name="Your skill in this game")).to_contain_text(
        f"{skill} out of 100"
    )


def test_a_milestone_of_an_earlier_game_is_not_news_and_follows_the_account(server, visit):
    [ann] = accounts(server, 1)
    for _ in range(2):
        server.rig(PERFECT, dealer=1, scores=(105, 105))
        table = ann.create("me", "bot:club")
        ann.move(table, "9C 9D")
        play_on(table, ann)
    server.sql("UPDATE results SET hinted = true")  # so that no review is waited for
    first = ann.call("GET", "/api/me/games")["games"][1]["id"]
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    me.play_until("end")
    expect(well_done(me).first).to_have_text("You counted a hand of 29.")
    kept = eventually(
        lambda: me.page.title() and ann.call("GET", "/api/me/progress")["progress"]["milestones"]
    )
    assert kept["hand-29"]["game"] == first
    me.tap("Home")
    me.sees("You counted a hand of 29.")


def test_statistics_go_by_the_players_own_calendar_and_their_address_holds_the_choice(server, visit):
    server.rig(scores=(120, 120))
    ann = server.player()
    # In Auckland, 14 March 2026 began at 11:00 UTC on the 13th.
    for level, day, hour in [("club", 13, 10), ("club", 13, 11), ("beginner", 14, 10), ("club", 14, 11)]:
        [game] = play_on(ann.create("me", f"bot:{level}"), ann)["games"]
        ended = datetime(2026, 3, day, hour, 30, tzinfo=UTC).timestamp()
        server.sql("UPDATE results SET ended = :ended WHERE game_id = :game", ended=ended, game=game)
    as_if_reviewed(server)
    me = visit(
        f"{server.url}/progress/statistics?from=never", player=(server, ann), timezone_id="Pacific/Auckland"
    )
    me.sees(re.compile(r"You have won \d of 4"))
    me.labelled("When").select_option("dates")
    for field in ("First day", "Last day"):
        me.type(field, "2026-03-14")
    me.sees(re.compile(r"You have won \d of 2"))
    me.page.get_by_role("combobox", name="Against").select_option("club")
    me.sees(re.compile(r"You have won \d of 1"))
    me.page.reload()
    me.sees(re.compile(r"You have won \d of 1"))
    me.labelled("When").select_option("today")
    me.sees("You have no such games")


def test_a_stacked_deck_is_said_to_be_unusual(server, visit):
    ann = server.player()
    for _ in range(5):
        server.rig("2C 3D 7H 8S QC KD / 5C 5D 5H 5S 9C 9D / AS", dealer=0)
        ann.do(ann.create("me", "bot:club"), "leave")
    me = visit(f"{server.url}/progress/cards", player=(server, ann))
    me.sees("Your opponents have had unusually many fives.")
    me.page.goto(f"{server.url}/progress/nonsense")
    me.sees("There is no such page")
