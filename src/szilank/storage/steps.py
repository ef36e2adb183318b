"""The steps of a fight, and how they are written down.

A step keeps its results beside its command and dice, so opening a fight applies no rule again.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from szilank.errors import InputError, Message
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.fight.state import Combatant, Fight
from szilank.storage import codec, fights, integrity
from szilank.storage.codec import Json

STEP_KEYS = {"n", "command", "dice", "events", "changes", "shared", "replaces", "how"}


@dataclass(frozen=True, slots=True)
class How:
    """How a step came about."""

    typed: tuple[int, ...] = ()  # the places of the real dice among its faces
    automatic: bool = False  # an enemy played their own turn
    again: bool = False  # it was played again after a Szilánk reroll


@dataclass(frozen=True, slots=True, eq=False)
class PlayedStep:
    """`secret` is who is hidden after it, with those who left the fight unseen.

    `shared` are the ids of those whose sheet or membership it changed in the campaign too.
    A Szilánk reroll goes on from the state before the last `replaces` steps, which stay for undo.
    """

    fight: Fight
    secret: frozenset[str]
    command: Command | None = None
    faces: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()
    shared: tuple[str, ...] = ()
    replaces: int = 0
    how: How = How()

    @classmethod
    def opening(cls, fight: Fight) -> "PlayedStep":
        return cls(fight, frozenset(who.name for who in fight if who.unseen))

    def then(
        self, command: Command, faces: Iterable[int], events: tuple[Event, ...], fight: Fight
    ) -> "PlayedStep":
        secret = PlayedStep.opening(fight).secret | (self.secret - fight.combatants.keys())
        return PlayedStep(fight, secret, command, tuple(faces), events)


def in_force(steps: Sequence[PlayedStep], position: int) -> Iterator[int]:
    """The numbers of the steps that led to `position`, from the latest back."""
    while position > 0:
        yield position
        position -= 1 + steps[position].replaces


def _difference(old: Json, new: Json) -> Json:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def _changes(before: Fight, after: Fight) -> Json:
    """The keys that differ. One who has left is null, and a number stands for acts used up.

    `order` lists everybody, if anything but leaving or joining at the end has changed their order.
    """
    names = [who.name for who in after if before.combatants.get(who.name) is not who]
    used = len(before.queue) - len(after.queue)
    if shortened := used > 0 and before.queue[used:] == after.queue:
        before, after = replace(before, queue=()), replace(after, queue=())
    old, new = (fights.dump_state(fight, combatants=names) for fight in (before, after))
    changed = {n: _difference(old["combatants"].get(n, {}), new["combatants"][n]) for n in names}
    gone = dict.fromkeys(before.combatants.keys() - after.combatants.keys())
    changes = _difference(old, new) | {"combatants": changed | gone}
    if [n for n in {**before.combatants, **changed} if n not in gone] != [*after.combatants]:
        changes["order"] = [*after.combatants]
    return changes | {"queue": used} if shortened else changes


def _changed(before: Fight, changes: Json) -> Fight:
    changes, everybody = dict(changes), dict(before.combatants)
    for name, keys in changes["combatants"].items():
        if keys is None:
            del everybody[name]
        else:
            old = codec.opened(everybody[name]) if name in everybody else {}
            everybody[name] = codec.read(Combatant, old | keys)
    order = changes.pop("order", everybody)
    if isinstance(used := changes.get("queue"), int):
        changes["queue"] = before.queue[used:]
    changes |= {"combatants": {name: everybody[name] for name in order}, "rules": before.rules}
    fight: Fight = codec.read(Fight, codec.opened(before) | changes)
    return fight


def dump_steps(before: PlayedStep, steps: Iterable[PlayedStep], first: int) -> Iterator[str]:
    """The steps that follow `before`, numbered from `first`."""
    for n, step in enumerate(steps, first):
        record = {
            "n": n,
            "command": codec.dump(codec.COMMAND, step.command),
            "dice": step.faces,
            "events": codec.dump(codec.EVENTS, step.events),
            "changes": _changes(before.fight, step.fight),
            "shared": step.shared,
            "replaces": step.replaces,
            "how": asdict(step.how),
        }
        yield codec.as_text(record)
        before = step


def read_step(last: PlayedStep, record: Any, n: int) -> PlayedStep:
    if record.keys() != STEP_KEYS:
        raise InputError(integrity.DAMAGED)
    command, fight = (
        codec.read(codec.COMMAND, record["command"]),
        _changed(last.fight, record["changes"]),
    )
    replaces = int(record["replaces"])
    follows = 0 < replaces < n or (not replaces and integrity.follows(last.fight, command, fight))
    if record["n"] != n or not follows:
        raise missing_step(n)
    integrity.check_state(fight, record["changes"]["combatants"])
    events = codec.read(codec.EVENTS, record["events"])
    step = last.then(command, map(int, record["dice"]), events, fight)
    shared, how = tuple(map(str, record["shared"])), codec.read(How, record["how"])
    return replace(step, shared=shared, replaces=replaces, how=how)


def missing_step(n: int) -> InputError:
    return InputError(Message("This saved fight is damaged: step {n} is missing.", n=n))
