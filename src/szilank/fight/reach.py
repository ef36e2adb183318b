"""Who can reach whom, and the run-up of a charge."""

from szilank.characters.stance_changes import charge_of
from szilank.errors import Message
from szilank.fight import turns
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, require


def run_up(fight: Fight, who: Combatant, target: Combatant, asked: float | None = None) -> float:
    """The metres that this attack's charge covers; 0 if it is no charge."""
    charge = charge_of(fight.rules, who.stance)
    if charge is None or who.turn.acts:
        return 0
    least = fight.rules.tactics[charge.id].run_up
    return max(least, fight.gap(who, target)) if asked is None else asked


def require_reach(fight: Fight, who: Combatant, target: Combatant, asked: float | None) -> None:
    run = run_up(fight, who, target, asked)
    gap = fight.gap(who, target) if who.side != target.side else 0
    require(gap <= run, "reach", Message("{name} is {n:g} m away.", name=target.name, n=gap))
    if (charge := charge_of(fight.rules, who.stance)) and not who.turn.acts:
        least = fight.rules.tactics[charge.id].run_up
        require(run >= least, "run-up", Message("The run-up must be {n} m.", n=least))
        most = turns.movement_left(fight, who)
        most += fight.stats(who).total("movement") * fight.rules.declaring.long_charge
        require(run <= most, "movement", Message("Only {n:g} m of movement is left.", n=most))


def close_in(step: Step, name: str, target: str, asked: float | None = None) -> int:
    """Spend an attack on `target`, with the run-up of a charge. Returns its place in the round."""
    fight, who = step.fight, step[name]
    run = run_up(fight, who, step[target], asked)
    nth = turns.spend(step, name, "attacks", target=target)
    if run:
        step.update(name, advanced=who.advanced + fight.gap(who, step[target]))
        step.update_turn(name, moved=who.turn.moved + run)
        if run > turns.movement_left(fight, who):  # the long charge is the whole Action
            turns.end_action(step, name)
    return nth
