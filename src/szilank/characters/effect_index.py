"""Effects, looked up by the stat or the flag that they change."""

from dataclasses import dataclass
from functools import lru_cache

from szilank.editions.catalogue import Entry
from szilank.editions.effects import (
    Effect,
)
from szilank.editions.ruleset import Ruleset
from szilank.frozen import quick

FORMULA = "formula"


ByTarget = dict[tuple[str, str], list[tuple["HeldEntry", Effect]]]


@quick
@dataclass(frozen=True, slots=True)
class HeldEntry:
    """An entry that someone holds, at a rank."""

    key: str
    entry: Entry | None
    rank: int = 1


def by_target(pairs: list[tuple[HeldEntry, Effect]]) -> ByTarget:
    index: ByTarget = {}
    for source, effect in pairs:
        for target in effect.targets:
            index.setdefault((target, effect.whose), []).append((source, effect))
    return index


def effects_of(
    rules: Ruleset, key: str, book: tuple[Effect, ...], as_app: bool
) -> tuple[Effect, ...]:
    departure = rules.app.departures.get(key) if as_app and rules.app else None
    return departure.applied_to(book) if departure else book


@lru_cache(maxsize=64)
def common_effects(rules: Ruleset, as_app: bool) -> ByTarget:
    """The effects that hold for everybody."""
    sources = [(HeldEntry(FORMULA, None), rules.formula)]
    sources += [(HeldEntry(f"general.{id_}", e), e.effects) for id_, e in rules.general.items()]
    return by_target(
        [(s, effect) for s, book in sources for effect in effects_of(rules, s.key, book, as_app)]
    )
