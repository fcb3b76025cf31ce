"""What each reader is told of a table. A host sends these as JSON, field for field."""

import operator
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from fifteentwo.bots.levels import Level
from fifteentwo.rules.series import Length
from fifteentwo.rules.variants import VariantName
from fifteentwo.table.events import Reason
from fifteentwo.table.state import Kind, Start, Status

_ONLY_WHEN_TRUE = {"exclude_if": operator.not_}


class Described:
    """The text under each field goes into the OpenAPI document, and is read only when that is made."""

    __slots__ = ()
    __pydantic_config__: ClassVar[dict[str, bool]] = {}


@dataclass(slots=True)
class Person:
    id: str
    name: str | None


@dataclass(frozen=True, slots=True)
class TableRules(Described):
    players: int
    target: int
    sides: int
    skunk_lines: tuple[int, ...]
    variant: VariantName
    muggins: bool
    dealt: int
    """The cards dealt to each player."""
    hand_size: int
    crib_size: int
    first_loses: bool
    """The side that reaches the target loses."""
    coached: bool
    """There is an expert for this game, and so hints and reviews."""


@dataclass(frozen=True, slots=True)
class TableOptions(Described):
    series: Length
    skunks_double: bool
    clock: bool
    start: Start
    scores: tuple[int, ...] | None
    """Chosen opening scores, for practice."""
    dealer: int | None
    """A chosen first dealer, for practice."""
    over_days: bool = field(default=False, metadata=_ONLY_WHEN_TRUE)
    """Sent only when true."""
    prepared: Literal["position", "deals"] | None = field(default=None, metadata=_ONLY_WHEN_TRUE)
    """Sent only for practice with prepared cards, which no seed can check: the field that gave them."""


@dataclass(slots=True)
class PublicSeat(Described):
    name: str | None
    """Null if none was given."""
    side: int
    kind: Literal["person", "bot", "open"]
    level: Level | None


@dataclass(slots=True)
class SeatView(PublicSeat):
    player: str | None
    connected: bool
    ready: bool
    """For the series' next game."""
    countdown: float | None
    """Seconds left to come back, or to reach a matched table."""
    awaited: bool
    """Has yet to see the game start. Until all have, no clock runs against anyone."""
    kept_for: Person | None = field(default=None, metadata=_ONLY_WHEN_TRUE)
    """Sent only for an open seat at a rematch: the player who has been asked."""
    declined: bool = field(default=False, metadata=_ONLY_WHEN_TRUE)
    """Sent only when true: that player has said no, or has come and left."""


@dataclass(slots=True)
class TurnView(Described):
    """What this seat must do. A move sends the `id`, and `take` cards out of `legal`.

    `cut` and `ready` (for a series' next game) take no cards. `claim` and `muggins` take `points`.
    """

    id: str
    kind: Literal["discard", "cut", "play", "claim", "muggins", "ready"]
    take: int
    legal: tuple[str, ...]
    most: int | None = field(default=None, metadata=_ONLY_WHEN_TRUE)
    """Sent only for a claim or a call: the most points that it may name."""


@dataclass(slots=True)
class CountingView(Described):
    seat: int
    crib: bool
    cards: tuple[str, ...]
    claimed: int | None
    """Null until the counter has spoken."""


@dataclass(slots=True)
class Ending(Described):
    """How the match ended, as in the `ended` event."""

    reason: Reason
    seat: int | None
    excused: bool = field(default=False, metadata=_ONLY_WHEN_TRUE)
    """Sent only when true: it was called off, or someone missed its start, so it counts against nobody."""


@dataclass(slots=True)
class RematchView(Described):
    table: str
    seats: tuple[int, ...]
    """Those who have asked for it."""


@dataclass(slots=True)
class WatchLink(Described):
    path: str
    """Of the watchers' page."""
    link: str | None
    """Its whole address; null if no other device can open it."""
    watchers: int


@dataclass(slots=True)
class _Table(Described):
    id: str
    status: Status
    """It is `playing` between a series' games too."""
    kind: Kind
    """A `solo` table has one person and no open seat. A server has no `shared` table."""
    rules: TableRules
    options: TableOptions


@dataclass(slots=True)
class PublicTable(_Table):
    """All that someone without a seat is told."""

    seat: None
    seats: list[PublicSeat]
    removed: bool = field(default=False, metadata=_ONLY_WHEN_TRUE)
    """Sent only when true: the host put the caller out."""
    former_seat: int | None = field(default=None, metadata={"exclude_if": lambda seat: seat is None})
    """Sent only to someone whose seat has moved to another browser. They can claim it with an empty key."""


@dataclass(slots=True)
class TableListing(_Table):
    """A table on its player's first screen."""

    seat: int
    seats: list[PublicSeat]
    scores: tuple[int, ...]
    wins: tuple[int, ...]
    waiting_for: tuple[int, ...]
    between_games: bool
    ending: Ending | None
    last_chat: int
    """The seq of the latest line by someone else; else 0."""
    last_move: int
    """The seq just before the latest move that this player chose; else 0."""


@dataclass(slots=True)
class TableView(_Table):
    """The table as one seat sees it."""

    seq: int
    """The number of the latest event."""
    seat: int
    seats: list[SeatView]
    host: int | None
    game_number: int | None
    """The present game's, from 0."""
    game_after: int
    """The seq just before the present game's first event; else 0."""
    last_move: int
    """The seq just before the latest move that this player chose; else 0."""
    seed_hash: str | None
    """The SHA-256 of the present game's seed."""
    scores: tuple[int, ...]
    dealer: int | None
    hand: tuple[str, ...]
    discarded: tuple[str, ...]
    starter: str | None
    plays: tuple[tuple[int, str], ...]
    """Each seat and card of this deal, in order."""
    count: int
    turn: TurnView | None
    """Null unless this seat must act."""
    waiting_for: tuple[int, ...]
    """The seats that have a turn."""
    move_clock: float | None
    """Seconds left for the seats in `waiting_for`. Null while anyone is `awaited`."""
    grace: float | None
    """Seconds from a last sign of life to the end of a countdown. Null while none can run."""
    speakers: list[Person]
    """Those who have chatted here, with their present names."""
    wins: tuple[int, ...]
    """The series' tally."""
    games: tuple[str, ...]
    """The ids of the games that are over."""
    winner: int | None
    """The side that took the series."""
    ending: Ending | None
    rematch: RematchView | None
    invitation: str | None
    """The link to send. Null at a solo table, or if no other device can open it."""
    key: str
    """For the route `claim`, which moves this seat to another browser. It is never part of an invitation."""
    address_key: str
    """The same for a page's address, which may be copied: it moves only a seat that nobody is using.

    Whoever comes by it gets a new `key`, which stops working if an earlier holder takes the seat back.
    Otherwise both keys stay the same when the seat moves.
    """
    counting: CountingView | None = field(default=None, metadata=_ONLY_WHEN_TRUE)
    """Sent only while a hand or the crib awaits its claim or its call."""
    watching: WatchLink | None = field(default=None, metadata=_ONLY_WHEN_TRUE)
    """Sent only while watchers are allowed."""
    decides_watching: bool = field(default=False, metadata=_ONLY_WHEN_TRUE)
    """Sent only when true: this seat can turn watching on or off."""
    night: str | None = field(default=None, metadata=_ONLY_WHEN_TRUE)
    """Sent only at a club night's table. A game that its organiser stops ends as `stopped`, with no seat."""
    set_up: int = field(default=0, metadata=_ONLY_WHEN_TRUE)
    """Sent only if moves were made to reach a prepared position: the seq of their last event."""


NumberedEvent = dict[str, Any]  # an event's fields, and its `seq`


@dataclass(slots=True)
class Frame(Described):
    """The events that a seat has yet to be told, and the view after them."""

    events: list[NumberedEvent]
    view: TableView
    reset: bool = False
    """The reader was ahead of the log, and must drop what it holds."""
    more: bool = False
    """Further events follow at once."""
