"""What a hit does, in order: the damage roll, boxes, VÉ, fainting and dying."""

from math import floor

from szilank.characters.attack_terms import ability_of, body_of
from szilank.characters.stats import stats_of
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import DamageType
from szilank.fight.events import Checked, Damaged, DefenceChanged, Healed, StateChanged, Wounded
from szilank.fight.state import Combatant
from szilank.fight.step import Step
from szilank.frozen import replace
from szilank.replay.routines import routine
from szilank.rules import recovery, wounds
from szilank.rules.damage import NO_IMPACT, Blow, Damage, Impact, harm_of, roll_damage
from szilank.rules.value import Value
from szilank.rules.wounds import Body, Harm, Health, State


def roll_hit(step: Step, actor: str | None, target: str, blow: Blow, impact: Impact) -> Damage:
    damage = roll_damage(step.rules.damage, blow, impact, step.dice, actor or target, target)
    step.tell(Damaged(actor, target, damage))
    return damage


def take_damage(step: Step, target: str, blow: Blow, damage: Damage) -> bool:
    return suffer(step, target, harm_of(blow, damage), damage.defence_loss)


@routine
def suffer(step: Step, name: str, harm: Harm, defence_loss: int = 0) -> bool:
    """Mark the boxes and see whether the victim stays up. True if any box changed."""
    rules, victim, health = step.rules, body(step, name), step[name].health
    if health.state == "dead":
        return False
    before, track = health.track, wounds.mark(rules, victim, health.track, harm)
    if wounds.is_wound(rules.wounds, before, track):
        step.update_health(name, track=track, wound_loss=health.wound_loss + defence_loss)
        if defence_loss:
            _scar(step, name, track.wounds - before.wounds)
    else:
        step.update_health(name, track=track, wear=health.wear + defence_loss)
    marked = Wounded(name, harm.points, defence_loss, track.wounds, track.stun, victim.columns)
    added = track.wounds - before.wounds, track.stun - before.stun
    step.tell(replace(marked, new_wounds=added[0], new_stun=added[1]))
    if added[0]:
        step.wounded = step.wounded.plus([(name, harm.points)])
    if harm.kills or (health.state == "dying" and wounds.kills_the_dying(rules.wounds, harm)):
        set_state(step, name, "dead")
    elif track != before:
        check_collapse(step, name)
    return track != before


@routine
def _scar(step: Step, name: str, wounds: int) -> None:
    step.update_health(name, scars=(*step[name].health.scars, wounds))


@routine
def check_collapse(step: Step, name: str) -> None:
    victim, health = body(step, name), step[name].health
    verdict = wounds.verdict(victim, health.track)
    if verdict == "faint-check":
        if health.state == "fighting":
            result = wounds.faint_check(step.rules, victim, step.dice, name)
            step.tell(Checked(name, "faint", result))
            if not result.passed:
                set_state(step, name, "unconscious", fainted=True)
    elif verdict != "fighting":
        set_state(step, name, verdict)
        if verdict == "dying" and step.rules.wounds.dying_at_once:
            dying_check(step, name)


@routine
def fit_track(step: Step, name: str) -> None:
    """When boxes are taken away, as at the end of a frenzy, the marks must still fit."""
    boxes, track = body(step, name).boxes, step[name].health.track
    if track.marked < boxes:
        return
    real = min(track.wounds, boxes)
    step.update_health(name, track=replace(track, wounds=real, stun=boxes - real))
    if step[name].health.state in ("fighting", "unconscious"):
        check_collapse(step, name)


def follow_track(step: Step, name: str) -> None:
    """After a correction of ÉP or of wounds, they are in the state that the track says. No roll."""
    victim, health = body(step, name), step[name].health
    real = min(health.track.wounds, victim.boxes)
    track = replace(health.track, wounds=real, stun=min(health.track.stun, victim.boxes - real))
    step.update_health(name, track=track)
    verdict = wounds.verdict(victim, track)
    if health.state != "dead":
        up: State = "unconscious" if health.fainted else "fighting"
        set_state(step, name, up if verdict == "fighting" or verdict == "faint-check" else verdict)


def dying_check(step: Step, name: str) -> None:
    result = wounds.dying_check(step.rules, body(step, name), step.dice, name)
    step.tell(Checked(name, "dying", result))
    if not result.passed:
        set_state(step, name, "dead")


@routine
def tick_dying(step: Step, name: str) -> None:
    """One more round of dying."""
    health = step[name].health
    if health.state == "dying" and not health.stable:
        step.update_health(name, dying_rounds=health.dying_rounds + 1)
        if step[name].health.dying_rounds % step.rules.wounds.dying_every == 0:
            dying_check(step, name)


def stabilise(step: Step, name: str) -> None:
    step.update_health(name, stable=True)
    step.tell(StateChanged(name, "stable"))


@routine
def heal(step: Step, name: str, hp: int, stun: int = 0, *, share: bool = False) -> None:
    before = step[name].health
    after = recovery.heal(step.rules, body(step, name), before, hp, stun, share=share)
    step.update(name, health=after)
    if after.track != before.track:
        was, now = before.track, after.track
        step.tell(Healed(name, was.wounds - now.wounds, was.stun - now.stun))
    if after.state != before.state:
        step.tell(StateChanged(name, after.state))


def regained(before: Health, after: Health) -> int:
    return before.wear + before.wound_loss - after.wear - after.wound_loss


@routine
def reward_victory(step: Step, victor: str, fallen: str) -> None:
    rules, winner, loser = step.rules, step[victor], step[fallen]
    if winner.side == loser.side or not winner.standing:
        return
    if recovery.is_victory(rules.recovery, ability_of(rules, winner), ability_of(rules, loser)):
        heals = rules.recovery.victory_heals_wound_loss
        health = recovery.regain(winner.health, rules.recovery.victory, wound_loss=heals)
        if amount := regained(winner.health, health):
            step.update(victor, health=health)
            step.tell(DefenceChanged(victor, amount, "victory"))


@routine
def expose(step: Step, name: str, bonus: int, kind: DamageType, armour: int) -> None:
    """Damage with no attacker behind it, which costs no VÉ."""
    weakness = step.fight.stats(step[name]).value("fire_damage").parts if kind == "energy" else []
    blow = Blow(
        bonus=Value.of([("hazard", bonus), *weakness]),
        damage_type=kind,
        die=step.rules.damage.die,
        armour=armour,
        coverage=100 if armour else 0,
        loss_factor=0,
    )
    take_damage(step, name, blow, roll_hit(step, None, name, blow, NO_IMPACT))


def hack_shield(step: Step, name: str, whom: str, blow: Blow, share: float) -> None:
    bare = replace(blow, armour=0, coverage=0, divisor=1)
    damage = roll_damage(step.rules.damage, bare, NO_IMPACT, step.dice, name, whom)
    stance, lost = step[whom].stance, floor(damage.sp * share)
    step.set_stance(whom, replace(stance, shield_damage=stance.shield_damage + lost))
    step.tell(DefenceChanged(whom, -lost, "shield"))


def body(step: Step, name: str) -> Body:
    return _body(step.rules, step[name])


@routine
def _body(rules: Ruleset, who: Combatant) -> Body:
    return body_of(stats_of(rules, who))


def wear_down(step: Step, name: str, amount: int) -> None:
    if amount:
        step.update_health(name, wear=step[name].health.wear + amount)


def set_state(step: Step, name: str, state: State, *, fainted: bool = False) -> None:
    health = step[name].health
    if state != health.state:
        step.tell(StateChanged(name, state))
    step.update_health(name, state=state, fainted=health.fainted or fainted)
