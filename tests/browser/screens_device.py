"""Walks through games and copies on the device, in the manner of screens.py."""

import re

from tests.browser.screens import sheet
from tests.support.ratings import accounts

AS_IOS = "Object.defineProperties(navigator, {standalone: {value: %s}, maxTouchPoints: {value: 5}})"
NO_ROOM = """() => {
  self.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
}"""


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
