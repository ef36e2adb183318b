"""Works out a stat or a flag from the effects of everything that someone has."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, floor
from typing import Any, TypeVar, cast

from szilank.characters.base_stats import BASES, Parts
from szilank.characters.character import (
    ActiveEffect,
    Character,
    Fighter,
    Kit,
    RoundHistory,
    Stance,
    kind_of,
)
from szilank.characters.context import (
    FIGHT,
    FRESH,
    SETTLED,
    StatContext,
    Surroundings,
    settled_part,
)
from szilank.characters.effect_index import (
    FORMULA,
    ByTarget,
    HeldEntry,
    by_target,
    common_effects,
    effects_of,
)
from szilank.characters.facts import FACT_READERS, family_fact
from szilank.characters.stat_lookup import StatLookup
from szilank.editions.catalogue import Entry
from szilank.editions.effects import (
    OPERATIONS,
    Condition,
    Effect,
    Operation,
    Trigger,
    at_rank,
    passes,
)
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import ATTRIBUTES, STATS, Flag, Stat
from szilank.frozen import replace
from szilank.replay.routines import RECORDER, routine
from szilank.rules.value import Value

SOMEONE = "someone"
MOST_KEPT = 4096
T = TypeVar("T")


_FOE, _PASSING = range(2)
_LAST_READ = [object(), object()]  # a new object after each read of the one or the other


_UNKNOWN, _BY_FOE = object(), object()  # in place of a result


def _read(what: int) -> None:
    _LAST_READ[what] = object()


class Stats(StatLookup):
    """Someone's stats at one moment, perhaps facing a foe.

    What is worked out without `now`, `history` or `fighter` holds at every like moment, so it is
    shared among them. What is worked out without `foe` too is shared among all foes.
    """

    _held: "_Held"
    _fighter: Fighter
    _now: StatContext
    _is_foe = False
    _ours: "Stats"  # as settled
    _facing: Fighter | None = None
    _theirs: "Stats | None" = None  # the foe as settled, once they have been looked at
    _reached: frozenset[str] = frozenset()  # the foe's `reaching`
    _alone: dict[Hashable, Any]
    _passing: dict[Hashable, Any]

    @property
    def foe(self) -> "Stats | None":  # type: ignore[override]
        _read(_FOE)
        return self._foe

    @cached_property
    def _foe(self) -> "Stats | None":
        if not (self._facing and (theirs := self._settled_foe())):
            return None
        foe = _at_moment(theirs, self._facing, self._now, self._fighter, self._ours.reaching)
        foe._theirs = self._ours
        return foe

    def _settled_foe(self) -> "Stats | None":
        """Only when a figure needs it, or the simulator would record every pair that meets."""
        if self._theirs is None and self._facing:
            self._theirs = _as_foe(self.rules, self._facing, self._now)
        return self._theirs

    @property
    def fighter(self) -> Fighter:
        _read(_PASSING)
        return self._fighter

    @property
    def now(self) -> StatContext:
        _read(_PASSING)
        return self._now.mirrored() if self._is_foe else self._now

    @property
    def history(self) -> RoundHistory:
        return self.fighter.stance.history

    def with_context(self, **changes: Any) -> "Stats":
        """An attacker's stats, had they attacked in another way."""
        _read(_FOE)
        # Not by `stats_of`, which calls a routine: what is remembered must not record one.
        foe, now = self._facing, replace(self._now, **changes)
        reached = _as_foe(self.rules, foe, now).reaching if foe else frozenset()
        return _at_moment(_as_own(self._held, now), self._fighter, now, foe, reached)

    def remembered(self, work_out: Callable[..., T], *args: Hashable) -> T:
        """`work_out(self, *args)`, worked out no more often than it can change."""
        key = (work_out, *args)
        result: T = self._alone.get(key, _UNKNOWN)
        if result is _BY_FOE:
            _read(_FOE)
            result = _shared_by(self._ours, self._settled_foe()).get(key, _UNKNOWN)
        if result is not _UNKNOWN:
            return result
        if key in self._passing:
            _read(_PASSING)
            return cast(T, self._passing[key])
        foe, passing = _LAST_READ
        result = work_out(self, *args)
        if _LAST_READ[_PASSING] is not passing:  # replay: plain counters
            self._passing[key] = result
        elif _LAST_READ[_FOE] is foe:  # replay: plain counters
            self._alone[key] = result
        else:
            self._alone[key], _shared_by(self._ours, self._settled_foe())[key] = _BY_FOE, result
        return result

    @cached_property
    def triggers(self) -> dict[str, list[tuple[HeldEntry | None, Trigger]]]:
        """By moment. A rule that holds for everybody has no source."""
        held: list[tuple[HeldEntry | None, Entry | None]] = [(s, s.entry) for s in self.sources]
        found: dict[str, list[tuple[HeldEntry | None, Trigger]]] = {}
        for source, entry in [*held, *((None, each) for each in self.rules.general.values())]:
            for trigger in entry.triggers if entry else ():
                found.setdefault(trigger.at, []).append((source, trigger))
        return found

    @cached_property
    def moments(self) -> frozenset[str]:
        return frozenset(self.triggers)

    @cached_property
    def sources(self) -> list[HeldEntry]:
        """What they hold beyond the rules that hold for everybody."""
        rules = self.rules
        held = [
            HeldEntry(f"feat.{id_}", rules.feats[id_], rank) for id_, rank in self.feats.items()
        ]
        held.append(HeldEntry(f"weapon.{kind_of(self.striking)}", self.weapon))
        held += (HeldEntry(m.key, rules.entry(m.key), m.rank) for m in self.stance.effects)
        if (id_ := self.context.manoeuvre) and self.context.role == "attacking":
            held.append(HeldEntry(f"manoeuvre.{id_}", rules.manoeuvres[id_]))
        return held

    @cached_property
    def _own(self) -> ByTarget:
        pairs = [
            (source, effect)
            for source in self.sources
            if source.entry
            for effect in effects_of(self.rules, source.key, source.entry.effects, self.as_app)
        ]
        pairs += [
            (HeldEntry(m.key, None), Effect(stat=m.stat, add=m.rank))
            for m in self.stance.effects
            if m.stat
        ]
        return by_target(pairs)

    @cached_property
    def reaching(self) -> frozenset[str]:
        """The stats and flags of a foe that their effects can change."""
        targets = (*self._own, *common_effects(self.rules, self.as_app))
        return frozenset(target for target, whose in targets if whose == "foe")

    def _active(self, target: Stat | Flag) -> Iterator[tuple["Stats", HeldEntry, Effect]]:
        common = common_effects(self.rules, self.as_app)
        foe = self.foe if target in self._reached else None
        for owner, whose in ((self, "own"), (foe, "foe")):
            for index in (common, owner._own) if owner else ():
                for source, effect in index.get((target, whose), ()):
                    if owner and owner.holds(effect.when, effect.unless, source):
                        yield owner, source, effect

    def fact(self, name: str, source: HeldEntry | None = None) -> object:
        if answer := FACT_READERS.get(name):
            return answer(self)
        if name in ATTRIBUTES:
            return self.attribute(name)
        if name == "rank":
            return source.rank if source else 1
        if name == "with_foe":
            aimed = source and self.stance.effect(source.key)
            if not (source and aimed and aimed.other and self.foe):
                return True
            effect = self.fighter.stance.effect(source.key)
            return effect and effect.other == self.foe.fighter.name
        family, dot, id_ = name.partition(".")
        if not dot:
            return self.total(STATS[STATS.index(name)])
        if family == "foe":
            return self.foe.fact(id_) if self.foe else None
        return family_fact(self, family, id_)

    def holds(
        self, when: Condition, unless: Condition | None = None, source: HeldEntry | None = None
    ) -> bool:
        for name, test in when.items():
            if not passes(self.fact(name, source), test):
                return False
        return not unless or not any(passes(self.fact(n, source), t) for n, t in unless.items())

    def unmet(self, condition: Condition, source: HeldEntry | None = None) -> Condition:
        return {n: test for n, test in condition.items() if not passes(self.fact(n, source), test)}

    def cause(self, flag: Flag) -> HeldEntry | None:
        """What raises `flag`, if anything does."""
        return self.remembered(Stats._find_cause, flag)

    def _find_cause(self, flag: Flag) -> HeldEntry | None:
        return next((source for _, source, _ in self._active(flag)), None)

    def effect_raising(self, flag: Flag) -> Effect:
        return next(effect for _, _, effect in self._active(flag))

    def has(self, flag: Flag) -> bool:
        return self.remembered(Stats._find_cause, flag) is not None

    def total(self, stat: Stat) -> int:
        return self.remembered(Stats._work_out, stat).total

    def value(self, stat: Stat) -> Value:
        return self.remembered(Stats._work_out, stat)

    def _work_out(self, stat: Stat) -> Value:
        active = list(self._active(stat))
        parts = self._sum(stat, active)
        if (given := self._given(stat)) is not None:
            # A figure given outright stands for all that a fresh sheet would hold.
            parts = [("given", given), *parts, *self._fresh(stat).remembered(Stats._undone, stat)]
        for operation in OPERATIONS[2:] if active else ():
            _operate(operation, parts, active)
        return Value.of(parts)

    def _sum(self, stat: Stat, active: list[tuple["Stats", HeldEntry, Effect]]) -> Parts:
        parts = BASES[stat](self) if stat in BASES else []
        for operation in OPERATIONS[:2] if active else ():
            _operate(operation, parts, active)
        return parts

    def _undone(self, stat: Stat) -> Parts:
        return [(source, -n) for source, n in self._sum(stat, list(self._active(stat)))]

    def _given(self, stat: Stat) -> int | None:
        if stat in ("armour", "encumbrance"):
            key = self.rules.armour.types[self.damage_type] if stat == "armour" else stat
            return self.suit.given.get(key) if self.suit else None
        archer = self.row(self.character.kit.weapon).ranged
        if stat in ("damage", "attacks") and self.shooting != archer:
            return None
        return self.character.given.get(stat)

    def _fresh(self, stat: Stat) -> "Stats":
        kit = self.character.kit
        context = FRESH
        if stat == "armour":
            context = replace(FRESH, damage_type=self.damage_type)
        elif self.shooting:
            context = replace(FRESH, missile=kit.ranged or self.context.missile)
        return stats_of(
            self.rules, Fighter(character=self.character, stance=Stance(kit)), None, context
        )


def _operate(
    operation: Operation, parts: Parts, active: list[tuple[Stats, HeldEntry, Effect]]
) -> None:
    for owner, source, effect in active:
        amount = getattr(effect, operation)
        figure: float | None = None if amount is None else at_rank(amount, source.rank)
        if figure is None:
            continue
        label = source.key
        if effect.per:
            if source.key == FORMULA and operation == "add" and figure == 1 and effect.per in STATS:
                parts += owner.value(effect.per).parts  # so that the sum shows what is in it
                continue
            count = owner.fact(effect.per, source)
            figure *= count if isinstance(count, int | float) else 0
        if source.key == FORMULA:
            label = effect.per or ("base" if operation == "add" else "limit")
        so_far = sum(amount for _, amount in parts)
        exact = {
            "set": figure,
            "add": so_far + figure,
            "times": so_far * figure,
            "at_least": max(so_far, figure),
            "at_most": min(so_far, figure),
        }[operation]
        whole = (ceil if effect.round == "up" else floor)(round(exact, 6))
        parts.append((label, whole - so_far))


@dataclass(frozen=True, slots=True, eq=False)
class _Sheet:
    """A character without the name, so that copies of one share their stats. Quick to hash."""

    character: Character


_sheet_of = lru_cache(maxsize=MOST_KEPT)(_Sheet)
# By id, which the object in the entry keeps in use.
_SHEETS: dict[int, tuple[Character, _Sheet]] = {}
_LATEST: dict[int, Stats] = {}


def _kept(cache: dict[int, T], key: object, entry: T) -> T:
    if len(cache) > MOST_KEPT:
        cache.clear()
    cache[id(key)] = entry  # replay: a cache of constants
    return entry


def _sheet(character: Character) -> _Sheet:
    known = _SHEETS.get(id(character))  # replay: a sheet is a constant
    return (known or _kept(_SHEETS, character, (character, _sheet_of(character.nameless()))))[1]


@dataclass(frozen=True, slots=True, eq=False)
class _Held:
    """A sheet in a stance, without what passes. There is one of each, so it is quick to hash."""

    rules: Ruleset
    character: Character
    stance: Stance


@lru_cache(maxsize=MOST_KEPT)
def _one_held(
    rules: Ruleset, sheet: _Sheet, kit: Kit, effects: tuple[Any, ...], rerolled: bool, *rest: Any
) -> _Held:
    active = tuple(ActiveEffect(key, rank, other, stat=stat) for key, rank, other, stat in effects)
    return _Held(
        rules, sheet.character, Stance(kit, active, RoundHistory(rerolled=rerolled), *rest)
    )


def _held(rules: Ruleset, fighter: Fighter) -> _Held:
    sheet, stance = _sheet(fighter.character), fighter.stance
    effects = [(e.key, int(e.rank), e.other and SOMEONE, e.stat) for e in stance.effects]
    rest = int(stance.shield_damage), stance.drawing, int(stance.members)
    return _one_held(rules, sheet, stance.kit, tuple(effects), stance.history.rerolled, *rest)


@lru_cache(maxsize=MOST_KEPT)
def _settled(
    held: _Held,
    context: tuple[Any, ...],
    down: bool,
    shared: tuple[tuple[str, int], ...] | None,
    is_foe: bool,
) -> Stats:
    """Someone without all that passes. Their stats at each moment start as a copy of this."""
    known = StatContext(**dict(zip(SETTLED, context, strict=True)))
    known = replace(
        known.mirrored() if is_foe else known, surroundings=Surroundings(down=down, shared=shared)
    )
    own = Stats(held.rules, held.character, held.stance, known)
    own._held, own._is_foe, own._ours = held, is_foe, own
    _ = own._own, own.moments, own.lead_weapon, own.other_weapon  # so that the copies have them
    return own


def _held_now(rules: Ruleset, fighter: Fighter) -> _Held:
    return _held(rules, fighter) if RECORDER.get() else stats_of(rules, fighter)._held


def _as_own(held: _Held, context: StatContext) -> Stats:
    around = context.surroundings
    return _settled(held, settled_part(context), around.down, around.shared, False)


def _as_foe(rules: Ruleset, foe: Fighter, context: StatContext) -> Stats:
    around = context.foe_surroundings
    return _settled(_held_now(rules, foe), settled_part(context), around.down, around.shared, True)


@routine
def _reaching(rules: Ruleset, foe: Fighter, context: StatContext) -> frozenset[str]:
    return _as_foe(rules, foe, context).reaching


@routine
def trigger_moments(rules: Ruleset, fighter: Fighter, context: StatContext) -> frozenset[str]:
    if context is FIGHT:
        return stats_of(rules, fighter).moments
    return _as_own(_held_now(rules, fighter), context).moments


@lru_cache(maxsize=16384)
def _shared_by(own: Stats, foes: Stats | frozenset[str] | None) -> dict[Hashable, Any]:
    """Results that hold against one foe, or against all who reach the same stats."""
    return {}


def _at_moment(
    ours: Stats,
    fighter: Fighter,
    now: StatContext,
    foe: Fighter | None = None,
    reached: frozenset[str] = frozenset(),
) -> Stats:
    copy = object.__new__(Stats)
    copy.__dict__ = ours.__dict__.copy()
    copy._fighter, copy._now, copy._facing, copy._reached = fighter, now, foe, reached
    copy._alone, copy._passing = _shared_by(ours, reached), {}
    return copy


def _plain(rules: Ruleset, fighter: Fighter) -> Stats:  # replay: not recorded
    """Most calls ask about one and the same stance again."""
    plain = _LATEST.get(id(fighter.character))
    alike = plain and plain.rules is rules and plain._fighter.stance is fighter.stance
    if plain and alike and plain._fighter.health.track is fighter.health.track:
        return plain
    held = _held(rules, fighter)
    ours = plain._ours if plain and plain._held is held else _as_own(held, FIGHT)
    return _kept(_LATEST, fighter.character, _at_moment(ours, fighter, FIGHT))


def stats_of(
    rules: Ruleset, fighter: Fighter, foe: Fighter | None = None, context: StatContext = FIGHT
) -> Stats:
    if RECORDER.get():
        held = _held(rules, fighter)
    else:
        plain = _plain(rules, fighter)
        if foe is None and context is FIGHT:
            return plain
        held = plain._held
    if foe is None:
        return _at_moment(_as_own(held, context), fighter, context)
    return _at_moment(_as_own(held, context), fighter, context, foe, _reaching(rules, foe, context))
