"""The round: declaring, rolling initiative, passing the turn on, and the end of a fight."""

from szilank.characters import tactics
from szilank.characters.character import Stance
from szilank.characters.stance_changes import after_round, charge_of, count_down
from szilank.characters.stats import stats_of
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Flag
from szilank.errors import Message
from szilank.fight import formations, goals, harm, holds, reach, triggers, turns
from szilank.fight.acts import weapons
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
from szilank.fight.state import Combatant, Fight, Turn, standing
from szilank.fight.step import Step, check, in_stance, perform, require, require_known
from szilank.frozen import replace
from szilank.replay.routines import Group, group, precomputed, repeat, routine
from szilank.rules import initiative, recovery

_RECOVERIES: tuple[Flag, ...] = ("recovers_last_round", "recovers_wear", "recovers_wound_loss")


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
    if any(rules.tactics[id_].run_up for id_ in command.tactics):
        message = Message("There is no room for a run-up in a melee.")
        require(reach.has_room_to_charge(fight, who), "run-up", message)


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
    fought = step.fight.everybody.where_not("turn.struck", ())
    fought.each(lambda who: step.update_turn(who.name, struck=()))
    standing(_affected(step)).each(lambda who: keep_legal_tactics(step, who.name))
    opening, starters = len(step.events), standing(step.fight.everybody)
    starters.each(lambda who: _open_round(step, who.name))
    entrants = starters.select(lambda who: step[who.name].standing).each(lambda who: who.name)
    rolled = enter_round(step, entrants)
    standing(_affected(step)).each(lambda who: weapons.settle_quick_draw(step, who.name))
    fight = step.fight
    places = entrants.each(lambda name: turns.place_of(fight, fight[name]))
    step.set(queue=initiative.schedule(step.rules.initiative, places).frozen())
    step.tell_earlier(opening, lambda: _round_began(step.fight, rolled))


def _round_began(fight: Fight, rolled: list[Rolled]) -> RoundBegan:
    by_name = {entry.name: entry for entry in rolled}
    return RoundBegan(fight.round, tuple(by_name[s.name] for s in fight.queue if s.nth == 0))


def _affected(step: Step) -> Group[Combatant]:
    return step.fight.everybody.where_not("stance.effects", ())


def _open_round(step: Step, name: str) -> None:
    _recover(step, name)
    _pay_toll(step, name)
    triggers.run_triggers(step, name, "round-start")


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


@routine
def _recover(step: Step, name: str) -> None:
    own = step.fight.stats(step[name])
    if own.total("regeneration") > 0:
        harm.heal(step, name, own.total("regeneration"), share=True)
    before = step[name].health
    if not (own.total("recovery") > 0 or any(map(own.has, _RECOVERIES))):
        return
    amount = max(0, own.total("recovery"))
    if own.has("recovers_last_round"):
        amount += max(0, before.wear - step[name].turn.wear_before)
    health = recovery.regain(before, before.wear if own.has("recovers_wear") else amount)
    if own.has("recovers_wound_loss"):
        health = replace(health, wound_loss=0)
    if gain := harm.regained(before, health):
        step.update(name, health=health)
        step.tell(DefenceChanged(name, gain, "recovery"))


def enter_round(step: Step, names: Group[str]) -> list[Rolled]:
    """Give each of them a die and a fresh turn."""
    rolled = names.each(lambda name: _enter(step, name))
    names.each(lambda name: _note_lead(step, name))
    return rolled


def _in_round(stance: Stance, number: int) -> Stance:
    return replace(stance, history=replace(stance.history, round=number))


def _enter(step: Step, name: str) -> Rolled:
    die, fight, who = (
        _roll_die(step, turns.entrant_of(step.fight, step[name])),
        step.fight,
        step[name],
    )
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
    step.update(name, turn=turn)
    if who.stance.history.round != fight.round:  # they have joined
        step.update(name, stance=_in_round(who.stance, fight.round))
    return Rolled(name, value.total + die, die, value, turn.tier)


@routine
def _roll_die(step: Step, entrant: initiative.Entrant) -> int:
    shared = dict(step.fight.shared_dice)
    [die] = initiative.roll_dice(step.rules.initiative, [entrant], step.dice, shared)
    if len(shared) > len(step.fight.shared_dice):
        step.set(shared_dice=shared)
    return die


def _note_lead(step: Step, name: str) -> None:
    stance = step[name].stance
    if (stance.effects and stance.tactics) or _asks_who_led(step.rules):
        led = weapons.initiative_margin(step.fight, step[name]) > 0
        step.update(name, stance=replace(stance, history=replace(stance.history, led=led)))


@precomputed
def _asks_who_led(rules: Ruleset) -> bool:
    """Whether anything but a tactic does. Finding out for everybody slows a large fight."""
    entries = [e for f, each in rules.families.items() if f != "tactic" for e in each.values()]
    facts = {fact for entry in entries for fact in entry.reads}
    facts |= {fact for effect in rules.formula for fact in effect.reads}
    return "led" in facts or any(
        "foe.led" in each.reads for each in (*entries, *rules.tactics.values())
    )


@routine
def advance(step: Step) -> None:
    """After any command: the fallen lose their turns, and the round or the fight may end."""
    triggers.after_wounds(step)
    formations.count_members(step)
    repeat(lambda: _move_on(step))


def _move_on(step: Step) -> bool:
    """False once somebody has a choice to make, or the fight is over."""
    if _check_for_winner(step):
        return False
    end_broken_holds(step)
    fight = step.fight
    if fight.phase != "act":
        _bring_arrivals(step)
        return False
    queue = group(fight.queue).among(standing(fight.everybody))
    if queue.size != group(fight.queue).size:
        step.set(queue=queue.frozen())
    if queue:
        return not _begin_turn(step, queue[0].name)
    _end_round(step)
    return True


def end_broken_holds(step: Step) -> None:
    """A hold needs both of the two on their feet, together, and each still under it."""

    def release(who: Combatant) -> None:
        if (other := holds.partner_of(step.fight, step[who.name])) is None:
            return
        fight, hold = step.fight, step.rules.hold
        whole = _has_turns(fight, other) and who.standing and not fight.gap(who, fight[other])
        if not whole or (
            hold and not (who.stance.effect(hold) and fight[other].stance.effect(hold))
        ):
            triggers.end_hold(step, who.name)

    _affected(step).each(release)


@routine
def _check_for_winner(step: Step) -> bool:
    fight = step.fight
    is_over, winner = goals.outcome(fight)
    if not is_over:
        if fight.phase == "over":
            step.set(phase="declare", winner=None)
            for who in fight:
                stance = after_round(step.rules, who.stance)
                step.set_stance(who.name, _in_round(stance, fight.round + 1))
        return False
    if (fight.phase, fight.winner) != ("over", winner):
        step.set(phase="over", winner=winner, queue=())
        step.tell(FightEnded(winner, fight.round))
    return True


@routine
def _begin_turn(step: Step, name: str) -> bool:
    """False if the turn has already gone to someone else."""
    if not step[name].turn.begun:
        step.update_turn(name, begun=True)
        if _affected(step).select(lambda who: _count_turn(step, who, name)):
            return False
    who = step[name]
    if who.stance.effects and (cause := stats_of(step.rules, who).cause("skips_attack")):
        turns.spend(step, name, who.turn.action or "attacks")
        step.set_stance(name, who.stance.without(cause.key))
        step.tell(Did(name, "lost-attack"))
        return False
    return True


def _count_turn(step: Step, who: Combatant, turn_of: str) -> bool:
    """True if one of their effects counts the turns of `turn_of`."""
    effects = who.stance.effects
    if counts := any(effect.turn_of == turn_of for effect in effects):
        _expire(step, who.name, replace(who.stance, effects=count_down(effects, turn_of)))
    return counts


def _expire(step: Step, name: str, stance: Stance) -> None:
    before = step[name].stance
    step.set_stance(name, stance)
    ended = [m for m in before.effects if not stance.effect(m.key) and m.family != "tactic"]
    for effect in ended:
        step.tell(Marked(name, effect, ended=True))
    if ended:
        harm.fit_track(step, name)


def _end_round(step: Step) -> None:
    step.fight.everybody.where_not("exit", "coming").each(lambda who: _close_round(step, who.name))
    formations.count_members(step)
    fight = step.fight
    fight.everybody.where_not("exit", "coming").each(lambda who: _count_round(step, fight, who))
    step.set(phase="declare")


def _bring_arrivals(step: Step) -> None:
    """They are there while the next round is prepared, so that they can declare tactics."""

    def arrive(who: Combatant) -> None:
        if who.arrives <= step.fight.round + 1:
            stance = _in_round(who.stance, step.fight.round + 1)
            step.put(in_stance(step.rules, replace(who, arrives=0), stance))
            step.tell(Did(who.name, "joined", detail=who.side))

    step.fight.everybody.where("exit", "coming").each(arrive)


def _close_round(step: Step, name: str) -> None:
    state = step[name].health.state
    if state != "dead":
        triggers.run_triggers(step, name, "round-end")
    if state == "dying":
        harm.tick_dying(step, name)


def _count_round(step: Step, fight: Fight, who: Combatant) -> None:
    if not who.stance.effects:
        step.set_stance(who.name, _in_round(after_round(step.rules, who.stance), fight.round + 1))
        return
    # A duration that hangs on the turn of one who no longer has any counts round ends.
    effects = tuple(
        m if not m.turn_of or _has_turns(fight, m.turn_of) else replace(m, turn_of=None)
        for m in who.stance.effects
    )
    stance = after_round(step.rules, replace(who.stance, effects=effects))
    _expire(step, who.name, _in_round(stance, fight.round + 1))


def _has_turns(fight: Fight, name: str) -> bool:
    return name in fight.combatants and fight[name].standing
