"""The figures of a shot: cells, the target's ranged VÉ, dodging, luck and volleys."""

from collections.abc import Sequence
from math import ceil

from szilank.editions.effects import by_rank
from szilank.editions.ruleset import DodgeRules, RangedRules, VolleyRules

LUCK_DIE = 10


def cell(metres: float, divisor: int) -> int:
    return max(1, ceil(metres / max(1, divisor)))


def ranged_defence(rules: RangedRules, multiplier: int, cells: int) -> int:
    if multiplier >= 1:
        return multiplier * cells
    return cells + multiplier if rules.low_multiplier == "add" else cells


def luck_target(metres: float, sensitivity: int) -> int:
    """What a shot in the dark needs first. A 1 always fails and a 10 always passes."""
    return max(2, min(LUCK_DIE, ceil(metres) - sensitivity))


def dodge_target(rules: DodgeRules, weapon_class: int, metres: float) -> int:
    if metres == 0:
        return rules.contact
    limits = by_rank(rules.classes, weapon_class)
    return max((n for n, limit in limits.items() if metres <= limit), default=rules.beyond)


def volley_target(rules: VolleyRules, metres: float, levels: Sequence[int], shield: str) -> int:
    skill = sum(levels) // len(levels) // rules.levels
    distance = int(metres // rules.metres)
    return rules.base + distance - skill - len(levels) + rules.shields.get(shield, 0)


def volley_hits(rules: VolleyRules, die: int, target: int) -> int:
    return 1 + (die - target) // rules.step if die >= target else 0
