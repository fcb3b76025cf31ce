"""Statistics from the solo games themselves, for a host that has no database to sum them."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from fifteentwo.bots.levels import LEVELS
from fifteentwo.coach.statistics import added, expert_means, means
from fifteentwo.coach.weak_spots import weak_spot
from fifteentwo.history import accuracy
from fifteentwo.history.counting import added_counting
from fifteentwo.history.past import Past, Result
from fifteentwo.history.statistics import (
    BEST_HANDS,
    CHARTED,
    GivenAway,
    Opponent,
    Statistics,
    TableSize,
    Tally,
    best_hands,
    in_order,
)
from fifteentwo.rules.kinds import VariantName


def statistics_over(games: Sequence[Past], player: str, variant: VariantName) -> Statistics:
    every = ((game, game.result_of(player)) for game in sorted(games, key=attrgetter("ended")))
    whole = [(game, me) for game, me in every if not game.practice and me.won is not None]
    counted = [(game, me) for game, me in whole if game.rules.variant == variant]
    figured = [(game, me, me.figures) for game, me in counted if me.figures]
    scoring = (each for each in figured if each[2].best_hand_points)
    best = sorted(scoring, key=lambda each: each[2].best_hand_points)[-BEST_HANDS:]
    given_away = [
        GivenAway(game.id, game.ended, game.rules.players, bool(me.won), it.lost, it.decisions, it.mistakes)
        for game, me, it in figured
        if it.lost is not None and it.decisions is not None and it.mistakes is not None
    ]
    countings = [me.counting for _, me in counted if me.counting]

    def size(players: int) -> TableSize:
        mine = [me for game, me in counted if game.rules.players == players]
        totals = added(me.figures for me in mine if me.figures)
        unaided = [
            (it.lost, it.decisions or 0)
            for game, _, it in figured
            if (game.rules.players, game.rules.target, game.hinted) == (players, accuracy.TARGET, False)
            and it.lost is not None
        ]
        figure = accuracy.accuracy_over(unaided[-accuracy.LATEST :], players)
        return TableSize(players, _tally(mine), means(totals), expert_means(players, variant), figure)

    def against(level: str) -> Tally:
        return _tally(
            me for game, me in counted if any(it.level == level and it.side != me.side for it in game.results)
        )

    opponents = [Opponent(None, None, level, tally) for level in LEVELS if (tally := against(level)).games]
    return Statistics(
        variant=variant,
        variants=in_order({game.rules.variant for game, _ in whole}),
        tally=_tally(me for _, me in counted),
        left=0,
        sizes=tuple(map(size, sorted({game.rules.players for game, _ in counted}))),
        opponents=tuple(sorted(opponents, key=lambda each: -each.tally.games)),
        best_hands=best_hands((game.id, game.ended, me.seat, game.stored) for game, me, _ in reversed(best)),
        given_away=tuple(given_away[-CHARTED:]),
        unreviewed=len(counted) - len(figured),
        weak_spot=weak_spot([it.lost_by_area for *_, it in figured if it.lost_by_area is not None]),
        counting=added_counting(countings) if countings else None,
    )


def _tally(results: Iterable[Result]) -> Tally:
    mine = list(results)
    return Tally(
        games=len(mine),
        wins=sum(bool(me.won) for me in mine),
        skunks_given=sum(me.skunks_given > 0 for me in mine),
        skunks_taken=sum(me.skunks_taken > 0 for me in mine),
        double_skunks_given=sum(me.skunks_given > 1 for me in mine),
        double_skunks_taken=sum(me.skunks_taken > 1 for me in mine),
    )
