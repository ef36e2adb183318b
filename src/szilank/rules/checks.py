"""Attribute and skill checks (Tulajdonságpróba, Képzettségpróba)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from szilank.dice import Dice, Die, Roll, roll
from szilank.editions.ruleset import CheckRules
from szilank.errors import IllegalCommand, Message
from szilank.rules.value import Value


@dataclass(frozen=True, slots=True)
class CheckResult:
    bonus: Value
    target: int
    roll: Roll | None  # none when it failed without one
    passed: bool
    mishap: bool = False


def check(bonus: Value, target: int, dice: Dice, die: Die, advantage: int = 0) -> CheckResult:
    """No face succeeds or fails by itself."""
    thrown = roll(dice, die, advantage)
    return CheckResult(bonus, target, thrown, bonus.total + thrown.kept >= target)


def allow_risk(rules: CheckRules, risk: int, level: int) -> None:
    if not 0 <= risk <= (most := min(rules.most_risk, level)):
        raise IllegalCommand("risk", Message("The risk can be at most {most}.", most=most))


def risky_check(
    rules: CheckRules,
    bonus: Value,
    target: int,
    risk: int,
    dice: Dice,
    die: Die,
    advantage: int = 0,
) -> CheckResult:
    """Vállalás: the check gains `risk`, and a k6 that is no higher is a mishap."""
    risk_die = Die(rules.attribute_die, "risk", die.who)
    if risk and rules.risk_first and dice.roll(risk_die) <= risk:
        return CheckResult(bonus, target, None, passed=False, mishap=True)
    result = check(bonus.plus("risk", risk), target, dice, die, advantage)
    mishap = bool(risk) and not rules.risk_first and dice.roll(risk_die) <= risk
    return CheckResult(result.bonus, target, result.roll, result.passed, mishap)


def compound_targets(
    rules: CheckRules, kind: Literal["attribute", "skill"], target: int, more: int, steps: int = 1
) -> list[int]:
    """One roll at the target and `more` easier ones, all of which must succeed."""
    step = rules.attribute_step if kind == "attribute" else rules.skill_step
    return [target] + [target - step * steps] * more


def mean_attribute(values: Sequence[int]) -> int:
    return sum(values) // len(values)


def skill_level(rules: CheckRules, level: int, related: int = 0) -> int:
    """Összhang: a share of a related skill stands in when it is higher."""
    return max(level, related // rules.substitute_divisor)


def extending_feat(rules: CheckRules, rank: int) -> int:
    return rules.feat_rank_bonus * (rank - 1) if rank else rules.missing_feat
