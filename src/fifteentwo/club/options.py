"""What a table's host chooses."""

from dataclasses import dataclass
from typing import Literal

from fifteentwo.rules.series import Length

Status = Literal["waiting", "playing", "finished", "abandoned"]
Kind = Literal["solo", "invited", "matched"]
Start = Literal["full", "host"]


@dataclass(frozen=True, slots=True)
class Options:
    series: Length = "single"
    skunks_double: bool = False
    clock: bool = True  # whether a lost connection starts a countdown
    start: Start = "full"
