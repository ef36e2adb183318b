"""Works out a stat or a flag from the effects of everything that someone has."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil, floor

from szilank.characters.bases import BASES, Parts
from szilank.characters.character import Character, Fighter, Stance
from szilank.characters.facts import ANSWERS, family_answer
from szilank.characters.holder import Holder
from szilank.characters.moment import FIGHT, FRESH, Moment
from szilank.editions.catalogue import Entry
from szilank.editions.effects import OPERATIONS, Condition, Effect, Operation, at_rank, passes
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import ATTRIBUTES, STATS, Flag, Stat
from szilank.rules.value import Value

FORMULA = "formula"
ByTarget = dict[tuple[str, str], list[tuple["Source", Effect]]]


@dataclass(frozen=True, slots=True)
class Source:
    """An entry that someone holds, at a rank."""

    key: str
    entry: Entry | None
    rank: int = 1
    other: str | None = None


class Figures(Holder):
    """Someone's stats at one moment, perhaps facing a foe. Health plays no part in them."""

    foe: "Figures | None" = None

    def __init__(self, rules: Ruleset, character: Character, stance: Stance, moment: Moment):
        super().__init__(rules, character, stance, moment)
        self._values: dict[Stat, Value] = {}
        self._undoings: dict[Stat, Parts] = {}
        self._flags: dict[Flag, Source | None] = {}

    @cached_property
    def sources(self) -> list[Source]:
        """What they hold beyond the rules that hold for everybody."""
        rules = self.rules
        held = [Source(f"feat.{id_}", rules.feats[id_], rank) for id_, rank in self.feats.items()]
        held.append(Source(f"weapon.{self.striking}", self.weapon))
        held += (Source(m.key, rules.entry(m.key), m.rank, m.other) for m in self.stance.marks)
        if (id_ := self.moment.manoeuvre) and self.moment.role == "attacking":
            held.append(Source(f"manoeuvre.{id_}", rules.manoeuvres[id_]))
        return held

    @cached_property
    def _own(self) -> ByTarget:
        pairs = [(s, effect) for s in self.sources if s.entry for effect in s.entry.effects]
        pairs += [
            (Source(m.key, None), Effect(stat=m.stat, add=m.rank))
            for m in self.stance.marks
            if m.stat
        ]
        return _by_target(pairs)

    def _active(self, target: Stat | Flag) -> Iterator[tuple["Figures", Source, Effect]]:
        common = _common(self.rules)
        for holder, whose in ((self, "own"), (self.foe, "foe")):
            for index in (common, holder._own) if holder else ():
                for source, effect in index.get((target, whose), ()):
                    if holder and holder.holds(effect.when, effect.unless, source):
                        yield holder, source, effect

    def fact(self, name: str, source: Source | None = None) -> object:
        if answer := ANSWERS.get(name):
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
        return family_answer(self, family, id_)

    def holds(
        self, when: Condition, unless: Condition | None = None, source: Source | None = None
    ) -> bool:
        for name, test in when.items():
            if not passes(self.fact(name, source), test):
                return False
        return not unless or not any(passes(self.fact(n, source), t) for n, t in unless.items())

    def unmet(self, condition: Condition, source: Source | None = None) -> Condition:
        return {n: test for n, test in condition.items() if not passes(self.fact(n, source), test)}

    def cause(self, flag: Flag) -> Source | None:
        """What raises `flag`, if anything does."""
        if flag not in self._flags:
            self._flags[flag] = next((source for _, source, _ in self._active(flag)), None)
        return self._flags[flag]

    def has(self, flag: Flag) -> bool:
        return self.cause(flag) is not None

    def total(self, stat: Stat) -> int:
        return self.value(stat).total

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

    def _sum(self, stat: Stat, active: list[tuple["Figures", Source, Effect]]) -> Parts:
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

    def _fresh(self, stat: Stat) -> "Figures":
        kit = self.character.kit
        moment = FRESH
        if stat == "armour":
            moment = replace(FRESH, damage_type=self.damage_type)
        elif self.shooting:
            moment = replace(FRESH, missile=kit.ranged or self.moment.missile)
        return _figures(self.rules, self.character, Stance(kit), None, None, moment)


def _operate(
    operation: Operation, parts: Parts, active: list[tuple[Figures, Source, Effect]]
) -> None:
    for holder, source, effect in active:
        amount = getattr(effect, operation)
        figure: float | None = None if amount is None else at_rank(amount, source.rank)
        if figure is None:
            continue
        label = source.key
        if effect.per:
            if source.key == FORMULA and operation == "add" and figure == 1 and effect.per in STATS:
                parts += holder.value(effect.per).parts  # so that the sum shows what is in it
                continue
            count = holder.fact(effect.per, source)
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


def _by_target(pairs: list[tuple[Source, Effect]]) -> ByTarget:
    index: ByTarget = {}
    for source, effect in pairs:
        for target in effect.targets:
            index.setdefault((target, effect.whose), []).append((source, effect))
    return index


@lru_cache(maxsize=64)
def _common(rules: Ruleset) -> ByTarget:
    pairs = [(Source(FORMULA, None), effect) for effect in rules.formula]
    for id_, entry in rules.general.items():
        pairs += [(Source(f"general.{id_}", entry), effect) for effect in entry.effects]
    return _by_target(pairs)


@lru_cache(maxsize=4096)
def _figures(
    rules: Ruleset,
    character: Character,
    stance: Stance,
    foe: Character | None,
    foe_stance: Stance | None,
    moment: Moment,
) -> Figures:
    own = Figures(rules, character, stance, moment)
    if foe and foe_stance:
        own.foe = Figures(rules, foe, foe_stance, moment.mirrored())
        own.foe.foe = own
    return own


def figures(
    rules: Ruleset, fighter: Fighter, foe: Fighter | None = None, moment: Moment = FIGHT
) -> Figures:
    other = (foe.character, foe.stance) if foe else (None, None)
    return _figures(rules, fighter.character, fighter.stance, *other, moment)
