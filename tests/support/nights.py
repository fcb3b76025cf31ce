"""Club nights through the API."""

from itertools import count

_USERNAMES = (f"organiser{number}" for number in count())


def organiser(server):
    olive = server.player("Olive")
    olive.call("POST", "/api/me/account", username=next(_USERNAMES), password="fifteen two")
    olive.club = olive.call("POST", "/api/clubs", name="Lakeside Peggers")["id"]
    return olive


def new_night(olive, *people, **terms):
    """Its address. Each of `people` has joined, by the name that they go by."""
    made = olive.call("POST", f"/api/clubs/{olive.club}/nights", **{"day": "2026-02-14"} | terms)
    night = f"/api/nights/{made['id']}"
    for person in people:
        person.call("POST", f"{night}/join", name=person.home()["me"]["name"])
    return night


def present_game(view):
    """The reader's in this round, if they have one."""
    mine = [
        game for game in view["games"] if game["round"] == view["round"] and view["me"] in game["players"]
    ]
    return mine[-1] if mine else None
