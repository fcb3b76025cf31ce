"""41 people behind one address play nine games each, on two processes, of which one is killed."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random

import httpx
import pytest

from tests.support.nights import new_night, organiser, present_game
from tests.support.players import PATIENCE, eventually


class Phone:
    """Sends each request until it is answered, to each server in turn."""

    def __init__(self, servers, person):
        self._ways = cycle([server.visitor(person).http for server in servers])

    def __call__(self, method, path, **body):
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            try:
                return next(self._ways).request(method, path, json=body or None).raise_for_status().json()
            except httpx.TransportError:
                time.sleep(0.05)
        raise AssertionError("no server answered")


def summed(games):
    """Each name's game points, wins, spread and plus, from (name, margin) for each game that counts."""
    cards = {name: [0, 0, 0, 0] for name, _ in games}
    for name, margin in games:
        won = margin > 0
        for place, gain in enumerate((won * (3 if margin > 30 else 2), won, margin, won * margin)):
            cards[name][place] += gain
    return cards


@pytest.mark.postgres
def test_a_whole_night_survives_a_killed_server(run_server, database_url):
    servers = [run_server("serve", "--db", database_url, "--port", 0) for _ in range(2)]
    olive, names = organiser(servers[0]), [f"Player {number}" for number in range(41)]
    night, organise = new_night(olive), Phone(servers, olive)
    phones = {name: Phone(servers, servers[0].player(name)) for name in names}
    played, met = [], Counter()

    def play(name):
        view = phones[name]("GET", night)
        if game := present_game(view):
            luck = Random(game["number"])  # both saw the same game on their board
            winner, score = luck.choice(game["players"]), luck.randint(55, 120)
            for _ in range(luck.randint(1, 2)):
                phones[name](
                    "PUT", f"{night}/games/{game['number']}/report", winner=winner, losers_score=score
                )
            met[name, *({*game["players"]} - {view["me"]})] += 1
            if game["uncounted"] != view["me"]:
                played.append((name, (121 - score) * (1 if winner == view["me"] else -1)))

    with ThreadPoolExecutor(len(names)) as room:
        list(room.map(lambda name: phones[name]("POST", f"{night}/join", name=name), names))
        for round_ in range(1, 11):
            organise("PUT", f"{night}/rounds/{round_}")
            playing = room.map(play, names)
            if round_ == 5:
                eventually(lambda: len(played) > 4 * 40 + 5)
                servers[0].stop()
                servers[0].start()
            list(playing)

    view = organise("PATCH", night, finished=True)
    assert Counter(name for name, _ in played) == dict.fromkeys(names, 9)
    assert max(met.values()) == 1
    cards = summed(played)
    lines = [view["players"][number]["standing"] for number in view["order"]]
    assert {
        each["name"]: [each[key] for key in ("game_points", "wins", "spread", "plus")] for each in lines
    } == cards
    assert [cards[each["name"]] for each in lines] == sorted(cards.values(), reverse=True)
    assert {len(game["entries"]) for game in organise("GET", f"{night}/games")} == {1}
    season = organise("GET", f"/api/clubs/{olive.club}")["standings"]
    assert {each["name"]: each["points"] for each in season} == {
        name: points * (points >= 12) for name, (points, *_) in cards.items()
    }
