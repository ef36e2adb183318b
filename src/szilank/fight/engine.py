"""The front door of a fight: start one, apply a command, and ask what is legal."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache
from typing import Literal, get_args, get_origin

from szilank.characters import tactics
from szilank.dice import Dice, DieNeeded, TypedDice
from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, Message
from szilank.fight import (  # noqa: F401 - importing a module registers its commands
    checks,
    formations,
    rounds,
    turns,
)
from szilank.fight import commands as do
from szilank.fight.acts import (  # noqa: F401 - importing a module registers its commands
    actions,
    attack,
    leaving,
    manoeuvres,
    membership,
    movement,
    rulings,
    shooting,
    spells,
    weapons,
)
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.fight.state import Combatant, Fight, Goal
from szilank.fight.step import Step, check, perform, require_known
from szilank.replay.routines import Group, routine


def start(
    rules: Ruleset,
    combatants: Iterable[Combatant] = (),
    distance: float = 0,
    crowd: int | None = None,
    goal: Goal | None = None,
) -> Fight:
    fight = Fight(rules=rules, distance=distance, crowd=crowd, goal=goal)
    joining = tuple(combatants)
    return apply(fight, do.Join(joining), TypedDice())[0] if joining else fight


def start_like(fight: Fight, combatants: Iterable[Combatant]) -> Fight:
    """With the rules, the ground and the goal of `fight`."""
    return start(fight.rules, combatants, fight.distance, fight.crowd, fight.goal)


@cache
def _words(kind: type) -> dict[str, tuple[str, ...]]:  # replay: not recorded
    """A command's fields that hold one of a few words."""
    literals = (
        (field.name, part)
        for field in fields(kind)
        for part in (field.type, *get_args(field.type))
        if get_origin(part) is Literal
    )
    return {name: get_args(literal) for name, literal in literals if name != "command"}


def _check(command: Command, fight: Fight) -> None:
    # A command made in Python has passed no validation.
    kind: type = type(command)  # replay: not recorded
    for name, words in _words(kind).items():
        if (word := getattr(command, name)) is not None:
            require_known(Message("name"), word, words)
    check(command, fight)


def apply(fight: Fight, command: Command, dice: Dice) -> tuple[Fight, tuple[Event, ...]]:
    """The state after `command`, and what happened. `fight` itself never changes."""
    _check(command, fight)
    return apply_legal(fight, command, dice)


def apply_legal(fight: Fight, command: Command, dice: Dice) -> tuple[Fight, tuple[Event, ...]]:
    """`apply`, for a command that has been checked."""
    step = Step(fight, dice)
    try:
        carry_out(step, command)
    except DieNeeded as need:
        need.events = tuple(step.events)
        raise
    return step.fight, tuple(step.events)


@routine
def carry_out(step: Step, command: Command) -> None:
    step.wounded = Group()
    if not (isinstance(command, do.Attack) and manoeuvres.is_stopped(step, command)):
        perform(command, step)
    rounds.advance(step)


def why_not(fight: Fight, command: Command) -> IllegalCommand | None:
    """The rule that forbids `command`, if one does."""
    try:
        _check(command, fight)
    except IllegalCommand as objection:
        return objection
    return None


def legal_commands(fight: Fight, name: str) -> list[Command]:
    """What `name` can do now. Free figures, such as metres or points, have a default each."""
    return [command for command in _candidates(fight, fight[name]) if not why_not(fight, command)]


def tactic_choices(fight: Fight, who: Combatant) -> Iterator[dict[str, int]]:
    """No tactic, each one at each rank, and each pair that goes together at their top ranks."""
    rules, setting = fight.rules, fight.tactic_context(who)
    top: dict[str, int] = {}
    yield {}
    for id_, tactic in rules.tactics.items():
        for rank in range(1, 0 if tactic.action else tactic.ranks + 1):
            if not tactics.objection_to(rules, who, id_, rank, setting):
                top[id_] = rank
                yield {id_: rank}
    for id_, rank in top.items():
        for other in rules.tactics[id_].combines:
            # The limit on the VÉ shift may leave room for less than the top rank.
            pairs = ({id_: rank, other: n} for n in range(top.get(other, 0), 0, -1))
            if pair := next(
                (p for p in pairs if not tactics.objection(rules, who, p, setting)), None
            ):
                yield pair


def _candidates(fight: Fight, who: Combatant) -> Iterator[Command]:
    name, own = who.name, fight.stats(who)
    held = tactics.declared(fight.rules, who.stance)
    yield from (do.Declare(name, choice) for choice in tactic_choices(fight, who) if choice != held)
    yield from (do.Declare(name, held, casting=True), do.Declare(name, held, reroll=True))
    for target in (enemy.name for enemy in fight.enemies(who)):
        yield do.Attack(name, target)
        for kind in (*own.weapon.types[1:], *own.weapon.secondary):
            yield do.Attack(name, target, kind)
        yield do.Attack(name, target, using="off-hand")
        yield do.Attack(name, target, using="shield")
        yield do.Attack(name, target, waive=True)
        yield from (do.Shoot(name, target), do.Shoot(name, target, at_shield=True))
        yield do.Volley(name, (target,))
        for id_, manoeuvre in fight.rules.manoeuvres.items():
            for variant in manoeuvre.variants or [None]:
                yield do.Manoeuvre(name, target, id_, variant)
    for weapon in weapons.carried(fight, who):
        yield do.Draw(name, weapon)
        if weapon != who.stance.kit.weapon:
            yield do.Equip(name, weapon)
    yield from (do.Stabilise(name, other.name) for other in fight)
    yield from (do.Begin(name, key) for key in actions.by_action(fight, "begin"))
    yield from (do.Shed(name, mark.key) for mark in who.stance.effects)
    yield do.Move(name, turns.movement_left(fight, who))
    yield from (do.Reload(name), do.Cast(name), do.UseSkill(name), do.MoveAgain(name))
    for spell in who.character.spells:
        suited = (c.name for c in fight if (c.side != who.side) == spell.is_hostile)
        yield from (do.Cast(name, spell=spell.name, targets=(target,)) for target in suited)
    yield from (do.PickUp(name, weapon) for weapon in weapons.dropped(who))
    yield from (do.Flee(name), do.Surrender(name), do.SpendSzilank(name), do.Ride(name, False))
    yield do.Ride(name)
    yield from (do.FreeAct(name), do.Delay(name), do.Pass(name))
