"""What a player makes is theirs: on a shared phone, on a second device, and in a saved copy."""

import gzip
import json
import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fifteentwo.coach.puzzles import puzzle
from tests.browser.deals import throw_two
from tests.browser.screens_device import AS_IOS
from tests.browser.test_device_formats import STORED
from tests.browser.test_device_records import follow, past_games, restore, saves
from tests.device.worker import ask
from tests.support.players import eventually, play_on
from tests.support.puzzles import SET, years_of_progress

READY = "Ready to play offline"
PASSWORD = "correct horse"
GAME = "a" * 24
STORE = "([key, value]) => { localStorage[key] = JSON.stringify(value); }"


def account(server, username):
    player = server.player()
    player.call("POST", "/api/me/account", username=username, password=PASSWORD)
    return player


def elsewhere(server, username):
    """The same account, in a session of its own."""
    session = server.player().call("POST", "/api/session", username=username, password=PASSWORD)
    return server.player(session=session)


def sign_in(me, username, password=PASSWORD):
    me.tap(me.page.get_by_role("button", name="You", exact=True))
    me.tap("Sign in")
    me.type("Username", username)
    me.type("Password", password)
    me.tap("Sign in")
    me.sees("You are signed in.")


def from_you(me, *taps):
    me.tap(me.page.get_by_role("button", name="You", exact=True))
    for each in taps:
        me.tap(each)


def games_of(player):
    return player.call("GET", "/api/me/games")["games"]


def progress_of(player):
    return player.call("GET", "/api/me/progress")["progress"]


def has_no_game(me):
    expect(me.page.locator(".start .primary")).to_contain_text(re.compile(r"^\s*Play"))


def test_a_shared_phone_holds_each_players_games_for_them(server, visit):
    alice, bob = account(server, "alice"), account(server, "bob")
    me = visit(server.url, player=(server, alice), on_device=True)
    me.sees(READY)
    server.stop()
    me.page.reload()
    from_you(me)
    me.sees("You are signed in as alice")
    me.tap("Close")
    me.play()
    me.next_step()
    for each in ("Menu", "Give up", "Yes, give up", "Home"):
        me.tap(each)
    me.play()
    me.next_step()
    table, hand = me.page.url, me.hand
    me.page.goto("about:blank")

    server.start()
    alice = elsewhere(server, "alice")
    alice.call("POST", "/api/me/password", old=PASSWORD, new="battery staple")
    players = server.sql("SELECT id FROM players")
    me.page.goto(table)
    me.sees("You are no longer signed in as alice")
    me.is_accessible()
    me.tap("Play as a guest")
    me.sees("not among yours")
    follow(me, "Home")
    has_no_game(me)
    assert server.sql("SELECT id FROM players") == players
    sign_in(me, "bob")
    me.page.goto(f"{server.url}/history")
    me.sees("once you have played")
    me.go_to("Play")
    has_no_game(me)
    assert games_of(bob) == []
    from_you(me, "Delete everything")
    me.type("Password", PASSWORD)
    me.tap("Yes, delete for good")
    me.sees("Everything about you is deleted")

    sign_in(me, "alice", "battery staple")
    eventually(lambda: me.page.evaluate("true") and len(games_of(alice)) == 1)
    me.tap("Continue your game")
    assert (me.next_step(), me.hand) == ("discard", hand)

    alice.call("POST", "/api/me/delete", password="battery staple")
    me.page.goto(server.url)
    me.sees("The account alice was deleted")
    stored = json.dumps(me.context.storage_state(indexed_db=True)["origins"])
    assert '"saved"' not in stored
    assert server.sql("SELECT player_id FROM results WHERE player_id IS NOT NULL") == []


def test_what_release_0_2_0_stored_opens_under_whoever_is_signed_in(server, visit):
    alice = account(server, "alice")
    kept = json.loads(gzip.decompress((STORED / "format-1.json.gz").read_bytes()))
    kept["stored"]["indexedDB"][0]["name"] = "fifteentwo /"
    daily = {"2026-02-13": {"cards": ["5H", "6H"], "late": False}}
    kept["stored"]["localStorage"].append({"name": "fifteentwo.daily", "value": json.dumps(daily)})
    drills = {"drills": [{"game": GAME, "event": 7, "due": "2026-02-14", "right": 1}], "games": [GAME]}
    kept["stored"]["localStorage"].append({"name": "fifteentwo.drills", "value": json.dumps(drills)})
    stored = {"cookies": [], "origins": [kept["stored"] | {"origin": server.url}]}
    me = visit(server.url, player=(server, alice), storage_state=stored)
    me.tap("Continue your game")
    assert (me.next_step(), me.hand) == ("play", kept["hand"])
    eventually(lambda: me.page.evaluate("true") and games_of(alice))
    assert progress_of(alice)["daily"] == daily
    assert progress_of(alice)["drills"] == {GAME: {"7": {"due": "2026-02-14", "right": 1, "tries": 1}}}
    me.page.goto(f"{server.url}/puzzles")
    me.sees("1 drill is due")
    me.page.goto(server.url)
    from_you(me, "Sign out")
    me.sees("You are signed out")
    has_no_game(me)


@pytest.mark.usefixtures("engine")
def test_the_daily_hand_follows_the_account_and_turns_over_at_midnight(server, visit):
    alice = account(server, "alice")
    phone, laptop = (
        visit("about:blank", player=(server, each), timezone_id="UTC")
        for each in (alice, elsewhere(server, "alice"))
    )
    for me in (phone, laptop):
        me.context.clock.set_system_time(datetime(2026, 2, 14, 23, tzinfo=UTC))
    phone.page.goto(f"{server.url}/daily")
    with phone.page.expect_response(lambda sent: sent.request.method == "PUT" and "progress" in sent.url):
        throw_two(phone)
    phone.sees("You are the first here")
    laptop.page.goto(f"{server.url}/daily")
    laptop.sees("That starts a streak")
    laptop.context.clock.set_system_time(datetime(2026, 2, 15, 0, 1, tzinfo=UTC))
    laptop.sees("Sunday 15 February")
    throw_two(laptop)
    laptop.sees("a streak of 2 days")

    phone.page.goto(server.url)
    from_you(phone, "Sign out")
    phone.sees("You are signed out")
    phone.page.goto(f"{server.url}/daily")
    phone.sees("Tap two cards")
    assert server.sql("SELECT player_id FROM daily_choices WHERE day = '2026-02-14'") == [(alice.id,)]

    throw_two(phone)
    phone.sees("How 2 players chose")
    phone.page.goto(server.url)
    from_you(phone, "Delete everything", "Yes, delete for good")
    phone.sees("Everything about you is deleted")
    phone.page.goto(f"{server.url}/daily")
    phone.sees("Tap two cards")


def test_two_devices_that_were_both_offline_merge_and_the_next_player_sees_none_of_it(server, visit):
    alice, (first, second) = account(server, "alice"), SET["counting"]["fifteens"][1][:2]
    done = {"day": "2026-02-14", "game": GAME}
    alone = {
        first: {"lessons": {"runs": "2026-02-15"}, "milestones": {"skunk": done}},
        second: {"lessons": {"runs": "2026-02-14", "go": "2026-02-14"}, "drills": {GAME: {"7": None}}},
    }
    phone, laptop = devices = [
        visit(f"{server.url}/puzzles/{id}", player=(server, each))
        for id, each in zip(alone, (alice, elsewhere(server, "alice")), strict=True)
    ]
    for me, (id, earlier) in zip(devices, alone.items(), strict=True):
        me.sees("Tap the number")
        me.page.wait_for_function("(id) => localStorage['fifteentwo / player']?.includes(id)", arg=alice.id)
        me.context.set_offline(True)
        me.page.evaluate(STORE, [f"fifteentwo / practice {alice.id}", earlier])
        me.say(puzzle(id).points)
        me.sees("You earn 2 stars")
    assert progress_of(alice)["puzzles"] == {}

    phone.context.set_offline(False)
    eventually(lambda: phone.page.evaluate("true") and first in progress_of(alice)["puzzles"])
    laptop.context.set_offline(False)
    eventually(lambda: laptop.page.evaluate("true") and second in progress_of(alice)["puzzles"])
    both = progress_of(alice)
    assert {part: both[part] for part in ("lessons", "drills", "milestones")} == alone[first] | alone[second]
    laptop.sees("4 ★")
    phone.page.goto(f"{server.url}/puzzles")
    phone.sees("4 stars")
    assert (
        phone.page.evaluate("(key) => JSON.parse(localStorage[key])", f"fifteentwo / practice {alice.id}")
        == both
    )

    from_you(phone, "Sign out")
    phone.sees("Try a puzzle")
    bob = account(server, "bob")
    sign_in(phone, "bob")
    phone.sees("Try a puzzle")
    assert not any(progress_of(bob).values())


def test_an_iphone_brings_years_of_progress_with_every_puzzle_done_to_its_home_screen(static_host, visit):
    def iphone(installed):
        me = visit("about:blank", save_data=False)
        me.context.add_init_script(AS_IOS % installed)
        me.context.grant_permissions(["clipboard-read", "clipboard-write"])
        me.page.goto(static_host.url)
        return me

    safari, key = iphone("false"), f"fifteentwo {urlsplit(static_host.url).path} practice"
    safari.page.evaluate(STORE, [key, everything := years_of_progress()])
    safari.page.reload()
    safari.tap("Install")
    safari.tap("Copy my games")
    safari.sees("Add to Home Screen")
    copied = safari.page.evaluate("navigator.clipboard.readText()")
    safari.page.close()

    app = iphone("true")
    app.sees("can come along")
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", copied)
    app.tap("Bring my games")
    app.sees("Your progress is back")
    assert json.loads(app.page.evaluate("(key) => localStorage[key]", key)) == everything
    app.page.goto(f"{static_host.url}#/puzzles/counting")
    app.sees("You have tried this one before")


def test_the_first_screen_follows_a_game_that_went_on_in_another_browser(server, visit):
    alice = account(server, "alice")
    table = alice.create("me", "bot:beginner", target=61)
    me = visit(f"{server.url}/t/{table}", player=(server, alice))
    me.next_step()
    me.page.goto("about:blank")
    scores = play_on(table, alice, until=lambda view: view["turn"] and view["scores"][0] > 10)["scores"]
    me.page.goto(server.url)
    me.sees(f"You {scores[0]}, Toivo {scores[1]}")
    play_on(table, alice)
    me.page.reload()
    has_no_game(me)


def test_a_copy_takes_all_from_a_server_to_a_site_and_back_to_a_new_player(server, static_host, visit):
    ann, ben = server.player("Ann"), server.player("Ben")
    table = ann.create("me", "open", target=61)
    ben.do(table, "join")
    play_on(table, ann, ben)
    eventually(lambda: ann.view(table) and not ann.home()["ended"])  # or the big button would show the end
    me = visit(f"{server.url}/daily", player=(server, ann))
    throw_two(me)
    me.page.goto(server.url)
    me.play()
    me.play_until("play")
    hand = me.hand
    me.page.goto(f"{server.url}/history")
    copy = saves(me, "Save a copy").read_text()

    for url, history in ((static_host.url, "#/history"), (server.url, "/history")):
        there = visit(url + history)
        restore(there, copy)
        there.sees(re.compile("1 game is restored.*unfinished game.*progress"))
        expect(past_games(there)).to_contain_text([re.compile(r"You \d+, Ben \d+")])
        copy = saves(there, "Save a copy").read_text()
        there.go_to("Play")
        there.tap("Continue your game")
        assert (there.next_step(), there.hand) == ("play", hand)
        there.page.close()


def test_two_copies_of_the_site_on_one_origin_keep_apart(static_host, visit):
    other = static_host.root / "other"
    other.symlink_to(static_host.folder)
    static_host.refused = "runtime/"
    me = visit(static_host.url)
    me.tap("Settings")
    me.choose("Four-colour deck")
    me.page.goto(static_host.url.replace("games/cribbage", "other"))
    me.tap("Settings")
    expect(me.page.get_by_label("Four-colour deck")).not_to_be_checked()


def test_a_copy_takes_no_game_from_another_device_and_revives_none_that_has_ended(server, visit):
    alice = account(server, "alice")
    me = visit(server.url, player=(server, alice))
    me.play()
    me.next_step()
    [theirs] = alice.home()["tables"]
    me.page.goto("about:blank")
    alice.move(theirs["id"])
    me.page.goto(server.url)
    me.tap("Start a new game")
    me.tap(re.compile("^Deal"))
    me.next_step()
    me.page.goto(f"{server.url}/history")
    copy = saves(me, "Save a copy").read_text()
    me.sees("An unfinished game is not in this copy")
    assert [table["id"] for table in alice.home()["tables"]] == [theirs["id"]]
    [saved] = json.loads(copy)["saved"]["tables"]

    [game] = ask("leave", saved=saved)["games"]
    alice.call("POST", "/api/me/games", **game["report"])
    other = visit(f"{server.url}/history", player=(server, alice))
    restore(other, copy)
    other.sees("here already")
