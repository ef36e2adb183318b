"""Turns Python values into the kernel's words, and owns the memory that they lie in."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import numpy as np

from szilank.replay import layout as lay
from szilank.replay.records import LAYOUTS, Record, word_values
from szilank.replay.refusals import Full, Unrecordable
from szilank.replay.stand_ins import Handle, Items, Number, StandIn

FIRST_ROOM = 1 << 18  # for constants, in words; it doubles with need


@dataclass(frozen=True, slots=True)
class Shape:
    """The kind of a record. That of a tuple or a dict also holds the kinds of its items."""

    of: Any  # a class
    items: tuple[int, ...] = ()
    keys: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class Listed:
    """In a state that is being loaded, this stands for the handle with this number."""

    number: int


class _Varies(Exception):
    """A value has a stand-in or a handle in it, or is to be a record, so it is no atom."""


class Variable:
    """A tuple, a dict or a dataclass that holds one of these is a record, and never an atom."""

    __slots__ = ()


class Encoder:
    """After the heap come the loaded states, which are freed, and the constants, which stay."""

    def __init__(self, half: int) -> None:
        heap_end = lay.HEAP + 2 * half
        self._first_state = self._state_top = heap_end
        self.first_constant = self._top = heap_end + half // 2
        self.memory = np.zeros(self.first_constant + FIRST_ROOM, np.int64)
        self.memory[lay.HALF], self.memory[lay.HEAP_END] = half, heap_end
        self._atoms: list[Any] = []
        self._by_content: dict[Hashable, int] = {}
        self._by_identity: dict[int, int] = {}
        self._records: dict[int, tuple[Any, int]] = {}  # by id, which the value keeps in use
        self._runs: dict[tuple[int, ...], int] = {}
        for value in (None, False, True):
            self.atom(value)

    def _content(self, value: Any) -> Hashable:
        kind: Any = type(value)
        if kind in (str, int, float, bool) or value is None:
            return kind, value
        if kind is Listed or issubclass(kind, StandIn | Variable | list):
            raise _Varies
        if kind is Shape:
            return value  # type: ignore[no-any-return]
        if isinstance(value, Mapping):
            return dict, *map(self._content, value.items())
        if isinstance(value, tuple | frozenset):
            return kind, *map(self._content, value)
        if isinstance(value, type) or (is_dataclass(kind) and kind.__eq__ is object.__eq__):
            return id(value)
        if is_dataclass(kind):
            return type(value), *(self._content(getattr(value, f.name)) for f in fields(kind))
        fix = "Pass numbers, names, tuples, groups and frozen dataclasses between routines."
        raise Unrecordable(f"Passing a {kind.__name__}", fix)

    def atom(self, value: Any) -> int:
        """Equal values share a word."""
        if (word := self._by_identity.get(id(value))) is None:
            new = lay.tagged(len(self._atoms), lay.ATOM)
            if (word := self._by_content.setdefault(self._content(value), new)) == new:
                self._atoms.append(value)
                self._by_identity[id(value)] = word
        return word

    def value_of(self, atom: int) -> Any:
        return self._atoms[lay.untagged(atom)]

    def _keep(self, words: tuple[int, ...]) -> int:
        """The address of a run of constant words."""
        if words not in self._runs:
            if self._top + len(words) > len(self.memory):
                self._grow()
            self.memory[self._top : self._top + len(words)] = words
            self._runs[words] = self._top
            self._top += len(words)
        return self._runs[words]

    def _grow(self) -> None:
        if (room := len(self.memory) - self.first_constant) >= lay.MOST_CONSTANTS:
            raise Full
        self.memory = np.concatenate([self.memory, np.zeros(room, np.int64)])
        self.memory[lay.ADDRESSES : lay.HEAP] = 0  # the machine code has the old address in it

    def constant(self, word: int) -> int:
        """The operand that holds `word`."""
        return -self._keep((word,))

    def record(self, kind: int, words: Sequence[int]) -> int:
        return lay.tagged(self._keep((kind, len(words), *words)), lay.POINTER)

    def parts(self, value: Any) -> tuple[int, Sequence[Any]] | int:
        """The kind and the items of a record, or else the word of an atom."""
        kind: Any = type(value)
        if isinstance(value, list):
            return self.atom(Shape(list)), value
        is_key = kind is tuple and value and all(type(n) in (int, float) for n in value)
        if kind not in LAYOUTS and not is_key:
            try:
                return self.atom(value)
            except _Varies:
                pass
        if kind is tuple:
            return self.atom(Shape(tuple, tuple(map(self.kind, value)))), value
        if kind is dict:
            if any(issubclass(type(key), StandIn) for key in value):
                raise Unrecordable("Passing a dict whose keys vary", "Use a tuple of pairs.")
            items = list(value.values())
            return self.atom(Shape(dict, tuple(map(self.kind, items)), tuple(value))), items
        return self.atom(Shape(kind)), word_values(value)

    def kind(self, value: Any) -> int:
        """What the kernel's test of its kind would say."""
        if type(value) in (int, float, Number):
            return lay.NUMBER
        if type(value) in (Handle, Listed):
            return lay.HANDLE
        if isinstance(value, Record | Items):
            return self.atom(Shape(value._kind if isinstance(value, Record) else list))
        if type(value) in LAYOUTS:
            return self.atom(Shape(type(value)))
        parts = self.parts(value)
        return parts if isinstance(parts, int) else parts[0]

    def word(self, value: Any) -> int | None:
        """As a constant. None if it is known only while the kernel runs."""
        if type(value) in (int, float):
            return lay.word_of(value)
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
        if type(value) in LAYOUTS:  # a list could change
            self._records[id(value)] = value, word
        return word

    def load(self, value: Any) -> int:
        """As a state to run on. It holds until `free_states`."""
        if type(value) in (int, float):
            return lay.word_of(value)
        if type(value) is Listed:
            return lay.tagged(value.number, lay.HANDLE)
        if isinstance(parts := self.parts(value), int):
            return parts
        words = [parts[0], len(parts[1]), *map(self.load, parts[1])]
        start, self._state_top = self._state_top, self._state_top + len(words)
        if self._state_top > self.first_constant:
            raise Full
        self.memory[start : self._state_top] = words
        return lay.tagged(start, lay.POINTER)

    @property
    def is_crowded(self) -> bool:
        """Whether the loaded states take up half of their room."""
        return 2 * self._state_top > self._first_state + self.first_constant

    def free_states(self) -> None:
        self._state_top = self._first_state
