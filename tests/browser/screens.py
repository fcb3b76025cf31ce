"""Walks through the first screen, the table and their sheets. Each yields the name of what is showing."""

import re

from playwright.sync_api import expect

from tests.browser.deals import HEELS, PERFECT, throw_two
from tests.samples import DATA
from tests.support.players import play_on

PARTNERS = "2C KC 4C 5C 6C / 2D QD 4D 5D 6D / 2H TH 4H 5H 6H / 2S 9S 8S 7S 6S / 3S"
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
