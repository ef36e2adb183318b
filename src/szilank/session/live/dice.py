"""Whose a die is, and where each die of a step comes from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from szilank.dice import Dice, Die, DieNeeded, TypedDice, read_face
from szilank.errors import SzilankError
from szilank.fight import engine, turns
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.fight.state import Fight
from szilank.rules.initiative import shared_die
from szilank.session.live.viewer import Viewer
from szilank.storage.fight_meta import Fallen


def owners_of(fight: Fight, die: Die) -> list[str]:
    """Whose die it is. A side's initiative die belongs to all who share it."""
    if die.purpose != "initiative":
        return [die.who]
    rules, standing = fight.rules.initiative, (who for who in fight if who.standing)
    entrants = (turns.entrant_of(fight, who) for who in standing)
    return [e.name for e in entrants if die.who == (shared_die(rules, e) or e.name)] or [die.who]


class StepDice:
    """The dice of one command: those already known, then those given, then the table's own.

    A die that fell before a correction is `kept`. It is used for the next die of the same purpose
    and owner, except for the one that is being `changed`.
    """

    def __init__(
        self,
        fight: Fight,
        own: Dice,
        types: Callable[[str], bool],
        known: Iterable[int] = (),
        given: Iterable[int | None] = (),
        by: Viewer = None,
        kept: Iterable[Fallen] = (),
        changed: int | None = None,
    ) -> None:
        self.fight, self.own, self.types = fight, own, types
        self.known, self.given, self.by = list(known), list(given), by
        self.faces: list[int] = []
        self.kept, self.changed = list(kept), changed
        self.typed: list[int] = []  # the places of the real dice

    def roll(self, die: Die) -> int:
        self.faces.append(self._face(die))
        return self.faces[-1]

    def _face(self, die: Die) -> int:
        if len(self.faces) < len(self.known):
            return read_face(die, self.known[len(self.faces)])
        for n, fallen in enumerate(self.kept):
            if fallen.die == die and len(self.faces) != self.changed:
                self.typed += [len(self.faces)] * fallen.typed
                return self.kept.pop(n).face
        typists = [name for name in owners_of(self.fight, die) if self.types(name)]
        if self.given and (self.by is None or set(self.by.names) & set(typists)):
            if (face := self.given.pop(0)) is None:
                return self.own.roll(die)
            self.typed.append(len(self.faces))
            return read_face(die, face)
        if typists:
            raise DieNeeded(die)
        return self.own.roll(die)


@dataclass(frozen=True, slots=True)
class Replay:
    """What a command's known faces were rolled for, and what they did."""

    dice: tuple[Die, ...]
    events: tuple[Event, ...]


class _NotingDice(TypedDice):
    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__(faces)
        self.asked: list[Die] = []

    def roll(self, die: Die) -> int:
        face = super().roll(die)
        self.asked.append(die)
        return face


def replay(fight: Fight, command: Command, faces: Sequence[int]) -> Replay:
    """A step that an earlier release stored may no longer apply. It then has nothing to show."""
    dice = _NotingDice(faces)
    try:
        events = engine.apply(fight, command, dice)[1]
    except DieNeeded as need:
        events = need.events
    except SzilankError:
        return Replay((), ())
    return Replay(tuple(dice.asked), events)


def result_of(fight: Fight, command: Command, faces: Sequence[int], at: int) -> Event | None:
    """The event that tells of the die at this place."""
    told = len(replay(fight, command, faces[:at]).events)
    return next(iter(replay(fight, command, faces).events[told:]), None)
