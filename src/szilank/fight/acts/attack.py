"""A melee attack, in the order that it happens: check, plan, roll, land, and what follows.

Rolling and landing are apart so that two can strike at once. Shots and manoeuvres use the same
stages. What a hit then does to its victim is in `harm.py`.
"""

from dataclasses import dataclass
from itertools import compress

from szilank.characters.attack_terms import AttackTerms, hands_of, melee_terms
from szilank.characters.character import Fighter, FirstBlow
from szilank.characters.context import StatContext
from szilank.characters.stance_changes import after_attack, after_defence
from szilank.characters.stats import Stats, stats_of
from szilank.dice import Die, roll
from szilank.errors import IllegalCommand, Message
from szilank.fight import harm, reach, triggers, turns
from szilank.fight.commands import Attack
from szilank.fight.events import Attacked, AttackKind
from szilank.fight.state import Combatant, Fight, standing
from szilank.fight.step import Step, check, forbid, perform, require, requirement
from szilank.frozen import quick, replace
from szilank.replay.routines import routine
from szilank.rules.attack import Strike, connects, judge, rounded
from szilank.rules.damage import Blow, Damage

MOMENTS = "attack", "hit", "wound"  # at which the attacker's triggers run


@quick
@dataclass(frozen=True, slots=True)
class PlannedBlow:
    """A blow about to be rolled. `defender` is the target, or whoever guards them."""

    actor: str
    target: str
    defender: str
    terms: AttackTerms
    context: StatContext
    kind: AttackKind = "melee"
    nth: int = 0


@quick
@dataclass(frozen=True, slots=True)
class RolledBlow:
    """A blow that has been rolled and has not yet landed."""

    plan: PlannedBlow
    die: int
    strike: Strike
    blow: Blow | None = None
    damage: Damage | None = None


@check.register
def check_attack(command: Attack, fight: Fight) -> None:
    _require_able(fight, turns.require_action(fight, command.actor, "attacks"), command)


@requirement
def _require_able(fight: Fight, who: Combatant, command: Attack) -> None:
    target = turns.require_enemy(fight, who, command.target)
    if not _is_free_to_strike(fight, who, target):
        forbid(_stats_against(fight, who, target), "no_attack", "no_action")
    reach.require_reach(fight, who, target, command.run_up)
    if command.damage_type or command.using in ("shield", "off-hand") or command.waive:
        _require_means(fight, who, _stats_against(fight, who, target), command)


def _stats_against(fight: Fight, who: Combatant, foe: Combatant) -> Stats:
    return stats_of(fight.rules, who, foe, fight.context(who, foe))


@routine
def _is_free_to_strike(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    own = _stats_against(fight, who, foe)
    return not own.has("no_attack") and not own.has("no_action")


def _require_means(fight: Fight, who: Combatant, own: Stats, command: Attack) -> None:
    if command.damage_type == "energy":
        able = "energy" in (*own.weapon.types, *own.weapon.secondary)
        require(able, "damage-type", Message("This weapon does no such damage."))
    if command.using == "shield":
        able = bool(who.stance.kit.shield) and own.has("shield_strike")
        require(
            able, "shield-strike", Message("This needs a shield and the feat to strike with it.")
        )
    if command.using == "off-hand":
        able = own.grip == "two-weapons" and not any(fight.rules.grips.second_hand_hits)
        require(able, "off-hand", Message("The off hand cannot be chosen."))
    if command.waive:
        require(own.has("may_waive"), "waive", Message("Only one who feigns may waive damage."))


@perform.register
def perform_attack(command: Attack, step: Step) -> None:
    if turns.loses_place(step, command.actor, "attacks"):
        return
    attacks = [command]
    if strikes_at_once(step.fight, command):
        attacks.append(Attack(command.target, command.actor))
    plans = [plan(step.fight, a, "at-once" if len(attacks) > 1 else "melee") for a in attacks]
    for attack in attacks:
        reach.close_in(step, attack.actor, attack.target, attack.run_up)
    rolled = [roll_blow(step, each) for each in plans]
    felled = [each.plan for each in rolled if land(step, each)]
    for victor in felled:
        harm.reward_victory(step, victor.actor, victor.target)
        _cleave(step, victor)
    for each in rolled:
        if each.strike.result == "fumble":
            free_attack(step, each.plan.defender, each.plan.actor)


@routine
def strikes_at_once(fight: Fight, command: Attack) -> bool:
    who, target = fight[command.actor], fight[command.target]
    if command.answered is False or not turns.tied_slot(fight, target.name):
        return False
    busy = target.target in fight.combatants and fight[target.target or ""].standing
    if not command.answered and (who.side == target.side or (busy and target.target != who.name)):
        return False
    turn = target.turn
    if turn.casting or turn.action not in (None, "attacks"):
        return False
    if turn.acts >= turns.acts_of(fight, target, "attacks"):
        return False
    try:
        _require_able(fight, target, Attack(target.name, who.name))
    except IllegalCommand:
        return False
    return target.standing and not fight.stats(target).has("skips_attack")


def plan(fight: Fight, command: Attack, kind: AttackKind = "melee") -> PlannedBlow:
    who, target = fight[command.actor], fight[command.target]
    context, second_hand = fight.context(who, target), command.using == "off-hand"
    if command.damage_type or second_hand:
        context = replace(context, damage_type=command.damage_type, second_hand=second_hand)
    made = plan_melee(fight, _armed(who, command), target.name, context, kind, who.turn.acts)
    if command.waive:
        swing = replace(made.terms.swing, harmless=True)
        return replace(made, terms=replace(made.terms, swing=swing))
    return made


def _armed(who: Combatant, command: Attack) -> Fighter:
    if command.using != "shield" or not who.stance.kit.shield:
        return who
    kit = who.stance.kit.with_only(who.stance.kit.shield)
    return replace(who, stance=replace(who.stance, kit=kit))


@routine
def plan_melee(
    fight: Fight,
    attacker: Fighter,
    target: str,
    context: StatContext,
    kind: AttackKind,
    nth: int = 0,
) -> PlannedBlow:
    victim = fight[target]
    guard = guard_of(fight, victim)
    if guard is None or guard.name == attacker.name:
        terms = melee_terms(fight.rules, attacker, victim, context, nth)
        return PlannedBlow(attacker.name, target, target, terms, context, kind, nth)
    guarded = replace(context, foe_surroundings=replace(fight.surroundings(guard), for_ward=True))
    terms = melee_terms(fight.rules, attacker, guard, guarded, nth)
    terms = replace(terms, hands=hands_of(fight.rules, attacker, victim, context))
    return PlannedBlow(attacker.name, target, guard.name, terms, context, kind, nth)


@routine
def guard_of(fight: Fight, ward: Combatant) -> Combatant | None:
    def guards(other: Combatant) -> bool:
        cause = fight.stats(other).cause("guards")
        effect = other.stance.effect(cause.key) if cause else None
        return effect is not None and effect.other == ward.name

    able = standing(fight.everybody.where_not("stance.effects", ()).where("side", ward.side))
    found = able.where("hidden", False).select(guards)
    return found[0] if found else None


def roll_blow(step: Step, plan: PlannedBlow) -> RolledBlow:
    return roll_wound(step, roll_attack(step, plan))


@routine
def roll_attack(step: Step, plan: PlannedBlow) -> RolledBlow:
    terms, rules = plan.terms, step.rules
    step.reveal(plan.actor, plan.target)
    step.attacks += 1
    die = Die(rules.attack.die, "aim" if plan.kind == "shot" else "attack", plan.actor)
    attack_roll = None if terms.swing.no_roll else roll(step.dice, die, terms.swing.advantage)
    face = attack_roll.kept if attack_roll else 0
    strike = judge(rules, terms.swing, face, terms.lead)
    step.tell(
        Attacked(
            actor=plan.actor,
            target=plan.target,
            kind=plan.kind,
            nth=plan.nth + 1,
            attack=terms.attack,
            defence=terms.defence,
            roll=attack_roll,
            total=terms.attack.total + rounded(rules.attack, face),
            result=strike.result,
            wear=strike.wear,
            metres=plan.context.metres,
        )
    )
    return RolledBlow(plan, face, strike)


@routine
def roll_wound(step: Step, rolled: RolledBlow) -> RolledBlow:
    if rolled.strike.impact is None:
        return rolled
    plan = rolled.plan
    blow = plan.terms.hands.pick(step.dice, plan.actor)
    damage = harm.roll_hit(step, plan.actor, plan.target, blow, rolled.strike.impact)
    return replace(rolled, blow=blow, damage=damage)


@routine
def land(step: Step, rolled: RolledBlow) -> bool:
    """True if the blow put its target out of the fight."""
    plan, damage = rolled.plan, rolled.damage
    was_standing, wounded = step[plan.target].standing, False
    harm.wear_down(step, plan.defender, rolled.strike.wear)
    if rolled.blow and damage:
        wounded = harm.take_damage(step, plan.target, rolled.blow, damage)
    happened = _moments(rolled, wounded)
    close_exchange(step, plan, "wounded" if wounded else "hit" if "hit" in happened else "missed")
    if not triggers.moments_of(step, plan.actor, plan.context).isdisjoint(happened):
        _run_triggers(step, rolled, happened)
    return was_standing and not step[plan.target].standing


@routine
def _moments(rolled: RolledBlow, wounded: bool) -> tuple[str, ...]:
    """Those of a blow's moments that have come about."""
    swing = rolled.plan.terms.swing
    came = not swing.no_roll, connects(swing, rolled.strike), wounded
    return tuple(compress(MOMENTS, came))


@routine
def _run_triggers(step: Step, rolled: RolledBlow, happened: tuple[str, ...]) -> None:
    plan, context = rolled.plan, replace(rolled.plan.context, die=rolled.die)
    if rolled.damage:
        context = replace(context, harm=rolled.damage.hp_loss, sp=rolled.damage.sp)
    for at in happened:
        triggers.run_triggers(step, plan.actor, at, plan.target, context)


@routine
def close_exchange(step: Step, plan: PlannedBlow, result: FirstBlow) -> None:
    if not plan.context.free:
        stance = after_attack(step.rules, step[plan.actor].stance, result, plan.kind == "shot")
        step.set_stance(plan.actor, stance)
    if result == "wounded":
        step.update_turn(plan.actor, drew_blood=True)
    stance = after_defence(step[plan.target].stance, plan.actor, result == "wounded")
    step.set_stance(plan.target, stance)


@routine
def _cleave(step: Step, felling: PlannedBlow) -> None:
    """A bonus attack on the nearest foe: one who is fighting the victor, or else the first."""
    name = felling.actor
    while step[name].turn.cleaves < step.fight.stats(step[name]).total("cleaves"):
        fight, who = step.fight, step[name]
        foes = fight.opponents(who) or turns.enemies_in_reach(fight, who)
        if not foes or not can_strike(fight, who, foes[0]):
            return
        step.update_turn(name, cleaves=who.turn.cleaves + 1)
        context = replace(fight.context(who, foes[0]), free=True, cleaving=True)
        bonus = plan_melee(fight, who, foes[0].name, context, "cleave", felling.nth)
        if step.rules.attack.cleave_keeps_attack:
            bonus = replace(bonus, terms=replace(bonus.terms, attack=felling.terms.attack))
        if not land(step, roll_blow(step, bonus)):
            return
        harm.reward_victory(step, name, foes[0].name)


@routine
def free_attack(
    step: Step, actor: str, target: str, *, wears: bool = True, kind: AttackKind = "free"
) -> bool:
    """An attack that uses up nothing, if `actor` is able. True if it hits."""
    fight, who, foe = step.fight, step[actor], step[target]
    if not foe.standing or not can_strike(fight, who, foe):
        return False
    plan = plan_melee(fight, who, target, replace(fight.context(who, foe), free=True), kind)
    if not wears:
        swing = replace(plan.terms.swing, wear_factor=0)
        plan = replace(plan, terms=replace(plan.terms, swing=swing))
    rolled = roll_blow(step, plan)
    if land(step, rolled):
        harm.reward_victory(step, actor, target)
    return rolled.strike.result in ("hit", "touch")


@routine
def can_strike(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    return who.standing and foe.health.state != "dead" and _is_free_to_strike(fight, who, foe)
