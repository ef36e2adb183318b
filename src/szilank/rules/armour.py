"""A suit of armour: its SFÉ, coverage, MGT and price."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, floor

from szilank.editions.ruleset import ArmourRules

CUIRASS = "cuirass"
PIECES_TO_A_CUIRASS = 5  # in price


@dataclass(frozen=True, slots=True, kw_only=True)
class Armour:
    """A suit from the catalogue, figures given outright, or both."""

    structure: str | None = None
    pieces: tuple[str, ...] = (CUIRASS,)
    metal: str = "steel"
    quality: int = 0
    workmanship: str = "average"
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


def full_encumbrance(rules: ArmourRules, suit: Armour) -> int:
    """MGT before Strength."""
    if suit.structure is None:
        return 0
    structure = rules.structures[suit.structure]
    each = rules.workmanship[suit.workmanship].per_piece.get(structure.armour_class, 0)
    base = structure.encumbrance + rules.metals[suit.metal].encumbrance
    if rules.cuirass == "always":
        full = base + each * (len(suit.pieces) - 1) + suit.fit
    else:
        full = base * (CUIRASS in suit.pieces) + (each + suit.fit) * len(suit.pieces)
    return ceil(full) if rules.round == "up" else max(0, floor(full))


def strength_needed(rules: ArmourRules, suit: Armour) -> int:
    return sum(full_encumbrance(rules, suit) >= step for step in rules.strength_steps)


def price(rules: ArmourRules, suit: Armour) -> float | None:
    """In average leather cuirasses; none where the tables have no figure."""
    if suit.structure is None or suit.quality not in rules.quality_prices:
        return None
    material = rules.structures[suit.structure].price * rules.metals[suit.metal].price
    material *= rules.quality_prices[suit.quality]
    work = rules.workmanship[suit.workmanship].price
    cuirass = CUIRASS in suit.pieces
    others = (len(suit.pieces) - cuirass) / PIECES_TO_A_CUIRASS
    if rules.cuirass == "always":
        return material * (1 + others * work)
    return material * work * (cuirass + others)
