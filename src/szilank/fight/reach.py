"""Who can reach whom, who stands in the way, and the run-up of a charge."""

from szilank.characters.stance_changes import charge_of
from szilank.characters.tactics import is_formed
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight import holds, turns
from szilank.fight.events import Did
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, require, requirement
from szilank.frozen import replace
from szilank.replay.routines import Group, routine


@routine
def run_up(fight: Fight, who: Combatant, target: Combatant, asked: float | None = None) -> float:
    """The metres that this attack's charge covers; 0 if it is no charge."""
    charge = charge_of(fight.rules, who.stance)
    if charge is None or who.turn.acts:
        return 0
    least = fight.rules.tactics[charge.id].run_up
    return max(least, fight.gap(who, target)) if asked is None else asked


def has_room_to_charge(fight: Fight, who: Combatant) -> bool:
    """Before the first roll nobody is in a melee yet, wherever they stand."""
    engaged = fight.round and (fight.opponents(who) or (who.turn.struck and fight.in_melee(who)))
    return not engaged and holds.partner_of(fight, who) is None


@routine
def nearer(fight: Fight, who: Combatant, other: Combatant, metres: float) -> Combatant:
    """`who`, after going `metres` towards `other`, or as far as them."""
    metres = min(metres, fight.gap(who, other))
    here = fight.place(who)
    return fight.placed(who, here + (metres if fight.place(other) >= here else -metres))


def on_own_line(rules: Ruleset, who: Combatant) -> Combatant:
    """Where they start."""
    return replace(who, advanced=-rules.positions.back_line if who.orders.line == "back" else 0)


@routine
def in_the_way(fight: Fight, who: Combatant, place: float) -> Group[Combatant]:
    """The enemies who get a parting blow if `who` goes to `place`.

    They are those whom `who` is in melee with, and those of the front line whom `who` runs past
    and who are not held by attackers of their own.
    """
    here = fight.place(who)
    if place == here:
        return Group()
    forward, low, high = (place - here) * fight.facing(who) > 0, min(here, place), max(here, place)

    def strikes(foe: Combatant) -> bool:
        at = fight.place(foe)
        if at == here and (fight.fights(foe, who) or fight.fights(who, foe)):
            return True
        return (low < at < high or (at == here and forward)) and holds_the_line(fight, foe, who)

    enemies = fight.known_enemies(who)
    if enemies and not enemies.where_not("side", enemies[0].side):
        # Nobody at the goal is in the way, and often the whole side stands there.
        enemies = enemies.where_not("advanced", fight.placed(enemies[0], place).advanced)
    return enemies.select(strikes)


def holds_the_line(fight: Fight, foe: Combatant, who: Combatant) -> bool:
    """Whether `foe` is of the front line, and has a hand free to stop `who`."""
    most = fight.rules.positions.holds
    return foe.orders.line == "front" and fight.attackers(foe.name, but=who).size < most


@routine
def get_past(step: Step, name: str, foe: str) -> None:
    """On to the next enemy behind `foe`, or as far as a back line would stand."""
    fight, who = step.fight, step[name]
    here, facing, most = fight.place(step[foe]), fight.facing(who), fight.rules.positions.back_line
    behind = fight.known_enemies(who).select(lambda c: 0 < (fight.place(c) - here) * facing <= most)
    nearest = behind.least(lambda c: (fight.gap(c, fight[foe]),))
    met = nearest[0] if nearest else None
    moved = fight.placed(who, fight.place(met) if met else here + facing * most)
    step.put(replace(moved, target=met.name if met else None))
    step.tell(Did(name, "got-past"))


@requirement
def require_reach(fight: Fight, who: Combatant, target: Combatant, asked: float | None) -> None:
    run = run_up(fight, who, target, asked)
    gap = fight.gap(who, target)
    require(gap <= run, "reach", Message("{name} is {n:g} m away.", name=target.name, n=gap))
    again = target.name in who.turn.struck and is_formed(fight.rules, who)
    require(not again, "formation", Message("A formation attacks each foe once a round."))
    if (charge := charge_of(fight.rules, who.stance)) and not who.turn.acts:
        if gap:
            holds.require_free(fight, who)
        least = fight.rules.tactics[charge.id].run_up
        require(run >= least, "run-up", Message("The run-up must be {n} m.", n=least))
        most = turns.movement_left(fight, who)
        most += turns.movement_of(fight, who) * fight.rules.declaring.long_charge
        require(run <= most, "movement", Message("Only {n:g} m of movement is left.", n=most))


@routine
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


def places_of(who: Combatant, thing: str) -> list[float]:
    """Where they have left a weapon of theirs, or their mount."""
    return [place for each, place in who.left_behind if each == thing]


def way_to(fight: Fight, who: Combatant, thing: str) -> float:
    """The metres to the nearest of them. What has no known place is at their feet."""
    gaps = (round(abs(place - fight.place(who)), 6) for place in places_of(who, thing))
    return min(gaps, default=0)


def require_at_hand(fight: Fight, who: Combatant, thing: str, name: object) -> None:
    gap = way_to(fight, who, thing)
    require(not gap, "reach", Message("{name} is {n:g} m away.", name=name, n=gap))
