import re

import pytest

from tests.support.nights import new_night, organiser
from tests.support.players import eventually, first_legal, play_on, refusal

WAIT = 60  # seconds


@pytest.fixture
def server(make_server, push_service):
    """No alert falls due until the test winds the clock, which takes no alert from a sender who has begun."""
    return make_server(push_services=[push_service.host], alert_after=WAIT, review_lease=1e6, tick=0.01)


def subscribe(service, player, browser):
    player.http.put("/api/me/alerts", json=service.subscription(browser)).raise_for_status()


def all_sent(server):
    return not server.sql("SELECT key FROM outbox WHERE kind LIKE '%alert'")


def settled(server, table=None, *looking):
    server.pass_time(WAIT + 1, table, *looking)
    eventually(lambda: all_sent(server))


def started_without(server, host):
    """A table over days, which a friend joins while its host is away."""
    table, friend = host.create("me", "open", over_days=True), server.player("Ben")
    friend.do(table, "join")
    return table, friend


@pytest.mark.both_databases
def test_a_turn_brings_one_alert_with_no_card_or_key(server, push_service):
    ann = server.player("Ann")
    subscribe(push_service, ann, "ann")
    table, ben = started_without(server, ann)
    ben.do(table, "moves", **first_legal(ben.turn(table)))
    ben.do(table, "chat", text="Your go")
    settled(server)
    assert push_service.to("ann") == [
        {"title": "Your turn against Ben", "body": "Tap to open the table.", "table": table, "waiting": 1}
    ]

    key = ann.call("GET", "/api/alerts/key")["key"]
    assert push_service.headers[-1]["Authorization"].endswith(f"k={key}")
    server.stop()
    server.start()
    assert ann.call("GET", "/api/alerts/key")["key"] == key


def test_none_goes_to_someone_who_is_looking_or_has_signed_out_or_plays_alone(server, push_service):
    ann, cat = server.player("Ann"), server.player("Cat")
    for player in (ann, cat):
        subscribe(push_service, player, "anyone")
    table, _ = started_without(server, ann)
    started_without(server, cat)
    cat.http.delete("/api/session")
    alone = ann.create("me", "bot:club")
    ann.do(alone, "moves", **first_legal(ann.turn(alone)))
    settled(server, table, ann)
    assert push_service.received == []


@pytest.mark.parametrize(
    ("terms", "title"),
    [
        ({}, "Board 1, against Ben"),
        ({"rotation": True}, "Board 1, against Ben"),
        ({"online": True}, "Your game against Ben is ready"),
    ],
)
def test_the_start_of_a_nights_round_is_told_once(server, push_service, terms, title):
    olive, ann = organiser(server), server.player("Ann")
    subscribe(push_service, ann, "ann")
    night = new_night(olive, ann, server.player("Ben"), **terms)
    for _ in range(2):
        olive.call("PUT", f"{night}/rounds/1")
        settled(server)
    olive.call("PUT", f"{night}/games/0/ruling", after=0, winner=0, losers_score=100)
    settled(server)
    told = [(each["title"], each["night"]) for each in push_service.to("ann") if "night" in each]
    assert told == [(title, night.rpartition("/")[2])]


def test_an_ending_a_rematch_and_an_invitation_are_each_told_once(server, push_service):
    server.rig(scores=(120, 120))
    first, ann, ben = server.table(over_days=True)
    play_on(first, ann, ben)
    subscribe(push_service, ann, "ann")
    rematch = ben.do(first, "rematch")["id"]
    table = ben.create("me", "open", over_days=True)
    for _ in range(2):
        ben.do(table, "invitations", player=ann.id)
        settled(server)
    ann.do(table, "join")
    ben.do(table, "leave")
    settled(server)
    assert {(each["title"], each["table"]) for each in push_service.to("ann")} == {
        ("Ben would like a rematch", rematch),
        ("Ben invites you to a game", table),
        ("Your match against Ben is over", table),
    }
    assert len(push_service.received) == 3

    titles = [each["title"] for each in push_service.to("ann")]
    sent = [push_service.headers[titles.index(title)] for title in sorted(titles)]
    urgencies, topics = (tuple(each[name] for each in sent) for name in ("Urgency", "Topic"))
    assert urgencies == ("high", "high", "normal")
    assert topics[0] == topics[2] != topics[1]  # one for each table
    assert all(re.fullmatch(r"[\w-]{32}", topic) for topic in topics)
    assert table not in str(topics)  # its id is its invitation


def test_a_slow_service_holds_up_nobody_a_redirect_is_not_followed_and_what_has_expired_is_dropped(
    make_server, push_service
):
    server, tables = make_server(push_services=[push_service.host], alert_after=0.4, tick=0.05), {}
    for browser in ("slow", "moved", "gone"):
        subscribe(push_service, host := server.player(), browser)
        tables[browser] = started_without(server, host)
        eventually(lambda browser=browser: push_service.to(browser))
    table, friend = tables["slow"]
    friend.do(table, "moves", **first_legal(friend.turn(table)))
    assert server.sql("SELECT key FROM outbox WHERE key LIKE :table", table=f"{table}%")

    push_service.closed.set()
    eventually(lambda: all_sent(server))
    assert [path for path, _ in push_service.received] == ["/slow", "/moved", "/gone"]
    kept = str(server.sql("SELECT subscription FROM tokens WHERE subscription NOT LIKE 'expired %'"))
    assert [browser for browser in tables if f"/{browser}" in kept] == ["slow", "moved"]


@pytest.mark.both_databases
def test_a_browser_that_offers_an_expired_subscription_is_told_to_make_another(server, push_service):
    ann = server.player("Ann")
    subscribe(push_service, ann, "gone")
    for _ in range(2):
        started_without(server, ann)
        settled(server)
    again = ann.http.put("/api/me/alerts", json=push_service.subscription("gone"))
    assert refusal(again) == (409, "subscription-expired")

    subscribe(push_service, ann, "new")
    started_without(server, ann)
    settled(server)
    assert [path for path, _ in push_service.received] == ["/gone", "/new"]


def test_a_service_that_was_not_named_and_bad_keys_are_refused(server, push_service):
    ann, good = server.player(), push_service.subscription("ann")
    plain = good | {"endpoint": good["endpoint"].replace("https", "http")}
    assert refusal(ann.http.put("/api/me/alerts", json=plain)) == (422, "unknown-push-service")
    short = good | {"keys": good["keys"] | {"auth": "abc"}}
    assert ann.http.put("/api/me/alerts", json=short).status_code == 422
    assert server.sql("SELECT subscription FROM tokens") == [(None,)]
