"""Chance comes from outside the rules: seeded, typed and enumerating dice."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Any, Literal, Protocol, TypeVar

from szilank.errors import InputError, Message, SzilankError
from szilank.frozen import quick
from szilank.replay.routines import group

Purpose = Literal[
    "initiative",
    "attack",
    "aim",
    "damage",
    "armour",
    "hand",
    "faint",
    "dying",
    "check",
    "risk",
    "contest",
    "luck",
]
MAX_ADVANTAGE = 2
T = TypeVar("T", bound=Hashable)
Option = TypeVar("Option")


@quick
@dataclass(frozen=True, slots=True)
class Die:
    """A request for one die: what it is for, and whose it is."""

    sides: int
    purpose: Purpose
    who: str = ""

    def __str__(self) -> str:
        return f"{self.purpose} k{self.sides}" + (f" ({self.who})" if self.who else "")


class Dice(Protocol):
    """A source of chance. Anything with this one method will do."""

    def roll(self, die: Die) -> int:
        """A face from 1 to `die.sides`."""


class DieNeeded(SzilankError):
    """Typed dice ran out. Ask for `die`, and apply the command again.

    `events` is what the step has done with the dice so far.
    """

    def __init__(self, die: Die) -> None:
        super().__init__(Message("Another die is needed: {die}.", die=die))
        self.die = die
        self.events: tuple[Any, ...] = ()


class SeededDice:
    """The same seed gives the same rolls."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = random.Random(seed)
        self._chooser = random.Random(None if seed is None else f"choices/{seed}")

    def roll(self, die: Die) -> int:
        """The next face of this seed."""
        # Of the generator's methods only random() is promised not to change between Pythons.
        return int(self._random.random() * die.sides) + 1

    def choose(self, among: int) -> int:
        """One of `among` equally good choices, from 0. It leaves the rolls as they would be."""
        return int(self._chooser.random() * among)


def choose(dice: Dice | None, choices: Sequence[Option]) -> Option:
    """Dice that cannot choose, such as typed ones, take the first."""
    chooser = getattr(dice, "choose", None)
    among = group(choices).size
    return choices[chooser(among) if chooser and among > 1 else 0]


def pick_seed(seed: int | None = None) -> int:
    """`seed`, or a new one that is short enough to type."""
    return random.SystemRandom().randrange(1_000_000) if seed is None else seed


def read_face(die: Die, shown: int) -> int:
    """A real k10 shows 0 for 10, and a k100 shows 00 for 100."""
    face = die.sides if shown == 0 and die.sides in (10, 100) else shown
    if not 1 <= face <= die.sides:
        raise InputError(Message("This die cannot show {face}: {die}.", face=shown, die=die))
    return face


class BestDice:
    """Every die shows its highest face."""

    def roll(self, die: Die) -> int:
        return die.sides


class TypedDice:
    """Real dice, in the order that the rules ask for them."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.unused = list(faces)

    def roll(self, die: Die) -> int:
        """The next typed face. Raises `DieNeeded` when there is none left."""
        if not self.unused:
            raise DieNeeded(die)
        return read_face(die, self.unused.pop(0))


@quick
@dataclass(frozen=True, slots=True)
class Roll:
    """The die that counts, and all that were thrown for it."""

    kept: int
    faces: tuple[int, ...]
    sides: int


def roll(dice: Dice, die: Die, advantage: int = 0) -> Roll:
    """Each level of advantage adds a die and keeps the highest; of disadvantage, the lowest."""
    faces = tuple(dice.roll(die) for _ in range(1 + min(abs(advantage), MAX_ADVANTAGE)))
    return Roll(max(faces) if advantage > 0 else min(faces), faces, die.sides)


class _Branch:
    """Dice that follow one path through the tree of rolls, then step to the next path."""

    def __init__(self) -> None:
        self.faces: list[int] = []
        self.sides: list[int] = []
        self._depth = 0

    def roll(self, die: Die) -> int:
        if self._depth == len(self.faces):
            self.faces.append(1)
            self.sides.append(die.sides)
        self._depth += 1
        return self.faces[self._depth - 1]

    def advance(self) -> bool:
        while self.faces and self.faces[-1] == self.sides[-1]:
            self.faces.pop()
            self.sides.pop()
        if self.faces:
            self.faces[-1] += 1
        self._depth = 0
        return bool(self.faces)


def distribution(rule: Callable[[Dice], T]) -> dict[T, Fraction]:
    """The exact chance of each result of `rule`, by running it on every possible roll."""
    branch = _Branch()
    paths: Counter[tuple[T, int]] = Counter()
    while True:
        result = rule(branch)
        paths[result, prod(branch.sides)] += 1
        if not branch.advance():
            break
    chances: dict[T, Fraction] = {}
    for (result, ways), count in paths.items():
        chances[result] = chances.get(result, 0) + Fraction(count, ways)
    return chances
