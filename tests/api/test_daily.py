import pytest

from tests.device.worker import answer, ask
from tests.support.players import browser, refusal

DAY = "2026-01-05"
HAND = ask("daily_hand", date=DAY)["hand"]


def choose(player, cards, day=DAY):
    return player.http.put(f"/api/me/daily/{day}", json={"cards": cards})


def test_a_days_hand_needs_no_sign_in_and_is_the_same_on_a_device(server):
    def get(date):
        return browser(server.url).get("/api/calculators/daily", params={"date": date})

    assert get(DAY).json() == ask("daily_hand", date=DAY)
    assert list(get("2126-02-14").json()) == ["hand", "seat", "scores", "discards"]
    for date in ("2025-12-31", "soon"):
        assert refusal(get(date)) == (422, "bad-value")
        assert get(date).json()["message"] in str(answer("daily_hand", date=date))


@pytest.mark.both_databases
def test_each_players_first_choice_is_counted_once(server):
    ann, ben, cy = (server.player() for _ in range(3))
    choose(ann, HAND[:2])
    choose(ben, HAND[2:4])
    choose(cy, [HAND[3], HAND[2]])
    everyone = [{"cards": HAND[2:4], "players": 2}, {"cards": HAND[:2], "players": 1}]
    assert choose(ann, HAND[4:]).json() == everyone

    account = {"username": "ann", "password": "long enough"}
    ann.call("POST", "/api/me/account", **account)
    ben.call("POST", "/api/session", **account)
    cy.call("POST", "/api/me/delete", password=None)
    assert choose(ann, HAND[4:]).json() == everyone[1:]


def test_a_choice_that_could_not_be_made_is_refused(server):
    me, tomorrow = server.player(), ask("daily_hand", date="2999-01-01")["hand"]
    other = next(card for card in ("AC", "AD", "AH", "AS", "2C", "2D", "2H") if card not in HAND)
    for cards in (HAND[:1], HAND[:3], [HAND[0], HAND[0]], [HAND[0], other], [HAND[0], "ZZ"]):
        assert refusal(choose(me, cards)) == (422, "bad-value")
    assert "not come yet" in choose(me, tomorrow[:2], "2999-01-01").json()["message"]
    assert server.sql("SELECT 1 FROM daily_choices") == []
