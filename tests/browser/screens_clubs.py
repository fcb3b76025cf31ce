"""A walk through a club's nights, members, paper cards and play-offs, in the manner of screens.py."""

from playwright.sync_api import expect

from tests.browser.screens import sheet
from tests.support.nights import new_night, organiser


def club_night(server, me):
    """As its organiser, who plays too."""
    olive, other = organiser(server), server.player("Grandmother Wilhelmina")
    night = new_night(olive, olive, other)
    me.becomes(server, olive)
    olive.call("PUT", f"{night}/rounds/1")
    olive.call("PUT", f"{night}/games/0/ruling", after=0, winner=1, losers_score=80)
    olive.call("PUT", f"{night}/rounds/2")
    me.page.goto(server.url + night.replace("/api/nights", "/night"))
    me.sees("Waiting for 1 game")
    yield "a club night"
    for button in ("I won", "Enter for", "Night’s settings"):
        yield from sheet(me, button)
    me.tap(me.link("The club"))
    me.sees("Under way")
    yield "a club"
    yield from sheet(me, "Start a night")


def whole_night(server, me):
    """As a player, and then as its organiser."""
    olive, ann, ben = organiser(server), server.player("Ann"), server.player("Ben")
    night = new_night(olive, ben, rounds=1)
    address = server.url + night.replace("/api/nights", "/night")
    me.page.goto(f"{server.url}/night/none")
    me.sees("No such night")
    yield "no night"
    me.becomes(server, ann)
    me.page.goto(address)
    expect(me.labelled("Your name")).to_have_value("Ann")
    yield "joining a night"
    me.tap("Join the night")
    me.sees("You are in")
    for button in ("Invite someone", "Joined by the wrong name?", "Leave the night"):
        yield from sheet(me, button)
    olive.call("PUT", f"{night}/rounds/1")
    me.page.reload()
    me.tap("I won")
    me.type("’s score", "88")
    me.context.set_offline(True)
    me.tap("Send the result")
    me.sees("It is kept on this phone")
    yield "a result that waits for a signal"
    olive.call("PUT", f"{night}/games/0/ruling", after=0, winner=0, losers_score=80)
    me.context.set_offline(False)
    me.sees("A result was not taken")
    yield "a result that was refused"
    me.tap("OK")
    me.becomes(server, olive)
    me.page.goto(address)
    me.choose("Players")
    yield "a night's players"
    yield from sheet(me, "Change Ann")
    me.choose("Games")
    yield from sheet(me, "Correct")
    me.tap("Finish the night")
    me.sees("The night is finished")
    yield "a night that is finished"
    for page, words in (("Large screen", "Spread"), ("Sheet to print", "Back to the night")):
        me.tap(me.link(page))
        me.sees(words)
        yield page
        me.page.go_back()
    me.tap(me.link("See the season"))
    for button in ("Add a past night", "Club’s settings"):
        yield from sheet(me, button)


def paper_night(server, me):
    """As its organiser, who plays too."""
    olive = organiser(server)
    me.becomes(server, olive)
    me.page.goto(f"{server.url}/members/{olive.club}")
    me.type("Names, one on each line", "Ann\nBen\nGrandmother Wilhelmina")
    me.tap("Add to the members")
    me.sees("3 members")
    yield "a club's members"
    yield from sheet(me, "Change Ann")
    night = new_night(olive, olive, rotation=True, rounds=1)
    me.page.goto(server.url + night.replace("/api/nights", "/night"))
    for name in ("Ann", "Ben", "Grandmother Wilhelmina"):
        me.page.get_by_role("checkbox", name=name).check()
    me.button("Draw the seats for 4").wait_for()
    yield "ticking who has come"
    me.tap("Draw the seats for 4")
    yield from sheet(me, "Change who is playing")
    me.tap(me.link("Print the seating and cards"))
    me.sees("Board for game")
    yield "the seating and cards"
    me.page.go_back()
    me.tap(me.link("Type in the cards"))
    me.page.locator("tbody input").first.focus()
    me.page.keyboard.type("1\n2\n3\n4\n")
    me.sees("2 to check")
    yield "cards that disagree"
    for game in olive.call("GET", night)["games"]:
        ruling = {"after": 0, "winner": game["players"][0], "losers_score": 100 + game["number"]}
        olive.call("PUT", f"{night}/games/{game['number']}/ruling", **ruling)
    me.tap(me.link("The night"))
    yield from sheet(me, "Start the play-offs")
    olive.call("PUT", f"{night}/playoffs", qualifiers=4, best_of=1)
    seen = olive.call("GET", night)
    [game] = [each for each in seen["games"][-2:] if seen["me"] not in each["players"]]
    ruling = {"after": 0, "winner": game["players"][0], "losers_score": 100}
    olive.call("PUT", f"{night}/games/{game['number']}/ruling", **ruling)
    me.page.reload()
    me.sees("Cut for the first deal")
    me.page.locator(".bracket .won").wait_for()
    yield "play-offs"
    yield from sheet(me, "Enter for")
    me.page.get_by_role("radio", name=me.words("Games")).check()
    me.tap("The round before")
    me.tap("Correct")
    me.page.locator("dialog input[type=radio]:not(:checked)").check()
    me.page.locator("dialog input[inputmode]").fill("100")
    me.tap("Save the correction")
    me.sees("Undo what followed?")
    yield "a correction that unwinds"
    me.tap("Yes, correct it")


def on_a_device(site, me):
    me.page.goto(f"{site.url}#/clubs")
    me.type("The club’s name", "Lakeside Peggers")
    me.tap("Start the club")
    me.sees("This club is kept on this device")
    yield "a club on a device"
    for button in ("Move it online", "Start a night"):
        yield from sheet(me, button)
