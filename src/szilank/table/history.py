"""The steps of a fight, and how they are written down.

A step keeps its results beside its command and dice, so opening a fight applies no rule again.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from szilank.errors import InputError
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.fight.state import Fight
from szilank.formats import saved
from szilank.formats.saved import Json


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """`secret` is who is hidden after it, with those who left the fight unseen."""

    fight: Fight
    secret: frozenset[str]
    command: Command | None = None
    faces: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()

    @classmethod
    def opening(cls, fight: Fight) -> "Step":
        return cls(fight, frozenset(who.name for who in fight if who.hidden))

    def then(
        self, command: Command, faces: Iterable[int], events: tuple[Event, ...], fight: Fight
    ) -> "Step":
        secret = Step.opening(fight).secret | (self.secret - fight.combatants.keys())
        return Step(fight, secret, command, tuple(faces), events)


def _difference(old: Json, new: Json) -> Json:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def _changes(before: Fight, after: Fight) -> Json:
    """The fields that differ. One who has left is null, and a number stands for acts used up."""
    names = [who.name for who in after if before.combatants.get(who.name) is not who]
    used = len(before.queue) - len(after.queue)
    if shortened := used > 0 and before.queue[used:] == after.queue:
        before, after = replace(before, queue=()), replace(after, queue=())
    old, new = (saved.dump_state(fight, combatants=names) for fight in (before, after))
    changed = {n: _difference(old["combatants"].get(n, {}), new["combatants"][n]) for n in names}
    gone = dict.fromkeys(before.combatants.keys() - after.combatants.keys())
    changes = _difference(old, new) | {"combatants": changed | gone}
    return changes | {"queue": used} if shortened else changes


def _changed(before: Fight, changes: Json) -> Fight:
    theirs = changes["combatants"]
    data = saved.dump_state(replace(before, queue=()), combatants=theirs)
    parts = {
        name: data["combatants"].get(name, {}) | fields
        for name, fields in theirs.items()
        if fields is not None
    }
    queue = changes.get("queue", 0)
    kept = isinstance(queue, int)
    data |= changes | {"combatants": parts, "queue": [] if kept else queue}
    after = saved.read_part(data, before.rules)
    everybody = {**before.combatants, **after.combatants}
    return replace(
        after,
        combatants={n: who for n, who in everybody.items() if theirs.get(n, who) is not None},
        queue=before.queue[queue:] if kept else after.queue,
    )


def dump_steps(before: Step | None, steps: Iterable[Step]) -> Iterator[Json]:
    """With nothing `before` it, the first is written as a whole fight with its rules."""
    for step in steps:
        if before is None or step.command is None:
            yield saved.dump_fight(step.fight)
        else:
            yield {
                "command": saved.dump_command(step.command),
                "dice": step.faces,
                "events": saved.dump_events(step.events),
                "changes": _changes(before.fight, step.fight),
            }
        before = step


def read_steps(records: Sequence[Any]) -> list[Step]:
    try:
        steps = [Step.opening(saved.read_fight(records[0]))]
        for record in records[1:]:
            command, last = saved.read_command(record["command"]), steps[-1]
            fight = _changed(last.fight, record["changes"])
            saved.vet(fight, record["changes"]["combatants"])
            faces = map(int, record["dice"])
            steps.append(last.then(command, faces, saved.read_events(record["events"]), fight))
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise InputError(saved.DAMAGED) from None
    return steps
