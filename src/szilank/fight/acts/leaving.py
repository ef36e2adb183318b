"""Leaving the fight: by fleeing, which the enemy may contest, or by surrendering."""

from szilank.characters.checks import CheckRequest
from szilank.characters.stance_changes import new_effect
from szilank.errors import Message
from szilank.fight import checks, holds, turns
from szilank.fight.acts import attack, movement
from szilank.fight.acts.manoeuvre_terms import ManoeuvreTerms
from szilank.fight.acts.manoeuvres import roll_contest
from szilank.fight.commands import Flee, Manoeuvre, Surrender
from szilank.fight.events import Did
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require
from szilank.replay.routines import Group, routine


@check.register
def check_flee(command: Flee, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    holds.require_free(fight, who)
    forbid(fight.stats(who), "no_flight")
    require(
        turns.movement_of(fight, who), "held", Message("{name} cannot get away.", name=who.name)
    )


@perform.register
def perform_flee(command: Flee, step: Step) -> None:
    name = command.actor
    turns.spend(step, name, "other")
    step.tell(Did(name, "fled"))
    foes = step.fight.in_melee(step[name])
    if foes and not _disengages(step, name, foes):
        return
    pursuer = pursuer_of(step.fight, step[name]) if command.pursued else None
    if pursuer and not _outruns(step, name, pursuer.name):
        if command.turns_back:
            step.tell(Did(name, "turned-back"))
            return
        _strike_from_behind(step, pursuer.name, name)
    if step[name].standing:
        _leave(step, name, step.rules.roles.fled)


@routine
def _disengages(step: Step, name: str, foes: Group[Combatant]) -> bool:
    """One who loses the contest still gets away, if they outlast the parting blows."""
    terms = ManoeuvreTerms(step.fight, Manoeuvre(name, foes[0].name, step.rules.roles.disengage))
    return roll_contest(step, terms) >= 0 or movement.survives_parting(step, name, foes)


@routine
def pursuer_of(fight: Fight, who: Combatant) -> Combatant | None:
    """The quickest of those who were fighting them and can run."""
    able = fight.opponents(who).select(
        lambda foe: turns.movement_of(fight, foe) > 0 and holds.partner_of(fight, foe) is None
    )
    quickest = able.least(lambda foe: (-fight.stats(foe).attribute("quickness"),))
    return quickest[0] if quickest else None


@routine
def _outruns(step: Step, name: str, pursuer: str) -> bool:
    before, chase = (step[name].stance, step[pursuer].stance), step.rules.roles.chase
    for each in (name, pursuer) if chase else ():
        step.set_stance(
            each, step[each].stance.with_effect(new_effect(step.rules, f"situation.{chase}"))
        )
    needed = checks.roll_to_beat(step, pursuer, CheckRequest(("quickness",), 0), name)
    won = checks.roll_check(step, name, CheckRequest(("quickness",), needed), against=pursuer)
    step.set_stance(name, before[0])
    step.set_stance(pursuer, before[1])
    return won


@routine
def _strike_from_behind(step: Step, pursuer: str, name: str) -> None:
    key, stance = f"situation.{step.rules.roles.from_behind}", step[pursuer].stance
    step.set_stance(pursuer, stance.with_effect(new_effect(step.rules, key, other=name)))
    attack.free_attack(step, pursuer, name, wears=step.rules.manoeuvring.interrupt_wears)
    now, held = step[pursuer].stance, stance.effect(key)
    step.set_stance(pursuer, now.with_effect(held) if held else now.without(key))


@check.register
def check_surrender(command: Surrender, fight: Fight) -> None:
    turns.require_standing(fight[command.actor])
    turns.require_running(fight)


@perform.register
def perform_surrender(command: Surrender, step: Step) -> None:
    step.tell(Did(command.actor, "surrendered"))
    _leave(step, command.actor, step.rules.roles.surrendered)


def _leave(step: Step, name: str, status: str) -> None:
    step.set_stance(name, step[name].stance.with_effect(new_effect(step.rules, f"status.{status}")))
