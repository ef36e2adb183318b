"""What the table keeps about a fight besides its steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from szilank.dice import Die
from szilank.fight.commands import Command


@dataclass(frozen=True, slots=True)
class Pending:
    """A command that waits for a real die. `by` is the player who gave it."""

    command: Command
    faces: tuple[int, ...]
    die: Die
    by: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Head:
    """`position` is the step in force; those after it can be redone. `revision` only grows."""

    title: str
    position: int = 0
    revision: int = 0
    all_typed: bool = False
    typed: Mapping[str, bool] = field(default_factory=dict)  # exceptions to `all_typed`
    auto: bool = False  # the game master's combatants play their own turns
    pending: Pending | None = None

    def types(self, name: str) -> bool:
        return self.typed.get(name, self.all_typed)
