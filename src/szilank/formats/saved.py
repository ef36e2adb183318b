"""Fights, commands and events as JSON data, and back."""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter, ValidationError

from szilank.characters.character import INLINE
from szilank.characters.sheet import sheet
from szilank.editions import library
from szilank.editions.audit import audit
from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError, Message
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.fight.state import Combatant, Fight
from szilank.formats import typed
from szilank.formats.source import Document

VERSION = 1
DAMAGED = Message("This saved fight is damaged.")
Json = dict[str, Any]
_MOST = 9999  # as in a file that a person writes
_HANDS = ("weapon", "off_hand", "shield", "ranged")
_TYPES: dict[str, Any] = {
    "fight": Fight,
    "command": Annotated[Command, Discriminator("command")],
    "events": tuple[Annotated[Event, Discriminator("event")], ...],
}


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return library.adapter() if kind == "rules" else TypeAdapter(_TYPES[kind])


def _read(kind: str, data: Any) -> Any:
    try:
        return _adapter(kind).validate_python(data)
    except ValidationError as error:
        raise InputError(*typed.faults_of(error, Document("", data))) from None


def dump_rules(rules: Ruleset) -> Json:
    data: Json = library.adapter().dump_python(
        rules, mode="json", exclude_defaults=True, warnings=False
    )
    return data


def read_rules(data: Any) -> Ruleset:
    rules: Ruleset = _read("rules", data)
    if faults := [Document("", data).fault(path, message) for path, message in audit(rules)]:
        raise InputError(*faults)
    return rules


def dump_state(fight: Fight, *, combatants: Iterable[str] | None = None) -> Json:
    """Without the rules, and with only the named `combatants` if any are given."""
    include: Json = {field.name: True for field in fields(Fight) if field.name != "rules"}
    if combatants is not None:
        include["combatants"] = dict.fromkeys(combatants, True)
    data: Json = _adapter("fight").dump_python(fight, mode="json", include=include, warnings=False)
    return data


def read_part(data: Any, rules: Ruleset) -> Fight:
    """A state that may lack some of its combatants, so it is not vetted."""
    fight: Fight = _read("fight", {**data, "rules": rules} if isinstance(data, dict) else data)
    return fight


def vet_combatant(rules: Ruleset, who: Combatant) -> None:
    """All that they have and are under is known to these rules."""
    character, stance = who.character, who.stance
    kits = (getattr(k, hand) for k in (character.kit, stance.kit) for hand in _HANDS)
    weapons = {*kits, *character.items, stance.drawing} - {None, character.inline and INLINE}
    keys = [
        *(f"weapon.{id_}" for id_ in weapons),
        *(f"feat.{id_}" for id_ in (*character.feats, *character.weapon_feats)),
        *(f"tactic.{id_}" for id_ in who.orders.tactics),
        *(mark.key for mark in stance.marks if mark.other or not mark.stat),
    ]
    if missing := sorted(key for key in keys if rules.entry(key) is None):
        message = Message("{name} has what these rules lack: {ids}.", name=who.name, ids=missing)
        raise InputError(message)
    groups = (
        character.attributes,
        character.skills,
        character.hm,
        character.feats,
        character.given,
    )
    if any(abs(n) > _MOST for group in groups for n in group.values()):
        raise InputError(DAMAGED)
    try:
        sheet(rules, who)
    except (LookupError, ValueError, ArithmeticError):
        raise InputError(DAMAGED) from None


def vet(fight: Fight, changed: Iterable[str]) -> None:
    """The state hangs together, as far as `changed` combatants could have upset it."""
    named = all(name == who.name for name, who in fight.combatants.items())
    queued = all(slot.name in fight.combatants for slot in fight.queue)
    if not (named and queued and bool(fight.queue) == (fight.phase == "act")):
        raise InputError(DAMAGED)
    for name in changed:
        if name in fight.combatants:
            vet_combatant(fight.rules, fight[name])


def read_state(data: Any, rules: Ruleset) -> Fight:
    fight = read_part(data, rules)
    vet(fight, fight.combatants)
    return fight


def dump_fight(fight: Fight) -> Json:
    """JSON data that holds the whole state and its rules."""
    return {"version": VERSION, "rules": dump_rules(fight.rules), "state": dump_state(fight)}


def require_version(data: Any) -> None:
    if not isinstance(data, dict) or data.get("version") != VERSION:
        raise InputError(Message("This program reads version {n} of the format.", n=VERSION))


def read_fight(data: Any) -> Fight:
    """The fight that `dump_fight` wrote."""
    require_version(data)
    return read_state(data.get("state"), read_rules(data.get("rules")))


def dump_command(command: Command) -> Json:
    data: Json = _adapter("command").dump_python(command, mode="json", warnings=False)
    return data


def read_command(data: Any) -> Command:
    command: Command = _read("command", data)
    return command


def dump_events(events: Iterable[Event]) -> list[Json]:
    data: list[Json] = _adapter("events").dump_python(tuple(events), mode="json", warnings=False)
    return data


def read_events(data: Any) -> tuple[Event, ...]:
    events: tuple[Event, ...] = _read("events", data)
    return events
