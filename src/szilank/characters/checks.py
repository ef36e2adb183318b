"""Someone's attribute and skill checks, with their wounds, armour and statuses in them."""

from dataclasses import dataclass, replace

from szilank.characters.character import Fighter
from szilank.characters.figures import figures
from szilank.characters.moment import FIGHT, Moment
from szilank.characters.terms import body_of
from szilank.dice import Dice, Die
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Attribute
from szilank.rules.checks import CheckResult, mean_attribute, risky_check
from szilank.rules.value import Value


@dataclass(frozen=True, slots=True)
class Task:
    """A skill check if it has a skill, else an attribute check."""

    attributes: tuple[Attribute, ...]
    target: int
    skill: str | None = None
    advantage: int = 0
    modifier: int = 0
    risk: int = 0


def attempt(
    rules: Ruleset, fighter: Fighter, task: Task, dice: Dice, moment: Moment = FIGHT
) -> CheckResult:
    moment = replace(
        moment,
        checking="skill" if task.skill else "attribute",
        attribute=task.attributes[0],
        skill=task.skill,
        column=body_of(figures(rules, fighter)).column(fighter.health.track),
    )
    own = figures(rules, fighter, None, moment)
    parts: list[tuple[str, int]] = [
        (task.attributes[0], mean_attribute([own.attribute(a) for a in task.attributes]))
    ]
    target, sides = task.target, rules.checks.attribute_die
    if task.skill:
        level, sides = own.skill(task.skill), rules.checks.skill_die
        parts.append((f"skill.{task.skill}", level))
        if level == 0 and not rules.skills[task.skill].physical:
            target += rules.checks.untrained
    bonus = Value.of([*parts, *own.value("check").parts, ("circumstances", task.modifier)])
    if own.has("check_fails"):
        return CheckResult(bonus, target, None, passed=False)
    advantage = own.total("check_advantage") + task.advantage
    die = Die(sides, "check", fighter.name)
    return risky_check(rules.checks, bonus, target, task.risk, dice, die, advantage)
