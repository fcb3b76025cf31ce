import re

from playwright.sync_api import expect

from tests.support.players import play_on
from tests.support.ratings import accounts, as_if_reviewed, matched, rating_of


def test_a_rated_game_ends_with_a_word_and_shows_in_the_chart_and_the_leaderboard(server, visit):
    server.rig(scores=(120, 120))
    table, ann, ben = matched(*accounts(server, 2))
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    me.next_step()
    me.tap("Menu")
    me.tap("Leave the table")
    me.sees("leaving counts as a loss")
    me.tap("Keep playing")
    play_on(table, ann, ben)
    me.page.reload()
    me.play_until()
    rating = rating_of(ann)["rating"]
    me.sees(f"Provisional rating: {rating}")
    me.fits()
    me.tap("Home")
    me.tap(re.compile(r"^\s*You$"))
    me.tap(me.page.get_by_role("link", name="Your ratings"))
    expect(me.page.get_by_role("img", name=f"oldest first: 1500, {rating}")).to_be_visible()
    me.sees("Nobody is listed yet")
    me.choose("Show my name and ratings here")
    expect(me.page.get_by_role("row", name="(you)")).to_contain_text(f"{rating}?")
    me.is_accessible()
    me.choose("Partners")
    me.page.reload()
    me.sees("You have no partners rating yet")
    expect(me.page.get_by_role("switch")).to_be_checked()


def test_a_guest_finds_their_level_under_history(server, visit):
    server.rig(scores=(120, 120))
    ann = server.player()
    play_on(ann.create("me", "bot:beginner"), ann)
    server.sql("DELETE FROM outbox")
    me = visit(f"{server.url}/history", player=(server, ann))
    me.tap(me.page.get_by_role("link", name="Ratings"))
    me.sees("you need an account")
    me.sees("Reviewing 1 game")
    as_if_reviewed(server)
    me.sees("In every 100 decisions you give away 40% of a win")
    me.sees("That is only a first guess")
    me.is_accessible()
