"""Where each stat starts, before any effect: the parts that every edition shares."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from szilank.editions.effects import by_rank
from szilank.editions.vocabulary import Stat
from szilank.rules import armour, ranged
from szilank.rules.attack import attacks_a_round, blade_edge

if TYPE_CHECKING:
    from szilank.characters.figures import Figures

Parts = list[tuple[str, int]]


def _encumbrance(f: "Figures") -> Parts:
    if not (f.suit and f.suit.structure):
        return []
    return [
        (f"structure.{f.suit.structure}", armour.full_encumbrance(f.rules.armour, f.suit)),
        ("strength", -f.rules.armour.strength_relief * f.attribute("strength")),
    ]


def _weapon_damage(f: "Figures") -> Parts:
    secondary = f.weapon.secondary_damage if f.type_use == "secondary" else None
    return [(f"weapon.{f.striking}", f.weapon.damage if secondary is None else secondary)]


def _strength_damage(f: "Figures") -> Parts:
    strength, limit = f.attribute("strength"), f.weapon.strength_limit
    if "no-strength" in f.weapon.traits:
        return []
    return [("strength", strength if limit is None else min(strength, limit))]


def _shield_defence(f: "Figures") -> Parts:
    if (shield := f.stance.kit.shield) is None:
        return []
    full = f.row(shield).defence
    return [(f"weapon.{shield}", full), ("shield_damage", -min(full, f.stance.shield_damage))]


def _armour(f: "Figures") -> Parts:
    kind = f.rules.armour.types[f.damage_type]
    return armour.protection(f.rules.armour, f.suit, kind) if f.suit else []


def _range(f: "Figures") -> Parts:
    by_strength = f.weapon.range_per_strength * f.attribute("strength")
    return [(f"weapon.{f.striking}", f.weapon.range or 0), ("strength", by_strength)]


def _multiplier(f: "Figures") -> Parts:
    rows = f.rules.ranged.factors
    return [(f"factor.{row}.{id_}", rows[row][id_].value) for row, id_ in f.moment.factors]


def _difficulty(f: "Figures") -> Parts:
    manoeuvre = f.rules.manoeuvres[f.moment.manoeuvre or ""]
    variant = manoeuvre.variants.get(f.moment.variant or "")
    return [("difficulty", variant.value if variant else manoeuvre.difficulty)]


def _one(_: "Figures") -> Parts:
    return [("base", 1)]


BASES: dict[Stat, Callable[["Figures"], Parts]] = {
    "encumbrance": _encumbrance,
    "style_bonus": lambda f: [
        (f"skill.{f.lead_weapon.style}", by_rank(f.rules.attack.style_bonus, f.style_level + 1))
    ],
    "weapon_attack": lambda f: [(f"weapon.{f.lead}", f.lead_weapon.attack)],
    "weapon_defence": lambda f: [(f"weapon.{f.lead}", f.lead_weapon.defence)],
    "weapon_damage": _weapon_damage,
    "strength_damage": _strength_damage,
    "shield_defence": _shield_defence,
    "edge": lambda f: [("blade", blade_edge(f.reach, f.foe.reach) if f.foe else 0)],
    "wear_edge": lambda f: f.value("edge").parts,
    "speed": lambda f: [(f"weapon.{f.lead}", f.lead_weapon.speed or 0)],
    "frame": lambda f: [
        (f"skill.{f.lead_weapon.style}", f.style_level),
        ("quickness", f.attribute("quickness")),
    ],
    "attacks": lambda f: [("frame", attacks_a_round(f.total("frame"), f.total("speed")))],
    "damage": lambda f: f.value("weapon_damage").parts + f.value("strength_damage").parts,
    "damage_die": lambda f: [("base", f.rules.damage.die)],
    "damage_divisor": _one,
    "penetration": lambda f: [(f"weapon.{f.striking}", f.weapon.penetration)],
    "armour": _armour,
    "wear_factor": _one,
    "loss_factor": _one,
    "divisor": lambda f: [(f"weapon.{f.striking}", f.weapon.divisor or 1)],
    "range": _range,
    "cell": lambda f: [("distance", ranged.cell(f.moment.metres, f.total("divisor")))],
    "multiplier": _multiplier,
    "aim": lambda f: [(f"weapon.{f.striking}", f.weapon.aim)],
    "missiles": _one,
    "reload": lambda f: [(f"weapon.{f.striking}", f.weapon.reload)],
    "difficulty": _difficulty,
    "execution": lambda f: [("execution", f.rules.manoeuvring.execution_bonus)],
}
