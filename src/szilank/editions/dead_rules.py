"""Finds rules that could never work: a condition that is never answered, and an endless loop."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from szilank.editions import vocabulary as words
from szilank.editions.catalogue import Entry, ManoeuvreEntry
from szilank.editions.consistency import Finding, KeyPath
from szilank.editions.effects import Effect, Outcome, Trigger
from szilank.editions.ruleset import SECTIONS, Ruleset
from szilank.errors import Message

_OF_A_MOMENT = (*words.MOMENT_FACTS, *words.CHECK_FACTS)
_WITH_A_FOE = ("attack", "hit", "wound", "manoeuvre")


def find_dead_rules(rules: Ruleset) -> Iterator[Finding]:
    for n, effect in enumerate(rules.formula):
        yield from _findings(("formula", n), _unknown_to_effect(effect))
    for family, entries in rules.families.items():
        for id_, entry in entries.items():
            yield from _of_entry((SECTIONS[family], id_), entry)
    yield from _loops(rules)


def _findings(path: KeyPath, facts: Iterable[str]) -> Iterator[Finding]:
    for fact in facts:
        message = Message('"{fact}" is not known here, so this could never work.', fact=fact)
        yield path, message


def _of_entry(path: KeyPath, entry: Entry) -> Iterator[Finding]:
    for n, effect in enumerate(entry.effects):
        yield from _findings((*path, "effects", n), _unknown_to_effect(effect))
    for n, trigger in enumerate(entry.triggers):
        yield from _findings((*path, "triggers", n), _unknown_to_trigger(trigger))
    needed = [fact for needs in entry.needs.values() for fact in needs]
    if isinstance(entry, ManoeuvreEntry):
        needed += entry.requires
        yield from _findings((*path, "outcomes"), _unknown_to_outcomes(entry.outcomes, "manoeuvre"))
    yield from _findings(path, (f for f in needed if f.removeprefix("foe.") in _OF_A_MOMENT))


def _is_of_an_act(fact: str) -> bool:
    return fact in words.ACT_FACTS or fact.startswith(("foe.", "factor."))


def _unknown_to_effect(effect: Effect) -> Iterator[str]:
    targets = set(effect.targets)
    for fact in effect.reads:
        own = fact.removeprefix("foe.")
        if (
            own in words.MOMENT_FACTS
            or (own in words.CHECK_FACTS and targets.isdisjoint(words.CHECK_FIGURES))
            or (_is_of_an_act(fact) and targets <= set(words.OWN_FIGURES))
            or (own == "column" and targets & {"hp", "extra_hp"})  # it is worked out from them
        ):
            yield fact
    if effect.whose == "foe" and targets <= set(words.OWN_FIGURES):
        yield "foe"


def _unknown_at(moment: str, facts: Iterable[str]) -> Iterator[str]:
    for fact in facts:
        moments = next((at for name, at in words.MOMENT_FACTS.items() if name == fact), (moment,))
        no_foe = fact.startswith("foe.") and moment not in _WITH_A_FOE
        if moment not in moments or no_foe or fact in words.CHECK_FACTS:
            yield fact


def _unknown_to_trigger(trigger: Trigger) -> Iterator[str]:
    yield from _unknown_at(trigger.at, (*trigger.when, *trigger.unless))
    for outcomes in (trigger.then, trigger.failing):
        yield from _unknown_to_outcomes(outcomes, trigger.at)


def _unknown_to_outcomes(outcomes: Iterable[Outcome], moment: str) -> Iterator[str]:
    done: tuple[str, ...] = ()
    for outcome in outcomes:
        asked = (fact for fact in (*outcome.when, *outcome.unless) if fact not in done)
        yield from _unknown_at(moment, asked)
        done += ("harm", "sp") if outcome.blow else ("harm",) if outcome.hp else ()


def _loops(rules: Ruleset) -> Iterator[Finding]:
    """A circle in which each is imposed when the one before it is."""
    follows = {
        f"{family}.{id_}": [
            outcome.impose
            for trigger in entry.triggers
            if trigger.at == "imposed"
            for outcome in (*trigger.then, *trigger.failing)
            if outcome.impose and outcome.to == "self"
        ]
        for family, entries in rules.families.items()
        for id_, entry in entries.items()
    }
    try:
        TopologicalSorter(follows).prepare()
    except CycleError as error:
        family, _, id_ = error.args[1][0].partition(".")
        message = Message("Imposing {name} imposes it again, without end.", name=id_)
        yield (SECTIONS[family], id_, "triggers"), message
