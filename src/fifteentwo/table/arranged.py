"""A game that a club night has arranged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fifteentwo.rules.variant import Rules
from fifteentwo.table import play
from fifteentwo.table.draft import Change, Draft
from fifteentwo.table.options import Options
from fifteentwo.table.seating import Fill, empty_table
from fifteentwo.table.state import Seat, Table
from fifteentwo.table.watching.allowing import AllowWatchers


def night_table(table_id: str, night: str) -> Table:
    return replace(empty_table(table_id, Rules(), Options()), night=night)


@dataclass(frozen=True)
class Summon(Change):
    """Seats people who have yet to come, so that no countdown runs against them until they do."""

    players: Sequence[str]
    watchers: bool

    def make(self, draft: Draft) -> None:
        Fill([Seat(player) for player in self.players]).make(draft)
        AllowWatchers(self.watchers).make(draft)
        for player in self.players:
            draft.see(player, draft.moment.now - draft.moment.limits.presence)


@dataclass(frozen=True)
class CallOff(Change):
    def make(self, draft: Draft) -> None:
        if not draft.table.over:
            play.call_off(draft)
