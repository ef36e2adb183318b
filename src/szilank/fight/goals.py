"""Who has won: by beating the others, or by the party's goal."""

from szilank.fight.state import Combatant, Fight, Goal, standing
from szilank.replay.routines import Group


def outcome(fight: Fight) -> tuple[bool, str | None]:
    """Whether the fight is over, and the winner. Beating every enemy always wins."""
    contenders = fight.contenders
    winner = contenders[0].side if contenders else None
    if not contenders.where_not("side", winner):
        return fight.round > 0 or len(fight.sides) > 1, winner
    winner = _by_goal(fight, fight.goal, contenders) if fight.goal else None
    return winner is not None, winner


def _by_goal(fight: Fight, goal: Goal, contenders: Group[Combatant]) -> str | None:
    ward, foe = fight.combatants.get(goal.protect or ""), fight.combatants.get(goal.defeat or "")
    if ward and not ward.standing and ward.exit != "fled" and ward.exit != "coming":
        return contenders.where_not("side", goal.side)[0].side
    if not contenders.where("side", goal.side):
        return None
    if foe and not contenders.where("name", foe.name):
        return goal.side
    held_out = goal.survive and fight.phase != "act" and fight.round >= goal.survive
    return goal.side if held_out and standing(fight.heroes(goal.side)) else None
