"""Nights and seasons as CSV, and a night made from a sheet."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, replace

from fifteentwo.formats.spreadsheets import as_csv, as_text
from fifteentwo.nights.night import MAX_ROUNDS, Entrant, Entry, Night, Pairing, Score
from fifteentwo.nights.seasons import SeasonLine
from fifteentwo.nights.sheets import COLUMNS, UNCOUNTED
from fifteentwo.nights.standings import RULES, Result


def games_csv(night: Night) -> str:
    """As `read_sheet` takes it."""
    return as_csv(
        (*COLUMNS, UNCOUNTED),
        (
            (round_, as_text(winner), RULES.target, as_text(loser), score, as_text(uncounted or ""))
            for round_, winner, loser, score, uncounted in map(astuple, night.results)
        ),
    )


def standings_csv(night: Night) -> str:
    lines = map(astuple, night.standings.values())
    return as_csv(("place", "name", "game points", "wins", "spread", "plus"), _named(lines))


def season_csv(season: Iterable[SeasonLine]) -> str:
    header = "place", "name", "points", "cards that count", "nights", "wins", "spread"
    return as_csv(header, _named(map(astuple, season)))


def imported(night: Night, results: list[Result], by: str, now: float) -> Night:
    """An empty night, filled with these games and finished."""
    names = list(dict.fromkeys(name for each in results for name in (each.winner, each.loser)))
    numbers: dict[str | None, int] = {name: number for number, name in enumerate(names)}
    boards: Counter[int] = Counter()
    games = []
    for each in sorted(results, key=lambda each: each.round):
        boards[each.round] += 1
        players = numbers[each.winner], numbers[each.loser]
        entry = Entry("imported", Score(players[0], each.losers_score), now, by)
        games.append(
            Pairing(each.round, boards[each.round], players, numbers.get(each.uncounted), entries=(entry,))
        )
    rounds = max(Counter(n for game in games for n in game.players if n != game.uncounted).values())
    terms = replace(night.terms, rounds=min(rounds, MAX_ROUNDS), finished=True)
    return replace(night, terms=terms, entrants=tuple(map(Entrant, names)), games=tuple(games))


def _named(lines: Iterable[tuple[object, ...]]) -> Iterable[tuple[object, ...]]:
    return ((place, as_text(str(name)), *figures) for place, name, *figures in lines)
