"""Someone's attribute and skill checks, with their wounds, armour and statuses in them."""

from dataclasses import dataclass

from szilank.characters.character import Fighter
from szilank.characters.context import FIGHT, StatContext
from szilank.characters.stats import stats_of
from szilank.dice import Dice, Die
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Attribute
from szilank.frozen import replace
from szilank.rules.checks import CheckResult, mean_attribute, risky_check, skill_level
from szilank.rules.value import Value


@dataclass(frozen=True, slots=True)
class CheckRequest:
    """A skill check if it has a skill, else an attribute check."""

    attributes: tuple[Attribute, ...]
    target: int
    skill: str | None = None
    advantage: int = 0
    modifier: int = 0
    risk: int = 0
    related: str | None = None  # a skill that may stand in (Összhang)
    poison: bool = False


def attempt(
    rules: Ruleset,
    fighter: Fighter,
    request: CheckRequest,
    dice: Dice,
    context: StatContext = FIGHT,
) -> CheckResult:
    context = replace(
        context,
        checking="skill" if request.skill else "attribute",
        attribute=request.attributes[0],
        skill=request.skill,
        poison=request.poison,
    )
    own = stats_of(rules, fighter, None, context)
    parts: list[tuple[str, int]] = [
        (request.attributes[0], mean_attribute([own.attribute(a) for a in request.attributes]))
    ]
    target, sides = request.target, rules.checks.attribute_die
    if request.skill:
        level = skill_level(
            rules.checks, own.skill(request.skill), own.skill(request.related or "")
        )
        sides = rules.checks.skill_die
        parts.append((f"skill.{request.skill}", level))
        if level == 0 and not rules.skills[request.skill].physical:
            target += rules.checks.untrained
    bonus = Value.of([*parts, *own.value("check").parts, ("circumstances", request.modifier)])
    if own.has("check_fails"):
        return CheckResult(bonus, target, None, passed=False)
    advantage = own.total("check_advantage") + request.advantage
    die = Die(sides, "check", fighter.name)
    return risky_check(rules.checks, bonus, target, request.risk, dice, die, advantage)
