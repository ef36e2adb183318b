"""Finds out whether one entry of the catalogue makes any difference to a fight."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product, zip_longest
from math import ceil

from conformance.invariants import orders

import szilank
from szilank import commands as do
from szilank.editions.vocabulary import ATTRIBUTES
from szilank.fight.events import Marked
from szilank.formats.command_json import dump_events

FIELDS = {
    "general": "general",
    "weapon": "weapons",
    "feat": "feats",
    "tactic": "tactics",
    "situation": "situations",
    "status": "statuses",
    "manoeuvre": "manoeuvres",
}
ROUNDS = 2
SHOTS = ({}, {"target": "erratic", "shooter": "jogging"})
CHECKS = (
    ("quickness", None),
    ("dexterity", "acrobatics"),
    ("toughness", "pain_tolerance"),
    ("sensitivity", "perception"),
)


@dataclass
class Loaded:
    """Dice that always land this far up: one share for the hero, who goes first, one for others."""

    hero: float
    others: float

    def roll(self, die):
        if die.purpose == "initiative":
            return die.sides if die.who == "Hero" else 1
        return ceil(die.sides * (self.hero if die.who == "Hero" else self.others))


DICE = (Loaded(0.95, 0.3), Loaded(0.3, 0.95), Loaded(0.5, 0.5))


def emptied(rules, key):
    """The rules with this entry doing nothing. A manoeuvre can still be rolled."""
    family, _, id_ = key.partition(".")
    entry = rules.entry(key)
    parts = ("outcomes",) if family == "manoeuvre" else ("effects", "triggers", "forces")
    blank = replace(entry, **{part: () for part in parts if hasattr(entry, part)})
    return replace(rules, **{FIELDS[family]: {**rules.families[family], id_: blank}})


@cache
def _with_options(rules):
    """Rolling initiative anew and the felling stroke are entries that need their option."""
    initiative = replace(rules.initiative, roll="once")
    return replace(rules, initiative=initiative, attack=replace(rules.attack, felling_stroke=True))


def _fighter(rules, name, changes):
    """Good at everything, so that requirements rarely stand in the way."""
    return {
        "name": name,
        "level": 9,
        "attributes": dict.fromkeys(ATTRIBUTES, 3),
        "skills": dict.fromkeys(rules.skills, 12),
        "weapon": "long-sword",
        "hp": 200,
        **changes,
    }


def stage(rules, key, setting, held=True):
    """A fight in which the hero has the entry, and the commands that put it in force."""
    (family, _, id_), entry = key.partition("."), rules.entry(key)
    hero = {"hm": {"attack": 40}, "manoeuvre_base": 15, **setting}
    foe, ally, from_app = hero.pop("foe", {}), hero.pop("ally", None), hero.pop("from_app", False)
    opening, distance = list(hero.pop("opening", ())), hero.pop("distance", 0)
    if family == "weapon":
        hero.setdefault("weapon", id_)
    elif family == "feat" and held:
        hero["feats"] = {**hero.get("feats", {}), id_: entry.ranks}
    elif family == "tactic":
        opening += [do.RollInitiative(), do.Begin("Hero", key)] if entry.action else []
        hero["tactics"] = {} if entry.action else {id_: 1}
    elif family in ("situation", "status") and held and "ward" not in hero:
        opening.append(do.Impose("Hero", key, entry.ranks))
    heroes = [_fighter(rules, "Hero", hero), *([_fighter(rules, "Ally", ally)] if ally else [])]
    data = {"edition": rules.edition, "sides": {"A": heroes, "B": _fighter(rules, "Foe", foe)}}
    fight = szilank.load_encounter(data | {"distance": distance}).fight
    who = fight["Hero"]
    who = replace(who, character=replace(who.character, from_app=from_app))
    return replace(fight, rules=rules, combatants={**fight.combatants, "Hero": who}), opening


def _bare(data):
    """Totals only: a modifier that another cancels has changed nothing."""
    if isinstance(data, dict):
        return {key: _bare(value) for key, value in data.items() if key != "modifiers"}
    return [_bare(item) for item in data] if isinstance(data, list) else data


def _outcome(fight, command, dice, key):
    """The next state, and what can be seen of the step but for the entry's own coming and going."""
    if objection := szilank.why_not(fight, command):
        return fight, objection.rule
    fight, events = szilank.apply(fight, command, dice)
    shown = (e for e in events if not (isinstance(e, Marked) and e.mark.key == key))
    return fight, (_bare(dump_events(shown)), fight.queue, [who.health for who in fight])


def _tries(fight, name):
    """Beyond what is listed: hard shots, blows at the fallen, and checks."""
    for foe in (other for other in fight if other.side != fight[name].side):
        yield from (do.Shoot(name, foe.name, *shot) for shot in product((1, 25), SHOTS))
        yield from () if foe.standing else [do.Attack(name, foe.name)]
    yield from (do.Check(name, attribute, skill, 9) for attribute, skill in CHECKS)
    yield do.Check(name, "toughness", None, 9, poison=True)


def _listed(fight, name, key):
    """The legal commands, and those of them that are worth carrying out."""
    family, _, id_ = key.partition(".")
    if family == "manoeuvre":
        return None, [do.Manoeuvre(name, foe.name, id_) for foe in fight.enemies(fight[name])]
    legal = szilank.legal_commands(fight, name)
    return legal, [command for command in legal if not isinstance(command, do.Declare)]


def _observe(fight, opening, dice, key, thorough):
    """A short fight: its sheets and events and, if `thorough`, all that could have been done."""
    for command in opening:
        fight = szilank.apply(fight, command, dice)[0]
    first = fight.round + 1
    while fight.phase != "over" and fight.round < first + ROUNDS:
        sheets = [szilank.sheet(fight, who.name) for who in fight]
        yield [[v.total for v in (*s.values.values(), *s.armour.values())] for s in sheets]
        if (name := fight.current) and fight.round == first and not fight[name].turn.acts:
            legal, commands = _listed(fight, name, key) if thorough else (None, [])
            yield legal
            for command in (*commands, *_tries(fight, name)):
                yield _outcome(fight, command, dice, key)[1]
        for command in orders(fight):
            fight, seen = _outcome(fight, command, dice, key)
            yield seen


def matters(rules, key, setting):
    """Whether a fight with the entry differs from its twin.

    The twin has the entry emptied or, if it is only a switch that other entries read, lacks it.
    """
    rules = _with_options(rules)
    fight, opening = stage(rules, key, setting)
    blank = emptied(rules, key)
    if blank.entry(key) != rules.entry(key):
        twin = replace(fight, rules=blank), opening
    else:
        twin = stage(rules, key, setting, held=False)
    # Most entries show in the quick look, but a manoeuvre never does.
    for thorough, dice in product((True,) if "manoeuvre." in key else (False, True), DICE):
        looks = (_observe(*each, dice, key, thorough) for each in ((fight, opening), twin))
        if any(one != other for one, other in zip_longest(*looks)):
            return True
    return False
