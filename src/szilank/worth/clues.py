"""What an entry's own data say about the fights in which it would matter."""

from collections.abc import Iterator, Mapping
from typing import Any

from szilank.editions.catalogue import Entry
from szilank.editions.effects import Condition, Effect, Span, Test
from szilank.editions.ruleset import Ruleset

Clause = tuple[Condition, tuple[str, ...]]  # what must hold, and the stats and flags that change
SKILLED = 8  # enough to pass a check that an entry asks for
OPENING = {"round": {"at_most": 3}}  # used all fight long, many a move would never end it


def clauses(rules: Ruleset, key: str) -> Iterator[Clause]:
    """The entry's own effects, and those of other entries that ask for it."""
    entry = rules.entry(key)
    assert entry
    yield from ((_needed(effect), effect.targets) for effect in entry.effects)
    for trigger in entry.triggers:
        yield trigger.when, ()
        for outcome in trigger.then if key.startswith("feat.") else ():
            yield from clauses(rules, outcome.impose) if outcome.impose else ()
    others = {
        f"{family}.{id_}": e for family, each in rules.families.items() for id_, e in each.items()
    }
    asking: list[tuple[str, Effect]] = [("", effect) for effect in rules.formula]
    asking += ((owner, effect) for owner, other in others.items() for effect in other.effects)
    for owner, effect in asking:
        if {key, f"foe.{key}"} & {*effect.reads}:
            yield {**_holding(owner), **_needed(effect)}, effect.targets
    for owner, other in others.items():
        if any(key in needs for needs in _needs(other)):
            yield _holding(owner), ()
    for id_, manoeuvre in rules.manoeuvres.items():
        for variant, each in manoeuvre.variants.items():
            if key in each.requires:
                yield {"manoeuvre": id_, "variant": variant, **each.requires}, ()


def _needed(effect: Effect) -> Condition:
    return {fact: True for fact, test in effect.unless.items() if test is False} | dict(effect.when)


def _needs(entry: Entry) -> list[Condition]:
    return [*entry.needs.values(), getattr(entry, "requires", {})]


def _holding(owner: str) -> dict[str, Test]:
    family, _, id_ = owner.partition(".")
    if family == "manoeuvre":
        return {"manoeuvre": id_}
    return {owner: True} if family in ("situation", "status", "tactic") else {}


def words_of(rules: Ruleset, key: str) -> set[str]:
    """The facts, values, stats and flags that have to do with it."""
    entry, id_ = rules.entry(key), key.partition(".")[2]
    assert entry
    words = {key, *entry.reads}
    for when, targets in clauses(rules, key):
        values = (
            v for test in when.values() for v in (test if isinstance(test, tuple) else [test])
        )
        words |= {*when, *targets, *(value for value in values if isinstance(value, str))}
    return words | ({"formations"} if f"'{id_}'" in repr(rules.formations) else set())


def _first(test: Test) -> Any:
    if isinstance(test, Span):
        return test.at_least or 0
    return test[0] if isinstance(test, tuple) else test


def stagings(rules: Ruleset, key: str) -> Iterator[dict[str, Any]]:
    """Keys that bring it into play when both sides have them. The first is none at all."""
    seen: list[dict[str, Any]] = [{}]
    yield {}
    entry = rules.entry(key)
    assert entry
    checks = (each.check for each in entry.triggers if each.check and each.check.who == "self")
    able = {f"skill.{check.skill}": Span(at_least=SKILLED) for check in checks if check.skill}
    for when, _ in clauses(rules, key):
        needed = able | {fact: test for fact, test in when.items() if fact != key}
        if (keys := _staging(rules, needed)) not in seen:
            seen.append(keys)
            yield keys


def _staging(rules: Ruleset, when: Mapping[str, Test]) -> dict[str, Any]:
    held, order, keys = dict[str, int](), dict[str, Any](), dict[str, Any]()
    for fact, value in ((fact.removeprefix("foe."), _first(test)) for fact, test in when.items()):
        family, _, id_ = fact.partition(".")
        id_ = id_.partition("|")[0]
        if value and id_ == rules.roles.mounted:
            keys["mounted"] = True
        elif value and family in ("situation", "status"):
            held[id_] = int(value)
        elif value and family in ("feat", "skill") and id_:
            keys.setdefault(f"{family}s", {})[id_] = int(value)
        elif value and family == "tactic":
            order["tactics"] = {id_: int(value)}
        elif fact in ("manoeuvre", "variant"):
            order[fact] = value
    if any(rules.tactics[id_].run_up for id_ in order.get("tactics", ())):
        keys["tactics"] = order.pop("tactics")
    keys |= {"orders": [order | {"when": OPENING}]} if order else {}
    return keys | ({"situations": held} if held else {})


def does_nothing(rules: Ruleset, key: str) -> bool:
    """Whether no fight at all could bring it into play."""
    entry = rules.entry(key)
    assert entry
    idle = (
        not e.flag and e.add in (0, None) and (e.set, e.times, e.at_least, e.at_most) == (None,) * 4
        for e in entry.effects
    )
    asked_for = len([*clauses(rules, key)]) > len(entry.effects) or "formations" in words_of(
        rules, key
    )
    return all(idle) and not (asked_for or entry.gm or entry.note)


def given_in(rules: Ruleset, staging: Mapping[str, Any]) -> tuple[str, ...]:
    """The entries that a staging puts into a scene."""
    order = staging.get("orders", [{}])[0]
    held = [*staging.get("situations", ()), *[rules.roles.mounted] * ("mounted" in staging)]
    return (
        *(f"{'status' if id_ in rules.statuses else 'situation'}.{id_}" for id_ in held),
        *(f"tactic.{id_}" for id_ in (*staging.get("tactics", ()), *order.get("tactics", ()))),
        *([f"manoeuvre.{order['manoeuvre']}"] if "manoeuvre" in order else []),
    )
