"""A suit of armour: its SFÉ, coverage and MGT."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, floor

from szilank.editions.ruleset import ArmourRules, Ruleset


@dataclass(frozen=True, slots=True, kw_only=True)
class Armour:
    """A suit from the catalogue, figures given outright, or both."""

    structure: str | None = None
    pieces: tuple[str, ...]
    metal: str
    quality: int = 0
    workmanship: str
    other_workmanship: Mapping[str, str] = field(default_factory=dict)  # of pieces that differ
    fit: int = 0  # extra MGT: for each piece where the cuirass is one, else for the suit
    damage: int = 0
    given: Mapping[str, int] = field(default_factory=dict)  # SFÉ by type, coverage, encumbrance


def protection(rules: ArmourRules, suit: Armour, kind: str) -> list[tuple[str, int]]:
    if suit.structure is None:
        return []
    return [
        (f"structure.{suit.structure}", rules.structures[suit.structure].protection.get(kind, 0)),
        (f"metal.{suit.metal}", rules.metals[suit.metal].protection),
        ("quality", suit.quality),
        ("armour_damage", -suit.damage),
    ]


def coverage(rules: ArmourRules, suit: Armour) -> int:
    if "coverage" in suit.given:
        return suit.given["coverage"]
    if suit.structure is None:
        return 0
    return min(100, sum(rules.pieces[piece].value for piece in suit.pieces))


def full_encumbrance(ruleset: Ruleset, suit: Armour) -> int:
    """MGT before Strength."""
    if suit.structure is None:
        return 0
    rules = ruleset.armour
    structure = rules.structures[suit.structure]
    grades = {piece: suit.other_workmanship.get(piece, suit.workmanship) for piece in suit.pieces}
    each = {
        p: rules.workmanship[g].per_piece.get(structure.armour_class, 0) for p, g in grades.items()
    }
    base = structure.encumbrance + rules.metals[suit.metal].encumbrance
    base *= ruleset.roles.cuirass in each
    if rules.cuirass == "always":
        full = base + sum(n for p, n in each.items() if p != ruleset.roles.cuirass) + suit.fit
    else:
        full = base + sum(each.values()) + suit.fit * len(each)
    return ceil(full) if rules.round == "up" else max(0, floor(full))


def strength_needed(rules: Ruleset, suit: Armour) -> int:
    return sum(full_encumbrance(rules, suit) >= step for step in rules.armour.strength_steps)
