"""Attribute and skill checks in a fight, and the game master's command that asks for one."""

from szilank.characters.checks import CheckRequest, attempt
from szilank.characters.context import StatContext
from szilank.errors import Message
from szilank.fight.commands import Check
from szilank.fight.events import Checked
from szilank.fight.state import Fight
from szilank.fight.step import Step, check, perform, require, require_known
from szilank.replay.routines import routine
from szilank.rules.checks import CheckResult, allow_risk, compound_targets, extending_feat
from szilank.rules.value import Value

MOST_EASIER = 5


@routine
def roll_check(
    step: Step,
    name: str,
    request: CheckRequest,
    context: StatContext | None = None,
    against: str | None = None,
) -> bool:
    who = step[name]
    result = attempt(step.rules, who, request, step.dice, context or step.fight.context(who))
    step.tell(Checked(name, _subject(request), result, against))
    return result.passed


def _subject(request: CheckRequest) -> str:
    return f"skill.{request.skill}" if request.skill else request.attributes[0]


@check.register
def check_check(command: Check, fight: Fight) -> None:
    own = fight.stats(fight[command.target])
    if command.against:
        fight[command.against]
    for skill in filter(None, (command.skill, command.related)):
        require_known(Message("skill"), skill, fight.rules.skills)
    message = Message("This must be at most {n}.", n=MOST_EASIER)
    require(0 <= command.easier <= MOST_EASIER, "amount", message)
    allow_risk(fight.rules.checks, command.risk, own.skill(command.skill or ""))


@perform.register
def perform_check(command: Check, step: Step) -> None:
    rules = step.rules.checks
    needed = _to_beat(step, command, command.against) if command.against else command.difficulty
    if needed is None:
        return
    feat = 0 if command.feat_rank is None else extending_feat(rules, command.feat_rank)
    for target in compound_targets(
        rules, "skill" if command.skill else "attribute", needed, command.easier
    ):
        request = CheckRequest(
            (command.attribute,),
            target,
            command.skill,
            command.advantage,
            command.modifier + feat,
            command.risk,
            command.related,
            command.poison,
        )
        if not roll_check(step, command.target, request, against=command.against):
            return


def _to_beat(step: Step, command: Check, against: str) -> int | None:
    """What an opposed check must reach. None if the attributes decide it without a roll."""
    rival, what = step[against], f"skill.{command.skill}" if command.skill else command.attribute
    own, theirs = (c.character.attributes.get(what, 0) for c in (step[command.target], rival))
    if what in step.rules.checks.unrolled and own != theirs:
        result = CheckResult(Value().plus(what, own), theirs + 1, None, own > theirs)
        step.tell(Checked(command.target, what, result, against))
        return None
    request = CheckRequest((command.attribute,), 0, command.skill)
    return roll_to_beat(step, against, request, command.target)


def roll_to_beat(step: Step, name: str, request: CheckRequest, against: str) -> int:
    """The first half of an opposed check. Returns what `against` must reach."""
    who = step[name]
    result = attempt(step.rules, who, request, step.dice, step.fight.context(who))
    step.tell(Checked(name, _subject(request), result, against))
    return result.bonus.total + result.roll.kept + 1 if result.roll else 0
