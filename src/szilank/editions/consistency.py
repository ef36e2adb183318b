"""Checks that the parts of a ruleset fit together, which no schema can."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise

from szilank.editions.catalogue import Circumstance, Entry, ManoeuvreEntry, Tactic, Weapon
from szilank.editions.effects import OPERATIONS, Effect, Outcome
from szilank.editions.ruleset import SECTIONS, Ruleset
from szilank.editions.vocabulary import ATTRIBUTES, DAMAGE_TYPES, FACTS, STATS
from szilank.errors import Message, unknown
from szilank.names import Index

KeyPath = tuple[str | int, ...]
Finding = tuple[KeyPath, Message]


def find_faults(rules: Ruleset) -> Iterator[Finding]:
    if rules.initiative.chain_step and rules.initiative.action_points:
        message = Message("Chained attacks and action points cannot both be on.")
        yield ("initiative", "action_points"), message
    if any(low.up_to >= high.up_to for low, high in pairwise(rules.damage.table)):
        yield ("damage", "table"), Message("Each row must reach higher than the one before it.")
    yield from _figures(rules)
    facts = known_facts(rules)
    yield from _effects(("formula",), rules.formula, facts)
    yield from _roles(rules)
    for row, choices in rules.ranged.factors.items():
        asked = (fact for choice in choices.values() for fact in choice.target)
        yield from _known(("ranged", "factors", row), asked, facts)
    for id_, hazard in rules.hazards.items():
        if hazard.landing:
            yield from _known(("hazards", id_), [hazard.landing.skill], rules.skills)
    for key, departure in rules.app.departures.items() if rules.app else ():
        yield from _effects(("app", "departures", key, "adds"), departure.adds, facts)
    for family, entries in rules.families.items():
        for id_, entry in entries.items():
            yield from _entry(rules, (SECTIONS[family], id_), entry, facts)


def _alternatives(word: str | None) -> list[str]:
    """`skill.sword|polearm` is the higher of the two."""
    family, dot, ids = (word or "").partition("skill.")
    return [family + dot + id_ for id_ in ids.split("|")] if word else []


def _known(path: KeyPath, words: Iterable[str | None], known: Iterable[str]) -> Iterator[Finding]:
    for word in chain.from_iterable(map(_alternatives, words)):
        if word not in known:
            yield path, unknown(Message("name"), word, Index(dict.fromkeys(known, ())))


def _figures(rules: Ruleset) -> Iterator[Finding]:
    armour, ranged = rules.armour, rules.ranged
    yield from _known(("armour", "types"), DAMAGE_TYPES, armour.types)
    kinds = set(armour.types.values())
    for id_, structure in armour.structures.items():
        yield from _known(("armour", "structures", id_, "protection"), structure.protection, kinds)
    yield from _known(("ranged", "improvised"), [ranged.improvised], rules.weapons)
    yield from _known(("ranged", "unsuited"), [ranged.unsuited], rules.situations)
    yield from _known(("ranged", "dodge", "skill"), [ranged.dodge.skill], rules.skills)
    yield from _known(("manoeuvring", "tactics"), rules.manoeuvring.tactics, rules.tactics)
    for row, choices in ranged.factors.items():
        if not choices:
            yield ("ranged", "factors", row), Message("This needs at least one entry.")
        yield from _known(("ranged", "factors", row), [c.strays for c in choices.values()], choices)
    yield from _known(("ranged", "dodge"), [ranged.dodge.failed], ranged.factors["target"])
    yield from _known(("ranged", "in_melee"), [ranged.in_melee], ranged.factors["target"])
    yield from _known(("ranged", "aimed_spell"), [ranged.aimed_spell], rules.weapons)
    if group := rules.formations:
        feats = (*group.leader_feats, group.attack_feat, group.defence_feat)
        yield from _known(("formations",), [group.skill], rules.skills)
        yield from _known(("formations",), (*feats, *group.leads), rules.feats)
        asked = (fact for condition in group.leads.values() for fact in condition)
        yield from _known(("formations",), asked, known_facts(rules))
        yield from _known(("formations",), (*group.tactics, *group.barred), rules.tactics)


def _roles(rules: Ruleset) -> Iterator[Finding]:
    roles, armour = rules.roles, rules.armour
    for ids, known in (
        ([roles.bare_hand], rules.weapons),
        ([roles.default_style, roles.pain_tolerance, roles.medicine], rules.skills),
        ([roles.mastery, roles.quick_initiative, roles.two_weapon_fighting], rules.feats),
        ([roles.quick_draw, roles.guarding], rules.situations),
        ([roles.lost_attack, roles.undead], rules.statuses),
        ([roles.power_attack, roles.charge], rules.tactics),
        ([roles.cuirass, *roles.guards], armour.pieces),
        ([roles.default_metal], armour.metals),
        ([roles.default_workmanship], armour.workmanship),
        ([roles.prone, roles.mounted, roles.from_behind, roles.chase], rules.situations),
        ([roles.disengage], rules.manoeuvres),
        ([roles.fled, roles.surrendered], rules.statuses),
        ([roles.riding], rules.skills),
    ):
        yield from _known(("roles",), ids, known)


def known_facts(rules: Ruleset) -> set[str]:
    families: Mapping[str, Iterable[str]] = {
        **{family: rules.families[family] for family in ("feat", "tactic", "situation", "status")},
        "skill": rules.skills,
        "trait": {trait for weapon in rules.weapons.values() for trait in weapon.traits},
        "piece": rules.armour.pieces,
        "factor": rules.ranged.factors,
    }
    own = {*FACTS, *STATS, *ATTRIBUTES, *(f"{f}.{i}" for f, ids in families.items() for i in ids)}
    return own | {f"foe.{fact}" for fact in own}


def _effects(path: KeyPath, effects: Iterable[Effect], facts: set[str]) -> Iterator[Finding]:
    for n, effect in enumerate(effects):
        here = (*path, n)
        yield from _known(here, effect.reads, facts)
        changes = any(getattr(effect, operation) is not None for operation in OPERATIONS)
        if not effect.targets or bool(effect.stat) != changes:
            yield here, Message("An effect needs a flag, or a stat and what to do with it.")
        for read in (fact.removeprefix("foe.") for fact in effect.reads):
            for stat in effect.targets:
                if read in STATS and stat in STATS and STATS.index(read) >= STATS.index(stat):
                    yield here, Message("{stat} cannot depend on {other}.", stat=stat, other=read)


def _entry(rules: Ruleset, path: KeyPath, entry: Entry, facts: set[str]) -> Iterator[Finding]:
    keys = [
        f"{family}.{id_}"
        for family in ("situation", "status", "tactic")
        for id_ in rules.families[family]
    ]
    yield from _effects((*path, "effects"), entry.effects, facts)
    yield from _known((*path, "needs"), (f for need in entry.needs.values() for f in need), facts)
    outcomes: list[Outcome] = []
    for trigger in entry.triggers:
        yield from _known((*path, "triggers"), (*trigger.when, *trigger.unless), facts)
        yield from _known(
            (*path, "triggers"), [trigger.check.skill if trigger.check else None], rules.skills
        )
        outcomes += (*trigger.then, *trigger.failing)
    if isinstance(entry, ManoeuvreEntry):
        outcomes += entry.outcomes
        asked = (*entry.requires, *(f for v in entry.variants.values() for f in v.requires))
        yield from _known((*path, "requires"), asked, facts)
        yield from _known((*path, "tactics"), entry.tactics or (), rules.tactics)
    for outcome in outcomes:
        yield from _known(path, (*outcome.when, *outcome.unless), facts)
        yield from _known(path, (outcome.impose, outcome.lift), keys)
    if isinstance(entry, Circumstance):
        forced = (tactic for tactics in entry.forces for tactic in tactics)
        yield from _known((*path, "forces"), (*forced, *entry.permits), rules.tactics)
        yield from _known((*path, "excludes"), entry.excludes, [m.split(".")[1] for m in keys])
    if isinstance(entry, Tactic):
        yield from _known((*path, "combines"), entry.combines, rules.tactics)
    if isinstance(entry, Weapon):
        yield from _known((*path, "style"), (entry.style, *entry.training), rules.skills)
        yield from _known(path, (entry.base, entry.untrained_as), rules.weapons)
        if not entry.types:
            yield (*path, "types"), Message("This needs at least one entry.")
