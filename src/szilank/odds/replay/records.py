"""Stand-ins for the engine's dataclasses. A field is read from the kernel when it is asked for."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any, cast, get_type_hints

from szilank.characters.attack_terms import AttackTerms, Pairing
from szilank.characters.character import RoundHistory, Stance
from szilank.characters.context import SETTLED, StatContext, Surroundings
from szilank.fight.state import Combatant, Fight, Turn
from szilank.frozen import COPIERS
from szilank.odds.replay import layout as lay
from szilank.odds.replay.stand_ins import Items, Name, Number, Source, StandIn, unrecordable
from szilank.rules.attack import Hands, Strike
from szilank.rules.damage import Blow, Impact
from szilank.rules.initiative import Slot
from szilank.rules.recovery import Ability
from szilank.rules.value import Modifier, Value
from szilank.rules.wounds import Body, Harm, Health, Track

if TYPE_CHECKING:
    from szilank.odds.replay.recording import Recording

# These are records even when they hold only constants, so that code which reads one field is not
# recorded anew for each value of the others.
ALWAYS_RECORDS = frozenset(
    {Fight, Combatant, Turn, Health, Track, Stance, RoundHistory, Slot}
    | {
        StatContext,
        Surroundings,
        AttackTerms,
        Pairing,
        Ability,
        Value,
        Hands,
        Blow,
        Strike,
        Impact,
        Harm,
        Body,
    }
)


# These seldom change and are read together, so they share one atom.
BUNDLED: dict[type, tuple[str, ...]] = {
    StatContext: SETTLED,
    Stance: ("kit", "shield_damage", "drawing", "members"),
}


def bundle_of(kind: type, value: Any) -> tuple[Any, ...]:
    parts = (getattr(value, name) for name in BUNDLED[kind])
    return tuple(int(part) if type(part) is Number else part for part in parts)


@cache
def field_types(kind: type) -> dict[str, Any]:
    """In the order of the record's words. A combatant's name is kept apart from their sheet."""
    if kind is Value:
        return {"total": int}  # what it is made of is only for the log
    hints = get_type_hints(kind)
    own = {field.name: hints[field.name] for field in fields(kind)}
    if kind in BUNDLED:
        return {"bundle": tuple} | {name: own[name] for name in own if name not in BUNDLED[kind]}
    return {"name": Name, "number": int, **own} if kind is Combatant else own


@cache
def offsets(kind: type) -> dict[str, int]:
    return {name: n for n, name in enumerate(field_types(kind), lay.HEADER)}


@cache
def _place_of(kind: type, name: str) -> tuple[int, Callable[["Recording", Source], Any] | None]:
    """A field's offset, and the class of its stand-in if that needs no test."""
    offset, hint = offsets(kind)[name], field_types(kind)[name]
    if hint in ALWAYS_RECORDS:
        return offset, stand_in(hint)
    return offset, {int: Number, float: Number, Name: Name}.get(hint)


class Record(StandIn):
    _kind: type
    _root: "Record | None" = None  # what it is a changed copy of
    _changes: dict[str, Any] = {}
    _owner: tuple["Record", int] | None = None  # the record that it is a field of, and where

    def _way_to(self, offset: int) -> tuple[int, int]:
        """A register, and the offsets that lead from it to a field."""
        if self._owner and not isinstance(self._source, int):
            return self._owner[0].operand, self._owner[1] | offset << 8
        return self.operand, offset

    def _get(self, offset: int) -> int:
        record, offsets = self._way_to(offset)
        return self._recording.compute(lay.INNER_GET if offsets >> 8 else lay.GET, record, offsets)

    def _read(self, name: str) -> Any:
        if self._root is not None:
            return getattr(self._root, name)
        if name in (bundled := BUNDLED.get(self._kind, ())):
            return cast(Any, self).bundle[bundled.index(name)]
        offset, known = _place_of(self._kind, name)
        if known is None:
            return self._recording.field(*self._way_to(offset))
        part = known(self._recording, lambda: self._get(offset))
        part.__dict__["_owner"] = self, offset
        return part

    def _changed(self, changes: dict[str, Any]) -> "Record":
        kind, root, changes = self._kind, self._root or self, self._changes | changes

        def source() -> int:
            at = offsets(kind)
            words = {at[n]: stored(kind, n, new) for n, new in changes.items() if n in at}
            if len(words) < len(changes):
                words[at["bundle"]] = bundle_of(kind, copy)
            return self._recording.changed(root.operand, len(at), words)

        copy = type(self)(self._recording, source)
        vars(copy).update(changes, _root=root, _changes=changes)
        return copy

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, self._kind):
            return False
        names = [field.name for field in fields(self._kind)]
        if isinstance(other, Record) and (self._root or self) is (other._root or other):
            names = list(self._changes | other._changes)
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def __hash__(self) -> int:
        raise unrecordable(self._kind.__name__)


def stored(kind: type, name: str, value: Any) -> Any:
    """A field that is read as a number must be written as one."""
    return int(value) if type(value) is bool and field_types(kind)[name] in (int, float) else value


class _Field:
    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, record: Record | None, _: type) -> Any:
        if record is None:
            return self
        value = record.__dict__[self.name] = record._read(self.name)
        return value


class Roster(StandIn):
    """A fight's combatants. A name is the place of one in it."""

    def __init__(
        self, recording: "Recording", source: Source, last: tuple["Roster", Any] | None = None
    ) -> None:
        super().__init__(recording, source)
        self.owner: Record | None = None  # the fight that it is read from
        self._last = last  # the roster that this one was made of, and who was put into it
        self._known: dict[int, Any] = {last[1].name.operand: last[1]} if last else {}

    def __contains__(self, name: object) -> bool:
        return isinstance(name, Name)

    def __getitem__(self, name: object) -> Any:
        if not isinstance(name, Name):
            raise KeyError(name)
        recording = self._recording
        if name.operand not in self._known:
            who = stand_in(Combatant)(recording, lambda: self._find(name))
            self._known[name.operand] = who
            vars(who)["name"] = name
        return self._known[name.operand]

    def _find(self, name: Name) -> int:
        start, field = (self.owner, offsets(Fight)["combatants"]) if self.owner else (self, 0)
        return self._recording.compute(lay.NAMED, start.operand, name.operand, field)

    def get(self, name: object) -> Any:
        return self[name] if isinstance(name, Name) else None

    def values(self) -> Items:
        return Items(self._recording, lambda: self.operand, self._recording.words.combatant)

    def with_one(self, who: Any) -> "Roster":
        recording, before = self._recording, self
        if self._last and self._last[1].name.operand == who.name.operand:
            before = self._last[0]

        def source() -> int:
            return recording.compute(lay.PUT, before.operand, who.name.operand, who.operand)

        return Roster(recording, source, (before, who))


class _FightRecord(Record):
    combatants: Any

    def _read(self, name: str) -> Any:
        recording = self._recording
        if name == "rules":
            return recording.routine.rules
        if name == "combatants" and self._root is None:
            roster = Roster(recording, lambda: self._get(offsets(Fight)[name]))
            roster.owner = self
            return roster
        return super()._read(name)

    @property
    def everybody(self) -> Any:
        return self.combatants.values()

    def number(self, name: Name) -> Any:
        return self.combatants[name].number

    def with_combatants(self, *changed: Any) -> Any:
        roster = self.combatants
        for who in changed:
            roster = roster.with_one(who)
        return self._changed({"combatants": roster})


class _ValueRecord(Record):
    total: int

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return (Modifier("", self.total),)


_SPECIAL: dict[type, type] = {Fight: _FightRecord, Value: _ValueRecord}


@cache
def stand_in(kind: type) -> Callable[["Recording", Source], Any]:
    """A subclass of `kind`, so that its methods and properties are the real ones."""
    members: dict[str, Any] = {
        name: _Field(name) for name in (*field_types(kind), *BUNDLED.get(kind, ()))
    }
    made = type(kind.__name__, (_SPECIAL.get(kind, Record), kind), members | {"_kind": kind})
    COPIERS[made] = Record._changed
    return made
