"""Rebuilds the expert's means from its own games: `python -m fifteentwo.coach.measuring`."""

import json
from dataclasses import asdict

from fifteentwo.bots.levels import make_bot
from fifteentwo.bots.playing import play_game
from fifteentwo.coach.statistics import EXPERT_MEANS, SeatTotals, added, summarise
from fifteentwo.formats.records import replay_record, write_record

GAMES = 400  # for each table size


def measure(players: int, games: int) -> SeatTotals:
    bots = [make_bot("expert")] * players
    replays = (
        replay_record(write_record(play_game(bots, f"means-{players}-{game}"))) for game in range(games)
    )
    return added(summarise(replay, seat) for replay in replays for seat in range(players))


if __name__ == "__main__":
    totals = {"six-card": {players: asdict(measure(players, GAMES)) for players in (2, 3, 4)}}
    EXPERT_MEANS.write_text(json.dumps({"games": GAMES, "totals": totals}, indent=1) + "\n", encoding="utf-8")
