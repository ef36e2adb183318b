"""Plays a fight to its end, with a policy making every choice."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from szilank.dice import Dice
from szilank.fight.commands import Command, RollInitiative
from szilank.fight.engine import apply, apply_legal, carry_out
from szilank.fight.events import Event, FightEnded
from szilank.fight.state import Fight
from szilank.fight.step import Step
from szilank.frozen import replace
from szilank.orders.standing import StandingOrders
from szilank.replay.routines import group, repeat

ROUND_LIMIT = 1000


class Policy(Protocol):
    """Makes the choices in a fight that plays itself."""

    def declarations(self, fight: Fight) -> Iterable[Command]:
        """The commands to give before the next initiative roll."""

    def next_act(self, fight: Fight) -> Command:
        """The command of the one whose turn it is. Sooner or later it must use the turn up."""


def steps(
    fight: Fight, dice: Dice, policy: Policy | None = None
) -> Iterator[tuple[Fight, tuple[Event, ...]]]:
    """Each step from here to the end."""
    checked = policy is None  # standing orders give only legal commands
    policy, last_round = policy or StandingOrders(dice), fight.round + ROUND_LIMIT
    while fight.phase != "over":
        if fight.phase == "act":
            commands = [policy.next_act(fight)]
        elif fight.round < last_round:
            commands = [*policy.declarations(fight), RollInitiative()]
        else:
            yield replace(fight, phase="over"), (FightEnded(None, fight.round, round_limit=True),)
            return
        for command in commands:
            known = checked and not isinstance(command, RollInitiative)
            fight, events = (apply_legal if known else apply)(fight, command, dice)
            yield fight, events


def play(fight: Fight, dice: Dice, policy: Policy | None = None) -> tuple[Fight, tuple[Event, ...]]:
    """Play to the end, by standing orders or by `policy`. Returns the last state and all events."""
    happened: list[Event] = []
    last = fight
    for step in steps(fight, dice, policy):
        last = step[0]
        happened += step[1]
    return last, tuple(happened)


def play_out(step: Step, policy: Callable[[Dice], Policy] = StandingOrders) -> None:
    """`play` in one step and without the events. The policy must give only legal commands."""
    last_round = step.fight.round + ROUND_LIMIT

    def go_on() -> bool:
        fight = step.fight
        step.events.clear()
        if fight.phase == "act":
            carry_out(step, policy(step.dice).next_act(fight))
        elif fight.phase == "declare" and fight.round < last_round:
            group(policy(step.dice).declarations(fight)).each(
                lambda command: carry_out(step, command)
            )
            carry_out(step, RollInitiative())
        else:
            return False
        return True

    repeat(go_on)
