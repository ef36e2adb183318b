"""Moving, with one's own movement or with the Action too."""

from szilank.errors import Message
from szilank.fight import turns
from szilank.fight.commands import Move, MoveAgain
from szilank.fight.events import Did
from szilank.fight.state import Fight
from szilank.fight.step import Step, check, perform, require

_TOWARDS = {"closer": 1, "away": -1, "aside": 0}


@check.register
def check_move(command: Move, fight: Fight) -> None:
    who = fight[command.actor]
    turns.require_standing(who)
    turns.require_running(fight)
    # What is left after the Action can be used until the next roll.
    if who.turn.action is None:
        turns.require_turn(fight, who.name)
    require(command.metres > 0, "movement", Message("Say how many metres."))
    _require_metres(command.metres, turns.movement_left(fight, who))


@perform.register
def perform_move(command: Move, step: Step) -> None:
    _go(step, command)
    step.tell(Did(command.actor, "moved", command.metres))
    if step[command.actor].turn.action is None:
        step.update_turn(command.actor, tier=-1, delayed_to=None)
        turns.reschedule(step, command.actor, keep_turn=False)


@check.register
def check_move_again(command: MoveAgain, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "other")
    more = fight.stats(who).total("movement")
    require(more, "movement", Message("Only {n:g} m of movement is left.", n=0))
    _require_metres(command.metres, turns.movement_left(fight, who) + more)


@perform.register
def perform_move_again(command: MoveAgain, step: Step) -> None:
    turns.spend(step, command.actor, "other")
    step.update_turn(command.actor, moves=step[command.actor].turn.moves + 1)
    _go(step, command)
    step.tell(Did(command.actor, "moved-again", command.metres))


def _require_metres(metres: float, left: float) -> None:
    require(0 <= metres <= left, "movement", Message("Only {n:g} m of movement is left.", n=left))


def _go(step: Step, command: Move | MoveAgain) -> None:
    who = step[command.actor]
    advanced = min(step.fight.distance, who.advanced + command.metres * _TOWARDS[command.direction])
    # Without a distance between the sides, everybody stays in reach.
    step.update(who.name, advanced=advanced if step.fight.distance else 0)
    step.update_turn(who.name, moved=who.turn.moved + command.metres)
