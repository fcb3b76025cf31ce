"""What playing for the stakes earns: `python benchmarks/stakes.py STAKES GAMES [whole]`.

One side plays each game twice with the same cards, for the stakes and for the win, against an expert who
plays for the win. Games start with a side on 85 to 110 and 20 to 40 ahead, unless they are `whole`.
"""

import sys
from dataclasses import replace
from random import Random

from fifteentwo import Game, Rules, View, play_game
from fifteentwo.arena.rates import mean_of
from fifteentwo.bots.expert import ExpertBot
from fifteentwo.rules.stakes import UNITS, WIN, Stakes, earned, stakes_named
from fifteentwo.rules.view import Choice

SEED = 2029


class Remembering(ExpertBot):
    """The two games are mostly the same, so each view is valued once."""

    def __init__(self, stakes: Stakes, moves: dict[View, Choice]) -> None:
        super().__init__()
        self.stakes, self.moves = stakes, moves

    def move(self, view: View) -> Choice:
        view = replace(view, stakes=self.stakes)
        if view not in self.moves:
            self.moves[view] = super().move(view)
        return self.moves[view]


def pair(stakes: Stakes, number: int, whole: bool) -> list[tuple[float, float]]:
    """What the first side earns and wins when it plays for the stakes, and when for the win."""
    rng, moves, found = Random(f"{SEED}:{number}"), {}, []
    leader = rng.randint(85, 110)
    scores = (0, 0) if whole else (leader, leader - rng.randint(20, 40))[:: 1 if number % 2 else -1]
    game = Game(Rules(), rng.randrange(2), scores)
    for aim in (stakes, WIN):
        won = play_game([Remembering(aim, moves), Remembering(WIN, moves)], f"{SEED}:{number}", game).result
        found.append((earned(stakes, won, 0), won.winner == 0))
    return found


if __name__ == "__main__":
    played_for, games = stakes_named(sys.argv[1]), int(sys.argv[2])
    pairs = [pair(played_for, number, sys.argv[3:] == ["whole"]) for number in range(games)]
    for place, name in enumerate((UNITS[played_for], "wins")):
        staked, plain = (mean_of([each[aim][place] for each in pairs], 1)[0] for aim in (0, 1))
        gain, reach = mean_of([first[place] - second[place] for first, second in pairs], 1)
        print(
            f"{name} a game: {staked:.4f} for the stakes, {plain:.4f} for the win, {gain:+.4f} ± {reach:.4f}"
        )
