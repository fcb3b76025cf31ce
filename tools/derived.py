"""Rewrites all that is worked out from the engine's tables: `python -m tools.derived [STEP ...]`.

A step stores its data, if it has any, and fills the table between its markers in `docs/figures.md`.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from fifteentwo.bots.levels import has_expert, make_bot
from fifteentwo.bots.playing import play_game
from fifteentwo.coach.statistics import EXPERT_MEANS, SeatTotals, added, means, summarise
from fifteentwo.engine import SHIPPED
from fifteentwo.formats.records import replay_record, write_record
from fifteentwo.rules.game import Game
from fifteentwo.rules.shuffle import cut_for_deal
from fifteentwo.rules.variants import PLAIN, VARIANTS, Rules
from tools.puzzles import choosing

ROOT = Path(__file__).parents[1]
FIGURES = ROOT / "docs" / "figures.md"
MEANS_GAMES = 400  # for each variant and table size
FAIRNESS_GAMES = {2: 1440, 3: 240, 4: 150}  # by table size: whole rounds of its seatings
SWINGS_GAMES = 100

Lines = list[str]


def client(share: float) -> Lines:
    """The par holes, the reference tables, and the games that the client's tests play. Tests write them."""
    tests = [f"tests/client/test_{name}.py" for name in ("par", "reference", "games")]
    subprocess.run(
        [sys.executable, "-m", "pytest", *tests], cwd=ROOT, env={**os.environ, "REWRITE": "1"}, check=True
    )
    return []


def solution(share: float) -> Lines:
    six, five = (
        json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["solution"]
        for folder in (SHIPPED, SHIPPED / "five-card")
    )
    return [
        "| Figure | Points a deal |",
        "| --- | --- |",
        f"| Exploitability | {six['exploitability']:.4f} |",
        f"| Exploitability of the packed table, before its traps | {six['packed_exploitability']:.3f} |",
        f"| The dealer's net pegging, heels aside | {six['dealer_nets']:.2f} |",
        f"| Five-card: exploitability | {five['exploitability']:.4f} |",
        f"| Five-card: the dealer's net pegging | {five['dealer_nets']:.2f} |",
    ]


def expert_means(share: float) -> Lines:
    games, totals = round(MEANS_GAMES * share), {}
    lines = ["| Players | Games | Hand | Crib | Pegging as dealer | Pegging otherwise |", "| --- " * 6 + "|"]
    for name, variant in VARIANTS.items():
        for players in variant.players if has_expert(Rules(variant=name)) else ():
            found = among_experts(Rules(players, variant=name), games)
            totals.setdefault(name, {})[players] = asdict(found)
            mean, label = means(found), players if name == PLAIN else name.capitalize()
            points = (mean.hand, mean.crib, mean.dealer_pegging, mean.other_pegging)
            lines.append(f"| {label} | {games} | {' | '.join(f'{each:.1f}' for each in points)} |")
    EXPERT_MEANS.write_text(json.dumps({"games": games, "totals": totals}, indent=1) + "\n", encoding="utf-8")
    return lines


def among_experts(rules: Rules, games: int) -> SeatTotals:
    players = rules.players
    bots, seeds = [make_bot("expert")] * players, (f"means-{players}-{game}" for game in range(games))
    played = (play_game(bots, seed, Game(rules, cut_for_deal(seed, players).dealer)) for seed in seeds)
    replays = (replay_record(write_record(game)) for game in played)
    return added(summarise(replay, seat) for replay in replays for seat in range(players))


def puzzles(share: float) -> Lines:
    made = choosing.chosen(share)
    choosing.write(made)
    lines = ["| Kind | Themes | Grade 1 | 2 | 3 | 4 | 5 | In all |", "| --- " * 8 + "|"]
    for kind, themes in made.items():
        counts = [sum(map(len, grade)) for grade in zip(*themes.values(), strict=True)]
        lines.append(f"| {' | '.join(map(str, [kind.capitalize(), len(themes), *counts, sum(counts)]))} |")
    return lines


def levels(share: float) -> Lines:
    return benchmark("levels", share)


def fairness(share: float) -> Lines:
    tables = [
        benchmark("reviews", "fairness", round(games * share), players)
        for players, games in FAIRNESS_GAMES.items()
    ]
    return tables[0][:2] + [
        line for part in ("`luck`", "`other`") for table in tables for line in table if part in line
    ]


def swings(share: float) -> Lines:
    return benchmark("reviews", "swings", round(SWINGS_GAMES * share))


def benchmark(name: str, *arguments: object) -> Lines:
    command = [sys.executable, "-X", "utf8", ROOT / "benchmarks" / f"{name}.py", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.splitlines()


def filled(page: str, name: str, lines: Lines) -> str:
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    return "\n".join([page[: page.index(opening)] + opening, *lines, page[page.index(closing) :]])


STEPS: dict[str, Callable[[float], Lines]] = {
    step.__name__.replace("_", "-"): step
    for step in (client, solution, expert_means, puzzles, levels, fairness, swings)
}

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.derived", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"of {', '.join(STEPS)}; all by default")
    parser.add_argument("--share", type=float, default=1, help="of the usual games, from 0.1 for a trial")
    given = parser.parse_args()
    if given.share < 0.1 or not set(given.steps) <= set(STEPS):
        parser.error(f"the steps are {', '.join(STEPS)}, and the share is at least 0.1")
    for name in given.steps or STEPS:
        print(f"{name}:", flush=True)
        if lines := STEPS[name](given.share):
            print(*lines, sep="\n")
            FIGURES.write_text(filled(FIGURES.read_text(encoding="utf-8"), name, lines), encoding="utf-8")
