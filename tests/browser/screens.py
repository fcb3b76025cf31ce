"""A walk through every screen and sheet. Each walk yields the name of what is showing."""

import re

from playwright.sync_api import expect

from tests.browser.deals import HEELS, PERFECT, throw_two
from tests.samples import DATA
from tests.support.players import play_on
from tests.support.ratings import accounts, as_if_reviewed, matched

PARTNERS = "2C KC 4C 5C 6C / 2D QD 4D 5D 6D / 2H TH 4H 5H 6H / 2S 9S 8S 7S 6S / 3S"
AS_IOS = "Object.defineProperties(navigator, {standalone: {value: %s}, maxTouchPoints: {value: 5}})"
NO_ROOM = """() => {
  self.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
}"""
YOU = re.compile(r"^\s*You$")


def sheet(me, *buttons):
    """Opens one with these taps, and afterwards closes it with the browser's Back button."""
    address, depth = me.page.url, me.page.evaluate("history.state?.depth ?? 0")
    for button in buttons:
        me.tap(button)
    expect(me.page.locator("dialog[open]")).to_have_count(1)
    me.page.wait_for_function("(depth) => history.state?.depth === depth + 1", arg=depth)
    yield f"the sheet of {buttons[-1]}"
    me.page.go_back()
    expect(me.page.locator("dialog[open]")).to_have_count(0)
    assert me.page.url == address


def first_screen(server, me):
    me.page.goto(server.url)
    me.sees("Invite friends")
    yield "the first screen"
    for button in ("Change", "Invite friends", "Find a match", "Settings", YOU):
        yield from sheet(me, button)
    me.go_to("Study")
    me.sees("Finish a game")
    yield "Study"
    me.page.goto(f"{server.url}/nowhere")
    me.sees("There is no such page")
    yield "an unknown address"


def solo_table(server, me):
    server.rig(PARTNERS, dealer=3, scores=(110, 60))
    me.page.goto(server.url)
    me.tap("Change")
    me.choose("Partners")
    me.choose("Best of three")
    me.tap("Deal")
    me.next_step()
    me.page.goto(server.url)
    me.sees("Continue your game")
    yield "the first screen, with a game to continue"
    me.tap("Continue your game")
    me.next_step()
    yield from sheet(me, "Menu")
    for button in ("The game so far", "Check the deal", "Give up"):
        yield from sheet(me, "Menu", button)
    while (step := me.next_step()) != "end":
        yield step
        me.take(step)
    yield "the result"
    me.tap("Hint")
    me.sees("Ask for a hint when")
    yield "a toast"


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


def study(server, me):
    """After a game, so that there is a history."""
    me.page.goto(f"{server.url}/board")
    me.choose("Partners")
    yield "setting up the board"
    me.tap("Set up the board")
    yield "the board for real cards"
    yield from sheet(me, "More for")
    for _ in sheet(me, "Count a hand"):
        me.type("Four cards", "5H 5D 5C JS 5S")
        me.sees("29 points")
        yield "a hand of real cards, counted"
    me.page.goto(f"{server.url}/study")
    me.link("Review").wait_for()
    yield "Study, with a game"
    me.labelled("Open a saved game").set_input_files(DATA / "game-2.json")
    me.sees("Step through the game")
    yield "a review"
    me.tap("Step through the game")
    me.sees("Next")
    yield "its steps"
    me.page.go_back()
    me.sees("Step through the game")


def choices(server, me):
    me.page.goto(server.url)
    yield from sheet(me, "Can I play offline?")
    me.page.route("**/assets/Settings*", lambda route: route.abort())
    yield from sheet(me, "Settings")
    me.tap("Change")
    me.text("More choices").click()
    for choice in ("Muggins: count", "Lowball"):
        me.choose(choice)
        yield choice
    me.page.goto(f"{server.url}/board")
    me.tap("Set up the board")
    for _ in range(5):
        me.tap("More for")
        me.tap("29 for")
    me.sees("Next game")
    yield "the result on the board for real cards"


def account(server, me):
    me.page.goto(f"{server.url}/clubs")
    me.sees("from the first deal to the final")
    yield "the clubs"
    me.tap("I have one")
    yield "signing in"
    me.tap("I have forgotten")
    yield "recovering an account"
    me.tap(re.compile("^Close$"))
    me.tap("Choose a username")
    me.type("Username", "annabelle")
    me.type("Password", "fifteen two")
    me.tap("Create my account")
    me.sees("I have written it down")
    yield "a recovery code"
    me.page.goto(server.url)
    for task in ("Change your name", "Change your password", "Get a recovery code", "Delete everything"):
        yield from sheet(me, YOU, task)


def coached_game(server, me):
    """With every help that the coach gives, and then its review."""
    server.rig(PERFECT, dealer=1, scores=(105, 105))
    me.page.goto(server.url)
    me.tap("Settings")
    for setting in ("Mark par", "A quiet word", "Count my own hands"):
        me.choose(setting)
    yield "every setting"
    me.tap(re.compile("^Close$"))
    me.play()
    me.next_step()
    me.tap("Hint")
    me.page.locator(".suggested").first.wait_for()
    yield "a hint"
    me.discard("5 of clubs", "5 of diamonds")
    me.sees("A quiet word")
    yield "a quiet word"
    while (step := me.next_step()) != "end":
        yield step
        if step == "count":
            me.type("just give the total", "1")
            me.page.keyboard.press("Enter")
            me.labelled("just give the total").wait_for(state="hidden")
        else:
            me.take(step)
    yield "the result of a game"
    me.tap(me.link("Review"))
    me.sees("Luck and skill")
    yield "the review of a game"
    me.text("Details").click()
    yield "its ledger"
    me.page.locator("summary").last.click()
    me.tap("1, discard")
    me.sees("All the choices")
    yield "one of its decisions"


def muggins(server, me):
    server.rig(PERFECT, dealer=1, scores=(60, 105))
    table = (ann := server.player("Ann")).create("me", "bot:club", muggins=True)
    ann.move(table, "9C 9D")
    me.becomes(server, ann)
    me.page.goto(f"{server.url}/t/{table}")
    while (step := me.next_step()) not in ("discard", "end"):
        yield f"{step}, with muggins"
        me.take(step)
    for button in ("Menu", "The game so far", re.compile(" See$")):
        me.tap(button)
    expect(me.page.locator("dialog[open]")).to_have_count(2)
    yield "a count that is opened again"
    [game] = play_on(table, ann)["games"]
    me.page.goto(f"{server.url}/review/{game}")
    me.sees("Luck and skill")
    yield "the review of a game with muggins"
    [game] = play_on(ann.create("me", "bot:beginner", variant="lowball", scores=[115, 115]), ann)["games"]
    me.page.goto(f"{server.url}/review/{game}")
    yield from sheet(me, "Check the deal")


def nothing_due(server, me):
    """The end of a game of lowball, which makes no drills, on a day whose hand has been played."""
    me.page.goto(f"{server.url}/daily")
    throw_two(me)
    me.sees("You are the first here")
    server.rig(HEELS, dealer=1, scores=(100, 120))
    me.page.goto(server.url)
    me.tap("Change")
    me.text("More choices").click()
    me.choose("Lowball")
    me.tap("Deal")
    me.play_until("end")
    me.sees("Try a puzzle")
    yield "a result with nothing due"


def quick_pace(server, me):
    server.rig(PERFECT, dealer=1)
    me.page.goto(server.url)
    me.page.evaluate("localStorage['fifteentwo.finished'] = JSON.stringify({games: ['a', 'b', 'c']})")
    me.page.reload()
    me.play()
    me.sees("A quicker game?")
    yield "the offer of the quick pace"
    me.tap("Try Quick")
    me.play_until("show")
    yield "all the hands at once"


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
    me.page.reload()
    me.play_until("end")
    me.sees("Provisional rating")
    yield "the result of a rated game"
    me.page.goto(f"{server.url}/ratings")
    me.choose("Show my name")
    me.sees("(you)")
    yield "a rating"


def stranded_game(server, me):
    """An account's game from another browser, in one that has downloaded the game."""
    [ann] = accounts(server, 1)
    ann.create("me", "bot:club")
    me.becomes(server, ann)
    me.page.goto(server.url)
    yield from sheet(me, "Can I play offline?")


def on_the_device(site, me):
    """At a static site, which stops answering once the game has come."""
    site.hold("runtime/")
    me.page.goto(site.url)
    me.sees("Downloading")
    yield "the first screen, while the game downloads"
    me.play()
    me.sees("Getting the game ready")
    yield "waiting for the first deal"
    me.tap(re.compile("^Close$"))
    site.release()
    me.sees("Ready to play offline")
    yield from sheet(me, "Install")
    site.stop()
    me.page.reload()
    me.go_to("Clubs")
    me.sees("It will be kept on this device")
    yield "the clubs, on a static site"
    me.page.goto(f"{site.url}#/study/board?scores=112-106")
    me.tap("Play on from here")
    me.tap(re.compile("^Play$"))
    me.next_step()
    me.tap("Hint")
    me.page.locator(".suggested").first.wait_for()
    [worker] = me.page.workers
    worker.evaluate(NO_ROOM)
    me.discard()
    me.sees("This device has no room")
    yield "a game that cannot be saved"
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.put)")
    me.tap("Try again")
    me.text("This device has no room").wait_for(state="hidden")
    while (step := me.next_step()) != "end":
        yield f"{step}, on the device"
        me.take(step)
    me.tap(me.link("Review"))
    me.sees("Luck and skill")
    yield "a review on the device"
    me.page.goto(f"{site.url}#/history")
    me.sees("Spreadsheet")
    yield "the history on the device"
    me.page.goto(f"{site.url}#/t/device-none")
    me.sees("not among yours here")
    yield "a table that is not on the device"
    (site.folder / "sw.js").unlink()
    site.start()
    me.page.goto("about:blank")
    me.page.goto(site.url)
    yield from sheet(me, "What to do")


def on_an_iphone(site, me):
    """In its browser after a game, and then from its Home Screen. The download never comes."""
    site.refused = "runtime/"
    me.context.add_init_script(AS_IOS % "location.search === '?installed'")
    me.page.goto(site.url)
    me.play()
    me.sees("The game cannot start")
    yield "a download that has failed"
    me.page.evaluate("localStorage['fifteentwo.finished'] = JSON.stringify({games: ['a']})")
    me.page.reload()
    me.sees("may erase your games")
    yield "the steps for installing"
    me.page.goto(f"{site.url}?installed")
    me.page.evaluate("localStorage.clear()")
    me.page.reload()
    me.sees("Have you played before?")
    yield "bringing games from the browser"
    me.tap("I have no games")
    me.go_to("Progress")
    me.tap(me.link("Save or restore a copy"))
    me.tap(me.link("Save a copy"))
    me.sees("Your file is ready")
    yield "a file to save"
    site.refused = None
