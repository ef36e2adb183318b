"""The attack command: charges, two who strike at once, fumbles and cleaving."""

from dataclasses import replace

from szilank.characters.character import Fighter, Kit
from szilank.characters.figures import figures
from szilank.characters.tempo import charge_of
from szilank.errors import IllegalCommand, Message
from szilank.fight import blows, harm, turns
from szilank.fight.blows import Plan
from szilank.fight.commands import Attack
from szilank.fight.events import AttackKind
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require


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
        most += fight.figures(who).total("movement") * fight.rules.declaring.long_charge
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


def _armed(who: Combatant, command: Attack) -> Fighter:
    if command.using != "shield" or not who.stance.kit.shield:
        return who
    kit = Kit(who.stance.kit.shield, armoured=who.stance.kit.armoured)
    return replace(who, stance=replace(who.stance, kit=kit))


def plan(fight: Fight, command: Attack, kind: AttackKind = "melee") -> Plan:
    who, target = fight[command.actor], fight[command.target]
    moment = replace(
        fight.moment(who, target),
        damage_type=command.damage_type,
        second_hand=command.using == "off-hand",
    )
    made = blows.plan_melee(fight, _armed(who, command), target.name, moment, kind, who.turn.acts)
    if command.waive:
        swing = replace(made.terms.swing, harmless=True)
        return replace(made, terms=replace(made.terms, swing=swing))
    return made


def _require_able(fight: Fight, who: Combatant, command: Attack) -> None:
    target = turns.require_enemy(fight, who, command.target)
    own = figures(fight.rules, who, target, fight.moment(who, target))
    forbid(own, "no_attack", "no_action")
    require_reach(fight, who, target, command.run_up)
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


@check.register
def _(command: Attack, fight: Fight) -> None:
    _require_able(fight, turns.require_action(fight, command.actor, "attacks"), command)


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
    return target.standing and not fight.figures(target).has("skips_attack")


@perform.register
def _(command: Attack, step: Step) -> None:
    if turns.falls_back(step, command.actor, "attacks"):
        return
    attacks = [command]
    if strikes_at_once(step.fight, command):
        attacks.append(Attack(command.target, command.actor))
    plans = [plan(step.fight, a, "at-once" if len(attacks) > 1 else "melee") for a in attacks]
    for attack in attacks:
        close_in(step, attack.actor, attack.target, attack.run_up)
    thrown = [blows.throw(step, each) for each in plans]
    felled = [each.plan for each in thrown if blows.land(step, each)]
    for victor in felled:
        harm.reward(step, victor.actor, victor.target)
        _cleave(step, victor)
    for each in thrown:
        if each.strike.result == "fumble":
            blows.free_attack(step, each.plan.defender, each.plan.actor)


def _cleave(step: Step, felling: Plan) -> None:
    """A bonus attack on the nearest foe: one who is fighting the victor, or else the first."""
    name = felling.actor
    while step[name].turn.cleaves < step.fight.figures(step[name]).total("cleaves"):
        fight, who = step.fight, step[name]
        foes = [
            foe for foe in fight.opponents(who) or fight.enemies(who) if not fight.gap(who, foe)
        ]
        if not foes or not blows.can_strike(fight, who, foes[0]):
            return
        step.update_turn(name, cleaves=who.turn.cleaves + 1)
        moment = replace(fight.moment(who, foes[0]), free=True, cleaving=True)
        bonus = blows.plan_melee(fight, who, foes[0].name, moment, "cleave", felling.nth)
        if step.rules.attack.cleave_keeps_attack:
            bonus = replace(bonus, terms=replace(bonus.terms, attack=felling.terms.attack))
        if not blows.land(step, blows.throw(step, bonus)):
            return
        harm.reward(step, name, foes[0].name)
