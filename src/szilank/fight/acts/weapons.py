"""Changing weapons, and the quick draw."""

from dataclasses import astuple

from szilank.characters.character import Character, Kit, Stance, held_as, kind_of
from szilank.characters.checks import CheckRequest
from szilank.characters.requirements import grip_fault, natural_grip, too_heavy
from szilank.characters.shot_terms import missile_of
from szilank.characters.stance_changes import new_effect
from szilank.characters.stats import stats_of
from szilank.errors import IllegalCommand, Message
from szilank.fight import reach, triggers, turns
from szilank.fight.checks import roll_check
from szilank.fight.commands import Draw, Equip, PickUp
from szilank.fight.events import Did
from szilank.fight.state import MOUNT, Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known
from szilank.frozen import replace
from szilank.replay.routines import group, routine


def carried(fight: Fight, who: Combatant) -> list[str]:
    """Every weapon and shield within reach, in each way of holding it."""
    own, kit = fight.stats(who), who.character.kit
    listed = [*filter(None, (kit.weapon, kit.off_hand, kit.shield, kit.ranged))]
    listed += who.character.items
    grips = (
        held_as(weapon, kind)
        for kind, row in fight.rules.weapons.items()
        for weapon in listed
        if (row.base or kind) == kind_of(own.carried_as(weapon))
    )
    lost = set(map(own.carried_as, who.lost))
    return [id_ for id_ in dict.fromkeys((*listed, *grips)) if own.carried_as(id_) not in lost]


def dropped(who: Combatant) -> list[str]:
    """The weapons of theirs that lie on the ground."""
    lying = (thing for thing, _ in who.left_behind if thing != MOUNT)
    return list(dict.fromkeys((*(id_ for id_ in who.lost if id_ not in who.broken), *lying)))


def with_arms_of(who: Combatant, edited: Character) -> Combatant:
    """What is in their hands stays there, unless the edit has changed it or taken it away."""
    kit, taken = who.stance.kit, who.character.items.keys() - edited.items.keys()
    lost = tuple(id_ for id_ in who.lost if id_ not in taken)
    if edited.kit != who.character.kit:
        taken |= set(astuple(edited.kit))
    who = replace(who, left_behind=tuple(e for e in who.left_behind if e[0] not in taken))
    if edited.kit == who.character.kit and taken.isdisjoint((*astuple(kit), who.stance.drawing)):
        return replace(who, lost=lost)
    stance = replace(who.stance, kit=edited.kit, drawing=None)
    return replace(who, stance=stance, lost=tuple(i for i in lost if i not in astuple(edited.kit)))


def _one_like(fight: Fight, who: Combatant, wanted: str | None, *taken: str | None) -> str | None:
    """A command may name just the kind. It then means the first of them that is at hand."""
    if wanted is None or wanted != kind_of(wanted) or wanted not in fight.rules.weapons:
        return wanted
    own = fight.stats(who)
    busy = {own.carried_as(id_) for id_ in taken if id_}
    free = (id_ for id_ in carried(fight, who) if own.carried_as(id_) not in busy)
    return next((id_ for id_ in free if kind_of(id_) == wanted), wanted)


def _kit(fight: Fight, who: Combatant, command: Equip) -> Kit:
    weapon = _one_like(fight, who, command.weapon) or command.weapon
    off_hand = _one_like(fight, who, command.off_hand, weapon)
    kit = replace(
        who.stance.kit,
        weapon=weapon,
        off_hand=off_hand,
        shield=_one_like(fight, who, command.shield),
    )
    return replace(kit, grip=command.grip or natural_grip(fight.stats(who), kit))


def _require_usable(fight: Fight, who: Combatant, kit: Kit) -> None:
    own = fight.stats(who)
    refused = fight.rules.grips.unmet == "refuse" and "attack" not in who.character.given
    if fault := grip_fault(own, kit) or (refused and next(too_heavy(own, kit), None)):
        raise IllegalCommand("grip", fault)


@check.register
def check_equip(command: Equip, fight: Fight) -> None:
    who = fight[command.actor]
    turns.require_standing(who)
    require(fight.phase != "act", "fixed", Message("This is declared before initiative."))
    at_hand = carried(fight, who)
    known = (*at_hand, *map(kind_of, at_hand), fight.rules.roles.bare_hand)
    for id_ in filter(None, (command.weapon, command.off_hand, command.shield)):
        require_known(Message("weapon"), id_, known)
    _require_usable(fight, who, kit := _kit(fight, who, command))
    own, message = fight.stats(who), Message("{name} has only one of these.", name=who.name)
    twice = kit.off_hand and own.carried_as(kit.off_hand) == own.carried_as(kit.weapon)
    require(not twice, "only-one", message)


@perform.register
def perform_equip(command: Equip, step: Step) -> None:
    who = step[command.actor]
    step.set_stance(who.name, replace(who.stance, kit=_kit(step.fight, who, command)))
    if step.fight.round:
        cost = step.fight.stats(who).total("movement") * step.rules.grips.minor_act
        step.update_turn(who.name, owed=cost)
    step.tell(Did(who.name, "equipped", detail=command.weapon))


def _drawing(fight: Fight, who: Combatant, weapon: str) -> Combatant:
    stance = who.stance.with_effect(
        new_effect(fight.rules, f"situation.{fight.rules.roles.quick_draw}")
    )
    return replace(who, stance=replace(stance, drawing=weapon))


def _drawn(fight: Fight, who: Combatant, weapon: str) -> Kit:
    kit = replace(who.stance.kit, weapon=weapon)
    if fight.stats(who).row(weapon).hands == 2:
        return replace(kit, off_hand=None, shield=None, grip="single")
    return kit


def _naming_one(fight: Fight, command: Draw) -> Draw:
    who = fight[command.actor]
    if command.weapon not in who.lost:
        return command
    return replace(command, weapon=_one_like(fight, who, command.weapon) or command.weapon)


@check.register
def check_draw(command: Draw, fight: Fight) -> None:
    who, command = fight[command.actor], _naming_one(fight, command)
    turns.require_standing(who)
    turns.require_running(fight)
    require_known(Message("weapon"), command.weapon, carried(fight, who))
    held = command.weapon in (who.stance.kit.weapon, who.stance.kit.off_hand, who.stance.kit.shield)
    require(not held, "in-hand", Message("That weapon is in hand."))
    _require_usable(fight, who, _drawn(fight, who, command.weapon))
    if fight.phase == "act" and not _after_action(fight, who):
        turns.require_action(fight, who.name, "attacks")
    else:
        require(who.stance.drawing is None, "in-hand", Message("One try a round."))
        forbid(stats_of(fight.rules, _drawing(fight, who, command.weapon)), "no_draw")


def _after_action(fight: Fight, who: Combatant) -> bool:
    done = who.turn.action and not group(fight.queue).where("name", who.name)
    return bool(done) and fight.rules.grips.draw_check is not None


@perform.register
def perform_draw(command: Draw, step: Step) -> None:
    fight, who, command = step.fight, step[command.actor], _naming_one(step.fight, command)
    if fight.phase == "act" and not _after_action(fight, who):
        turns.spend(step, who.name, "attacks")
        _take(step, who.name, command.weapon)
        return
    stance = _drawing(fight, who, command.weapon).stance
    step.set_stance(
        who.name, replace(stance, kit=replace(stance.kit, weapon=fight.rules.roles.bare_hand))
    )
    if fight.phase != "act":
        step.tell(Did(who.name, "readied", detail=command.weapon))
    else:
        style = fight.stats(who).row(command.weapon).style
        request = CheckRequest(("quickness",), step.rules.grips.draw_check or 0, style)
        if roll_check(step, who.name, request):
            _take(step, who.name, command.weapon)
        else:
            step.tell(Did(who.name, "failed-to-draw", detail=command.weapon))


def _take(step: Step, name: str, weapon: str) -> None:
    who = step[name]
    step.set_stance(name, replace(who.stance, kit=_drawn(step.fight, who, weapon)))
    step.tell(Did(name, "drew", detail=weapon))


def _to_pick_up(fight: Fight, who: Combatant, wanted: str) -> str:
    """A command may name just the kind, and then means the nearest of them."""
    if wanted in dropped(who) and wanted != kind_of(wanted):
        return wanted
    of_kind = [id_ for id_ in dropped(who) if kind_of(id_) == wanted]
    return min(of_kind, key=lambda id_: reach.way_to(fight, who, id_))


@check.register
def check_pick_up(command: PickUp, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    require_known(Message("weapon"), command.weapon, (*dropped(who), *map(kind_of, dropped(who))))
    weapon = _to_pick_up(fight, who, command.weapon)
    reach.require_at_hand(fight, who, weapon, fight.stats(who).row(weapon).name)


@perform.register
def perform_pick_up(command: PickUp, step: Step) -> None:
    fight, who = step.fight, step[command.actor]
    weapon, own, lying = (
        _to_pick_up(fight, who, command.weapon),
        who.character.kit,
        [*who.left_behind],
    )
    if (here := (weapon, fight.place(who))) in lying:
        lying.remove(here)
    lost = tuple(id_ for id_ in who.lost if id_ != weapon)
    shots = max(0, who.shots - is_counted(fight, who, weapon))
    turns.spend(step, who.name, "other", lost=lost, left_behind=tuple(lying), shots=shots)
    kit = _drawn(fight, who, weapon)
    if fight.stats(who).row(weapon).ranged and kind_of(weapon) != kind_of(own.weapon):
        kit = replace(who.stance.kit, ranged=who.stance.kit.ranged or weapon)
    elif not lost and weapon in astuple(own):
        kit = replace(own, armoured=kit.armoured)
    step.set_stance(who.name, replace(who.stance, kit=kit))
    step.tell(Did(who.name, "picked-up", detail=weapon))


def is_counted(fight: Fight, who: Combatant, missile: str) -> bool:
    """Whether their `ammunition` is for this weapon."""
    own = missile_of(fight.rules, replace(who, stance=Stance(who.character.kit)))
    return who.character.ammunition is not None and kind_of(missile) == kind_of(own or "")


def ammunition_left(fight: Fight, who: Combatant, missile: str) -> int | None:
    """None where it is not counted."""
    counted = is_counted(fight, who, missile)
    return max(0, (who.character.ammunition or 0) - who.shots) if counted else None


@routine
def use_up(step: Step, name: str, missile: str, target: str) -> None:
    """An arrow is gone. A thrown weapon lies at the target, and another like it is taken up."""
    fight, who = step.fight, step[name]
    row, left = fight.stats(who).row(missile), ammunition_left(fight, who, missile)
    if left is not None:
        step.update(name, shots=who.shots + 1)
    if row.ranged and "thrown" not in row.traits:
        return
    triggers.leave_behind(step, name, missile, fight.place(fight[target]))
    if left is not None and left > 1:
        return
    triggers.lose_weapon(step, name, missile)
    spares = (id_ for id_ in carried(fight, step[name]) if kind_of(id_) == kind_of(missile))
    if row.ranged and left is None and (spare := next(spares, None)):
        held = who.stance.kit
        kit = replace(held, weapon=spare) if held.weapon == missile else replace(held, ranged=spare)
        step.set_stance(name, replace(step[name].stance, kit=kit))


@routine
def initiative_margin(fight: Fight, who: Combatant) -> int:
    """By how much they beat their target or, without one, the quickest enemy."""
    enemies = fight.known_enemies(who)
    quickest = (enemies.where("name", who.target) or enemies).least(lambda c: (-_total(c),))
    return _total(who) - (_total(quickest[0]) if quickest else 0)


def _total(who: Combatant) -> int:
    return who.turn.total or 0


def settle_quick_draw(step: Step, name: str) -> None:
    """A loser stays bare-handed. A narrow winner is armed, but the opponent strikes first."""
    fight, who, rules = step.fight, step[name], step.rules.grips
    if not who.stance.effects or not fight.stats(who).has("draws"):
        return
    weapon = who.stance.drawing or who.stance.kit.weapon
    margin = initiative_margin(fight, who)
    if margin <= 0:
        step.set_stance(
            name,
            replace(who.stance, kit=replace(who.stance.kit, weapon=fight.rules.roles.bare_hand)),
        )
        step.tell(Did(name, "failed-to-draw", detail=weapon))
        return
    _take(step, name, weapon)
    armed = fight.known_enemies(who).select(lambda enemy: not fight.stats(enemy).has("draws"))
    if margin < rules.draw_margin and armed:
        step.update_turn(name, tier=-1)
        step.tell(Did(name, "drew-narrowly"))
        if rules.draw_costs_attack:
            triggers.impose(
                step, name, new_effect(step.rules, f"status.{step.rules.roles.lost_attack}")
            )
