"""Stand-ins for frozen dataclasses. A field is read from the kernel when it is asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, cast, get_type_hints

from szilank.frozen import COPIERS
from szilank.replay import layout as lay
from szilank.replay.refusals import Unrecordable
from szilank.replay.stand_ins import Handle, Number, Source, StandIn, Writer, refusing


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    """How a dataclass lies in the kernel.

    One that is declared is a record even when it holds only constants, so that code which reads one
    field is not recorded anew for each value of the others.
    """

    bundled: tuple[str, ...] = ()  # these seldom change and are read together, so they are one atom
    unknown: Mapping[str, str] = field(default_factory=dict)  # left out, each with what to use
    first: Mapping[str, type] = field(default_factory=dict)  # words that are not fields
    read: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)  # not by `getattr`
    methods: "type[Record] | None" = None  # that take the place of the class's own
    listed: bool = False  # `Group.where` is used on lists of it


LAYOUTS: dict[type, Layout] = {}
_PLAIN = Layout()


def declare(*kinds: type, **layout: Any) -> None:
    LAYOUTS.update(dict.fromkeys(kinds, Layout(**layout)))


@cache
def field_types(kind: type) -> dict[str, Any]:
    """In the order of the record's words."""
    layout, hints = LAYOUTS.get(kind, _PLAIN), get_type_hints(kind)
    own = (
        each.name for each in fields(kind) if each.name not in (*layout.bundled, *layout.unknown)
    )
    bundle = {"bundle": tuple} if layout.bundled else {}
    return {**bundle, **layout.first, **{name: hints[name] for name in own}}


@cache
def offsets(kind: type) -> dict[str, int]:
    return {name: n for n, name in enumerate(field_types(kind), lay.HEADER)}


def _bundle_of(kind: type, value: Any) -> tuple[Any, ...]:
    parts = (getattr(value, name) for name in LAYOUTS[kind].bundled)
    return tuple(int(part) if type(part) is Number else part for part in parts)


def _stored(kind: type, name: str, value: Any) -> Any:
    """A field that is read as a number must be written as one."""
    return int(value) if type(value) is bool and field_types(kind)[name] in (int, float) else value


def word_values(value: Any) -> list[Any]:
    """What goes into each word of a real dataclass's record."""
    kind: type = type(value)
    read = {"bundle": lambda _: _bundle_of(kind, value), **LAYOUTS.get(kind, _PLAIN).read}
    return [
        read[name](value) if name in read else _stored(kind, name, getattr(value, name))
        for name in field_types(kind)
    ]


def quick_path(path: str, value: object) -> int | None:
    """The offsets by which the kernel can compare a field of listed records with `value`."""
    listed = (kind for kind, layout in LAYOUTS.items() if layout.listed)
    names = path.split(".")
    found = {_path_in(kind, names, value) for kind in listed if hasattr(stand_in(kind), names[0])}
    return found.pop() if len(found) == 1 else None


def _path_in(kind: Any, names: list[str], value: object) -> int | None:
    steps = []
    for name in names:
        if kind not in LAYOUTS or name not in offsets(kind) or len(names) > 2:
            return None
        steps.append(offsets(kind)[name])
        kind = field_types(kind)[name]
    if type(value) in (bool, int, float, Number):  # True and 1 are equal, but are other words
        comparable = kind is bool if type(value) is bool else kind in (int, float)
    else:
        comparable = (
            value is None or type(value) in (str, Handle) or (type(value) is tuple and not value)
        )
    return lay.path_of(*steps) if comparable else None


@cache
def _place_of(kind: type, name: str) -> tuple[int, Callable[[Writer, Source], Any] | None]:
    """A field's offset, and the class of its stand-in if that needs no test."""
    offset, hint = offsets(kind)[name], field_types(kind)[name]
    if hint in LAYOUTS:
        return offset, stand_in(hint)
    return offset, {int: Number, float: Number, Handle: Handle}.get(hint)


class Record(StandIn):
    _kind: type
    _root: "Record | None" = None  # what it is a changed copy of
    _changes: dict[str, Any] = {}
    _owner: tuple["Record", int] | None = None  # the record that it is a field of, and where

    def _way_to(self, offset: int) -> tuple[int, int]:
        """A register, and the path that leads from it to a field."""
        if self._owner and not isinstance(self._source, int):
            return self._owner[0].operand, lay.path_of(self._owner[1], offset)
        return self.operand, offset

    def _get(self, offset: int) -> int:
        record, path = self._way_to(offset)
        return self._writer.compute(lay.GET if path == offset else lay.INNER_GET, record, path)

    def _read(self, name: str) -> Any:
        layout = LAYOUTS.get(self._kind, _PLAIN)
        if name in layout.unknown:
            raise Unrecordable(f"Reading {self._kind.__name__}.{name}", layout.unknown[name])
        if self._root is not None:
            return getattr(self._root, name)
        if name in layout.bundled:
            return cast(Any, self).bundle[layout.bundled.index(name)]
        offset, known = _place_of(self._kind, name)
        if known is None:
            return self._writer.field(*self._way_to(offset))
        part = known(self._writer, lambda: self._get(offset))
        part.__dict__["_owner"] = self, offset
        return part

    def _changed(self, changes: dict[str, Any]) -> "Record":
        kind, root, changes = self._kind, self._root or self, self._changes | changes

        def source() -> int:
            at = offsets(kind)
            words = {at[n]: _stored(kind, n, new) for n, new in changes.items() if n in at}
            if changes.keys() & LAYOUTS.get(kind, _PLAIN).bundled:
                words[at["bundle"]] = _bundle_of(kind, copy)
            return self._writer.changed(root.operand, len(at), words) if words else root.operand

        copy = type(self)(self._writer, source)
        vars(copy).update(changes, _root=root, _changes=changes)
        return copy

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, self._kind):
            return False
        names = [each.name for each in fields(self._kind)]
        if isinstance(other, Record) and (self._root or self) is (other._root or other):
            names = list(self._changes | other._changes)
        return all(getattr(self, name) == getattr(other, name) for name in names)

    __hash__ = refusing("Hashing a record", "Use a name or a number as the key.")


class _Field:
    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, record: Record | None, _: type) -> Any:
        if record is None:
            return self
        value = record.__dict__[self.name] = record._read(self.name)
        return value


@cache
def stand_in(kind: type) -> Callable[[Writer, Source], Any]:
    """A subclass of `kind`, so that its methods and properties are the real ones."""
    layout = LAYOUTS.get(kind, _PLAIN)
    names = (*field_types(kind), *layout.bundled, *layout.unknown)
    members: dict[str, Any] = {name: _Field(name) for name in names}
    made = type(kind.__name__, (layout.methods or Record, kind), members | {"_kind": kind})
    COPIERS[made] = Record._changed
    return made
