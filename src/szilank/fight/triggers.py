"""Carries out what rule data describes: triggers and their outcomes."""

from collections.abc import Iterable
from math import ceil, floor

from szilank.characters.attack_terms import hands_of
from szilank.characters.character import ActiveEffect, Fighter
from szilank.characters.checks import CheckRequest
from szilank.characters.context import FIGHT, StatContext
from szilank.characters.stance_changes import new_effect
from szilank.characters.stats import stats_of, trigger_moments
from szilank.dice import Die
from szilank.editions.catalogue import Circumstance
from szilank.editions.effects import Outcome, Trigger
from szilank.fight import harm, holds, reach
from szilank.fight.checks import roll_check
from szilank.fight.events import Did, Marked
from szilank.fight.state import MOUNT
from szilank.fight.step import Step
from szilank.frozen import replace
from szilank.replay.routines import routine
from szilank.rules.damage import NO_IMPACT, Impact
from szilank.rules.wounds import Harm


def excluded(step: Step, name: str, key: str) -> list[ActiveEffect]:
    """The effects that cannot stand beside `key`. An exclusion works both ways."""
    entry, id_ = step.rules.circumstance(key), key.partition(".")[2]
    return [
        effect
        for effect in step[name].stance.effects
        if isinstance(held := step.rules.entry(effect.key), Circumstance)
        and (effect.id in entry.excludes or id_ in held.excludes)
    ]


@routine
def impose(step: Step, name: str, effect: ActiveEffect) -> None:
    """A bond with another begins a hold between the two, unless they are in one."""
    hold, other = step.rules.hold, effect.other
    if hold and other and other != name and holds.is_bond(step.rules, effect.key):
        ends = effect if effect.key == hold else new_effect(step.rules, hold, other=other)
        if effect.key == hold or holds.partner_of(step.fight, step[name]) != other:
            _begin_hold(step, name, other, ends)
        if effect.key == hold:
            return
    _put_on(step, name, effect)


def _begin_hold(step: Step, name: str, other: str, effect: ActiveEffect) -> None:
    """Nobody is in two holds at once, so an earlier one ends. Nobody holds anyone unseen."""
    step.reveal(name, other)
    step.reveal(other, name)
    for one, partner in ((name, other), (other, name)):
        if holds.partner_of(step.fight, step[one]) not in (None, partner):
            end_hold(step, one)
    step.put(step.fight.placed(step[other], step.fight.place(step[name])))
    for one, partner in ((name, other), (other, name)):
        if step[one].stance.effect(effect.key) != (end := replace(effect, other=partner)):
            _put_on(step, one, end)


@routine
def _put_on(step: Step, name: str, effect: ActiveEffect) -> None:
    for old in excluded(step, name, effect.key) if effect.family != "gm" else ():
        lift(step, name, old.key)
    step.set_stance(name, step[name].stance.with_effect(effect))
    step.tell(Marked(name, effect))
    harm.fit_track(step, name)
    run_triggers(step, name, "imposed", only=effect.key)


@routine
def lift(step: Step, name: str, key: str) -> None:
    if not (effect := step[name].stance.effect(key)):
        return
    if key == step.rules.hold:
        end_hold(step, name)
        return
    _take_off(step, name, effect)
    if key == f"situation.{step.rules.roles.mounted}":
        leave_behind(step, name, MOUNT, step.fight.place(step[name]))
    partner = step.fight.combatants.get(effect.other or "")
    theirs = partner and partner.stance.effect(key)
    if partner and theirs and theirs.other == name and step.rules.circumstance(key).mutual:
        lift(step, partner.name, key)


@routine
def end_hold(step: Step, name: str) -> None:
    """Everything that binds them ends, at both ends."""
    partner = step.fight.combatants.get(holds.partner_of(step.fight, step[name]) or "")
    for bond in holds.bonds_of(step.rules, step[name]):
        _take_off(step, name, bond)
    if partner and holds.partner_of(step.fight, partner) == name:
        for bond in holds.bonds_of(step.rules, partner):
            _take_off(step, partner.name, bond)


def _take_off(step: Step, name: str, effect: ActiveEffect) -> None:
    step.set_stance(name, step[name].stance.without(effect.key))
    step.tell(Marked(name, effect, ended=True))
    harm.fit_track(step, name)


def leave_behind(step: Step, name: str, thing: str, place: float) -> None:
    step.update(name, left_behind=(*step[name].left_behind, (thing, place)))


def moments_of(step: Step, name: str, context: StatContext | None = None) -> frozenset[str]:
    """Those at which something that `name` holds has a trigger. Mostly there are none."""
    return trigger_moments(step.rules, step[name], context or FIGHT)


def run_triggers(
    step: Step,
    name: str,
    at: str,
    foe: str | None = None,
    context: StatContext | None = None,
    only: str | None = None,
) -> None:
    """Run the triggers of everything that `name` holds."""
    if at in moments_of(step, name, context):
        _run_triggers(step, name, at, foe, context, only)


@routine
def _run_triggers(
    step: Step, name: str, at: str, foe: str | None, context: StatContext | None, only: str | None
) -> None:
    holder = step[name]
    for source, trigger in stats_of(step.rules, holder, None, context or FIGHT).triggers.get(
        at, ()
    ):
        if (only and not (source and source.key == only)) or step.fight.round % trigger.every:
            continue
        now = context or step.fight.context(holder)
        own = stats_of(step.rules, holder, step[foe] if foe else None, now)
        if own.holds(trigger.when, trigger.unless, source):
            passed = _passes(step, trigger, name, foe, now)
            carry_out(step, trigger.then if passed else trigger.failing, name, foe, now)


def after_wounds(step: Step) -> None:
    """Run the triggers of everybody whom this step has wounded, such as a rider's check."""

    def react(wound: tuple[str, int]) -> None:
        name, points = wound
        if name in step.fight.combatants and "hurt" in moments_of(step, name):
            context = replace(step.fight.context(step[name]), harm=points)
            run_triggers(step, name, "hurt", None, context)

    step.wounded.each(react)


def _passes(step: Step, trigger: Trigger, name: str, foe: str | None, context: StatContext) -> bool:
    if trigger.chance:
        most, sides = trigger.chance
        return step.dice.roll(Die(sides, "luck", name)) <= most
    if (check := trigger.check) is None:
        return True
    who = foe if check.who == "foe" and foe else name
    skill = check.skill or step.fight.stats(step[who]).lead_weapon.style
    target = check.target + check.per_opponent * context.surroundings.numbers.opponents
    return roll_check(step, who, CheckRequest((check.attribute,), target, skill))


@routine
def carry_out(
    step: Step,
    outcomes: Iterable[Outcome],
    name: str,
    foe: str | None,
    context: StatContext,
    impact: Impact = NO_IMPACT,
) -> StatContext:
    """Returns the moment with the harm done, for the triggers that follow."""
    happened = False
    for outcome in outcomes:
        whom = name if outcome.to == "self" else foe
        own = stats_of(step.rules, step[name], step[foe] if foe else None, context)
        if whom is None or (outcome.otherwise and happened):
            continue
        share = round(harm.body(step, whom).hp * outcome.harm_share, 6)
        enough = context.harm >= (ceil if outcome.harm_round == "up" else floor)(share)
        if happened := enough and own.holds(outcome.when, outcome.unless):
            context = _damage(step, outcome, name, whom, context, impact)
            _change(step, outcome, whom, foe if whom == name else name)
    return context


def _damage(
    step: Step, outcome: Outcome, name: str, whom: str, context: StatContext, impact: Impact
) -> StatContext:
    if outcome.blow or outcome.shield_share:
        striker: Fighter = step[name]
        if outcome.blow == "bare":
            kit = striker.stance.kit.with_only(step.rules.roles.bare_hand)
            striker, impact = replace(striker, stance=replace(striker.stance, kit=kit)), NO_IMPACT
        blow = hands_of(step.rules, striker, step[whom], context).pick(step.dice, name)
        if outcome.shield_share:
            harm.hack_shield(step, name, whom, blow, outcome.shield_share)
        else:
            damage = harm.roll_hit(step, name, whom, blow, impact)
            harm.take_damage(step, whom, blow, damage)
            context = replace(context, harm=damage.hp_loss, sp=damage.sp)
    if outcome.hazard is not None:
        own = stats_of(step.rules, step[whom], None, StatContext(damage_type=outcome.damage_type))
        harm.expose(step, whom, outcome.hazard, outcome.damage_type, max(0, own.total("armour")))
    if outcome.hp or outcome.defence:
        harm.suffer(step, whom, Harm(outcome.hp), outcome.defence)
        context = replace(context, harm=outcome.hp)
    if outcome.fatigue_columns:
        filled = sum(harm.body(step, whom).columns[: outcome.fatigue_columns])
        if (points := filled - step[whom].health.track.marked) > 0:
            harm.suffer(step, whom, Harm(points, only_stun=True))
    return context


def _change(step: Step, outcome: Outcome, whom: str, other: str | None) -> None:
    if step[whom].health.state == "dead":
        return
    if outcome.lift:
        lift(step, whom, outcome.lift)
    if outcome.impose:
        effect = new_effect(step.rules, outcome.impose, outcome.rank, other)
        rounds = outcome.rounds or effect.rounds
        impose(step, whom, replace(effect, rounds=rounds, one_attack=outcome.one_attack))
    if outcome.disarm:
        disarm(step, whom, breaks=outcome.breaks)
    if outcome.gets_past and other:
        reach.get_past(step, whom, other)
    if outcome.state == "dead":
        harm.suffer(step, whom, Harm(0, kills=True))
    elif outcome.state and step[whom].health.state == "fighting":
        harm.set_state(step, whom, outcome.state, fainted=True)


@routine
def disarm(step: Step, name: str, *, breaks: bool = False) -> None:
    """The weapon in their main hand falls at their feet."""
    who = step[name]
    if (weapon := who.stance.kit.weapon) == step.rules.roles.bare_hand:
        return
    lose_weapon(step, name, weapon)
    if breaks:
        step.update(name, broken=(*who.broken, weapon))
    else:
        leave_behind(step, name, weapon, step.fight.place(who))
    step.tell(Did(name, "disarmed", detail=weapon))


def lose_weapon(step: Step, name: str, weapon: str) -> None:
    who = step[name]
    kit = who.stance.kit
    if weapon == kit.ranged:
        kit = replace(kit, ranged=None)
    if weapon in (kit.off_hand, kit.shield):
        kit = replace(kit, off_hand=None, shield=None, grip="single")
    elif weapon == kit.weapon and kit.grip == "two-weapons" and kit.off_hand:
        kit = replace(kit, weapon=kit.off_hand, off_hand=None, grip="single")
    elif weapon == kit.weapon:
        kit = replace(kit, weapon=step.rules.roles.bare_hand)
    step.update(name, lost=(*who.lost, weapon))
    step.set_stance(name, replace(who.stance, kit=kit))
