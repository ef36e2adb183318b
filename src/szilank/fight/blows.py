"""One blow from roll to landing. Rolling and landing are apart so that two can strike at once."""

from dataclasses import dataclass, replace

from szilank.characters.character import Fighter, FirstBlow
from szilank.characters.figures import figures
from szilank.characters.moment import Moment
from szilank.characters.tempo import after_attack, after_defence
from szilank.characters.terms import Terms, hands_of, melee_terms
from szilank.dice import Die, roll
from szilank.fight import consequences, harm
from szilank.fight.events import Attacked, AttackKind
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step
from szilank.rules.attack import Strike, connects, judge, rounded
from szilank.rules.damage import Blow, Damage


@dataclass(frozen=True, slots=True)
class Plan:
    """A blow about to be rolled. `defender` is the target, or whoever guards them."""

    actor: str
    target: str
    defender: str
    terms: Terms
    moment: Moment
    kind: AttackKind = "melee"
    nth: int = 0


@dataclass(frozen=True, slots=True)
class Thrown:
    """A blow that has been rolled and has not yet landed."""

    plan: Plan
    die: int
    strike: Strike
    blow: Blow | None = None
    damage: Damage | None = None


def guard_of(fight: Fight, ward: Combatant) -> Combatant | None:
    for other in fight:
        if other.stance.marks and other.side == ward.side and other.standing:
            cause = fight.figures(other).cause("guards")
            if cause and cause.other == ward.name:
                return other
    return None


def plan_melee(
    fight: Fight, attacker: Fighter, target: str, moment: Moment, kind: AttackKind, nth: int = 0
) -> Plan:
    victim = fight[target]
    guard = guard_of(fight, victim)
    if guard is None or guard.name == attacker.name:
        terms = melee_terms(fight.rules, attacker, victim, moment, nth)
        return Plan(attacker.name, target, target, terms, moment, kind, nth)
    guarded = replace(moment, foe_scene=replace(fight.scene(guard), for_ward=True))
    terms = melee_terms(fight.rules, attacker, guard, guarded, nth)
    terms = replace(terms, hands=hands_of(fight.rules, attacker, victim, moment))
    return Plan(attacker.name, target, guard.name, terms, moment, kind, nth)


def roll_attack(step: Step, plan: Plan) -> Thrown:
    terms, rules = plan.terms, step.rules
    die = Die(rules.attack.die, "aim" if plan.kind == "shot" else "attack", plan.actor)
    thrown = None if terms.swing.no_roll else roll(step.dice, die, terms.swing.advantage)
    face = thrown.kept if thrown else 0
    strike = judge(rules, terms.swing, face, terms.lead)
    step.tell(
        Attacked(
            actor=plan.actor,
            target=plan.target,
            kind=plan.kind,
            nth=plan.nth + 1,
            attack=terms.attack,
            defence=terms.defence,
            roll=thrown,
            total=terms.attack.total + rounded(rules.attack, face),
            result=strike.result,
            wear=strike.wear,
            metres=plan.moment.metres,
        )
    )
    return Thrown(plan, face, strike)


def roll_wound(step: Step, thrown: Thrown) -> Thrown:
    if thrown.strike.impact is None:
        return thrown
    plan = thrown.plan
    blow = plan.terms.hands.pick(step.dice, plan.actor)
    damage = consequences.roll_blow(step, plan.actor, plan.target, blow, thrown.strike.impact)
    return replace(thrown, blow=blow, damage=damage)


def throw(step: Step, plan: Plan) -> Thrown:
    return roll_wound(step, roll_attack(step, plan))


def land(step: Step, thrown: Thrown) -> bool:
    """True if the blow put its target out of the fight."""
    plan, damage = thrown.plan, thrown.damage
    was_standing, wounded = step[plan.target].standing, False
    harm.wear_down(step, plan.defender, thrown.strike.wear)
    moment = replace(plan.moment, die=thrown.die)
    if thrown.blow and damage:
        wounded = consequences.land(step, plan.target, thrown.blow, damage)
        moment = replace(moment, harm=damage.hp_loss, sp=damage.sp)
    hit = connects(plan.terms.swing, thrown.strike)
    close_exchange(step, plan, "wounded" if wounded else "hit" if hit else "missed")
    for at, happened in (("attack", thrown.die), ("hit", hit), ("wound", wounded)):
        if happened:
            consequences.fire(step, plan.actor, at, plan.target, moment)
    return was_standing and not step[plan.target].standing


def close_exchange(step: Step, plan: Plan, result: FirstBlow) -> None:
    if not plan.moment.free:
        stance = after_attack(step.rules, step[plan.actor].stance, result, plan.kind == "shot")
        step.restance(plan.actor, stance)
    if result == "wounded":
        step.update_turn(plan.actor, drew_blood=True)
    stance = after_defence(step[plan.target].stance, plan.actor, result == "wounded")
    step.restance(plan.target, stance)


def can_strike(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    if not who.standing or foe.health.state == "dead":
        return False
    own = figures(fight.rules, who, foe, fight.moment(who, foe))
    return not own.has("no_attack") and not own.has("no_action")


def free_attack(step: Step, actor: str, target: str, *, wears: bool = True) -> bool:
    """An attack that uses up nothing, if `actor` is able. True if it hits."""
    fight, who, foe = step.fight, step[actor], step[target]
    if not foe.standing or not can_strike(fight, who, foe):
        return False
    plan = plan_melee(fight, who, target, replace(fight.moment(who, foe), free=True), "free")
    if not wears:
        swing = replace(plan.terms.swing, wear_factor=0)
        plan = replace(plan, terms=replace(plan.terms, swing=swing))
    thrown = throw(step, plan)
    if land(step, thrown):
        harm.reward(step, actor, target)
    return thrown.strike.result in ("hit", "touch")
