"""The attack roll: a hit, or a miss that wears the defender down."""

from dataclasses import dataclass
from typing import Literal

from szilank.dice import Dice, Die
from szilank.editions.ruleset import AttackRules, Ruleset
from szilank.frozen import quick
from szilank.replay.routines import routine
from szilank.rules.damage import Blow, Impact, multiple_hit

Result = Literal["fumble", "miss", "touch", "hit"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Swing:
    """What is known about an attack roll, besides TÉ and VÉ."""

    advantage: int = 0
    edge: int = 0
    wear: int = 0
    wear_factor: int = 1
    wear_relief: int = 0
    tiring: int = 0  # what a hit takes off VÉ in place of damage
    harmless: bool = False
    no_roll: bool = False
    fixed_wear: bool = False  # `wear` is all of it
    shot: bool = False  # no wear, and nothing for the margin
    only_critical: bool = False


@quick
@dataclass(frozen=True, slots=True)
class Strike:
    """A judged attack roll. Only a hit has an impact."""

    result: Result
    wear: int = 0
    impact: Impact | None = None


def blade_edge(blade: float, other: float) -> int:
    """−1 with a weapon a whole blade shorter, 1 with one a blade longer, 2 from two blades."""
    return max(-1, min(2, int(blade - other)))


def attacks_a_round(frame: int, speed: int) -> int:
    return 1 + max(0, frame) // speed if speed > 0 else 1


def rounded(rules: AttackRules, figure: int) -> int:
    """Battle rules round to tens, with a 5 going down."""
    return (figure + (rules.round_to - 1) // 2) // rules.round_to * rules.round_to


def part_of_die(rules: AttackRules, die: int, part: Literal["small", "large", "tens"]) -> int:
    if part == "tens":
        return die // 10
    digits = (die // 10 % 10 or rules.zero_digit, die % 10 or rules.zero_digit)
    return max(digits) if part == "large" else min(digits)


def _suffered(swing: Swing, wear: int) -> int:
    return max(0, wear * swing.wear_factor - swing.wear_relief)


@routine
def wear_of(rules: AttackRules, swing: Swing, die: int) -> int:
    if swing.fixed_wear:
        return _suffered(swing, swing.wear)
    row = rules.wear[max(-1, min(2, swing.edge)) + 1]
    return _suffered(swing, part_of_die(rules, die, row.die) + row.add + swing.wear)


@routine
def judge(rules: Ruleset, swing: Swing, die: int, lead: int) -> Strike:
    """`lead` is TÉ − VÉ, both already rounded where the rules round."""
    if swing.no_roll:
        return Strike("touch", _suffered(swing, swing.tiring))
    if die == rules.attack.fumble:
        return Strike("fumble")
    critical = die == rules.attack.critical
    margin = lead + rounded(rules.attack, die)
    if not critical and (margin < 0 or swing.only_critical):
        return Strike("miss", 0 if swing.shot else wear_of(rules.attack, swing, die))
    if swing.tiring:
        extra = rules.damage.critical_bonus if critical else 0
        large = part_of_die(rules.attack, die, "large")
        return Strike("touch", _suffered(swing, large + swing.tiring + extra))
    if swing.harmless:
        return Strike("touch")
    if margin < 0:
        return Strike("hit", impact=Impact(graze=True))
    return Strike("hit", impact=impact_of(rules, die, 0 if swing.shot else margin))


def connects(swing: Swing, strike: Strike) -> bool:
    """A blow that only tires is no hit, however well it is rolled."""
    return strike.result in ("hit", "touch") and not swing.tiring


def impact_of(rules: Ruleset, die: int, margin: int) -> Impact:
    advantage = sum(die >= face for face in rules.damage.advantage_from)
    return Impact(multiple_hit(rules.damage, margin), advantage, die == rules.attack.critical)


@dataclass(frozen=True, slots=True)
class Hands:
    """The blow of a hit; with two weapons a k6 may give it to the second."""

    first: Blow
    second: Blow | None = None
    second_hits: int = 0

    def pick(self, dice: Dice, who: str = "") -> Blow:
        if self.second and dice.roll(Die(6, "hand", who)) <= self.second_hits:
            return self.second
        return self.first
