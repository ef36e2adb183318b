"""The rest of a turn: free acts, movement, and the Actions that are not attacks."""

from szilank.characters import tactics
from szilank.characters.checks import Task
from szilank.characters.tempo import new_mark
from szilank.editions.catalogue import Circumstance
from szilank.errors import IllegalCommand, Message
from szilank.fight import consequences, harm, turns
from szilank.fight.commands import (
    Begin,
    Cast,
    Delay,
    FreeAct,
    Move,
    MoveAgain,
    Pass,
    Shed,
    Stabilise,
    UseSkill,
)
from szilank.fight.events import Did
from szilank.fight.state import Action, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known
from szilank.rules.checks import allow_risk

_TOWARDS = {"closer": 1, "away": -1, "aside": 0}


@check.register
def _(command: FreeAct, fight: Fight) -> None:
    turns.require_standing(fight[command.actor])


@perform.register
def _(command: FreeAct, step: Step) -> None:
    step.tell(Did(command.actor, "free-act", detail=command.note))


def _require_metres(metres: float, left: float) -> None:
    require(0 <= metres <= left, "movement", Message("Only {n:g} m of movement is left.", n=left))


def _go(step: Step, command: Move | MoveAgain) -> None:
    who = step[command.actor]
    advanced = min(step.fight.distance, who.advanced + command.metres * _TOWARDS[command.direction])
    # Without a distance between the sides, everybody stays in reach.
    step.update(who.name, advanced=advanced if step.fight.distance else 0)
    step.update_turn(who.name, moved=who.turn.moved + command.metres)


@check.register
def _(command: Move, fight: Fight) -> None:
    who = fight[command.actor]
    turns.require_standing(who)
    turns.require_running(fight)
    # What is left after the Action can be used until the next roll.
    if who.turn.action is None:
        turns.require_turn(fight, who.name)
    require(command.metres > 0, "movement", Message("Say how many metres."))
    _require_metres(command.metres, turns.movement_left(fight, who))


@perform.register
def _(command: Move, step: Step) -> None:
    _go(step, command)
    step.tell(Did(command.actor, "moved", command.metres))
    if step[command.actor].turn.action is None:
        step.update_turn(command.actor, tier=-1, delayed_to=None)
        turns.replan(step, command.actor, keep_turn=False)


@check.register
def _(command: MoveAgain, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    more = fight.figures(who).total("movement")
    require(more, "movement", Message("Only {n:g} m of movement is left.", n=0))
    _require_metres(command.metres, turns.movement_left(fight, who) + more)


@perform.register
def _(command: MoveAgain, step: Step) -> None:
    turns.spend(step, command.actor, "other")
    step.update_turn(command.actor, moves=step[command.actor].turn.moves + 1)
    _go(step, command)
    step.tell(Did(command.actor, "moved-again", command.metres))


@check.register
def _(command: Delay, fight: Fight) -> None:
    who = turns.require_turn(fight, command.actor)
    fresh = who.turn.action is None and who.turn.delayed_to is None
    require(fresh, "delay", Message("One may delay once a round, before acting."))
    waiting = [slot.name for slot in fight.queue[1:] if slot.nth == 0]
    later = fight[command.after].name in waiting if command.after else waiting
    require(later, "delay", Message("There is no such later place."))


@perform.register
def _(command: Delay, step: Step) -> None:
    waiting = [slot.name for slot in step.fight.queue if slot.nth == 0]
    ahead = step[command.after or waiting[-1]].turn
    place = ahead.total if ahead.delayed_to is None else ahead.delayed_to
    step.update_turn(command.actor, tier=ahead.tier, delayed_to=place)
    turns.replan(step, command.actor, keep_turn=False)
    step.tell(Did(command.actor, "delayed"))


@check.register
def _(command: Pass, fight: Fight) -> None:
    turns.require_turn(fight, command.actor)


@perform.register
def _(command: Pass, step: Step) -> None:
    if step[command.actor].turn.action is None:
        step.update_turn(command.actor, action="other")
        step.tell(Did(command.actor, "passed"))
    turns.end_action(step, command.actor)


@check.register
def _(command: Cast, fight: Fight) -> None:
    forbid(fight.figures(turns.require_action(fight, command.actor, "spell")), "no_spell")


@perform.register
def _(command: Cast, step: Step) -> None:
    if not turns.falls_back(step, command.actor, "spell"):
        turns.spend(step, command.actor, "spell")
        step.tell(Did(command.actor, "cast", detail=command.note))


@check.register
def _(command: UseSkill, fight: Fight) -> None:
    own = fight.figures(turns.require_action(fight, command.actor, "other"))
    forbid(own, "no_skill")
    if command.skill:
        require_known(Message("skill"), command.skill, fight.rules.skills)
    allow_risk(fight.rules.checks, command.risk, own.skill(command.skill or ""))


@perform.register
def _(command: UseSkill, step: Step) -> None:
    turns.spend(step, command.actor, "other")
    step.tell(Did(command.actor, "used-skill", detail=command.note))
    if command.attribute:
        task = Task((command.attribute,), command.difficulty, command.skill, risk=command.risk)
        consequences.trial(step, command.actor, task)


@check.register
def _(command: Stabilise, fight: Fight) -> None:
    turns.require_standing(fight[command.actor])
    if fight.phase != "over":
        forbid(fight.figures(turns.require_action(fight, command.actor, "other")), "no_skill")
    health = fight[command.target].health
    message = Message("{name} is not dying.", name=command.target)
    require(health.state == "dying" and not health.stable, "not-dying", message)


@perform.register
def _(command: Stabilise, step: Step) -> None:
    rules = step.rules.wounds
    if step.fight.phase == "act":
        turns.spend(step, command.actor, "other")
    task = Task((rules.stabilise_with,), rules.stabilise_target, "medicine")
    if consequences.trial(step, command.actor, task):
        harm.stabilise(step, command.target)
    elif step.fight.phase == "over":
        harm.linger(step, command.target)


def by_action(fight: Fight, action: str) -> dict[str, Circumstance]:
    """The entries that an Action can begin, or end."""
    return {
        f"{family}.{id_}": entry
        for family, entries in fight.rules.families.items()
        for id_, entry in entries.items()
        if isinstance(entry, Circumstance) and entry.action == action
    }


def _next_rank(fight: Fight, command: Begin) -> int:
    mark = fight[command.actor].stance.mark(command.key)
    return mark.rank + 1 if mark else 1


@check.register
def _(command: Begin, fight: Fight) -> None:
    require_known(Message("name"), command.key, by_action(fight, "begin"))
    who, rank = turns.require_action(fight, command.actor, "other"), _next_rank(fight, command)
    entry, (family, _, id_) = fight.rules.circumstance(command.key), command.key.partition(".")
    require(rank <= entry.ranks, "rank", Message("{name} is already in force.", name=entry.name))
    if family == "tactic":
        if fault := tactics.objection_to(fight.rules, who, id_, rank, fight.setting(who)):
            raise fault
    elif unmet := fight.figures(who).unmet(tactics.needs_at(entry, rank)):
        message = Message("{name} needs: {needs}.", name=entry.name, needs=tactics.Unmet(unmet))
        raise IllegalCommand("requirement", message)


@perform.register
def _(command: Begin, step: Step) -> None:
    mark = new_mark(step.rules, command.key, _next_rank(step.fight, command))
    turns.spend(step, command.actor, "other")
    consequences.impose(step, command.actor, mark)


def _shedding(fight: Fight, command: Shed) -> Action:
    return "attacks" if fight.rules.circumstance(command.key).ends_with_attack else "other"


@check.register
def _(command: Shed, fight: Fight) -> None:
    held = [key for key in by_action(fight, "end") if fight[command.actor].stance.mark(key)]
    require_known(Message("name"), command.key, held)
    turns.require_action(fight, command.actor, _shedding(fight, command))


@perform.register
def _(command: Shed, step: Step) -> None:
    turns.spend(step, command.actor, _shedding(step.fight, command))
    consequences.lift(step, command.actor, command.key)
