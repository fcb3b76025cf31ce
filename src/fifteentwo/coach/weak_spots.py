"""Where in the game a player gives away most, and whether that is mending."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, variance

from fifteentwo.coach.results import Decision, Review
from fifteentwo.coach.scale import scale_of
from fifteentwo.formats.records import Replay
from fifteentwo.rules.events import Played

LATEST = 40  # games that are looked at
_FEWEST, _FEWEST_FOR_A_TREND = 3, 10
_CLEAR = 1.65  # standard errors: luck alone shows a change either way one time in ten
_AREAS = {
    "own-crib": "discarding to your own crib",
    "other-crib": "discarding as pone",
    "leads": "in your leads",
    "replies": "in the play, after the lead",
    "endings": "in endings",
}


def lost_by_area(replay: Replay, review: Review, seat: int) -> dict[str, float]:
    lost: Counter[str] = Counter()
    for decision in review.decisions:
        if decision.seat == seat and decision.lost:
            lost.update({_area(replay, decision): decision.lost})
    return {area: round(chance, 4) for area, chance in lost.items()}


def weak_spot(games: Sequence[Mapping[str, float]]) -> str | None:
    """Takes what each game lost by area, oldest first. None while there is too little to say."""
    games = games[-LATEST:]
    losses = {area: [game.get(area, 0) for game in games] for area in _AREAS}
    worst = max(losses, key=lambda area: sum(losses[area]))
    if len(games) < _FEWEST or not any(losses[worst]):
        return None
    where = f"You lose most {_AREAS[worst]}: {fmean(losses[worst]):.1%} of a win in an average game."
    return f"{where} {_trend(losses[worst])}"


def _area(replay: Replay, decision: Decision) -> str:
    game, event = replay.game, replay.events[decision.event]
    before = game.deals[decision.deal - 1].scores if decision.deal else game.start
    if max(before) >= game.rules.target - scale_of(game.rules).ending:
        return "endings"
    if isinstance(event, Played):
        return "leads" if event.count == event.card.value else "replies"
    own = game.rules.side(game.deals[decision.deal].dealer) == game.rules.side(decision.seat)
    return "own-crib" if own else "other-crib"


def _trend(losses: Sequence[float]) -> str:
    if len(losses) < _FEWEST_FOR_A_TREND:
        return f"After {_FEWEST_FOR_A_TREND} games this will say whether it is improving."
    earlier, later = losses[: len(losses) // 2], losses[len(losses) // 2 :]
    error = sqrt(variance(earlier) / len(earlier) + variance(later) / len(later))
    if abs(fmean(later) - fmean(earlier)) <= _CLEAR * error:
        return f"Your last {len(losses)} games show no clear change."
    way = "improving" if fmean(later) < fmean(earlier) else "getting worse"
    return (
        f"It is {way}: {fmean(later):.1%} in your last {len(later)} games, and {fmean(earlier):.1%} before."
    )
