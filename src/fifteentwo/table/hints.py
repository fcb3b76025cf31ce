"""A table remembers that the coach helped, so that the game is not taken as a measure of its player."""

from dataclasses import dataclass, replace

from fifteentwo.table.draft import Draft, PlayersChange
from fifteentwo.table.events import Hinted


@dataclass(frozen=True)
class NoteHint(PlayersChange):
    """A host stores this before it hands over a hint or a verdict. A game that is over was not helped."""

    def make(self, draft: Draft) -> None:
        table = draft.table
        seat, (script, _) = table.seat_of(self.player), table.present
        if not (script.hinted or table.over or table.between_games):
            draft.emit(Hinted(seat), script=replace(script, hinted=True))
