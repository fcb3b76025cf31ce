"""Each row of a sheet as what it says of one game. An error names its row."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fifteentwo.clubs.night import LAST_ROUND
from fifteentwo.clubs.results import AWARDED_MARGIN
from fifteentwo.clubs.sheets.grids import Row, SheetError, in_row
from fifteentwo.clubs.sheets.headings import WHEN, Header, Role, header_at, heads_other_table
from fifteentwo.clubs.standings import RULES, Result
from fifteentwo.formats.text_files import from_text
from fifteentwo.formats.visible_text import FULL_WIDTH, visible
from fifteentwo.text import _

MAX_NAME = 100
NOBODY = ""  # the opponent in a bye

# An apostrophe in front makes any of these a name.
_BYE = re.compile(
    r"(?!')\W*(bye( (week|round|game|\d+))?|s[ai]t(s|ting)?[ -]?out|no opponent|congé)\W*", re.I
)
_BYE_OR_NAME = re.compile(r"(?!')\W*(the )?(ghost|phantom|dummy|fantôme|exempte?)( player)?\W*", re.I)
_TOTAL = re.compile(r"(?!')\W*((grand |sub-? ?)?totals?|sums?|averages?|avg)\W*", re.I)
_NOTHING = re.compile(r"[\W_]*|tb[acd]|n/?a|dnp|not played|unplayed|pending|postponed|cancell?ed", re.I)
_NUMBER = re.compile(r"([-+(]?) ?0*([0-9]{1,9})(?:[.,]0*)? ?([-+)]?)")
_BOTH_SCORES = re.compile(
    r"(?:(w|l|won|lost|win|loss)\W*)?([0-9]{1,9}) ?(?:[-/:xà]|to|vs?\.?) ?([0-9]{1,9})\)?"
)
_ROUND_WORDS = r"(round|ronde|rnd|rd|r)|(game|partie|gm|g|match)|(week|semaine|wk|night|day|session)"
_ORDINAL = re.compile(
    rf"\W*(?:{_ROUND_WORDS})?\W*?(?:no\.? ?)?(?<![-−])0*([0-9]{{1,9}})(?:[.,]0*|st|nd|rd|th)?"
    r"(?: (?:round|game|of \d+))?\W*",
    re.I,
)
_DATE = re.compile(
    r"\d+[-/.]\d+[-/.]\d+.*|\d+/\d+|.*\b(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec).*", re.I
)
_TIME = re.compile(r"[ t]\d+:\d\d.*")
_SKUNK_MARK = re.compile(r"(?<=\w) ?(\*+|\(?(?<![a-z])(double )?s(k|kunk|kunked)?[)!]?)$")  # after a figure
_OUTCOMES = dict.fromkeys(["w", "won", "win", "y", "yes", "g", "oui"], True) | dict.fromkeys(
    ["l", "lost", "loss", "lose", "n", "no", "skunked", "p", "non"], False
)
_FIGURES: tuple[Role, ...] = ("score", "opponent_score", "result", "game_points", "spread", "plus", "minus")
_PLAIN = str.maketrans("−–—‑", "----") | FULL_WIDTH


class When(NamedTuple):
    """As far as the sheet tells. Rows with the same `When` are of one round."""

    date: str = ""
    round: int | None = None
    game: str = ""

    @property
    def numbered(self) -> bool:
        return bool(self.round or self.game)


class Line(NamedTuple):
    place: str
    when: When
    player: str
    opponent: str
    margin: int | None  # negative if the player lost; None if the row does not say
    won: bool | None = None  # None if nothing says so, as with a spread that has no sign
    negative: bool = False  # whether its spread is written with a minus
    uncounted: str | None = None
    on_card: bool = False  # whether it is laid out as a line of the player's card
    own: bool = False  # whether it could be: its header speaks of an opponent


def is_reserved(name: str) -> bool:
    """Whether a sheet would take it for something other than a person."""
    return any(word.fullmatch(name) for word in (_BYE, _BYE_OR_NAME, _TOTAL)) or _is_blank(name)


def is_round_title(text: str) -> bool:
    """Like "Round 2" or "Game 2"."""
    return bool((found := _ORDINAL.fullmatch(text)) and (found[1] or found[2]))


class LineReader:
    """Goes down the rows. What is written once, such as a round, holds for those below it."""

    def __init__(self, rows: Sequence[Row], header: Header, *, ragged: bool) -> None:
        self.remarks: list[str] = []  # the rows that were passed over
        self._rows, self._header = rows, header
        self._ragged = ragged  # whether a stray comma can push cells to the right
        self._when, self._holder = When(), ""

    def lines(self) -> Iterator[Line]:
        for row in self._rows[: self._header.end]:
            self._take_title(row.cells)
        games = True  # whether the table that is being read is of games
        for index, row in enumerate(self._rows):
            if index < self._header.end:
                continue
            if (again := header_at(self._rows, index)) or row.cells == self._header.headings:
                self._header, games = again or self._header, True
                continue
            try:
                if self._take_title(row.cells):
                    games = True
                elif not (games := games and not heads_other_table(row.cells)):
                    self.remarks.append(row.place)
                elif line := self._line(row):
                    yield line
            except SheetError as error:
                raise in_row(row.place, error) from None

    def _take_title(self, cells: list[str]) -> bool:
        title, *others = filter(None, cells)
        found = None if others else _ORDINAL.fullmatch(title)
        if found and any(found.groups()[:3]):
            self._set_when("round" if found[1] else "game" if found[2] else "date", title)
            return True
        return False

    def _set_when(self, role: Role, cell: str) -> None:
        found = _ORDINAL.fullmatch(cell.translate(_PLAIN))
        label = found[4] if found else _TIME.sub("", cell.casefold())
        if role == "game":
            self._when = self._when._replace(game=label)
        elif role == "date" or (found[3] if found else _DATE.fullmatch(cell)):
            self._when = self._when._replace(date=label)
        elif found and int(label) in range(1, LAST_ROUND + 1):
            self._when = self._when._replace(round=int(label))
        else:
            raise SheetError(
                _(
                    "The round must be a whole number from {least} to {most}, not {given}.",
                    least=1,
                    most=LAST_ROUND,
                    given=repr(cell[:20]),
                )
            )

    def _line(self, row: Row) -> Line | None:
        roles = self._header.roles
        cells: dict[Role, str] = dict.fromkeys(roles, "") | dict(zip(roles, row.cells, strict=False))
        ranked = not ("player" in cells and "opponent" in cells)
        on_card = not ranked and ("game_points" in cells or "minus" in cells)
        names = [cells["winner"], cells["loser"]] if ranked else [cells["player"], cells["opponent"]]
        figures = {role: cell for role, cell in cells.items() if role in _FIGURES}
        if any(map(_TOTAL.fullmatch, [*names, *(cells.get(role, "") for role in WHEN)])) or (
            any(map(_TOTAL.fullmatch, row.cells)) and not all(names)
        ):
            return None
        said = [cell for role, cell in zip(roles, row.cells, strict=False) if cell and role != "ignored"]
        aside = cells.get("round", "").endswith(":") and not all(names)  # "Next week:", and where
        if (len(said) < 2 or aside) and not any(figures.values()):
            self._take_remark(row, cells, on_card)
            return None
        if self._ragged and any(row.cells[len(roles) :]):
            raise SheetError(_("It has more cells than the header: a name with a comma needs quotes."))
        for role, cell in zip(roles, row.cells, strict=False):
            if role in WHEN and not _NOTHING.fullmatch(cell):
                self._set_when(role, cell)
        if on_card and names[1]:
            names[0] = self._holder = self._holder if names[0] in ("", '"') else names[0]
        own = not ranked and "opp" in self._header.headings[roles.index("opponent")].casefold()
        line = Line(row.place, self._when, NOBODY, NOBODY, None, on_card=on_card, own=own)
        return _game(line, names, cells, ranked)

    def _take_remark(self, row: Row, cells: dict[Role, str], on_card: bool) -> None:
        """A row with one thing in it: a date, the name at the head of a card, or a few words."""
        when = next((cells[role] for role in WHEN if cells.get(role)), "")
        if on_card and cells["player"] and not when:
            self._holder = cells["player"]
        elif _DATE.fullmatch(when):
            self._when = self._when._replace(date=when.casefold())
        elif _ORDINAL.fullmatch(when):
            self._set_when(next(role for role in WHEN if cells.get(role)), when)
        elif any(cell for role, cell in cells.items() if role != "ignored"):
            self.remarks.append(row.place)


def _game(line: Line, names: list[str], cells: dict[Role, str], ranked: bool) -> Line | None:
    people = [_name(cell) for cell in names if not (_BYE.fullmatch(cell) or _is_blank(cell))]
    figures = {role: cells[role].casefold().translate(_PLAIN) for role in _FIGURES if role in cells}
    if any(map(_BYE.fullmatch, names if len(people) == 2 else [*names, *figures.values()])):
        return line._replace(player=people[0], margin=AWARDED_MARGIN) if people else None
    figures = {
        role: "" if _NOTHING.fullmatch(cell) else _SKUNK_MARK.sub("", cell) for role, cell in figures.items()
    }
    if len(people) < 2:
        if any(cell.strip("0") for cell in figures.values()) and people:
            raise SheetError(_("A name is missing. For a bye, write “bye” as the opponent."))
        if any(cell.strip("0") for cell in figures.values()):
            raise SheetError(_("It has figures, but no names."))
        return line._replace(player=people[0]) if people else None
    won = True if ranked else _named_winner(cells.get("winner", ""), people)
    margin, won = _outcome(figures, won)
    uncounted = _name(cells["uncounted"]) if cells.get("uncounted") else None
    line = line._replace(player=people[0], opponent=people[1], uncounted=uncounted)
    return line._replace(margin=margin, won=won, negative=_spread(figures)[1] is False)


def _is_blank(name: str) -> bool:
    return name.casefold().translate(_PLAIN).strip("-?") in ("", "tbd", "tba", "n/a")


def _name(cell: str) -> str:
    if len(cell) > MAX_NAME:
        raise SheetError(_("A name is past the limit of {limit} characters.", limit=MAX_NAME))
    if _BYE_OR_NAME.fullmatch(cell):
        raise SheetError(
            _("“{name}” could be a bye or a person. Write “bye”, or add to the person’s name.", name=cell)
        )
    name = visible(cell[1:] if cell[0] == "'" and is_reserved(cell[1:]) else from_text(cell))
    if not name:
        raise SheetError(_("A name has nothing in it that can be seen."))
    return name


def _named_winner(cell: str, people: list[str]) -> bool | None:
    if _is_blank(cell):
        return None
    name = visible(from_text(cell)).casefold()
    for won, person, side in zip((True, False), people, "12", strict=True):
        if name in (person.casefold(), side, f"player {side}"):
            return won
    raise SheetError(_("The winner must be one of the game's two players."))


def _outcome(figures: dict[Role, str], named: bool | None) -> tuple[int | None, bool | None]:
    """The margin, and whether the player won. All that the row says of either must agree."""
    scored, result = _scores(figures, named), figures.get("result", "")
    points = _game_points(figures.get("game_points", ""))
    spread, signed = _spread(figures)
    if result and not (result in _OUTCOMES or _BOTH_SCORES.fullmatch(result) or scored or spread):
        raise _not_both_scores(result)
    said = [named, _OUTCOMES.get(result), None if scored is None else scored > 0, signed]
    if spread or scored or points:  # a lone 0 may be a formula's answer to an empty row
        said.append(None if points is None else points > 0)
    wins = {each for each in said if each is not None}
    if len(wins) > 1:
        raise SheetError(_("It says both that the game was won and that it was lost."))
    if scored and spread and abs(scored) != spread:
        raise SheetError(
            _("The scores differ by {gap}, but the spread is {spread}.", gap=abs(scored), spread=spread)
        )
    size, won = abs(scored or spread or 0), next(iter(wins), None)
    if not size:
        return None, (won if points or result in _OUTCOMES else None)
    if points and points != (due := Result(0, "", "", RULES.target - size).game_points):
        raise SheetError(
            _("A win by {spread} is {due} game points, not {given}.", spread=size, due=due, given=points)
        )
    return -size if won is False else size, won


def _scores(figures: dict[Role, str], named: bool | None) -> int | None:
    """Their difference."""
    own, other = figures.get("score", ""), figures.get("opponent_score", "")
    result = figures.get("result", "")
    if both := _BOTH_SCORES.fullmatch(own or other or result):
        own, other = both[2], both[3]
        if (won := _OUTCOMES.get(both[1] or result)) is not None:  # "L 121-98" puts the winner first
            own, other = sorted((own, other), key=int, reverse=won)
    elif own and "opponent_score" not in figures:
        if figures.get("spread") or figures.get("plus") or figures.get("minus"):
            return None
        raise _not_both_scores(own)
    if not (own + other).strip("0"):
        return None
    if not own and named:
        own = str(RULES.target)
    if not (own and other):
        raise SheetError(_("One of the two scores is missing."))
    scores = _score(own), _score(other)
    if scores.count(RULES.target) != 1:
        places = {"one": scores[0], "other": scores[1], "target": RULES.target}
        raise SheetError(
            _("{one} to {other} has two winners: just one score must be {target}.", **places)
            if RULES.target in scores
            else _("{one} to {other} has no winner: just one score must be {target}.", **places)
        )
    return scores[0] - scores[1]


def _not_both_scores(cell: str) -> SheetError:
    return SheetError(_("Write both scores, like 121-98, not {given}.", given=repr(cell[:20])))


def _score(cell: str) -> int:
    found = _NUMBER.fullmatch(cell)
    if not found or found[1] or found[3] or int(found[2]) > RULES.target:
        raise SheetError(
            _(
                "A score must be a whole number from {least} to {most}, not {given}.",
                least=0,
                most=RULES.target,
                given=repr(cell[:20]),
            )
        )
    return int(found[2])


def _game_points(cell: str) -> int | None:
    found = _NUMBER.fullmatch(cell)
    if cell and not (found and found[1] in "+" and found[2] in ("0", "2", "3")):
        raise SheetError(_("Game points must be 0, 2 or 3, not {given}.", given=repr(cell[:20])))
    return int(found[2]) if found else None


def _spread(figures: dict[Role, str]) -> tuple[int, bool | None]:
    """Its size, or 0 if there is none; and whether its sign or its column says that the game was won."""
    sizes, signs = set(), set()
    columns: dict[Role, set[bool]] = {"spread": set(), "plus": {True}, "minus": {False}}
    for role, sign in columns.items():
        if not (cell := figures.get(role)):
            continue
        found = _NUMBER.fullmatch(cell)
        if not found or int(found[2]) > RULES.target:
            raise SheetError(
                _(
                    "A spread must be a whole number from 1 to {most}, not {given}.",
                    most=RULES.target,
                    given=repr(cell[:20]),
                )
            )
        if size := int(found[2]):
            sizes.add(size)
            signs |= sign | {mark == "+" for mark in found[1] + found[3]}
    if len(sizes) > 1 or len(signs) > 1:
        raise SheetError(_("It has two spreads that do not agree."))
    return max(sizes, default=0), next(iter(signs), None)
