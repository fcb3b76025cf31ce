"""Walks through games between people online, in the manner of screens.py."""

from tests.browser.deals import PERFECT
from tests.browser.screens import sheet
from tests.support.players import play_on
from tests.support.ratings import accounts, as_if_reviewed, matched


def with_friends(server, me):
    me.page.goto(server.url)
    me.tap("Invite friends")
    me.choose("Two players")
    me.type("Your name", "Annabelle")
    me.tap("Make the table")
    me.sees("Copy the link")
    yield "the waiting room"
    for button in ("Chat", "Change browser"):
        yield from sheet(me, button)
    server.player("Grandmother Wilhelmina").do(me.page.url.split("/t/")[1].split("#")[0], "join")
    yield me.next_step()
    yield from sheet(me, "Chat")
    me.page.goto(server.url)
    me.sees("Back to your table")
    yield "the first screen, with games to go back to"
    me.page.goto(f"{server.url}/t/{server.player('Bartholomew').create('me', 'open', 'open')}")
    me.sees("Bartholomew")
    yield "an invitation"


def between_people(server, me):
    server.rig(PERFECT, dealer=1, scores=(100, 60))
    table, ann, ben = server.table(over_days=True)
    me.page.goto(f"{server.url}/t/{table}")
    me.sees("This table is full")
    yield "a full table"
    me.page.goto(f"{server.url}/t/none")
    me.sees("There is no such table")
    yield "no table"
    me.page.goto(
        server.url + ann.call("PUT", f"/api/tables/{table}/watching", allowed=True)["watching"]["path"]
    )
    me.sees("You are watching")
    yield "watching"
    yield from sheet(me, "Menu")
    watching = me.page.url
    me.page.goto(f"{server.url}/watch/none")
    me.sees("There is no game to watch")
    yield "nothing to watch"
    me.becomes(server, ann)
    me.page.goto(f"{server.url}/t/{table}")
    me.next_step()
    me.discard("9 of clubs", "9 of diamonds")
    me.sees("You can close this page")
    yield "waiting, over days"
    ben.do(table, "chat", text="121!")
    me.page.locator("#unread").wait_for()
    yield "a new message"
    yield from sheet(me, "Alert me")
    for item in ("Watchers", "Your tally", "Leave the table"):
        yield from sheet(me, "Menu", item)
    for button in ("Menu", "Watchers", "QR code"):
        me.tap(button)
    me.sees("Scan to watch")
    yield "a QR code"
    me.page.reload()
    me.sees("You can close this page")
    server.stop()
    me.sees("The connection is lost")
    yield "a lost connection"
    server.start()
    play_on(table, ann, ben)
    me.page.goto(watching)
    me.sees("Play a game yourself")
    yield "the end of a game that was watched"
    ben.call("POST", f"/api/tables/{ben.create('me', 'open')}/invitations", player=ann.id)
    me.page.goto(server.url)
    me.sees("invites you")
    yield "the first screen, with an invitation"
    me.page.goto(f"{server.url}/t/{ann.create('me', 'open')}")
    me.sees("Send the invitation")
    yield "a waiting room that others can reach"


def rated_match(server, me):
    server.rig(scores=(120, 120))
    ann, ben = accounts(server, 2)
    me.becomes(server, ann)
    me.page.goto(server.url)
    me.tap("Find a match")
    me.tap("Look for players")
    me.sees("The game starts by itself")
    yield "looking for players"
    ben.call("POST", "/api/queue", players=2)
    me.sees("to come to the table")
    yield "waiting for a stranger"
    yield from sheet(me, "Menu", "Leave the table")
    ben.do(ben.call("GET", "/api/queue")["table"], "leave")
    me.sees("called off")
    yield "a match that was called off"
    me.page.goto("about:blank")
    table, *people = matched(ann, ben)
    me.page.goto(f"{server.url}/t/{table}")
    me.tap("Menu")
    me.tap("Leave the table")
    me.sees("leaving counts as a loss")
    yield "leaving a rated match"
    play_on(table, *people)
    as_if_reviewed(server)
    me.page.wait_for_function("() => !history.state?.depth")  # the sheet's closing would cut a reload short
    me.page.reload()
    me.play_until("end")
    me.sees("Provisional rating")
    yield "the result of a rated game"
    me.page.goto(f"{server.url}/ratings")
    me.choose("Show my name")
    me.sees("(you)")
    yield "a rating"
