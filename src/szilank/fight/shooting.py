"""Shots, throws, volleys and reloading."""

from collections.abc import Mapping
from dataclasses import replace

from szilank.characters.character import BARE_HAND
from szilank.characters.checks import Task
from szilank.characters.figures import Figures
from szilank.characters.moment import Moment
from szilank.characters.shots import factors_of, missile_of, shooter, shot_terms
from szilank.dice import Die
from szilank.errors import IllegalCommand, Message
from szilank.fight import blows, consequences, harm, turns
from szilank.fight.blows import Plan, Thrown
from szilank.fight.commands import Reload, Shoot, Volley
from szilank.fight.events import Checked, Did
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known
from szilank.rules import checks, ranged
from szilank.rules.attack import Strike, judge
from szilank.rules.value import Value


def _missile(fight: Fight, who: Combatant, named: str | None = None) -> str:
    missile = named or missile_of(fight.rules, who)
    if missile is None:
        raise IllegalCommand("no-missile", Message("This needs a ranged weapon."))
    if missile != fight.rules.ranged.improvised:
        held = {who.stance.kit.weapon, who.stance.kit.ranged, *who.character.items}
        require_known(Message("weapon"), missile, filter(None, held - {BARE_HAND, *who.lost}))
    return missile


def moment_of(fight: Fight, command: Shoot, **factors: str) -> Moment:
    who, target = fight[command.actor], fight[command.target]
    chosen: Mapping[str, str] = {**command.factors, **factors}
    rows = fight.rules.ranged.factors
    return replace(
        fight.moment(who, target),
        missile=_missile(fight, who, command.weapon),
        metres=fight.gap(who, target) if command.metres is None else command.metres,
        factors=tuple((row, chosen.get(row) or next(iter(rows[row]))) for row in rows),
    )


def plan(fight: Fight, command: Shoot, moment: Moment | None = None) -> Plan:
    who, target = fight[command.actor], fight[command.target]
    moment = moment or moment_of(fight, command)
    terms = shot_terms(fight.rules, who, target, moment, who.turn.acts)
    return Plan(who.name, target.name, target.name, terms, moment, "shot", who.turn.acts)


def _empty(own: Figures, who: Combatant) -> bool:
    return who.fired >= own.weapon.magazine and own.total("reload") > 0


def _require_shot(fight: Fight, who: Combatant, command: Shoot) -> Figures:
    target = turns.require_enemy(fight, who, command.target)
    for row, id_ in command.factors.items():
        require_known(Message("factor"), row, fight.rules.ranged.factors)
        require_known(Message("factor"), id_, fight.rules.ranged.factors[row])
    moment = moment_of(fight, command)
    own = shooter(fight.rules, who, target, moment)
    forbid(own, "no_shot", "no_action")
    require(not _empty(own, who), "reload", Message("The weapon must be reloaded."))
    if own.weapon.range is not None:
        message = Message("The weapon reaches {n} m.", n=own.total("range"))
        require(moment.metres <= own.total("range"), "range", message)
    for factor in factors_of(fight.rules, moment):
        require(
            not factor.impossible, "impossible", Message("{name} forbids it.", name=factor.name)
        )
    if own.has("reloads_on_the_move") and who.fired:
        require(not who.turn.moved, "reload", Message("Reloading takes the round's movement."))
    return own


@check.register
def _(command: Shoot, fight: Fight) -> None:
    own = _require_shot(fight, turns.require_action(fight, command.actor, "shots"), command)
    if command.at_shield:
        able = "shield-breaker" in own.weapon.traits and fight[command.target].stance.kit.shield
        require(able, "at-shield", Message("This weapon cannot break that target's shield."))


@perform.register
def _(command: Shoot, step: Step) -> None:
    if turns.falls_back(step, command.actor, "shots"):
        return
    fight, who = step.fight, step[command.actor]
    moment = moment_of(fight, command)
    own = shooter(step.rules, who, step[command.target], moment)
    turns.spend(step, who.name, "shots", target=command.target, fired=who.fired + 1)
    if own.has("reloads_on_the_move") and who.fired:
        step.update_turn(who.name, moves=0)
    dodge = step.rules.ranged.dodge
    dodged = _dodges(step, command.target, own, moment) if dodge.before_shot else None
    if dodged:
        blows.close_exchange(step, plan(fight, command), "missed")
    elif dodged is not None:
        moment = moment_of(fight, command, target=dodge.failed or "")
    for n in range(0 if dodged else own.total("missiles")):
        if step[command.target].health.state != "dead":
            _shoot(step, command, plan(fight, command, replace(moment, second_hand=n > 0)), own)
    if not own.row(own.striking).ranged:  # missiles are not counted, but a thrown sword is gone
        consequences.disarm(step, who.name, own.striking)


def _dodges(step: Step, name: str, own: Figures, moment: Moment) -> bool | None:
    """Whether the target gets out of the way; none if they do not try."""
    target, rules = step[name], step.rules.ranged.dodge
    if not target.standing or not step.fight.figures(target).has("dodges"):
        return None
    needed = ranged.dodge_target(rules, own.total("dodge"), moment.metres)
    theirs = Moment(scene=moment.foe_scene, role="defending", missile=moment.missile)
    return consequences.trial(step, name, Task(("quickness",), needed, rules.skill), theirs)


def _lucky(step: Step, own: Figures, moment: Moment) -> bool:
    if not (own.has("blind") or any(factor.blind for factor in factors_of(step.rules, moment))):
        return True
    needed = ranged.luck_target(moment.metres, own.attribute("sensitivity"))
    name = own.character.name
    result = checks.check(Value(), needed, step.dice, Die(ranged.LUCK_DIE, "luck", name))
    step.tell(Checked(name, "luck", result))
    return result.passed


def _shoot(step: Step, command: Shoot, shot: Plan, own: Figures) -> None:
    if not _lucky(step, own, shot.moment):
        blows.close_exchange(step, shot, "missed")
        return
    thrown = _find_mark(step, command, blows.roll_attack(step, shot))
    target = thrown.plan.target
    hit = thrown.strike.result in ("hit", "touch")
    if hit and not step.rules.ranged.dodge.before_shot and _dodges(step, target, own, shot.moment):
        thrown = replace(thrown, strike=Strike("miss"))
    elif hit and command.at_shield:
        consequences.hack_shield(step, shot.actor, target, shot.terms.hands.first, 1)
        thrown = replace(thrown, strike=Strike("touch"))
    if blows.land(step, blows.roll_wound(step, thrown)):
        harm.reward(step, shot.actor, target)


def _find_mark(step: Step, command: Shoot, thrown: Thrown) -> Thrown:
    """A shot into a melee may land on someone else."""
    fight, shot, strike = step.fight, thrown.plan, thrown.strike
    target = fight[shot.target]
    others = [c.name for c in fight.opponents(target) if c.name != shot.actor]
    aimed = fight.rules.ranged.factors["target"][dict(shot.moment.factors)["target"]]
    if aimed.anyone and strike.impact:
        others.insert(0, target.name)
    elif aimed.strays and strike.result == "miss" and others:
        wide = plan(fight, command, moment_of(fight, command, target=aimed.strays))
        lead = shot.terms.attack.total - wide.terms.defence.total
        strike = judge(fight.rules, wide.terms.swing, thrown.die, lead)
    else:
        return thrown
    if strike.impact is None:
        return thrown
    pick = step.dice.roll(Die(len(others), "luck", shot.actor)) if len(others) > 1 else 1
    stray = plan(fight, replace(command, target=others[pick - 1]), shot.moment)
    return Thrown(stray, thrown.die, strike)


@check.register
def _(command: Volley, fight: Fight) -> None:
    rules = fight.rules.ranged.volley
    require(rules, "no-volley", Message("These rules have no volley."))
    turns.require_action(fight, command.actor, "other")
    for name in (command.actor, *command.archers):
        who = fight[name]
        waiting = who.turn.action is None and any(slot.name == name for slot in fight.queue)
        require(waiting, "one-action", Message("{name} has no Action left.", name=name))
        for target in command.targets:
            own = _require_shot(fight, who, Shoot(name, target, command.metres))
            require("bow" in own.weapon.traits, "volley", Message("A volley needs bows."))


@perform.register
def _(command: Volley, step: Step) -> None:
    fight, rules = step.fight, step.rules.ranged.volley
    assert rules
    archers = list(dict.fromkeys((command.actor, *command.archers)))
    levels = [fight[name].character.skills.get(rules.style, 0) for name in archers]
    for name in archers:
        turns.spend(step, name, "other")
    for target in dict.fromkeys(command.targets):
        shot = plan(fight, Shoot(command.actor, target, command.metres))
        shield = fight[target].stance.kit.shield or ""
        needed = ranged.volley_target(rules, shot.moment.metres, levels, shield)
        result = checks.check(
            Value(), needed, step.dice, Die(step.rules.attack.die, "luck", target)
        )
        step.tell(Checked(target, "volley", result))
        assert result.roll
        for _ in range(min(len(archers), ranged.volley_hits(rules, result.roll.kept, needed))):
            blow = shot.terms.hands.first
            damage = consequences.roll_blow(
                step, command.actor, target, blow, consequences.NO_IMPACT
            )
            consequences.land(step, target, blow, damage)


def _loader(fight: Fight, who: Combatant) -> Figures:
    return shooter(fight.rules, who, None, Moment(missile=_missile(fight, who)))


@check.register
def _(command: Reload, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    require(_empty(_loader(fight, who), who), "loaded", Message("The weapon is loaded."))


@perform.register
def _(command: Reload, step: Step) -> None:
    who = step[command.actor]
    left = 0 if command.helped else _loader(step.fight, who).total("reload") - who.reloaded - 1
    progress = {"reloaded": who.reloaded + 1} if left > 0 else {"reloaded": 0, "fired": 0}
    turns.spend(step, who.name, "other", **progress)
    step.tell(Did(who.name, "reloaded", max(0, left)))
