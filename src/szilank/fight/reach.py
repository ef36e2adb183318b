"""Who can reach whom, who stands in the way, and the run-up of a charge."""

from collections import Counter
from dataclasses import replace
from math import copysign

from szilank.characters.stance_changes import charge_of
from szilank.characters.tactics import is_formed
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight import turns
from szilank.fight.events import Did
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, require


def run_up(fight: Fight, who: Combatant, target: Combatant, asked: float | None = None) -> float:
    """The metres that this attack's charge covers; 0 if it is no charge."""
    charge = charge_of(fight.rules, who.stance)
    if charge is None or who.turn.acts:
        return 0
    least = fight.rules.tactics[charge.id].run_up
    return max(least, fight.gap(who, target)) if asked is None else asked


def nearer(fight: Fight, who: Combatant, other: Combatant, metres: float) -> Combatant:
    """`who`, after going `metres` towards `other`, or as far as them."""
    metres = min(metres, fight.gap(who, other))
    if fight.rules.positions.model == "gaps":
        return replace(who, advanced=who.advanced + metres)
    here = fight.place(who)
    return fight.placed(who, here + copysign(metres, fight.place(other) - here))


def on_own_line(rules: Ruleset, who: Combatant) -> Combatant:
    """Where they start."""
    return replace(who, advanced=-rules.positions.back_line if who.orders.line == "back" else 0)


def attackers(fight: Fight, but: Combatant) -> Counter[str | None]:
    """How many fight each combatant hand to hand, or are on their way to."""
    return Counter(c.target for c in fight if c.standing and not c.at_range and c.name != but.name)


def in_the_way(fight: Fight, who: Combatant, place: float) -> list[Combatant]:
    """The enemies who get a parting blow if `who` goes to `place`.

    They are those whom `who` is in melee with, and those of the front line whom `who` runs past
    and who are not held by attackers of their own.
    """
    here, rules = fight.place(who), fight.rules.positions
    if place == here or rules.model == "gaps":
        return []
    held, engaged = attackers(fight, who), {foe.name for foe in fight.in_melee(who)}
    forward = (place - here) * fight.facing(who) > 0

    def is_passed(foe: Combatant) -> bool:
        at = fight.place(foe)
        passed = min(here, place) < at < max(here, place) or (at == here and forward)
        return passed and foe.orders.line == "front" and held[foe.name] < rules.holds

    return [foe for foe in fight.known_enemies(who) if foe.name in engaged or is_passed(foe)]


def get_past(step: Step, name: str, foe: str) -> None:
    """On to the next enemy behind `foe`, or as far as a back line would stand."""
    fight, who = step.fight, step[name]
    here, facing, most = fight.place(step[foe]), fight.facing(who), fight.rules.positions.back_line
    behind = [c for c in fight.known_enemies(who) if 0 < (fight.place(c) - here) * facing <= most]
    met = min(behind, key=lambda c: fight.gap(c, step[foe]), default=None)
    moved = fight.placed(who, fight.place(met) if met else here + facing * most)
    step.put(replace(moved, target=met.name if met else None))
    step.tell(Did(name, "got-past"))


def require_reach(fight: Fight, who: Combatant, target: Combatant, asked: float | None) -> None:
    run = run_up(fight, who, target, asked)
    gap = fight.gap(who, target)
    require(gap <= run, "reach", Message("{name} is {n:g} m away.", name=target.name, n=gap))
    again = target.name in who.turn.struck and is_formed(fight.rules, who)
    require(not again, "formation", Message("A formation attacks each foe once a round."))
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
    nth = turns.spend(step, name, "attacks", target=target, at_range=False)
    if target not in who.turn.struck:
        step.update_turn(name, struck=(*who.turn.struck, target))
    if run:
        step.put(nearer(fight, step[name], step[target], run))
        step.update_turn(name, moved=who.turn.moved + run)
        if run > turns.movement_left(fight, who):  # the long charge is the whole Action
            turns.end_action(step, name)
    return nth
