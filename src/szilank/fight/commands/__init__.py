"""Everything that a combatant or the game master can do, as plain data."""

# ruff: noqa: F403, F405

from szilank.fight.commands.acts import *
from szilank.fight.commands.game_master import *

Command = (
    Declare
    | Attack
    | Shoot
    | Volley
    | Reload
    | Manoeuvre
    | Cast
    | UseSkill
    | Stabilise
    | Begin
    | Shed
    | Draw
    | Equip
    | Move
    | MoveAgain
    | Flee
    | Surrender
    | Ride
    | PickUp
    | SpendSzilank
    | FreeAct
    | Delay
    | Pass
    | RollInitiative
    | Hurt
    | Expose
    | Heal
    | SetDefence
    | SetInitiative
    | Impose
    | Modify
    | Lift
    | Check
    | Hide
    | Remove
    | Edit
    | Rest
    | Place
    | FormUp
    | BreakUp
    | Several
    | Join
    | SetDistance
)
