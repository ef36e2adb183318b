"""Shots, throws, volleys and reloading."""

from collections.abc import Mapping

from szilank.characters.character import kind_of
from szilank.characters.checks import CheckRequest
from szilank.characters.context import StatContext
from szilank.characters.shot_terms import factors_of, missile_of, shooter_stats, shot_terms
from szilank.characters.stats import Stats
from szilank.dice import Die
from szilank.errors import IllegalCommand, Message
from szilank.fight import harm, turns
from szilank.fight.acts import attack, weapons
from szilank.fight.acts.attack import PlannedBlow, RolledBlow
from szilank.fight.checks import roll_check
from szilank.fight.commands import Reload, Shoot, Volley
from szilank.fight.events import Checked, Did
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known
from szilank.frozen import replace
from szilank.replay.routines import Group, routine
from szilank.rules import checks, ranged
from szilank.rules.attack import Strike, judge
from szilank.rules.damage import NO_IMPACT
from szilank.rules.value import Value


def _missile(fight: Fight, who: Combatant, named: str | None = None) -> str:
    missile = named or missile_of(fight.rules, who)
    if missile is None:
        raise IllegalCommand("no-missile", Message("This needs a ranged weapon."))
    if missile != fight.rules.ranged.improvised:
        held = {who.stance.kit.weapon, who.stance.kit.ranged, *who.character.items}
        require_known(
            Message("weapon"),
            missile,
            filter(None, held - {fight.rules.roles.bare_hand, *who.lost}),
        )
    return missile


def context_of(fight: Fight, command: Shoot, **factors: str) -> StatContext:
    missile = _missile(fight, fight[command.actor], command.weapon)
    return context_with(fight, command, missile, **factors)


@routine
def _factors_for(fight: Fight, target: Combatant) -> tuple[tuple[str, str], ...]:
    """Of the choices in a row that describe the target, the easiest counts."""
    theirs, found = fight.stats(target), []
    for row, choices in fight.rules.ranged.factors.items():
        fitting = [
            (c.value, id_) for id_, c in choices.items() if c.target and theirs.holds(c.target)
        ]
        found += [(row, min(fitting)[1])] if fitting else []
    return tuple(found)


def context_with(fight: Fight, command: Shoot, missile: str, **factors: str) -> StatContext:
    """Unless the command says otherwise, the target counts as they are: large, or in a melee."""
    who, target, rules = fight[command.actor], fight[command.target], fight.rules.ranged
    seen = dict(_factors_for(fight, target))
    if rules.in_melee and fight.in_melee(target):
        seen["target"] = rules.in_melee
    chosen: Mapping[str, str] = {**seen, **command.factors, **factors}
    return replace(
        fight.context(who, target),
        missile=missile,
        metres=fight.gap(who, target) if command.metres is None else command.metres,
        under_attack=bool(fight.opponents(who)),
        factors=tuple((row, chosen.get(row) or next(iter(c))) for row, c in rules.factors.items()),
    )


@routine
def plan(fight: Fight, command: Shoot, context: StatContext | None = None) -> PlannedBlow:
    who, target = fight[command.actor], fight[command.target]
    context = context or context_of(fight, command)
    terms = shot_terms(fight.rules, who, target, context, who.turn.acts)
    return PlannedBlow(who.name, target.name, target.name, terms, context, "shot", who.turn.acts)


def _empty(own: Stats, who: Combatant) -> bool:
    others_loaded = who.stance.members and who.turn.action == "shots"
    return who.fired >= own.weapon.magazine and own.total("reload") > 0 and not others_loaded


def _require_shot(fight: Fight, who: Combatant, command: Shoot) -> Stats:
    target = turns.require_enemy(fight, who, command.target)
    for row, id_ in command.factors.items():
        require_known(Message("factor"), row, fight.rules.ranged.factors)
        require_known(Message("factor"), id_, fight.rules.ranged.factors[row])
    context = context_of(fight, command)
    own = shooter_stats(fight.rules, who, target, context)
    forbid(own, "no_shot", "no_action")
    left = weapons.ammunition_left(fight, who, own.striking)
    require(left != 0, "ammunition", Message("{name} has no ammunition left.", name=who.name))
    require(not _empty(own, who), "reload", Message("The weapon must be reloaded."))
    again = target.name in who.turn.shot_at
    require(not again, "formation", Message("A formation attacks each foe once a round."))
    if own.weapon.range is not None:
        message = Message("The weapon reaches {n} m.", n=own.total("range"))
        require(context.metres <= own.total("range"), "range", message)
    for factor in factors_of(fight.rules, context):
        require(
            not factor.impossible, "impossible", Message("{name} forbids it.", name=factor.name)
        )
    if own.has("reloads_on_the_move") and who.fired:
        require(not who.turn.moved, "reload", Message("Reloading takes the round's movement."))
    return own


@check.register
def check_shoot(command: Shoot, fight: Fight) -> None:
    own = _require_shot(fight, turns.require_action(fight, command.actor, "shots"), command)
    if command.at_shield:
        able = "shield-breaker" in own.weapon.traits and fight[command.target].stance.kit.shield
        require(able, "at-shield", Message("This weapon cannot break that target's shield."))


@perform.register
def perform_shoot(command: Shoot, step: Step) -> None:
    if turns.loses_place(step, command.actor, "shots"):
        return
    fight, who = step.fight, step[command.actor]
    context = context_of(fight, command)
    own = shooter_stats(step.rules, who, step[command.target], context)
    step.reveal(who.name, command.target)
    if who.stance.members:
        step.update_turn(who.name, shot_at=(*who.turn.shot_at, command.target))
    turns.spend(step, who.name, "shots", target=command.target, at_range=True, fired=who.fired + 1)
    if own.has("reloads_on_the_move") and who.fired:
        step.update_turn(who.name, moves=0)
    dodge = step.rules.ranged.dodge
    dodged = dodges(step, command.target, own, context) if dodge.before_shot else None
    if dodged:
        attack.close_exchange(step, plan(fight, command), "missed")
    elif dodged is not None:
        context = context_of(fight, command, target=dodge.failed or "")
    missile: str | None = own.striking
    for n in range(own.total("missiles")):
        if missile is None or step[command.target].health.state == "dead":
            break
        if not dodged:
            _shoot(step, command, plan(fight, command, replace(context, second_hand=n > 0)), own)
        if missile != step.rules.ranged.improvised:
            weapons.use_up(step, who.name, missile, command.target)
            missile = _next_like(step.fight, step[who.name], missile)


def _next_like(fight: Fight, who: Combatant, missile: str) -> str | None:
    """What is at hand for a second throw."""
    held = missile_of(fight.rules, who)
    alike = held and kind_of(held) == kind_of(missile)
    return held if alike and weapons.ammunition_left(fight, who, missile) != 0 else None


@routine
def can_dodge(fight: Fight, who: Combatant) -> bool:
    return who.standing and fight.stats(who).has("dodges")


def dodges(step: Step, name: str, own: Stats, context: StatContext) -> bool | None:
    """Whether the target gets out of the way; none if they do not try."""
    target, rules = step[name], step.rules.ranged.dodge
    if not can_dodge(step.fight, target):
        return None
    needed = ranged.dodge_target(rules, own.total("dodge"), context.metres)
    theirs = StatContext(
        surroundings=context.foe_surroundings, role="defending", missile=context.missile
    )
    return roll_check(step, name, CheckRequest(("quickness",), needed, rules.skill), theirs)


def is_lucky(step: Step, own: Stats, context: StatContext) -> bool:
    if not (own.has("blind") or any(factor.blind for factor in factors_of(step.rules, context))):
        return True
    needed = ranged.luck_target(context.metres, own.attribute("sensitivity"))
    name = own.fighter.name
    result = checks.check(Value(), needed, step.dice, Die(ranged.LUCK_DIE, "luck", name))
    step.tell(Checked(name, "luck", result))
    return result.passed


def _shoot(step: Step, command: Shoot, shot: PlannedBlow, own: Stats) -> None:
    if not is_lucky(step, own, shot.context):
        attack.close_exchange(step, shot, "missed")
        return
    rolled = _find_victim(step, command, attack.roll_attack(step, shot))
    target = rolled.plan.target
    hit = rolled.strike.result in ("hit", "touch")
    if hit and not step.rules.ranged.dodge.before_shot and dodges(step, target, own, shot.context):
        rolled = replace(rolled, strike=Strike("miss"))
    elif hit and command.at_shield:
        harm.hack_shield(step, shot.actor, target, shot.terms.hands.first, 1)
        rolled = replace(rolled, strike=Strike("touch"))
    if attack.land(step, attack.roll_wound(step, rolled)):
        harm.reward_victory(step, shot.actor, target)


@routine
def _find_victim(step: Step, command: Shoot, rolled: RolledBlow) -> RolledBlow:
    """A shot into a melee may land on someone else."""
    fight, shot, strike = step.fight, rolled.plan, rolled.strike
    target = fight[shot.target]
    others = fight.in_melee(target).where_not("name", shot.actor)
    aimed = fight.rules.ranged.factors["target"][dict(shot.context.factors)["target"]]
    if aimed.anyone and strike.impact:
        others = Group([target]).plus(others)
    elif aimed.strays and strike.result == "miss" and others:
        wide = plan(fight, command, context_of(fight, command, target=aimed.strays))
        lead = shot.terms.attack.total - wide.terms.defence.total
        strike = judge(fight.rules, wide.terms.swing, rolled.die, lead)
    else:
        return rolled
    if strike.impact is None:
        return rolled
    pick = step.dice.roll(Die(others.size, "luck", shot.actor)) if others.size > 1 else 1
    stray = plan(fight, replace(command, target=others[pick - 1].name), shot.context)
    return RolledBlow(stray, rolled.die, strike)


@check.register
def check_volley(command: Volley, fight: Fight) -> None:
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
def perform_volley(command: Volley, step: Step) -> None:
    fight, rules = step.fight, step.rules.ranged.volley
    assert rules
    archers = list(dict.fromkeys((command.actor, *command.archers)))
    levels = [fight[name].character.skills.get(rules.style, 0) for name in archers]
    for name in archers:
        turns.spend(step, name, "other")
        weapons.use_up(step, name, _missile(fight, fight[name]), command.targets[0])
    for target in dict.fromkeys(command.targets):
        step.reveal(command.actor, target)
        shot = plan(fight, Shoot(command.actor, target, command.metres))
        shield = kind_of(fight[target].stance.kit.shield or "")
        needed = ranged.volley_target(rules, shot.context.metres, levels, shield)
        result = checks.check(
            Value(), needed, step.dice, Die(step.rules.attack.die, "luck", target)
        )
        step.tell(Checked(target, "volley", result))
        assert result.roll
        for _ in range(min(len(archers), ranged.volley_hits(rules, result.roll.kept, needed))):
            blow = shot.terms.hands.first
            damage = harm.roll_hit(step, command.actor, target, blow, NO_IMPACT)
            harm.take_damage(step, target, blow, damage)


def _loader(fight: Fight, who: Combatant) -> Stats:
    return shooter_stats(fight.rules, who, None, StatContext(missile=_missile(fight, who)))


@check.register
def check_reload(command: Reload, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    own = _loader(fight, who)
    require(_empty(own, who), "loaded", Message("The weapon is loaded."))
    left = weapons.ammunition_left(fight, who, own.striking)
    require(left != 0, "ammunition", Message("{name} has no ammunition left.", name=who.name))


def reloading_left(fight: Fight, who: Combatant) -> int:
    """The rounds that it still takes."""
    return _loader(fight, who).total("reload") - who.reloaded


@perform.register
def perform_reload(command: Reload, step: Step) -> None:
    who = step[command.actor]
    left = 0 if command.helped else reloading_left(step.fight, who) - 1
    progress = {"reloaded": who.reloaded + 1} if left > 0 else {"reloaded": 0, "fired": 0}
    turns.spend(step, who.name, "other", **progress)
    step.tell(Did(who.name, "reloaded", max(0, left)))
