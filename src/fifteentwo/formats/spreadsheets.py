"""CSV in which people's names stay text."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

# Where a spreadsheet may see a cell begin with a formula. In much of Europe it splits lines at semicolons.
_FORMULA = r'(?=[\s"]*[=+\-@＝＋－＠])'
# And a name such as 007 or 1-2 would become a number or a date.
_UNSAFE = re.compile(rf"^(?=\d)|(?:^|(?<=[;,])){_FORMULA}")
_GUARD = re.compile(rf"^'(?=\d)|(?:^|(?<=[;,]))'{_FORMULA}")


def as_text(cell: str) -> str:
    return _UNSAFE.sub("'", cell)


def from_text(cell: str) -> str:
    return _GUARD.sub("", cell)


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = StringIO()
    text.write("\ufeff")  # Excel needs the byte-order mark to read UTF-8
    csv.writer(text).writerows([header, *rows])
    return text.getvalue()
