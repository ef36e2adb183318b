"""Where each stat starts, before any effect: the parts that every edition shares."""

from collections.abc import Callable

from szilank.characters.stat_lookup import StatLookup
from szilank.editions.effects import by_rank
from szilank.editions.vocabulary import Stat
from szilank.rules import armour, ranged
from szilank.rules.attack import attacks_a_round, blade_edge

Parts = list[tuple[str, int]]


def _encumbrance(own: StatLookup) -> Parts:
    if not (own.suit and own.suit.structure):
        return []
    return [
        (f"structure.{own.suit.structure}", armour.full_encumbrance(own.rules, own.suit)),
        ("strength", -own.rules.armour.strength_relief * own.attribute("strength")),
    ]


def _weapon_damage(own: StatLookup) -> Parts:
    secondary = own.weapon.secondary_damage if own.type_use == "secondary" else None
    return [(f"weapon.{own.striking}", own.weapon.damage if secondary is None else secondary)]


def _strength_damage(own: StatLookup) -> Parts:
    strength, limit = own.attribute("strength"), own.weapon.strength_limit
    if "no-strength" in own.weapon.traits:
        return []
    return [("strength", strength if limit is None else min(strength, limit))]


def _shield_defence(own: StatLookup) -> Parts:
    if (shield := own.stance.kit.shield) is None:
        return []
    full = own.row(shield).defence
    return [(f"weapon.{shield}", full), ("shield_damage", -min(full, own.stance.shield_damage))]


def _armour(own: StatLookup) -> Parts:
    kind = own.rules.armour.types[own.damage_type]
    return armour.protection(own.rules.armour, own.suit, kind) if own.suit else []


def _range(own: StatLookup) -> Parts:
    by_strength = own.weapon.range_per_strength * own.attribute("strength")
    return [(f"weapon.{own.striking}", own.weapon.range or 0), ("strength", by_strength)]


def _multiplier(own: StatLookup) -> Parts:
    rows = own.rules.ranged.factors
    return [(f"factor.{row}.{id_}", rows[row][id_].value) for row, id_ in own.context.factors]


def _difficulty(own: StatLookup) -> Parts:
    manoeuvre = own.rules.manoeuvres[own.context.manoeuvre or ""]
    variant = manoeuvre.variants.get(own.context.variant or "")
    return [("difficulty", variant.value if variant else manoeuvre.difficulty)]


def _one(_: StatLookup) -> Parts:
    return [("base", 1)]


BASES: dict[Stat, Callable[[StatLookup], Parts]] = {
    "encumbrance": _encumbrance,
    "style_bonus": lambda own: [
        (
            f"skill.{own.lead_weapon.style}",
            by_rank(own.rules.attack.style_bonus, own.style_level + 1),
        )
    ],
    "weapon_attack": lambda own: [(f"weapon.{own.lead}", own.lead_weapon.attack)],
    "weapon_defence": lambda own: [(f"weapon.{own.lead}", own.lead_weapon.defence)],
    "weapon_damage": _weapon_damage,
    "strength_damage": _strength_damage,
    "shield_defence": _shield_defence,
    "edge": lambda own: [
        ("blade", blade_edge(own.full_reach, own.foe.full_reach) if own.foe else 0)
    ],
    "wear_edge": lambda own: own.value("edge").parts,
    "speed": lambda own: [(f"weapon.{own.lead}", own.lead_weapon.speed or 0)],
    "frame": lambda own: [
        (f"skill.{own.lead_weapon.style}", own.style_level),
        ("quickness", own.attribute("quickness")),
    ],
    "attacks": lambda own: [("frame", attacks_a_round(own.total("frame"), own.total("speed")))],
    "damage": lambda own: own.value("weapon_damage").parts + own.value("strength_damage").parts,
    "damage_die": lambda own: [("base", own.rules.damage.die)],
    "damage_divisor": _one,
    "penetration": lambda own: [(f"weapon.{own.striking}", own.weapon.penetration)],
    "armour": _armour,
    "wear_factor": _one,
    "loss_factor": _one,
    "divisor": lambda own: [(f"weapon.{own.striking}", own.weapon.divisor or 1)],
    "range": _range,
    "cell": lambda own: [("distance", ranged.cell(own.now.metres, own.total("divisor")))],
    "multiplier": _multiplier,
    "aim": lambda own: [(f"weapon.{own.striking}", own.weapon.aim)],
    "missiles": _one,
    "reload": lambda own: [(f"weapon.{own.striking}", own.weapon.reload)],
    "difficulty": _difficulty,
    "execution": lambda own: [("execution", own.rules.manoeuvring.execution_bonus)],
}
