"""Whose turn it is, what is left of their Action, and where they stand in the order."""

from szilank.characters.attack_terms import fresh_stats
from szilank.characters.context import FIGHT
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import stats_of
from szilank.characters.tactics import is_formed
from szilank.errors import IllegalCommand, Message
from szilank.fight.events import Did
from szilank.fight.state import Action, Combatant, Fight
from szilank.fight.step import Step, forbid, require, requirement
from szilank.frozen import replace
from szilank.replay.routines import Group, group, routine
from szilank.rules.initiative import Entrant, Placing, Slot, in_order, slots
from szilank.rules.value import Value


def is_dual(fight: Fight, who: Combatant) -> bool:
    return fight.rules.initiative.dual and who.character.casting is not None


@routine
def initiative_of(fight: Fight, who: Combatant, casting: bool = False) -> Value:
    value = stats_of(fight.rules, who, None, fight.context(who)).value("initiative")
    if not (casting and who.character.casting):
        return value
    # Tactics and situations move a casting KÉ as they move the other.
    shift = value.total - fresh_stats(fight.rules, who).total("initiative")
    return Value.of([("casting", who.character.casting.initiative), ("circumstances", shift)])


@routine
def entrant_of(fight: Fight, who: Combatant) -> Entrant:
    advantage = fight.stats(who).total("initiative_advantage")
    kept = None if who.stance.history.rerolled else who.turn.die
    return Entrant(who.name, who.side, who.character.npc, advantage, kept)


@routine
def tier_of(fight: Fight, who: Combatant) -> int:
    return max(-1, min(1, fight.stats(who).total("place")))


@routine
def acts_of(fight: Fight, who: Combatant, kind: Action) -> int:
    """How many acts of this kind one Action holds."""
    if kind == "attacks" and who.stance.members:
        return _formation_attacks(fight, who)
    if kind == "attacks":
        return fight.stats(who).total("attacks")
    if kind == "shots" and who.stance.members:
        new = fight.known_enemies(who).select(lambda foe: foe.name not in who.turn.shot_at)
        return max(1, min(who.stance.members, new.size + len(who.turn.shot_at)))
    if kind == "shots" and (missile := missile_of(fight.rules, who)):
        return stats_of(fight.rules, who, None, replace(FIGHT, missile=missile)).total("attacks")
    if kind == "spell" and is_dual(fight, who) and who.character.casting:
        return who.character.casting.acts
    return 1


def enemies_in_reach(fight: Fight, who: Combatant) -> Group[Combatant]:
    return fight.known_enemies(who).select(lambda foe: not fight.gap(who, foe))


def _formation_attacks(fight: Fight, who: Combatant) -> int:
    """One for each foe in reach, as far as it has members for them."""
    if not is_formed(fight.rules, who):
        return who.stance.members
    new = enemies_in_reach(fight, who).select(lambda foe: foe.name not in who.turn.struck)
    return max(1, min(who.stance.members, new.size + len(who.turn.struck)))


@routine
def most_acts(fight: Fight, who: Combatant) -> int:
    if who.turn.casting:
        return acts_of(fight, who, "spell")
    if who.turn.action and not is_dual(fight, who):
        return acts_of(fight, who, who.turn.action)
    shots = acts_of(fight, who, "shots") if missile_of(fight.rules, who) else 1
    return max(acts_of(fight, who, "attacks"), shots)


def place_of(fight: Fight, who: Combatant) -> Placing:
    turn, acts, listed = who.turn, most_acts(fight, who), fight.number(who.name)
    return Placing(
        who.name, turn.initiative, turn.die or 0, acts, turn.tier, listed, turn.delayed_to
    )


@routine
def reschedule(step: Step, name: str, *, keep_turn: bool = True) -> None:
    """Sort someone's remaining acts into the order again."""
    fight, queue = step.fight, group(step.fight.queue)
    head = Group([queue[0]] if keep_turn and queue else [])
    others = (queue.without(head[0]) if head else queue).where_not("name", name)
    if left := queue.where("name", name).least(lambda slot: (slot.nth,)):
        first = left[0].nth + (keep_turn and fight.current == name)
        others = others.plus([slot for slot in slots_of(fight, name) if slot.nth >= first])
    step.set(queue=head.plus(in_order(others)).frozen())


def slots_of(fight: Fight, name: str) -> list[Slot]:
    return slots(fight.rules.initiative, place_of(fight, fight[name]))


def require_standing(who: Combatant) -> None:
    if not who.standing:
        raise IllegalCommand("fallen", Message("{name} is out of the fight.", name=who.name))


def require_running(fight: Fight) -> None:
    if fight.phase == "over":
        raise IllegalCommand("over", Message("The fight is over."))


def require_turn(fight: Fight, name: str) -> Combatant:
    who = fight[name]
    require_standing(who)
    if fight.phase != "act":
        require_running(fight)
        raise IllegalCommand("no-initiative", Message("Roll initiative first."))
    if fight.current != name:
        raise IllegalCommand("not-your-turn", Message("It is not {name}'s turn.", name=name))
    return who


@requirement
def require_action(fight: Fight, name: str, kind: Action) -> Combatant:
    """It is their turn, and their one Action has room for an act of this kind."""
    return require_room(fight, require_turn(fight, name), kind)


def require_room(fight: Fight, who: Combatant, kind: Action) -> Combatant:
    forbid(fight.stats(who), "no_action")
    if (taken := who.turn.action) and (
        "other" in (kind, taken) or not (taken == kind or is_dual(fight, who))
    ):
        message = Message("A single attack cannot be traded; only the whole Action can.")
        raise IllegalCommand("one-action", message)
    if who.turn.acts >= acts_of(fight, who, kind):
        message = Message("{name} has no more of these this round.", name=who.name)
        raise IllegalCommand("no-acts-left", message)
    return who


def require_enemy(fight: Fight, who: Combatant, name: str) -> Combatant:
    """Allies may be struck too: rage and bad luck both happen."""
    target = fight[name]
    if name == who.name:
        raise IllegalCommand("self", Message("Nobody can be their own target."))
    if not target.standing:
        require(target.health.state != "dead", "dead", Message("{name} is dead.", name=name))
        require(target.state != "coming", "coming", Message("{name} is not here yet.", name=name))
        require(target.state != "fled", "fled", Message("{name} has fled.", name=name))
    return target


@routine
def loses_place(step: Step, name: str, kind: Action) -> bool:
    """Under the dual KÉ, opening with the other kind of act gives up the higher KÉ.

    True if someone else now goes first, so that the act must wait.
    """
    fight, who = step.fight, step[name]
    casting = kind == "spell"
    if not is_dual(fight, who) or who.turn.action or casting == who.turn.casting:
        return False
    other = initiative_of(fight, who, casting).total
    if other >= who.turn.initiative:
        return False
    step.update_turn(name, initiative=other)
    step.tell(Did(name, "lowered", step[name].turn.total or 0))
    reschedule(step, name, keep_turn=False)
    return step.fight.current != name


def take_slot(step: Step, name: str) -> None:
    queue = group(step.fight.queue)
    if own := queue.where("name", name):
        step.set(queue=queue.without(own[0]).frozen())


def end_action(step: Step, name: str) -> None:
    step.set(queue=group(step.fight.queue).where_not("name", name).frozen())


@routine
def spend(step: Step, name: str, kind: Action, **changes: object) -> int:
    """Use up the next act. Returns how many came before it."""
    who = step[name]
    before = who.turn.acts
    step.update(name, turn=replace(who.turn, action=kind, acts=before + 1), **changes)
    take_slot(step, name)
    # Spare action points can still buy a change of tactic.
    spare = step.rules.initiative.action_points and kind in ("attacks", "shots")
    if kind == "other" or not (spare or before + 1 < most_acts(step.fight, step[name])):
        end_action(step, name)
    return before


@routine
def movement_of(fight: Fight, who: Combatant) -> int:
    """The metres of one full movement."""
    return fight.stats(who).total("movement")


@routine
def movement_left(fight: Fight, who: Combatant) -> float:
    return max(0, movement_of(fight, who) * who.turn.moves - who.turn.moved)


@routine
def tied_slot(fight: Fight, name: str) -> Slot | None:
    """Their next act, if it comes at the very time of the current one."""
    own = group(fight.queue).where("name", name)
    return own[0] if own and own[0].time == fight.queue[0].time else None
