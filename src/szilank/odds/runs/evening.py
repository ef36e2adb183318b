"""One simulated fight of an evening. The kernel and the ordinary engine both play this code."""

from szilank.fight import between_fights, rounds
from szilank.fight.commands import Rest
from szilank.fight.engine import carry_out
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, in_stance
from szilank.frozen import replace
from szilank.odds.runs.bout import Script
from szilank.orders.play import play_out
from szilank.replay.routines import Group

# A report is these figures, then each combatant's state, then their wounds.
WINNER, ROUNDS, ATTACKS, FIGURES = range(4)
DRAW = -1  # else the winner is given as the number of one of that side
STANDING, LEFT, HELD, UNCONSCIOUS, DYING, DEAD = range(6)
_HARMED = {"unconscious": UNCONSCIOUS, "dying": DYING, "dead": DEAD}


def play_fight(step: Step, before: Fight | None, script: Script) -> Group[float]:
    if before is not None:
        party = before.everybody.select(lambda who: before.number(who.name) < script.heroes)
        medicine = between_fights.best_medicine(step.rules, party)
        party.each(lambda hero: _bring(step, hero, script.rest, medicine))
        step.wounded = Group()
        rounds.advance(step)  # none of them may be able to fight
    first = step.fight.round
    if script.opening:
        carry_out(step, script.opening)
    play_out(step)
    end = step.fight
    winners = end.everybody.where("side", end.winner)
    report = Group[float](
        [end.number(winners[0].name) if winners else DRAW, end.round - first, step.attacks]
    )
    report = report.plus(end.everybody.each(_state))
    return report.plus(end.everybody.each(lambda who: who.health.track.wounds))


def _bring(step: Step, hero: Combatant, rest: int, medicine: int) -> None:
    """Their stand-by in this fight has its orders, its place and its situations."""
    place, who = step[hero.name], between_fights.out_of_fight(step.rules, hero)
    stance = who.stance
    for effect in place.stance.effects:
        stance = stance if effect.family == "tactic" else stance.with_effect(effect)
    who = replace(who, side=place.side, advanced=place.advanced, arrives=place.arrives)
    step.put(in_stance(step.rules, replace(who, orders=place.orders), stance))
    between_fights.take_rest(step, Rest(hero.name, rest, medicine=medicine))


def _state(who: Combatant) -> int:
    if who.health.state != "fighting":
        return _HARMED[who.health.state]
    return STANDING if not who.out else LEFT if who.exit else HELD
