"""Works out a stat or a flag from the effects of everything that someone has."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil, floor

from szilank.characters.base_stats import BASES, Parts
from szilank.characters.character import Character, Fighter, Stance
from szilank.characters.context import FIGHT, FRESH, StatContext
from szilank.characters.facts import FACT_READERS, family_fact
from szilank.characters.stat_lookup import StatLookup
from szilank.editions.catalogue import Entry
from szilank.editions.effects import OPERATIONS, Condition, Effect, Operation, at_rank, passes
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import ATTRIBUTES, STATS, Flag, Stat
from szilank.rules.value import Value

FORMULA = "formula"
ByTarget = dict[tuple[str, str], list[tuple["HeldEntry", Effect]]]


@dataclass(frozen=True, slots=True)
class HeldEntry:
    """An entry that someone holds, at a rank."""

    key: str
    entry: Entry | None
    rank: int = 1
    other: str | None = None


class Stats(StatLookup):
    """Someone's stats at one moment, perhaps facing a foe. Health plays no part in them."""

    def __init__(self, rules: Ruleset, character: Character, stance: Stance, context: StatContext):
        super().__init__(rules, character, stance, context)
        self._values: dict[Stat, Value] = {}
        self._undoings: dict[Stat, Parts] = {}
        self._flags: dict[Flag, HeldEntry | None] = {}

    @cached_property
    def sources(self) -> list[HeldEntry]:
        """What they hold beyond the rules that hold for everybody."""
        rules = self.rules
        held = [
            HeldEntry(f"feat.{id_}", rules.feats[id_], rank) for id_, rank in self.feats.items()
        ]
        held.append(HeldEntry(f"weapon.{self.striking}", self.weapon))
        held += (HeldEntry(m.key, rules.entry(m.key), m.rank, m.other) for m in self.stance.effects)
        if (id_ := self.context.manoeuvre) and self.context.role == "attacking":
            held.append(HeldEntry(f"manoeuvre.{id_}", rules.manoeuvres[id_]))
        return held

    @cached_property
    def _own(self) -> ByTarget:
        pairs = [
            (source, effect)
            for source in self.sources
            if source.entry
            for effect in _effects(self.rules, source.key, source.entry.effects, self.as_app)
        ]
        pairs += [
            (HeldEntry(m.key, None), Effect(stat=m.stat, add=m.rank))
            for m in self.stance.effects
            if m.stat
        ]
        return _by_target(pairs)

    def _active(self, target: Stat | Flag) -> Iterator[tuple["Stats", HeldEntry, Effect]]:
        common = _common(self.rules, self.as_app)
        for owner, whose in ((self, "own"), (self.foe, "foe")):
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
            other = source and source.other
            return other is None or self.foe is None or other == self.foe.character.name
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
        if flag not in self._flags:
            self._flags[flag] = next((source for _, source, _ in self._active(flag)), None)
        return self._flags[flag]

    def effect_raising(self, flag: Flag) -> Effect:
        return next(effect for _, _, effect in self._active(flag))

    def has(self, flag: Flag) -> bool:
        return self.cause(flag) is not None

    def value(self, stat: Stat) -> Value:
        if stat not in self._values:
            self._values[stat] = self._work_out(stat)
        return self._values[stat]

    def _work_out(self, stat: Stat) -> Value:
        active = list(self._active(stat))
        parts = self._sum(stat, active)
        if (given := self._given(stat)) is not None:
            # A figure given outright stands for all that a fresh sheet would hold.
            parts = [("given", given), *parts, *self._fresh(stat)._undone(stat)]
        for operation in OPERATIONS[2:] if active else ():
            _operate(operation, parts, active)
        return Value.of(parts)

    def _sum(self, stat: Stat, active: list[tuple["Stats", HeldEntry, Effect]]) -> Parts:
        parts = BASES[stat](self) if stat in BASES else []
        for operation in OPERATIONS[:2] if active else ():
            _operate(operation, parts, active)
        return parts

    def _undone(self, stat: Stat) -> Parts:
        if stat not in self._undoings:
            derived = self._sum(stat, list(self._active(stat)))
            self._undoings[stat] = [(source, -n) for source, n in derived]
        return self._undoings[stat]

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
        return _cached_stats(self.rules, self.character, Stance(kit), None, None, context)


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


def _by_target(pairs: list[tuple[HeldEntry, Effect]]) -> ByTarget:
    index: ByTarget = {}
    for source, effect in pairs:
        for target in effect.targets:
            index.setdefault((target, effect.whose), []).append((source, effect))
    return index


def _effects(
    rules: Ruleset, key: str, book: tuple[Effect, ...], as_app: bool
) -> tuple[Effect, ...]:
    departure = rules.app.departures.get(key) if as_app and rules.app else None
    return departure.applied_to(book) if departure else book


@lru_cache(maxsize=64)
def _common(rules: Ruleset, as_app: bool) -> ByTarget:
    """The effects that hold for everybody."""
    sources = [(HeldEntry(FORMULA, None), rules.formula)]
    sources += [(HeldEntry(f"general.{id_}", e), e.effects) for id_, e in rules.general.items()]
    return _by_target(
        [(s, effect) for s, book in sources for effect in _effects(rules, s.key, book, as_app)]
    )


@lru_cache(maxsize=4096)
def _cached_stats(
    rules: Ruleset,
    character: Character,
    stance: Stance,
    foe: Character | None,
    foe_stance: Stance | None,
    context: StatContext,
) -> Stats:
    own = Stats(rules, character, stance, context)
    if foe and foe_stance:
        own.foe = Stats(rules, foe, foe_stance, context.mirrored())
        own.foe.foe = own
    return own


def stats_of(
    rules: Ruleset, fighter: Fighter, foe: Fighter | None = None, context: StatContext = FIGHT
) -> Stats:
    other = (foe.character, foe.stance) if foe else (None, None)
    return _cached_stats(rules, fighter.character, fighter.stance, *other, context)
