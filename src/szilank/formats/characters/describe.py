"""A combatant in the keys of an encounter file: what `build_combatant` would make them from."""

import io
from collections.abc import Mapping
from dataclasses import asdict, astuple, fields
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from szilank.characters.character import INLINE, Character, Item, Spell, kind_of
from szilank.characters.requirements import natural_grip
from szilank.characters.stats import stats_of
from szilank.editions.catalogue import Weapon
from szilank.editions.effects import Span, Test
from szilank.editions.ruleset import Ruleset
from szilank.fight.state import Combatant, Order, Orders
from szilank.formats.characters.build_combatant import plain_weapon
from szilank.formats.characters.declared_keys import stated_by
from szilank.formats.characters.spec import GIVEN, WEAPON_FIGURES

Json = dict[str, Any]


def orders_as_keys(new: Orders, old: Orders) -> Json:
    """The keys of a file that make the one out of the other."""

    def keys(orders: Orders) -> Json:
        own = {"target": orders.target, "tactics": dict(orders.tactics), "line": orders.line}
        return own | {"orders": [*map(_order, orders.entries)]}

    return {key: value for key, value in keys(new).items() if value != keys(old)[key]}


def _stated(data: Mapping[str, Any]) -> Json:
    """Without what is empty or 0, which is also what a missing key means."""
    return {key: value for key, value in data.items() if value}


def _sheet(rules: Ruleset, who: Combatant) -> Json:
    character, orders, given = who.character, who.orders, who.character.given
    per_weapon = {
        id_: ranks[INLINE]
        if set(ranks) == {INLINE}
        else {"" if w == INLINE else w: n for w, n in ranks.items()}
        for id_, ranks in character.weapon_feats.items()
    }
    grip = character.kit.grip
    regeneration = {"hp": given.get("regeneration", 0), "defence": given.get("recovery", 0)}
    head = {"name": character.name, "npc": character.npc} | stated_by(who)
    return (
        head
        | {k: given[k] for k in GIVEN if k in given}
        | _stated(
            {
                "attributes": dict(character.attributes),
                "skills": dict(character.skills),
                "hm": dict(character.hm),
                "feats": {**character.feats, **per_weapon},
                **_arms(rules, character),
                "grip": grip != natural_grip(stats_of(rules, who), character.kit) and grip,
                "armour": _armour(rules, character),
                "casting": character.casting and asdict(character.casting),
                "regeneration": "regeneration" in given and regeneration,
                "tactics": dict(orders.tactics),
                "target": orders.target != Orders().target and orders.target,
                "line": orders.line != Orders().line and orders.line,
                "spells": [_spell(who, spell) for spell in character.spells],
                "orders": [_order(order) for order in orders.entries],
                "other": dict(character.other),
            }
        )
    )


def _condition(rules: Ruleset, who: Combatant) -> Json:
    guarding = who.stance.effect(f"situation.{rules.roles.guarding}")
    held = {
        key: {e.id: e.rank for e in who.stance.effects if e.family == family}
        for key, family in (("situations", "situation"), ("statuses", "status"))
    }
    if who.character.mounted:
        held["situations"].pop(rules.roles.mounted or "", None)
    track = who.health.track
    state = {"wounds": track.wounds, "stun": track.stun, "wear": who.health.wear}
    return _stated({**state, **held, "ward": guarding and guarding.other})


def describe(rules: Ruleset, who: Combatant) -> Json:
    return _sheet(rules, who) | _condition(rules, who)


def entries_of(rules: Ruleset, who: Combatant) -> list[Json]:
    """As a side of an encounter lists them. A formation is listed as its members."""
    members = [describe(rules, member) | {"formation": who.name} for member in who.members]
    return members or [describe(rules, who)]


def _spell(who: Combatant, spell: Spell) -> Json:
    plain, resist = asdict(Spell(name="")), spell.resist
    data = {key: value for key, value in asdict(spell).items() if value != plain[key]}
    if "damage_type" in data:
        data["type"] = data.pop("damage_type")
    if resist:
        check = {"attribute": resist.attribute, "target": resist.target}
        check = {"poison": resist.target} if resist.poison else check
        data["resist"] = {"magic": True} if resist.magic else check
    return data | _stated({"used": who.casts.get(spell.name)})


def _order(order: Order) -> Json:
    def test(value: Test) -> object:
        if isinstance(value, Span):
            return {key: test(n) for key, n in asdict(value).items() if n is not None}
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return list(value) if isinstance(value, tuple) else value

    conditions = {"when": order.when, "unless": order.unless}
    data = {k: v for k, v in asdict(order).items() if v is not None and k not in conditions}
    return data | {key: {f: test(t) for f, t in c.items()} for key, c in conditions.items() if c}


def _item(rules: Ruleset, character: Character, id_: str) -> Json:
    row = rules.weapons.get(kind_of(id_)) or character.inline
    item, presumed = character.items.get(id_, Item()), bool(row and row.presumed_trained)
    own = {"name": item.label, "quality": item.quality, "magic": item.magic, "poison": item.poison}
    return _stated(own) | ({} if item.trained == presumed else {"trained": item.trained})


def _arms(rules: Ruleset, character: Character) -> Json:
    kit, items = character.kit, character.items

    def weapon(id_: str | None) -> Json | str | None:
        own = id_ and _item(rules, character, id_)
        return id_ and ({"id": kind_of(id_), **own} if own else kind_of(id_))

    main, row = kit.weapon, rules.weapons.get(kit.weapon)
    if row and main not in items and row.base in items:  # it is held in one hand for a shield
        main = row.base or main
    return {
        "weapon": _inline(rules, character, character.inline)
        if character.inline
        else main in items and weapon(main),
        "off_hand": weapon(kit.off_hand),
        "shield": kit.shield,
        "ranged": weapon(kit.ranged),
        "weapons": [weapon(id_) for id_ in items if id_ not in (main, *astuple(kit))],
    }


def _inline(rules: Ruleset, character: Character, weapon: Weapon) -> Json:
    def differences(row: Weapon) -> int:
        return sum(getattr(row, each.name) != getattr(weapon, each.name) for each in fields(row))

    family = [id_ for id_, row in rules.weapons.items() if (row.base or id_) == weapon.base]
    id_ = min(family, key=lambda id_: differences(rules.weapons[id_]), default=None)
    base = rules.weapons[id_] if id_ else plain_weapon(rules)
    own = {k: v for k in WEAPON_FIGURES if (v := getattr(weapon, k)) != getattr(base, k)}
    own |= {"type": weapon.types[0]} if weapon.types != base.types else {}
    named = _stated({"id": id_, "name": weapon.name != base.name and weapon.name.hu})
    item = _item(rules, character, INLINE)
    if not (named or own or item) and {"attack", "defence"} <= character.given.keys():
        return {}
    # With no figure of its own it would be read as the catalogue's weapon.
    return named | (own or {"blade": weapon.blade}) | item


def _armour(rules: Ruleset, character: Character) -> Json:
    worn = {} if character.kit.armoured else {"worn": False}
    if (suit := character.armour) is None:
        return worn
    roles = rules.roles
    data = {
        "structure": suit.structure,
        "metal": suit.metal != roles.default_metal and suit.metal,
        "quality": suit.quality,
        "workmanship": suit.workmanship != roles.default_workmanship and suit.workmanship,
        "piece_workmanship": dict(suit.other_workmanship),
        "fit": suit.fit,
        "damage": suit.damage,
    }
    pieces = {} if suit.pieces == (roles.cuirass,) else {"pieces": list(suit.pieces)}
    return _stated(data) | pieces | dict(suit.given) | worn


def as_yaml(data: Json) -> str:
    """The command line reads this back."""
    yaml, file = YAML(typ="safe", pure=True), io.StringIO()
    yaml.default_flow_style, yaml.width = None, 100
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda _: True
    yaml.representer.add_multi_representer(dict, SafeRepresenter.represent_dict)
    yaml.representer.add_multi_representer(list, SafeRepresenter.represent_list)
    yaml.dump(data, file)
    return file.getvalue()
