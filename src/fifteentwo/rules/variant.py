"""The rules of one game: its variant, its size, its length, and whether there is muggins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from fifteentwo.rules.errors import RulesError
from fifteentwo.rules.kinds import PLAIN, VARIANTS, Variant, VariantName


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Rules:
    players: int
    target: int
    variant: VariantName
    muggins: bool

    def __init__(
        self, players: int = 2, target: int | None = None, variant: str = PLAIN, muggins: bool = False
    ) -> None:
        """Without a target, the game is to the variant's usual one."""
        if variant not in VARIANTS:
            raise RulesError(f"the variant {variant!r:.40} is not known: choose {_either(VARIANTS)}")
        kind, plain = VARIANTS[variant], variant == PLAIN
        target = next(iter(kind.skunk_lines)) if target is None else target
        if players not in kind.players:
            what = "cribbage" if plain else variant
            raise RulesError(f"{what} is for {_either(kind.players)} players, not {players}")
        if target not in kind.skunk_lines:
            what = "a game" if plain else variant
            raise RulesError(f"{what} is to {_either(kind.skunk_lines)}, not {target}")
        if muggins and not kind.allows_muggins:
            raise RulesError(f"{variant} is not played with muggins")
        for rule, value in zip(fields(self), (players, target, variant, bool(muggins)), strict=True):
            object.__setattr__(self, rule.name, value)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{rule}={value!r}' for rule, value in self.as_dict().items())})"

    @classmethod
    def from_dict(cls, written: Mapping[str, Any]) -> Self:
        """Reads what `as_dict` wrote. A rule that is left out has its default."""
        if unknown := written.keys() - {rule.name for rule in fields(cls)}:
            raise RulesError(f"the rule {min(unknown)!r:.40} is not known")
        return cls(**written)

    def as_dict(self) -> dict[str, Any]:
        """The rules as records and stored tables hold them. A plain game has no variant or muggins."""
        written: dict[str, Any] = {"players": self.players, "target": self.target}
        if self.variant != PLAIN:
            written["variant"] = self.variant
        if self.muggins:
            written["muggins"] = True
        return written

    @property
    def kind(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def hand_size(self) -> int:
        """How many cards a player keeps after the discard."""
        return self.kind.hand_size

    @property
    def crib_size(self) -> int:
        return self.kind.crib_size

    @property
    def aim(self) -> int:
        """1 where points are wanted, and -1 where they are to be avoided."""
        return -1 if self.kind.first_loses else 1

    @property
    def sides(self) -> int:
        return 3 if self.players == 3 else 2

    @property
    def discards(self) -> int:
        """How many cards each player gives to the crib."""
        return self.crib_size // self.players

    @property
    def dealt(self) -> int:
        return self.hand_size + self.discards

    @property
    def crib_cards(self) -> int:
        """How many cards the deck gives to the crib."""
        return self.crib_size % self.players

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        """The scores that a loser must reach to escape a skunk, then a double skunk."""
        return self.kind.skunk_lines[self.target]

    def side(self, seat: int) -> int:
        return seat % self.sides

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat clockwise, from the one on this seat's left round to the seat itself."""
        return tuple((seat + step) % self.players for step in range(1, self.players + 1))

    def skunk(self, score: int) -> int:
        """0 for a plain loss on this score, 1 for a skunk, 2 for a double skunk."""
        return sum(score < line for line in self.skunk_lines)


def _either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last
