"""People at one table, each in a browser context of their own."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.person import play_together
from tests.support.servers import command

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
NAMES = ["Ann", "Ben", "Cat", "Dan"]


def invitation_from(host, name="Ann"):
    host.tap("Invite friends")
    host.type("Your name", name)
    host.is_accessible()
    host.tap("Make the table")
    host.tap("Copy the link")
    return host.page.evaluate("navigator.clipboard.readText()")


def guest_at(visit, link, name):
    guest = visit(link)
    guest.type("Your name", name)
    guest.fits()
    guest.tap("Take a seat")
    expect(guest.page.get_by_label("Your name")).to_be_hidden()
    return guest


def two_friends(server, visit, **choices):
    ann = visit(server.url, choices=choices, **CLIPBOARD)
    link = invitation_from(ann)
    ben = guest_at(visit, link, "Ben")
    assert (ann.next_step(), ben.next_step()) == ("discard", "discard")
    return ann, ben, link


def at_a_table(server, visit):
    """The table, Ann as a program knows her, and the two pages. She keeps in touch while time is wound on."""
    table, *players = server.table()
    ann, ben = (visit(f"{server.url}/t/{table}", player=(server, player)) for player in players)
    assert (ann.next_step(), ben.next_step()) == ("discard", "discard")
    return table, players[0], ann, ben


@pytest.mark.parametrize(("players", "scores"), [(2, None), (3, (40, 40, 40)), (4, (30, 30))])
def test_invited_friends_play_a_game_and_agree_on_the_score(server, visit, players, scores):
    server.rig(scores=scores)
    host = visit(server.url, choices={"players": players, "target": 61}, **CLIPBOARD)
    link = invitation_from(host)
    host.sees("only this computer can open the game")
    host.fits()
    host.is_accessible()
    people = [host, *(guest_at(visit, link, name) for name in NAMES[1:players])]
    if players > 2:
        people[1].sees("Waiting for Ann to start")
        host.tap("Start the game")
    play_together(people)
    assert max(host.scores) == 61
    assert all(person.scores == host.scores for person in people)


def test_people_pick_their_partners_and_the_host_adds_bots(server, visit):
    ann = visit(server.url, choices={"players": 4}, **CLIPBOARD)
    ben = guest_at(visit, invitation_from(ann), "Ben")
    ben.tap(ben.page.get_by_role("button", name="Sit here").first)
    expect(ann.page.get_by_role("listitem").nth(1)).to_contain_text("Ben")
    for remaining, name in ((1, "Toivo"), (0, "Lena")):
        ann.tap("Add computer")
        ann.choose(name)
        ann.tap(f"Give {name} the seat")
        expect(ann.page.get_by_role("button", name="Add computer")).to_have_count(remaining)
    ann.tap("Start the game")
    expect(ben.page.get_by_role("group", name="Ann")).to_contain_text("partner")
    expect(ben.page.get_by_role("group", name="Lena")).to_contain_text("computer")
    ben.fits()


def test_strangers_are_matched_for_a_best_of_three_and_a_rematch(server, visit):
    server.rig(scores=(105, 105))
    people = [visit(server.url), visit(server.url)]
    for person, name in zip(people, NAMES, strict=False):
        person.tap("Find a match")
        person.type("Your name", name)
        person.choose("Best of three")
        person.tap("Look for players")
    ann, ben = people
    play_together(people)
    while ann.button("Next game").is_visible():
        ann.tap("Next game")
        ann.sees("Waiting for Ben")
        ben.tap("Next game")
        for person in people:
            expect(person.cards).to_have_count(6)
        play_together(people)
    ben.sees("the series")
    ben.fits()
    ann.tap("Rematch")
    ben.sees("Ann would like a rematch")
    ben.tap("Rematch")
    for person in people:
        expect(person.cards).to_have_count(6)


def test_whoever_asks_for_a_rematch_hears_that_it_was_declined(server, visit):
    table, ann, ben = server.table()
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    me.next_step()
    ben.do(table, "leave")
    me.tap("Rematch")
    me.sees("You have asked Ben")
    ben.call("DELETE", f"/api/tables/{ben.view(table)['rematch']['table']}/invitations")
    me.sees("Ben said no to the rematch")
    me.fits()


def test_a_search_can_be_cancelled_and_after_a_while_offers_a_bot(make_server, visit):
    server = make_server(bot_offer=1)
    me = visit(server.url, choices={"players": 3})
    me.tap("Find a match")
    me.type("Your name", "Ann")
    me.tap("Look for players")
    me.tap("Cancel")
    me.tap("Find a match")
    me.tap("Look for players")
    me.sees("Nobody else has come yet")
    server.player("Ben").call("POST", "/api/queue", players=3)
    me.sees("2 of 3 here")
    expect(me.page.get_by_text("Nobody")).to_be_hidden()
    me.tap("Play the computer instead")
    assert me.next_step() == "discard"
    expect(me.page.get_by_role("group", name="Toivo")).to_contain_text("computer")


def test_a_phone_that_went_offline_comes_back_by_itself_and_misses_nothing(make_server, visit):
    server = make_server(grace=600, tick=0.05)
    table, present, ann, ben = at_a_table(server, visit)
    ben.context.set_offline(True)
    ben.sees("The connection is lost")
    ann.discard()
    server.pass_time(16, table, present)
    ann.sees("Ben lost the connection")
    ann.tap("Wait longer")
    expect(ann.page.get_by_role("timer")).to_have_text(re.compile(r"^6[0-5]\d seconds"))
    ann.fits()
    ben.context.set_offline(False)
    expect(ann.page.get_by_role("timer")).to_be_hidden()
    expect(ben.page.get_by_role("group", name="Ann").get_by_role("img", name="holds 4")).to_be_visible()
    play_together([ann, ben], "show")
    assert ann.scores == ben.scores


def test_a_move_made_as_the_network_drops_brings_the_banner_with_the_time_left(server, visit):
    table, ann, _ = server.matched_table()
    me, dropped = visit(server.url, player=(server, ann)), []

    def relay(page_side):
        page_side.connect_to_server().on_message(lambda message: dropped or page_side.send(message))

    me.page.route_web_socket("**/live*", relay)
    me.page.goto(f"{server.url}/t/{table}")
    me.next_step()
    dropped.append(True)  # silently: the browser gives no word of it
    me.page.route("**/moves", lambda request: request.abort())
    me.discard()
    me.sees("The connection is lost")
    assert 40 < int(me.page.get_by_role("timer").inner_text().split()[0]) < 75
    dropped.clear()
    me.page.unroute("**/moves")
    expect(me.page.get_by_text("The connection is lost")).to_be_hidden()
    expect(me.cards).to_have_count(4)


def test_a_socket_that_is_blocked_is_explained_and_a_long_cookie_blocks_none(server, visit):
    me, blocked = visit(server.url), [True]
    me.context.add_cookies([{"name": f"other{n}", "value": "x" * 3000, "url": server.url} for n in range(3)])
    me.page.route_web_socket(
        "**/live*", lambda socket: socket.close() if blocked else socket.connect_to_server()
    )
    me.page.reload()
    me.play()
    me.sees("Something is blocking")
    me.sees("Trying to reach the game")
    blocked.clear()
    assert me.next_step() == "discard"


def test_an_open_table_goes_back_with_a_restored_backup(server, visit, tmp_path):
    me = visit(server.url)
    me.play()
    me.next_step()
    hand, backup = me.hand, tmp_path / "backup.db"
    subprocess.run(command("backup", backup, "--db", server.db), check=True)
    me.play_until("show")
    server.stop()
    me.sees("The connection is lost")
    server.db = str(backup)
    server.start()
    expect(me.cards).to_have_count(6)
    assert (me.next_step(), me.hand, me.scores) == ("discard", hand, [0, 0])
    me.play_until("show")


def test_one_who_does_not_come_back_ends_the_match_with_no_winner(make_server, visit):
    server = make_server(tick=0.05)
    table, present, ann, ben = at_a_table(server, visit)
    ben.page.close()
    server.pass_time(90, table, present)
    ann.sees("Ben lost the connection and did not come back in time. This game has no winner.")


def test_leaving_tells_everyone_and_the_invitation_then_says_it_is_over(server, visit):
    ann, ben, link = two_friends(server, visit)
    stranger = visit(link)
    stranger.sees("This table is full")
    ben.tap("Menu")
    ben.tap("Leave the table")
    ben.tap("Yes, leave")
    ann.sees("Ben left the table. This game has no winner.")
    stranger.sees("This match is over")
    stranger.page.goto(link[:-2])
    stranger.sees("There is no such table")


def test_a_seat_follows_its_player_from_a_chat_apps_browser_to_the_phones_own_and_back(make_server, visit):
    server = make_server(presence=300, tick=0.05)
    ann, in_chat_app, link = two_friends(server, visit)
    address, hand = in_chat_app.page.url, in_chat_app.hand
    assert "key" in address
    assert "key" not in link
    in_own_browser = visit(address)
    in_own_browser.tap("Play here as Ben")
    in_own_browser.sees("The game is still open in your other browser")
    assert (in_chat_app.next_step(), in_chat_app.hand) == ("discard", hand)
    in_chat_app.page.goto("about:blank")
    server.pass_time(201)
    ann.sees("Ben has moved to another browser")
    assert (in_own_browser.next_step(), in_own_browser.hand) == ("discard", hand)

    in_chat_app.page.goto(link)
    in_chat_app.tap("Play here as Ben")
    in_own_browser.sees("Your seat has moved")
    in_chat_app.tap("Menu")
    in_chat_app.tap("Change browser")
    on_a_laptop = visit(in_chat_app.shares("Copy my own link"))
    on_a_laptop.tap("Play here as Ben")
    play_together([ann, on_a_laptop], "show")


def test_two_tabs_of_one_player_agree(server, visit):
    ann, _, link = two_friends(server, visit)
    second = ann.context.new_page()
    second.goto(link)
    cards = second.get_by_role("list", name="Your hand").get_by_role("button")
    expect(cards).to_have_count(6)
    expect(second).to_have_title("● Your turn · Fifteen Two")
    ann.discard()
    expect(cards).to_have_count(4)
    expect(second).to_have_title("Fifteen Two")


def test_chat_stays_text_and_can_be_muted(server, visit):
    ann, ben, _ = two_friends(server, visit)
    ann.tap("Chat")
    ann.type("Your message", "<b>Hei</b>")
    ann.tap("Send")
    ben.sees("Ann: <b>Hei</b>")
    ben.tap("Chat")
    ben.is_accessible()
    expect(ben.page.get_by_role("list", name="What was said")).to_contain_text("<b>Hei</b>")
    ben.choose("Mute the others")
    expect(ben.page.get_by_role("list", name="What was said")).to_be_hidden()


def test_the_move_clock_warns_and_then_ends_a_matched_game(make_server, visit):
    server = make_server(tick=0.05)
    table, ann, ben = server.matched_table()
    ben.move(table)
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    me.next_step()
    server.pass_time(ann.view(table)["move_clock"] - 30, table, ann, ben)
    me.sees("your time runs out in")
    server.pass_time(31, table, ann, ben)
    me.sees("You ran out of time for a move")


def test_a_past_opponent_is_invited_in_one_tap_and_sees_it_on_the_first_screen(server, visit):
    table, *players = server.table(2)
    players[0].do(table, "leave")
    ann, ben = (visit(server.url, player=(server, player)) for player in players)
    ann.tap("Invite friends")
    ann.tap("Make the table")
    ann.tap("Invite Ben")
    ben.sees("Ann invites you")
    ben.fits()
    ben.tap(re.compile("^Join$"))
    assert (ann.next_step(), ben.next_step()) == ("discard", "discard")


def test_a_guest_who_makes_an_account_finds_the_game_in_another_browser(server, visit):
    def account(person, task, button, **fields):
        person.tap(person.page.get_by_role("button", name="You", exact=True))
        person.tap(task)
        for label, text in fields.items():
            person.type(label, text)
        person.tap(button)

    phone = visit(server.url)
    phone.play()
    phone.next_step()
    hand = phone.hand
    phone.page.goto(server.url)
    account(phone, "Keep your games", "Create my account", Username="ann", Password="fifteen two")
    phone.sees("Your games are kept")
    phone.tap("I have written it down")
    account(phone, "Change your password", "Change it", Present="fifteen two", New="fifteen four")
    phone.sees("Your password is changed")
    code = phone.page.get_by_role("status", name="Your recovery code").inner_text()
    phone.is_accessible()
    phone.tap("I have written it down")

    laptop = visit(server.url)
    account(laptop, "Sign in", "Sign in", Username="Ann", Password="fifteen two")
    expect(laptop.page.get_by_role("alert")).to_contain_text("password")
    laptop.type("Password", "fifteen four")
    laptop.tap("Sign in")
    laptop.tap("Continue your game")
    assert (laptop.next_step(), laptop.hand) == ("discard", hand)

    phone.tap(phone.page.get_by_role("button", name="You", exact=True))
    phone.tap("Sign out")
    phone.sees("against Toivo")
    account(phone, "Sign in", "I have forgotten")
    for label, text in {
        "Username": "ann",
        "recovery code": code.lower(),
        "New password (": "fifteen six",
    }.items():
        phone.type(label, text)
    phone.tap("Save it")
    phone.tap("I have written it down")
    phone.sees("Continue your game")
    account(phone, "Delete everything", "Yes, delete", Password="fifteen six")
    phone.sees("against Toivo")
    assert laptop.context.request.get(f"{server.url}/api/home").json()["me"] is None


def test_the_back_button_asks_before_leaving_a_match_with_a_clock(server, visit):
    ann, _, _ = two_friends(server, visit)
    ann.page.evaluate("history.back()")
    ann.tap("Keep playing")
    assert "key" in ann.page.url
    ann.discard()
    expect(ann.cards).to_have_count(4)


def test_the_first_screen_tells_of_a_match_that_ended_while_one_was_away(server, visit):
    table, ann, ben = server.table(2, clock=False)
    me = visit(f"{server.url}/t/{table}", player=(server, ann))
    me.next_step()
    me.tap("Menu")
    me.tap("Home")
    me.sees("Continue your game")
    ben.do(table, "leave")
    me.tap("See why it ended")
    me.sees("Ben left the table")
    me.tap("Home")
    me.sees("against Toivo")
