"""Checks the engine against games that it played: `python benchmarks/engine_figures.py RECORDS`.

Gives the points a deal by seat, how often the first dealer wins, and the calibration of the chance to win.
RECORDS is a file from `fifteentwo arena --records`.
"""

import json
import sys
from collections import defaultdict
from math import sqrt
from pathlib import Path
from typing import Any

import numpy as np

from fifteentwo import Rules
from fifteentwo.engine.chances import chances_to_win
from fifteentwo.formats.records import replay_record
from fifteentwo.rules.events import Dealt, Pegged, Shown

EARLY = 4  # deals of each game, which are too early for the finish to cut short

Record = dict[str, Any]


def interval(sums: list[float], counts: list[float]) -> tuple[float, float]:
    """A mean and its 95% margin, from a sum and a count for each group of games that share their cards."""
    mean = sum(sums) / sum(counts)
    return mean, 1.96 * sqrt(np.square(np.array(sums) - mean * np.array(counts)).sum()) / sum(counts)


class Means:
    def __init__(self) -> None:
        self.groups: dict[object, dict[str, list[float]]] = defaultdict(lambda: defaultdict(lambda: [0, 0]))

    def add(self, name: object, record: Record, value: float, count: int = 1) -> None:
        group = self.groups[name][record["seed"]]
        group[0], group[1] = group[0] + value, group[1] + count

    def __getitem__(self, name: object) -> tuple[float, float]:
        return interval(*map(list, zip(*self.groups[name].values(), strict=True)))


def points_a_deal(records: list[Record], rules: Rules) -> None:
    means = Means()
    for record in records:
        for event in replay_record(record).events:
            if isinstance(event, Dealt):
                if event.deal == EARLY:
                    break
                dealer = event.dealer
                for name in ((kind, seat) for kind in ("all", "pegged") for seat in range(rules.players)):
                    means.add(name, record, 0)
            elif isinstance(event, Pegged | Shown):
                for kind in ("all", "pegged") if isinstance(event, Pegged) else ("all",):
                    means.add((kind, (event.seat - dealer) % rules.players), record, event.points, count=0)
    for seat in range(rules.players):
        figures = "{:.2f} ± {:.2f} a deal, {:.2f} ± {:.2f} pegged".format(
            *means["all", seat], *means["pegged", seat]
        )
        print(f"{'The dealer' if seat == 0 else f'Seat {seat} from the dealer'}: {figures}")


def calibration(records: list[Record], rules: Rules) -> None:
    means = Means()
    for record in records:
        scores, winner = [0] * rules.sides, record["result"]["winner"]
        means.add("first", record, winner == rules.side(record["deals"][0]["dealer"]))
        for deal in record["deals"]:
            for side, chance in enumerate(chances_to_win(rules, scores, deal["dealer"])):
                tenth = min(int(10 * chance), 9)
                means.add(("said", tenth), record, chance)
                means.add(("missed", tenth), record, (side == winner) - chance)
            scores = deal["scores"]
    table = chances_to_win(rules, [0] * rules.sides, 0)[0]
    print("The first dealer wins {:.1%} ± {:.1%}; the table says {:.1%}".format(*means["first"], table))
    for tenth in range(10):
        (said, _), (missed, margin) = means["said", tenth], means["missed", tenth]
        print(f"Said {said:6.1%}, won {said + missed:6.1%}: {100 * missed:+.1f} ± {100 * margin:.1f} points")


if __name__ == "__main__":
    games = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    print(f"{len(games):,} games")
    points_a_deal(games, Rules(**games[0]["rules"]))
    calibration(games, Rules(**games[0]["rules"]))
