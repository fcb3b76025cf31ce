"""Nights made and played at will."""

from dataclasses import replace

import pytest

from fifteentwo.clubs import entrants, results, rounds
from fifteentwo.clubs.night import Entrant, Entry, Night, Score, Terms
from fifteentwo.table.errors import RefusedError


def night_of(players, games=9, id="night", **terms):
    night = Night(id, "club", Terms("2026-02-14", "2026", games, **terms))
    for number in range(players):
        night = entrants.add(night, Entrant(f"Player {number}", f"p{number}"))
    return night


def ruled(night, number, kind="entered", score=None):
    return results.rule(night, number, Entry(kind, score, 0, "Olive"), len(night.games[number].entries))


def settled(night):
    """The first dealer wins every open game by 21."""
    games = (g if g.settled else g.entered(Entry("agreed", Score(g.players[0], 100), 0)) for g in night.games)
    return replace(night, games=tuple(games))


def next_round(night):
    return settled(rounds.start(night, night.last_round + 1))


def played_out(night):
    while night.short:
        night = next_round(night)
    return night


def scored(night, luck):
    """Every open game gets a result by chance."""
    scores = (Score(luck.choice(game.players), luck.randrange(55, 121)) for game in night.games)
    games = (
        g if g.settled else g.entered(Entry("agreed", s, 0)) for g, s in zip(night.games, scores, strict=True)
    )
    return replace(night, games=tuple(games))


def refused(change, *args, **kwargs):
    with pytest.raises(RefusedError) as raised:
        change(*args, **kwargs)
    return raised.value
