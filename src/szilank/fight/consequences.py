"""Carries out what rule data describes: triggers and their outcomes."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil, floor

from szilank.characters.character import BARE_HAND, Fighter, Kit, Mark
from szilank.characters.checks import Task, attempt
from szilank.characters.figures import figures
from szilank.characters.moment import Moment
from szilank.characters.tempo import new_mark
from szilank.characters.terms import hands_of
from szilank.dice import Die
from szilank.editions.catalogue import Circumstance
from szilank.editions.effects import Outcome, Trigger
from szilank.editions.vocabulary import DamageType
from szilank.fight import harm
from szilank.fight.events import Checked, Damaged, DefenceChanged, Did, Marked
from szilank.fight.step import Step
from szilank.rules.damage import Blow, Damage, Impact, harm_of, roll_damage
from szilank.rules.value import Value
from szilank.rules.wounds import Harm

NO_IMPACT = Impact()


def excluded(step: Step, name: str, key: str) -> list[Mark]:
    """The marks that cannot stand beside `key`. An exclusion works both ways."""
    entry, id_ = step.rules.circumstance(key), key.partition(".")[2]
    return [
        mark
        for mark in step[name].stance.marks
        if isinstance(held := step.rules.entry(mark.key), Circumstance)
        and (mark.id in entry.excludes or id_ in held.excludes)
    ]


def impose(step: Step, name: str, mark: Mark) -> None:
    for old in excluded(step, name, mark.key) if mark.family != "gm" else ():
        lift(step, name, old.key)
    step.restance(name, step[name].stance.with_mark(mark))
    step.tell(Marked(name, mark))
    harm.refit(step, name)
    fire(step, name, "imposed", only=mark.key)


def lift(step: Step, name: str, key: str) -> None:
    if mark := step[name].stance.mark(key):
        step.restance(name, step[name].stance.without(key))
        step.tell(Marked(name, mark, ended=True))
        harm.refit(step, name)


def trial(
    step: Step, name: str, task: Task, moment: Moment | None = None, against: str | None = None
) -> bool:
    who = step[name]
    result = attempt(step.rules, who, task, step.dice, moment or step.fight.moment(who))
    what = f"skill.{task.skill}" if task.skill else task.attributes[0]
    step.tell(Checked(name, what, result, against))
    return result.passed


def roll_blow(step: Step, actor: str | None, target: str, blow: Blow, impact: Impact) -> Damage:
    damage = roll_damage(step.rules.damage, blow, impact, step.dice, actor or target, target)
    step.tell(Damaged(actor, target, damage))
    return damage


def land(step: Step, target: str, blow: Blow, damage: Damage) -> bool:
    return harm.suffer(step, target, harm_of(blow, damage), damage.defence_loss)


def expose(step: Step, name: str, bonus: int, kind: DamageType, armour: int) -> None:
    """Damage with no attacker behind it, which costs no VÉ."""
    weakness = step.fight.figures(step[name]).value("fire_damage").parts if kind == "energy" else []
    blow = Blow(
        bonus=Value.of([("hazard", bonus), *weakness]),
        damage_type=kind,
        die=step.rules.damage.die,
        armour=armour,
        coverage=100 if armour else 0,
        loss_factor=0,
    )
    land(step, name, blow, roll_blow(step, None, name, blow, NO_IMPACT))


def fire(
    step: Step,
    name: str,
    at: str,
    foe: str | None = None,
    moment: Moment | None = None,
    only: str | None = None,
) -> None:
    """Run the triggers of everything that `name` holds."""
    holder = step[name]
    plain = figures(step.rules, holder, None, moment or Moment())
    general = step.rules.general.values()
    held = [(s, s.entry) for s in plain.sources if s.entry and only in (None, s.key)]
    for source, entry in [*held, *((None, entry) for entry in general if only is None)]:
        for trigger in entry.triggers:
            if trigger.at != at or step.fight.round % trigger.every:
                continue
            now = replace(moment or step.fight.moment(holder), round=step.fight.round)
            own = figures(step.rules, holder, step[foe] if foe else None, now)
            if own.holds(trigger.when, trigger.unless, source):
                passed = _passes(step, trigger, name, foe, now)
                carry_out(step, trigger.then if passed else trigger.failing, name, foe, now)


def _passes(step: Step, trigger: Trigger, name: str, foe: str | None, moment: Moment) -> bool:
    if trigger.chance:
        most, sides = trigger.chance
        return step.dice.roll(Die(sides, "luck", name)) <= most
    if (check := trigger.check) is None:
        return True
    who = foe if check.who == "foe" and foe else name
    skill = check.skill or step.fight.figures(step[who]).lead_weapon.style
    target = check.target + check.per_opponent * moment.scene.opponents
    return trial(step, who, Task((check.attribute,), target, skill))


def carry_out(
    step: Step,
    outcomes: Iterable[Outcome],
    name: str,
    foe: str | None,
    moment: Moment,
    impact: Impact = NO_IMPACT,
) -> Moment:
    """Returns the moment with the harm done, for the triggers that follow."""
    happened = False
    for outcome in outcomes:
        whom = name if outcome.to == "self" else foe
        own = figures(step.rules, step[name], step[foe] if foe else None, moment)
        if whom is None or (outcome.otherwise and happened):
            continue
        share = round(harm.body(step, whom).hp * outcome.harm_share, 6)
        enough = moment.harm >= (ceil if outcome.harm_round == "up" else floor)(share)
        if happened := enough and own.holds(outcome.when, outcome.unless):
            moment = _damage(step, outcome, name, whom, moment, impact)
            _change(step, outcome, whom, foe if whom == name else name)
    return moment


def _damage(
    step: Step, outcome: Outcome, name: str, whom: str, moment: Moment, impact: Impact
) -> Moment:
    if outcome.blow or outcome.shield_share:
        striker: Fighter = step[name]
        if outcome.blow == "bare":
            kit = Kit(BARE_HAND, armoured=striker.stance.kit.armoured)
            striker, impact = replace(striker, stance=replace(striker.stance, kit=kit)), NO_IMPACT
        blow = hands_of(step.rules, striker, step[whom], moment).pick(step.dice, name)
        if outcome.shield_share:
            hack_shield(step, name, whom, blow, outcome.shield_share)
        else:
            damage = roll_blow(step, name, whom, blow, impact)
            land(step, whom, blow, damage)
            moment = replace(moment, harm=damage.hp_loss, sp=damage.sp)
    if outcome.hazard is not None:
        own = figures(step.rules, step[whom], None, Moment(damage_type=outcome.damage_type))
        expose(step, whom, outcome.hazard, outcome.damage_type, max(0, own.total("armour")))
    if outcome.hp or outcome.defence:
        harm.suffer(step, whom, Harm(outcome.hp), outcome.defence)
        moment = replace(moment, harm=outcome.hp)
    if outcome.fatigue_columns:
        filled = sum(harm.body(step, whom).columns[: outcome.fatigue_columns])
        if (points := filled - step[whom].health.track.marked) > 0:
            harm.suffer(step, whom, Harm(points, only_stun=True))
    return moment


def hack_shield(step: Step, name: str, whom: str, blow: Blow, share: float) -> None:
    bare = replace(blow, armour=0, coverage=0, divisor=1)
    damage = roll_damage(step.rules.damage, bare, NO_IMPACT, step.dice, name, whom)
    stance, lost = step[whom].stance, floor(damage.sp * share)
    step.restance(whom, replace(stance, shield_damage=stance.shield_damage + lost))
    step.tell(DefenceChanged(whom, -lost, "shield"))


def _change(step: Step, outcome: Outcome, whom: str, other: str | None) -> None:
    if step[whom].health.state == "dead":
        return
    if outcome.lift:
        lift(step, whom, outcome.lift)
    if outcome.impose:
        mark = new_mark(step.rules, outcome.impose, outcome.rank, other)
        rounds = outcome.rounds or mark.rounds
        impose(step, whom, replace(mark, rounds=rounds, one_attack=outcome.one_attack))
    if outcome.disarm:
        disarm(step, whom)
    if outcome.state == "dead":
        harm.suffer(step, whom, Harm(0, kills=True))
    elif outcome.state and step[whom].health.state == "fighting":
        harm.become(step, whom, outcome.state, fainted=True)


def disarm(step: Step, name: str, weapon: str | None = None) -> None:
    """`weapon`, or else the one in the main hand, is gone for the rest of the fight."""
    who = step[name]
    kit = who.stance.kit
    if (weapon := weapon or kit.weapon) == BARE_HAND:
        return
    if weapon != kit.weapon:
        held = weapon in (kit.off_hand, kit.shield)
        left = replace(kit, off_hand=None, shield=None, grip="single") if held else kit
    elif kit.grip == "two-weapons" and kit.off_hand:
        left = replace(kit, weapon=kit.off_hand, off_hand=None, grip="single")
    else:
        left = replace(kit, weapon=BARE_HAND)
    step.update(name, lost=(*who.lost, weapon))
    step.restance(name, replace(who.stance, kit=left))
    step.tell(Did(name, "disarmed", detail=weapon))
