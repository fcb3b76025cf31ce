"""Whether the chances in a close finish are true: `python benchmarks/finish_chances.py POSITIONS PLAYS`.

A position has both sides on 98 to 119, and a best discard that is given 15 to 85%. That discard is made in
PLAYS random deals, and experts play each game out. So is one other discard, drawn at random, in half as many.
The figure is the root mean square of the errors, less the part that the sampling explains.
"""

import sys
from dataclasses import replace
from functools import cache
from itertools import count, islice
from random import Random

import numpy as np

from fifteentwo import Game, Rules, make_bot, play_game
from fifteentwo.coach.chart import face_up
from fifteentwo.coach.roughness import is_rough
from fifteentwo.engine.discards import discard_means, value_discards
from fifteentwo.rules.cards import DECK, Cards, without
from fifteentwo.rules.deal import stacked

SEED = 2030
RULES = Rules()
QUICK = 6  # quick guesses for each game that is played out


def positions():
    """Seat 0 is to discard."""
    for number in count():
        rng = Random(f"{SEED}:{number}")
        game = Game(RULES, number % 2, (rng.randint(98, 119), rng.randint(98, 119)))
        hand = rng.sample(DECK, 6)
        options = value_discards(dealt(game, hand, rng).view(0))
        if 0.15 <= options[0].win <= 0.85:
            yield game, hand, options[0], rng.choice(options[1:]), rng


def dealt(game: Game, hand: Cards, rng: Random) -> Game:
    *others, starter = rng.sample(without(DECK, hand), 7)
    return game.deal(stacked(RULES, game.first_dealer, [hand, others], [starter])).game


def guess(game: Game, discard: Cards) -> float:
    """How the deal looks with its cards face up. It only takes luck out: its own mean is put back."""
    deal = replace(game.deals[0], discards=(discard, discard_means(game.view(1))[0].discard))
    return face_up(RULES, deal, game.start, 3)[0, 0]


def achieved(game: Game, hand: Cards, discard: Cards, plays: int, rng: Random) -> tuple[float, float]:
    """The chance to win, and the variance of that estimate."""
    expert = make_bot("expert")
    expert.move = cache(expert.move)
    deals = [dealt(game, hand, rng) for _ in range(plays)]
    ends = (play_game([expert] * 2, str(rng.random()), each.move(0, discard).game) for each in deals)
    won, guesses = (
        np.array([end.result.winner == 0 for end in ends]),
        [guess(each, discard) for each in deals],
    )
    usual = np.array([guess(dealt(game, hand, rng), discard) for _ in range(QUICK * plays)])
    slope = np.cov(won, guesses)[0, 1] / max(np.var(guesses, ddof=1), 1e-9)
    rest = won - slope * np.array(guesses)
    return rest.mean() + slope * usual.mean(), rest.var(ddof=2) / plays + slope**2 * usual.var() / len(usual)


def tell(name: str, rows: list[tuple[float, float]]) -> None:
    errors, variances = np.array(rows).T
    excess = errors**2 - variances
    reach = 1.96 * excess.std(ddof=1) / len(rows) ** 0.5
    low, rms, high = 100 * np.sqrt(np.clip(excess.mean() + np.array([-reach, 0, reach]), 0, None))
    beyond = (np.abs(errors) - 1.96 * np.sqrt(variances) > 0.03).sum()
    print(
        f"{name}: {rms:.1f} points ({low:.1f} to {high:.1f}); mean error {100 * errors.mean():+.1f};"
        f" sampling noise {100 * variances.mean() ** 0.5:.1f}; {beyond} of {len(rows)} clearly over 3 off"
    )


if __name__ == "__main__":
    wanted, plays = map(int, sys.argv[1:])
    found = {"The best discard": [], "Another": []}
    sure = []
    for game, hand, *options, rng in islice(positions(), wanted):
        for rows, option, games in zip(found.values(), options, (plays, plays // 2), strict=True):
            chance, variance = achieved(game, hand, option.discard, games, rng)
            rows.append((option.win - chance, variance))
            if not is_rough(dealt(game, hand, Random(0)).view(0), option.win):
                sure.append(rows[-1])
            place = (
                f"{game.start}, {'pone' if game.first_dealer else 'dealer'}, keeping {' '.join(option.keep)}"
            )
            print(
                f"{place}: said {option.win:.1%}, won {chance:.1%} ± {1.96 * variance**0.5:.1%}", flush=True
            )
    for name, rows in (found | {"Those not marked as rough": sure} if len(sure) > 1 else found).items():
        tell(name, rows)
