"""Whose a seat is, and what people are called."""

from playwright.sync_api import expect

from tests.support.players import play_on

PASSWORD = "fifteen two"


def sign_in(person, username):
    person.tap("Sign in")
    person.type("Username", username)
    person.type("Password", PASSWORD)
    person.tap("Sign in")


def test_an_accounts_seat_has_no_key_in_its_address_and_is_reached_by_signing_in(server, visit):
    table, ann, _ = server.table()
    phone = visit(f"{server.url}/t/{table}", player=(server, ann))
    phone.page.wait_for_url("**key=*")
    as_a_guest = phone.page.url
    ann.call("POST", "/api/me/account", username="ann", password=PASSWORD)
    phone.page.reload()
    phone.page.wait_for_url(f"**/{table}")

    laptop = visit(as_a_guest)
    laptop.tap("Play here as Ann")
    laptop.sees("Sign in to take your seat")
    sign_in(laptop, "ann")
    assert laptop.next_step() == "discard"
    laptop.page.wait_for_url(f"**/{table}")

    change = {"old": PASSWORD, "new": PASSWORD}
    assert laptop.context.request.post(f"{server.url}/api/me/password", data=change).ok
    phone.sees("You have been signed out")
    sign_in(phone, "ann")
    assert (phone.next_step(), phone.hand) == ("discard", laptop.hand)


def test_a_deleted_name_goes_from_pages_that_are_open(server, visit):
    table, ann, ben = server.table()
    ben.do(table, "chat", text="Call me Ben")
    ben.do(table, "leave")
    address = f"{server.url}/t/{table}"
    at_table, at_rematch = (visit(address, player=(server, ann)) for _ in range(2))
    at_rematch.tap("Rematch")
    at_rematch.sees("You have asked Ben")
    at_table.tap("Chat")
    at_table.sees("Call me Ben")
    ben.call("POST", "/api/me/delete", password=None)
    for person in (at_table, at_rematch):
        expect(person.page.locator("body")).not_to_contain_text("Ben")
        assert "Ben" not in person.page.evaluate("JSON.stringify([history.state, localStorage])")
        assert "Ben" not in person.page.content()


def test_chat_keeps_its_authors_through_a_change_of_seats_and_the_start_of_the_game(server, visit):
    ann, ben, cat = (server.player(name) for name in ("Ann", "Ben", "Cat"))
    table = ann.create("me", "open", "open")
    ben.do(table, "join", seat=1)
    ben.do(table, "chat", text="I will move over")
    ben.do(table, "join", seat=2)
    cat.do(table, "join", seat=1)
    cat.do(table, "chat", text="Thanks")
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    expect(me.button("Chat")).to_have_accessible_description("new message")
    me.tap("Chat")
    said = me.page.get_by_role("list", name="What was said").get_by_role("listitem")
    expect(said).to_have_text(["Cat: Thanks", "Ben: I will move over"])
    me.tap("Close")
    expect(me.button("Chat")).to_have_accessible_description("")


def test_the_name_forms_refuse_you_and_spaces(server, visit):
    me = visit(server.url)
    for opening, button in ((["Invite friends"], "Make the table"), (["You", "Change your name"], "Save")):
        for label in opening:
            me.tap(me.page.get_by_role("button", name=label, exact=True))
        for name, word in (("   ", "Please type a name"), ("yOU", "Please choose another name")):
            me.page.get_by_role("textbox", name="Your name").fill(name)
            me.tap(button)
            me.sees(word)
        me.tap("Close")
    assert server.sql("SELECT name FROM players") == []


def test_the_longest_names_are_given_whole_and_still_fit(server, visit):
    names = ["Wilhelmina Featherstonehaugh", "Maximilian-Bartholomew von Hohenzollern", "W" * 40]
    me, *others = (server.player(name) for name in ["Ann", *names])
    long_counts = "2C 3C 9D KC AC / 4C 4D 5C 6C 6D / 7C 7D 8C 8D 9C / 4H 4S 5H 6H 6S / 5S"
    server.rig(long_counts, dealer=3, scores=(0, 0))
    table = me.create("me", "open", "open", "open")
    for other in others:
        other.do(table, "join")
    person = visit(f"{server.url}/t/{table}", player=(server, me))
    person.next_step()
    expect(person.page.get_by_role("group", name=names[0], exact=True)).to_be_visible()
    person.fits()
    person.discard()
    person.sees("to discard")
    person.fits()
    play_on(table, me, *others, until=lambda view: view["dealer"] == 0)
    for _ in range(5):
        assert person.catch_up() == "show"
        person.fits()
        person.take("show")
