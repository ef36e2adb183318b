"""The rest of a turn: free acts, and the Actions that are not attacks."""

from fractions import Fraction

from szilank.characters import tactics
from szilank.characters.checks import CheckRequest, attempt
from szilank.characters.stance_changes import new_effect
from szilank.dice import BestDice, distribution
from szilank.editions.catalogue import Circumstance
from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, Message
from szilank.fight import harm, holds, triggers, turns
from szilank.fight.checks import roll_check
from szilank.fight.commands import (
    Begin,
    Delay,
    FreeAct,
    Pass,
    Shed,
    Stabilise,
    UseSkill,
)
from szilank.fight.events import Did
from szilank.fight.state import Action, Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known
from szilank.rules.checks import allow_risk


@check.register
def check_free_act(command: FreeAct, fight: Fight) -> None:
    turns.require_standing(fight[command.actor])


@perform.register
def perform_free_act(command: FreeAct, step: Step) -> None:
    step.tell(Did(command.actor, "free-act", detail=command.note))


@check.register
def check_delay(command: Delay, fight: Fight) -> None:
    who = turns.require_turn(fight, command.actor)
    fresh = who.turn.action is None and who.turn.delayed_to is None
    require(fresh, "delay", Message("One may delay once a round, before acting."))
    waiting = [slot.name for slot in fight.queue[1:] if slot.nth == 0]
    later = fight[command.after].name in waiting if command.after else waiting
    require(later, "delay", Message("There is no such later place."))


@perform.register
def perform_delay(command: Delay, step: Step) -> None:
    waiting = [slot.name for slot in step.fight.queue if slot.nth == 0]
    ahead = step[command.after or waiting[-1]].turn
    place = ahead.total if ahead.delayed_to is None else ahead.delayed_to
    step.update_turn(command.actor, tier=ahead.tier, delayed_to=place)
    turns.reschedule(step, command.actor, keep_turn=False)
    step.tell(Did(command.actor, "delayed"))


@check.register
def check_pass(command: Pass, fight: Fight) -> None:
    turns.require_turn(fight, command.actor)


@perform.register
def perform_pass(command: Pass, step: Step) -> None:
    if step[command.actor].turn.action is None:
        step.update_turn(command.actor, action="other")
        step.tell(Did(command.actor, "passed"))
    turns.end_action(step, command.actor)


@check.register
def check_use_skill(command: UseSkill, fight: Fight) -> None:
    own = fight.stats(turns.require_action(fight, command.actor, "other"))
    forbid(own, "no_skill")
    if command.skill:
        require_known(Message("skill"), command.skill, fight.rules.skills)
    allow_risk(fight.rules.checks, command.risk, own.skill(command.skill or ""))


@perform.register
def perform_use_skill(command: UseSkill, step: Step) -> None:
    turns.spend(step, command.actor, "other")
    step.tell(Did(command.actor, "used-skill", detail=command.note))
    if command.attribute:
        request = CheckRequest(
            (command.attribute,), command.difficulty, command.skill, risk=command.risk
        )
        roll_check(step, command.actor, request)


@check.register
def check_stabilise(command: Stabilise, fight: Fight) -> None:
    turns.require_standing(fight[command.actor])
    if fight.phase != "over":
        forbid(fight.stats(turns.require_action(fight, command.actor, "other")), "no_skill")
    health = fight[command.target].health
    message = Message("{name} is not dying.", name=command.target)
    require(health.state == "dying" and not health.stable, "not-dying", message)
    gap = fight.gap(fight[command.actor], fight[command.target]) if fight.phase != "over" else 0
    require(not gap, "reach", Message("{name} is {n:g} m away.", name=command.target, n=gap))


def first_aid(rules: Ruleset) -> CheckRequest:
    wounds = rules.wounds
    return CheckRequest((wounds.stabilise_with,), wounds.stabilise_target, rules.roles.medicine)


def can_give_first_aid(fight: Fight, who: Combatant) -> bool:
    """Whether it would succeed on the best of rolls."""
    return attempt(fight.rules, who, first_aid(fight.rules), BestDice(), fight.context(who)).passed


def first_aid_chance(fight: Fight, who: Combatant) -> Fraction:
    request, context = first_aid(fight.rules), fight.context(who)
    results = distribution(lambda dice: attempt(fight.rules, who, request, dice, context).passed)
    return results.get(True, Fraction(0))


@perform.register
def perform_stabilise(command: Stabilise, step: Step) -> None:
    if step.fight.phase == "act":
        turns.spend(step, command.actor, "other")
    step.tell(Did(command.actor, "first-aid", target=command.target))
    if roll_check(step, command.actor, first_aid(step.rules)):
        harm.stabilise(step, command.target)
    elif step.fight.phase == "over":
        harm.tick_dying(step, command.target)


def by_action(fight: Fight, action: str) -> dict[str, Circumstance]:
    """The entries that an Action can begin, or end."""
    return {
        f"{family}.{id_}": entry
        for family, entries in fight.rules.families.items()
        for id_, entry in entries.items()
        if isinstance(entry, Circumstance) and entry.action == action
    }


def _next_rank(fight: Fight, command: Begin) -> int:
    effect = fight[command.actor].stance.effect(command.key)
    return effect.rank + 1 if effect else 1


@check.register
def check_begin(command: Begin, fight: Fight) -> None:
    require_known(Message("name"), command.key, by_action(fight, "begin"))
    who, rank = turns.require_action(fight, command.actor, "other"), _next_rank(fight, command)
    entry, (family, _, id_) = fight.rules.circumstance(command.key), command.key.partition(".")
    require(rank <= entry.ranks, "rank", Message("{name} is already in force.", name=entry.name))
    if family == "tactic":
        if fault := tactics.objection_to(fight.rules, who, id_, rank, fight.tactic_context(who)):
            raise fault
    elif unmet := fight.stats(who).unmet(tactics.needs_at(entry, rank)):
        message = Message("{name} needs: {needs}.", name=entry.name, needs=tactics.Unmet(unmet))
        raise IllegalCommand("requirement", message)


@perform.register
def perform_begin(command: Begin, step: Step) -> None:
    effect = new_effect(step.rules, command.key, _next_rank(step.fight, command))
    turns.spend(step, command.actor, "other")
    triggers.impose(step, command.actor, effect)


def _shedding(fight: Fight, command: Shed) -> Action:
    return "attacks" if fight.rules.circumstance(command.key).ends_with_attack else "other"


def _unopposed(fight: Fight, who: Combatant, key: str) -> tuple[str, ...]:
    """With nobody to stop them, getting up or free is no manoeuvre. Returns all that then ends."""
    rules, effect = fight.rules, who.stance.effect(key)
    if not effect or holds.partner_of(fight, who):
        return ()
    loose = holds.is_bond(rules, key)  # nobody is at its other end
    if fight.opponents(who) and not (who.members or loose):
        return ()
    ways = [rules.manoeuvres[id_] for id_ in holds.ways_out(rules, key)]
    plain = (
        way.frees_from for way in ways if not any(o.impose for o in way.outcomes if not o.when)
    )
    return next((keys for keys in plain if keys[0] == key), (key,) * loose)


@check.register
def check_shed(command: Shed, fight: Fight) -> None:
    who, keys = fight[command.actor], by_action(fight, "end")
    held = [e.key for e in who.stance.effects if e.key in keys or _unopposed(fight, who, e.key)]
    require_known(Message("name"), command.key, held)
    turns.require_action(fight, command.actor, _shedding(fight, command))


@perform.register
def perform_shed(command: Shed, step: Step) -> None:
    ended = _unopposed(step.fight, step[command.actor], command.key) or (command.key,)
    turns.spend(step, command.actor, _shedding(step.fight, command))
    for key in ended:
        triggers.lift(step, command.actor, key)
