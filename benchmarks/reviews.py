"""How long a review takes, and whether its verdicts and its luck can be believed.

python benchmarks/reviews.py speed [GAMES]
python benchmarks/reviews.py fairness [GAMES] [PLAYERS] [VARIANT]
python benchmarks/reviews.py swings [GAMES]
"""

import sys
from collections import defaultdict
from dataclasses import asdict
from itertools import combinations, cycle, islice
from random import Random
from statistics import fmean, median, stdev
from time import perf_counter, process_time

from fifteentwo.bots.levels import LEVELS, make_bot
from fifteentwo.bots.playing import play_game
from fifteentwo.coach.review import review_game
from fifteentwo.formats.records import replay_record, write_record
from fifteentwo.rules.game import Game
from fifteentwo.rules.shuffle import cut_for_deal
from fifteentwo.rules.variants import PLAIN, Rules

LADDER = ("random", *LEVELS)
COLUMNS = ("lost", "choices", "luck", "other", "discarding", "pegging")


def record_of(levels, seed, variant=PLAIN):
    bots = [make_bot(level, Random(f"bot-{seat}-{seed}")) for seat, level in enumerate(levels)]
    game = Game(Rules(len(bots), variant=variant), cut_for_deal(seed, len(bots)).dealer)
    return write_record(play_game(bots, seed, game))


def timed(work, *arguments):
    wall, cpu = perf_counter(), process_time()
    result = work(*arguments)
    return result, perf_counter() - wall, process_time() - cpu


def speed(games=20):
    """The baseline is playing the same game, in which the engine values the same choices once."""
    print("players  review: median  worst  (CPU: median  worst)  playing it (CPU)  checking it (CPU)")
    for players in (2, 3, 4):
        review_game(replay_record(record_of(["expert"] * players, "warm")))
        rows = []
        for game in range(games):
            record, _, playing = timed(record_of, ["expert"] * players, f"speed-{game}")
            replay, _, checking = timed(replay_record, record)
            rows.append((*timed(review_game, replay)[1:], playing, checking))
        wall, cpu, playing, checking = zip(*rows, strict=True)
        print(
            f"{players:>7} {median(wall):13.2f} s {max(wall):4.2f} s {median(cpu):11.2f} s {max(cpu):4.2f} s"
            f"{median(playing):17.2f} s {median(checking):16.3f} s"
        )


def fairness(games=200, players=2, variant=PLAIN):
    """Means for one game, in percent, with 95% intervals.

    Each side is a different level and luck is averaged by level, so nothing cancels it. The levels of a round
    take turns with the same cards, which narrows the intervals.
    """
    sides = 3 if players == 3 else 2
    found = defaultdict(lambda: defaultdict(list))
    # With three it matters who follows whom, so every table is also seated the other way round.
    tables = [way for levels in combinations(LADDER, sides) for way in (levels, levels[::-1])[: sides - 1]]
    for number, levels in enumerate(islice(cycle(tables), games // sides)):
        turns = [
            figures(levels[turn:] + levels[:turn], players, f"fair-{players}-{number}", variant)
            for turn in range(sides)
        ]
        for row, level in [*zip(levels, levels, strict=True), ("strongest", max(levels, key=LADDER.index))]:
            for column in COLUMNS:
                found[row][column].append(fmean(turn[level][column] for turn in turns))
    rows = (*LADDER, "strongest")
    print_head("Players", "Games", "Part", *map(str.title, rows))
    for column in COLUMNS:
        print_row(
            players, games // sides * sides, f"`{column}`", *(interval(found[row][column]) for row in rows)
        )


def swings(games=100):
    """How large each part of a heads-up game's result tends to be: the first side's root mean square."""
    parts = ("choices", "luck", "other")
    print_head("Sides", "Games", *(f"`{part}`" for part in parts))
    for levels in [("expert", "club"), ("beginner", "expert")]:
        found = [figures(levels, 2, f"swings-{levels[0]}-{game}")[levels[0]] for game in range(games)]
        sizes = (f"{100 * fmean(game[part] ** 2 for game in found) ** 0.5:.0f}" for part in parts)
        print_row(", ".join(levels).capitalize(), games, *sizes)


def figures(levels, players, seed, variant=PLAIN):
    """One game's figures for each level."""
    review = review_game(replay_record(record_of(levels * (players // len(levels)), seed, variant)))
    lost = [fmean(seat.lost for seat in review.seats[side :: len(levels)]) for side in range(len(levels))]
    return {
        level: {"lost": each, **asdict(side)}
        for level, each, side in zip(levels, lost, review.sides, strict=True)
    }


def interval(sample):
    return f"{100 * fmean(sample):+.1f} ± {196 * stdev(sample) / len(sample) ** 0.5:.1f}".replace("-", "−")


def print_head(*cells):
    """Of a table in Markdown, as the docs take it."""
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] not in (["speed"], ["fairness"], ["swings"]):
        sys.exit(__doc__)
    {"speed": speed, "fairness": fairness, "swings": swings}[sys.argv[1]](
        *map(int, sys.argv[2:4]), *sys.argv[4:]
    )
