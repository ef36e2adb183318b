"""What is kept about a fight besides its steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated

from pydantic import Discriminator

from szilank.dice import Die
from szilank.editions.effects import Natural
from szilank.fight.commands import Command
from szilank.fight.state import Fight

AnyCommand = Annotated[Command, Discriminator("command")]


@dataclass(frozen=True, slots=True)
class Fallen:
    """A die that has fallen. One that was not `typed` was rolled by the table."""

    die: Die
    face: int
    typed: bool


@dataclass(frozen=True, slots=True)
class Kept:
    """What stands while a step is played again with one die changed.

    `commands` had followed the step, with None for a turn that an enemy played by themselves.
    Cancelling goes back to the position `back_to`.
    """

    dice: tuple[Fallen, ...] = ()
    commands: tuple[AnyCommand | None, ...] = ()
    back_to: Natural | None = None
    is_reroll: bool = False


@dataclass(frozen=True, slots=True)
class Pending:
    """A command that waits for a real die. `by` is the player's character who may cancel it."""

    command: AnyCommand
    faces: tuple[int, ...]
    die: Die
    by: str | None = None
    kept: Kept = Kept()
    typed: tuple[int, ...] = ()  # places among `faces`
    automatic: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class FightMeta:
    """`position` is the step in force; those after it can be redone. `revision` only grows."""

    title: str
    position: Natural = 0
    revision: Natural = 0
    all_typed: bool = False
    typed: Mapping[str, bool] = field(default_factory=dict)  # by id; exceptions to `all_typed`
    auto: bool = False  # the game master's combatants play their own turns
    at_best: bool = False  # the enemies follow the best orders that have been found for them
    pending: Pending | None = None
    overruled: tuple[str, ...] = ()  # by id: those whose tactics the game master has declared
    party_sides: tuple[str, ...] = ()
    spare: tuple[Fallen, ...] = ()  # what the last correction had no use for, in case of another

    def types(self, id_: str) -> bool:
        return self.typed.get(id_, self.all_typed)


@dataclass(frozen=True, slots=True)
class Summary:
    """A fight in a list. One that is `damaged` may not open, but can be deleted."""

    id: int
    title: str
    edition: str
    round: int
    phase: str
    combatants: int
    changed: datetime
    damaged: bool = False
    campaign: int | None = None

    @classmethod
    def of(cls, meta: FightMeta, fight: Fight, campaign: int | None = None) -> "Summary":
        state = fight.rules.edition, fight.round, fight.phase, len(fight.combatants)
        return cls(0, meta.title, *state, datetime.now().astimezone(), campaign=campaign)
