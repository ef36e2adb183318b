"""Turns Python values into the kernel's words, and keeps the constants that recordings share."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import numpy as np

from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight.state import Combatant, Fight
from szilank.frozen import replace
from szilank.odds.replay import layout as lay
from szilank.odds.replay.records import (
    ALWAYS_RECORDS,
    Record,
    bundle_of,
    field_types,
    offsets,
    stored,
)
from szilank.odds.replay.stand_ins import Items, Name, Number, StandIn, unrecordable
from szilank.odds.unsupported import Unsupported
from szilank.routines import Group


class Full(Unsupported):
    def __init__(self) -> None:
        super().__init__(Message("too many different combatants"))


@dataclass(frozen=True, slots=True)
class Shape:
    """The kind of a record. That of a tuple or a dict also holds the kinds of its items."""

    of: type
    items: tuple[int, ...] = ()
    keys: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class Listed:
    """A combatant's name, as their place in the fight."""

    number: int


class _Varies(Exception):
    """A value has a stand-in or a name in it, so it is no atom."""


class Words:
    def __init__(self) -> None:
        self.memory = np.zeros(lay.MEMORY_SIZE, np.int64)
        self.atoms: list[Any] = []
        self._top = lay.CONSTANTS
        self._by_content: dict[Hashable, int] = {}
        self._by_identity: dict[int, int] = {}
        self._fights: dict[int, tuple[Fight, int]] = {}  # by id, which the fight keeps in use
        self._records: dict[int, tuple[Any, int]] = {}  # likewise
        self._runs: dict[tuple[int, ...], int] = {}
        for value in (None, False, True):
            self.atom(value)
        self.combatant = self.atom(Shape(Combatant))

    def _content(self, value: Any) -> Hashable:
        kind: Any = type(value)
        if kind in (str, int, float, bool) or value is None:
            return kind, value
        if kind is Listed or issubclass(kind, StandIn):
            raise _Varies
        if kind in (Ruleset, type):
            return id(value)
        if kind is Shape:
            return value  # type: ignore[no-any-return]
        if isinstance(value, Mapping):
            return dict, *map(self._content, value.items())
        if isinstance(value, tuple | frozenset):
            return kind, *map(self._content, value)
        if is_dataclass(kind):
            return type(value), *(self._content(getattr(value, f.name)) for f in fields(kind))
        if isinstance(value, list):
            raise _Varies
        raise unrecordable(kind.__name__)

    def atom(self, value: Any) -> int:
        """Equal values share a word."""
        if (word := self._by_identity.get(id(value))) is None:
            new = len(self.atoms) << 2 | lay.ATOM
            if (word := self._by_content.setdefault(self._content(value), new)) == new:
                self.atoms.append(value)
                self._by_identity[id(value)] = word
        return word

    def _keep(self, words: tuple[int, ...]) -> int:
        """The address of a run of constant words."""
        if words not in self._runs:
            if self._top + len(words) > lay.MEMORY_SIZE:
                raise Full
            self.memory[self._top : self._top + len(words)] = words
            self._runs[words] = self._top
            self._top += len(words)
        return self._runs[words]

    def constant(self, word: int) -> int:
        """The operand that holds `word`."""
        return -self._keep((word,))

    def record(self, kind: int, words: Sequence[int]) -> int:
        return self._keep((kind, len(words), *words)) << 2 | lay.POINTER

    def parts(self, value: Any) -> tuple[int, Sequence[Any]] | int:
        """The kind and the items of a record, or else the word of an atom."""
        kind: Any = type(value)
        if isinstance(value, list):
            return self.atom(Shape(list)), value
        is_key = kind is tuple and value and all(type(n) in (int, float) for n in value)
        if kind not in ALWAYS_RECORDS and not is_key:
            try:
                return self.atom(value)
            except _Varies:
                pass
        if kind is tuple:
            return self.atom(Shape(tuple, tuple(map(self.kind, value)))), value
        if kind is dict:
            items = list(value.values())
            return self.atom(Shape(dict, tuple(map(self.kind, items)), tuple(value))), items
        return self.atom(Shape(kind)), [_field(value, name) for name in field_types(kind)]

    def kind(self, value: Any) -> int:
        """What the kernel's test of its kind would say."""
        if type(value) in (int, float, Number):
            return lay.NUMBER
        if type(value) in (Name, Listed):
            return lay.NAME
        if isinstance(value, Record | Items):
            return self.atom(Shape(value._kind if isinstance(value, Record) else list))
        parts = self.parts(value)
        return parts if isinstance(parts, int) else parts[0]

    def word(self, value: Any) -> int | None:
        """None if it is known only while a fight is played."""
        if type(value) in (int, float):
            return lay.word_of(value)
        if type(value) is Listed:
            return value.number << 2 | lay.NAME
        if issubclass(type(value), StandIn):
            return None
        if known := self._records.get(id(value)):
            return known[1]
        if isinstance(parts := self.parts(value), int):
            return parts
        words = []
        for item in parts[1]:
            if (word := self.word(item)) is None:
                return None
            words.append(word)
        word = self.record(parts[0], words)
        if type(value) in ALWAYS_RECORDS:  # a list could change
            self._records[id(value)] = value, word
        return word

    def fight(self, fight: Fight) -> int:
        """With each name as a number, so that like combatants share their recordings."""
        if id(fight) not in self._fights:
            self._fights[id(fight)] = fight, self._numbered(fight)
        return self._fights[id(fight)][1]

    def _numbered(self, fight: Fight) -> int:
        names: dict[str, Any] = {name: Listed(n) for n, name in enumerate(fight.combatants)}
        combatants: Any = Group(replace(who.with_names(names), id="") for who in fight)
        queue: Any = Group(replace(slot, name=names[slot.name]) for slot in fight.queue)
        word = self.word(replace(fight, combatants=combatants, queue=queue, labels=()))
        assert word
        return word

    def path(self, path: str) -> int:
        """For WHERE. It starts at a combatant; a slot has its name in the same place."""
        kind, test = Combatant, 0
        for n, name in enumerate(filter(None, path.split("."))):
            test |= offsets(kind)[name] << 8 * n
            kind = field_types(kind)[name]
        return test


def _field(value: Any, name: str) -> Any:
    if type(value) is Combatant and name in ("number", "character"):
        return value.name.number if name == "number" else value.character.nameless()  # type: ignore[attr-defined]
    if name == "bundle":
        return bundle_of(type(value), value)
    return stored(type(value), name, getattr(value, name))
