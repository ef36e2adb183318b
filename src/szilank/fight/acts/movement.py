"""Moving along the line, and getting on or off a mount."""

from szilank.characters.stance_changes import new_effect
from szilank.errors import IllegalCommand, Message
from szilank.fight import holds, reach, triggers, turns
from szilank.fight.acts import attack
from szilank.fight.commands import Move, MoveAgain, Place, Ride, SetDistance
from szilank.fight.events import Did, DistanceSet
from szilank.fight.state import MOUNT, Combatant, Fight
from szilank.fight.step import Step, check, perform, require
from szilank.replay.routines import Group, routine


@check.register
def check_move(command: Move, fight: Fight) -> None:
    who = fight[command.actor]
    turns.require_standing(who)
    turns.require_running(fight)
    # What is left after the Action can be used until the next roll.
    if who.turn.action is None:
        turns.require_turn(fight, who.name)
    require(command.metres > 0, "movement", Message("Say how many metres."))
    _require_way(fight, command, turns.movement_left(fight, who))


@perform.register
def perform_move(command: Move, step: Step) -> None:
    step.tell(Did(command.actor, "moved", command.metres))
    _go(step, command)
    if step[command.actor].turn.action is None:
        step.update_turn(command.actor, tier=-1, delayed_to=None)
        turns.reschedule(step, command.actor, keep_turn=False)


@check.register
def check_move_again(command: MoveAgain, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    more = turns.movement_of(fight, who)
    require(more, "movement", Message("Only {n:g} m of movement is left.", n=0))
    _require_way(fight, command, turns.movement_left(fight, who) + more)


@perform.register
def perform_move_again(command: MoveAgain, step: Step) -> None:
    turns.spend(step, command.actor, "other")
    step.update_turn(command.actor, moves=step[command.actor].turn.moves + 1)
    step.tell(Did(command.actor, "moved-again", command.metres))
    _go(step, command)


def _require_way(fight: Fight, command: Move | MoveAgain, left: float) -> None:
    holds.require_free(fight, fight[command.actor])
    message = Message("Only {n:g} m of movement is left.", n=left)
    require(0 <= command.metres <= left, "movement", message)
    if command.towards is not None:
        itself = fight[command.towards].name == command.actor
        require(not itself, "self", Message("Nobody can be their own target."))


@routine
def goal_of(fight: Fight, who: Combatant) -> Combatant | None:
    """The nearest enemy who is out of reach."""
    apart = fight.known_enemies(who).select(lambda foe: fight.gap(who, foe) > 0)
    return _nearest(fight, who, apart)


def _nearest(fight: Fight, who: Combatant, among: Group[Combatant]) -> Combatant | None:
    nearest = among.least(lambda other: (fight.gap(who, other),))
    return nearest[0] if nearest else None


@routine
def _moved(fight: Fight, who: Combatant, command: Move | MoveAgain) -> Combatant:
    if command.direction == "aside":
        return who
    if command.direction == "closer":
        goal = fight[command.towards] if command.towards else goal_of(fight, who)
        return reach.nearer(fight, who, goal, command.metres) if goal else who
    here = fight.place(who)
    nearest = _nearest(fight, who, fight.known_enemies(who)) or who
    heading = here - fight.place(nearest) or -fight.facing(who)
    return fight.placed(who, here + (command.metres if heading > 0 else -command.metres))


def parting_attackers(fight: Fight, command: Move | MoveAgain) -> Group[Combatant]:
    who = fight[command.actor]
    return reach.in_the_way(fight, who, fight.place(_moved(fight, who, command)))


@routine
def _go(step: Step, command: Move | MoveAgain) -> None:
    """One who falls to a parting blow stays where they were."""
    fight, who = step.fight, step[command.actor]
    moved = _moved(fight, who, command)
    step.update_turn(who.name, moved=who.turn.moved + command.metres)
    if survives_parting(step, who.name, parting_attackers(fight, command)):
        step.update(who.name, advanced=moved.advanced)
        if command.direction == "closer" and command.towards:
            hostile = fight[command.towards].side != who.side
            step.update(who.name, target=command.towards if hostile else None, at_range=False)


def survives_parting(step: Step, name: str, foes: Group[Combatant]) -> bool:
    wears = step.rules.manoeuvring.interrupt_wears
    foes.each(lambda foe: attack.free_attack(step, foe.name, name, wears=wears, kind="parting"))
    return step[name].standing


@check.register
def check_ride(command: Ride, fight: Fight) -> None:
    who, mounted = fight[command.actor], fight.rules.roles.mounted
    require(mounted, "no-mounts", Message("These rules have no mounted combat."))
    turns.require_standing(who)
    if fight.round and fight.phase != "over":
        turns.require_action(fight, who.name, "other")
    if who.stance.effect(f"situation.{mounted}"):
        require(not command.mounted, "mounted", Message("{name} is mounted.", name=who.name))
    else:
        require(command.mounted, "mounted", Message("{name} is on foot.", name=who.name))
        _require_able_to_mount(fight, who)


def _require_able_to_mount(fight: Fight, who: Combatant) -> None:
    has_one = who.character.mounted or reach.places_of(who, MOUNT)
    require(has_one, "no-mount", Message("{name} has no mount.", name=who.name))
    if fight.phase == "over":
        return
    holds.require_free(fight, who)
    reach.require_at_hand(fight, who, MOUNT, Message("The mount"))
    if prone := who.stance.effect(f"situation.{fight.rules.roles.prone}"):
        name = fight.rules.circumstance(prone.key).name
        raise IllegalCommand("prone", Message("{name} forbids it.", name=name))
    pressed = fight.round and fight.opponents(who)
    require(not pressed, "threatened", Message("There is no time to mount while under attack."))


@perform.register
def perform_ride(command: Ride, step: Step) -> None:
    name, key = command.actor, f"situation.{step.rules.roles.mounted}"
    if step.fight.phase == "act":
        turns.spend(step, name, "other")
    step.tell(Did(name, "mounted" if command.mounted else "dismounted"))
    if command.mounted:
        step.update(name, left_behind=tuple(e for e in step[name].left_behind if e[0] != MOUNT))
        triggers.impose(step, name, new_effect(step.rules, key))
    else:
        triggers.lift(step, name, key)


@perform.register
def perform_place(command: Place, step: Step) -> None:
    step.put(step.fight.placed(step[command.target], command.metres))
    step.tell(Did(command.target, "placed", command.metres))


@check.register
def check_set_distance(command: SetDistance, fight: Fight) -> None:
    require(command.metres >= 0, "amount", Message("Give an amount above 0."))


@perform.register
def perform_set_distance(command: SetDistance, step: Step) -> None:
    step.put(*(reach.on_own_line(step.rules, who) for who in step.fight))
    step.set(distance=command.metres)
    for who in step.fight:  # what they have dropped goes along
        place = step.fight.place(who)
        step.update(who.name, left_behind=tuple((thing, place) for thing, _ in who.left_behind))
    step.tell(DistanceSet(command.metres))
