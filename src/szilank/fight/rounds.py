"""The round: declaring, rolling initiative, passing the turn on, and the end of a fight."""

from dataclasses import replace

from szilank.characters import tactics
from szilank.characters.character import Stance
from szilank.characters.stance_changes import after_round, charge_of, count_down
from szilank.characters.stats import stats_of
from szilank.errors import Message
from szilank.fight import consequences, formations, harm, turns, weapons
from szilank.fight.commands import Declare, RollInitiative
from szilank.fight.events import (
    Declared,
    DefenceChanged,
    Did,
    FightEnded,
    Marked,
    Rolled,
    RoundBegan,
)
from szilank.fight.state import Combatant, Fight, Turn
from szilank.fight.step import Step, check, in_stance, perform, require, require_known
from szilank.rules import initiative, recovery


def _changes_freely(fight: Fight, who: Combatant, wanted: tactics.Tactics) -> bool:
    """In mid-round: between attacks for some tactics, and for any once a charge is spent."""
    rules, held = fight.rules, tactics.declared(fight.rules, who.stance)
    charge = charge_of(rules, who.stance)
    if charge and who.turn.acts and len(held) == 1:
        return True
    changed = {id_ for id_, _ in held.items() ^ wanted.items()} - {charge and charge.id}
    return all(rules.tactics[id_].switchable for id_ in changed) and not (
        charge and not who.turn.acts
    )


@check.register
def check_declare(command: Declare, fight: Fight) -> None:
    rules, who = fight.rules, fight[command.actor]
    turns.require_standing(who)
    turns.require_running(fight)
    for id_ in command.tactics:
        require_known(Message("tactic"), id_, rules.tactics)
    if command.target:
        turns.require_enemy(fight, who, command.target)
    if fight.phase == "act":
        turns.require_turn(fight, who.name)
        late = (
            command.casting
            or command.reroll
            or any(rules.tactics[t].run_up for t in command.tactics)
        )
        allowed = rules.initiative.action_points or _changes_freely(fight, who, command.tactics)
        require(allowed and not late, "fixed", Message("This is declared before initiative."))
    if command.casting:
        message = Message("This needs initiative.dual and a casting KÉ.")
        require(turns.is_dual(fight, who), "no-casting", message)
    if command.reroll:
        able = rules.initiative.roll == "once" and who.turn.die is not None
        require(able, "no-reroll", Message("Only a kept initiative die can be rolled anew."))
    if fault := tactics.objection(rules, who, command.tactics, fight.tactic_context(who)):
        raise fault


@perform.register
def perform_declare(command: Declare, step: Step) -> None:
    fight, who, rules = step.fight, step[command.actor], step.rules
    stance = tactics.with_tactics(rules, who.stance, command.tactics, command.target)
    step.tell(Declared(who.name, command.tactics))
    if command.target:
        step.update(who.name, target=command.target, at_range=False)
    if fight.phase == "declare":
        step.set_stance(
            who.name, replace(stance, history=replace(stance.history, rerolled=command.reroll))
        )
        step.update_turn(who.name, casting=command.casting)
        return
    if (charge := charge_of(rules, who.stance)) and who.turn.acts:
        stance = stance.with_effect(charge)  # its exchange may still be open
    step.set_stance(who.name, stance)
    _pay_toll(step, who.name, paid=fight.stats(who).total("toll"))
    if not _changes_freely(fight, who, command.tactics):
        turns.take_slot(step, who.name)
    elif not rules.initiative.action_points:
        turns.reschedule(step, who.name)


def _pay_toll(step: Step, name: str, paid: int = 0) -> None:
    if (toll := step.fight.stats(step[name]).total("toll") - paid) > 0:
        harm.wear_down(step, name, toll)
        step.tell(DefenceChanged(name, -toll, "toll"))


@check.register
def check_roll_initiative(command: RollInitiative, fight: Fight) -> None:
    turns.require_running(fight)
    require(fight.phase == "declare", "mid-round", Message("The round is not over yet."))
    require(len(fight.sides_fighting) > 1, "one-side", Message("A fight needs two sides."))


@perform.register
def perform_roll_initiative(command: RollInitiative, step: Step) -> None:
    step.set(round=step.fight.round + 1, phase="act", shared_dice={})
    for who in step.fight:
        if who.turn.struck:
            step.update_turn(who.name, struck=())
    names = [who.name for who in step.fight if who.standing]
    for name in names:
        keep_legal_tactics(step, name)
    opening = len(step.events)
    for name in names:
        _recover(step, name)
        _pay_toll(step, name)
        consequences.run_triggers(step, name, "round-start")
    names = [name for name in names if step[name].standing]
    rolled = {entry.name: entry for entry in enter_round(step, names)}
    for name in names:
        weapons.settle_quick_draw(step, name)
    fight = step.fight
    places = [turns.place_of(fight, c, n) for n, c in enumerate(fight) if c.name in rolled]
    step.set(queue=tuple(initiative.schedule(step.rules.initiative, places)))
    order = tuple(rolled[slot.name] for slot in step.fight.queue if slot.nth == 0)
    step.events.insert(opening, RoundBegan(fight.round, order))


def keep_legal_tactics(step: Step, name: str) -> None:
    """Last round's tactics are kept, as far as they are still legal."""
    who, rules = step[name], step.rules
    if not who.stance.effects:
        return
    held = tactics.declared(rules, who.stance)
    kept = tactics.legal_subset(rules, who, held, step.fight.tactic_context(who))
    if kept != held:
        step.set_stance(name, tactics.with_tactics(rules, who.stance, kept, who.target))
        step.tell(Declared(name, kept))
    if charge := charge_of(rules, step[name].stance):
        step.update(name, used=tuple(dict.fromkeys((*who.used, charge.id))))


def _recover(step: Step, name: str) -> None:
    own = step.fight.stats(step[name])
    if own.total("regeneration") > 0:
        harm.heal(step, name, own.total("regeneration"), share=True)
    before = step[name].health
    amount = max(0, own.total("recovery"))
    if own.has("recovers_last_round"):
        amount += max(0, before.wear - step[name].turn.wear_before)
    health = recovery.regain(before, before.wear if own.has("recovers_wear") else amount)
    if own.has("recovers_wound_loss"):
        health = replace(health, wound_loss=0)
    if gain := harm.regained(before, health):
        step.update(name, health=health)
        step.tell(DefenceChanged(name, gain, "recovery"))


def enter_round(step: Step, names: list[str]) -> list[Rolled]:
    """Give each of them a die and a fresh turn."""
    fight, shared = step.fight, dict(step.fight.shared_dice)
    entrants = [turns.entrant_of(fight, fight[name]) for name in names]
    faces = initiative.roll_dice(step.rules.initiative, entrants, step.dice, shared)
    rolled, entered = [], []
    for name, die in zip(names, faces, strict=True):
        who = fight[name]
        value = turns.initiative_of(fight, who, who.turn.casting)
        turn = Turn(
            die=die,
            initiative=value.total,
            tier=turns.tier_of(fight, who),
            casting=who.turn.casting,
            moves=1,
            moved=who.turn.owed,
            wear_before=who.health.wear,
        )
        entered.append(replace(who, turn=turn))
        rolled.append(Rolled(name, value.total + die, die, value))
    step.put(*entered)
    step.set(shared_dice=shared)
    step.put(*(_with_lead(step.fight, who) for who in entered if who.stance.tactics))
    return rolled


def _with_lead(fight: Fight, who: Combatant) -> Combatant:
    led = weapons.initiative_margin(fight, who) > 0
    return replace(who, stance=replace(who.stance, history=replace(who.stance.history, led=led)))


def advance(step: Step) -> None:
    """After any command: the fallen lose their turns, and the round or the fight may end."""
    consequences.after_wounds(step)
    formations.count_members(step)
    while not _check_for_winner(step):
        end_grapples(step)
        fight = step.fight
        if fight.phase != "act":
            return
        queue = tuple(s for s in fight.queue if fight[s.name].standing)
        if len(queue) != len(fight.queue):
            step.set(queue=queue)
        if not queue:
            _end_round(step)
        elif _begin_turn(step, queue[0].name):
            return


def end_grapples(step: Step) -> None:
    """Nobody stays locked in a grapple with one who has fallen or left."""
    for who in step.fight:
        for effect in who.stance.effects:
            parted = effect.other and not _has_turns(step.fight, effect.other)
            if parted and step.rules.circumstance(effect.key).bond:
                consequences.lift(step, who.name, effect.key)


def _check_for_winner(step: Step) -> bool:
    fight = step.fight
    sides = fight.sides_fighting
    if len(sides) > 1 or (fight.round == 0 and len(fight.sides) < 2):
        if fight.phase == "over":
            step.set(phase="declare", winner=None)
            step.put(*(in_stance(step.rules, c, after_round(step.rules, c.stance)) for c in fight))
        return False
    winner = sides[0] if sides else None
    if (fight.phase, fight.winner) != ("over", winner):
        step.set(phase="over", winner=winner, queue=())
        step.tell(FightEnded(winner, fight.round))
    return True


def _begin_turn(step: Step, name: str) -> bool:
    """False if the turn has already gone to someone else."""
    if not step[name].turn.begun:
        step.update_turn(name, begun=True)
        for who in step.fight:
            if any(effect.turn_of == name for effect in who.stance.effects):
                _expire(
                    step,
                    who.name,
                    replace(who.stance, effects=count_down(who.stance.effects, name)),
                )
        return False
    who = step[name]
    if who.stance.effects and (cause := stats_of(step.rules, who).cause("skips_attack")):
        turns.spend(step, name, who.turn.action or "attacks")
        step.set_stance(name, who.stance.without(cause.key))
        step.tell(Did(name, "lost-attack"))
        return False
    return True


def _expire(step: Step, name: str, stance: Stance) -> None:
    before = step[name].stance
    step.set_stance(name, stance)
    ended = [m for m in before.effects if not stance.effect(m.key) and m.family != "tactic"]
    for effect in ended:
        step.tell(Marked(name, effect, ended=True))
    if ended:
        harm.fit_track(step, name)


def _end_round(step: Step) -> None:
    for name in list(step.fight.combatants):
        was_dying = step[name].health.state == "dying"
        if step[name].health.state != "dead":
            consequences.run_triggers(step, name, "round-end")
        if was_dying:
            harm.tick_dying(step, name)
    formations.count_members(step)
    fight = step.fight
    for who in fight:
        # A duration that hangs on the turn of one who no longer has any counts round ends.
        effects = tuple(
            m if not m.turn_of or _has_turns(fight, m.turn_of) else replace(m, turn_of=None)
            for m in who.stance.effects
        )
        _expire(step, who.name, after_round(step.rules, replace(who.stance, effects=effects)))
    step.set(phase="declare")


def _has_turns(fight: Fight, name: str) -> bool:
    return name in fight.combatants and fight[name].standing
