"""Bringing combatants into a fight that is being played: from files, typed in, or kept ones."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError
from szilank.fight.between_fights import out_of_fight
from szilank.fight.state import Combatant, Fight
from szilank.formats.encounter import read_characters
from szilank.formats.overrides import Overrides
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import InputFile
from szilank.storage import exports


def new_id() -> str:
    return secrets.token_hex(8)


def party_side_of(fight: Fight) -> tuple[str, ...]:
    """Of an encounter's sides, the first that has a player's character, or else the first."""
    return tuple([who.side for who in fight if not who.character.npc] or fight.sides)[:1]


def played_by(who: Combatant, *, npc: bool) -> Combatant:
    return replace(who, character=replace(who.character, npc=npc))


def read_files(
    rules: Ruleset, sources: Iterable[InputFile], *, npc: bool
) -> tuple[list[Combatant], list[Fault]]:
    """Everybody in the files with a new id, and the notices. All faults are reported together."""
    found, notices, faults = list[Combatant](), list[Fault](), list[Fault]()
    for source in sources:
        try:
            if source.is_export:
                fight = exports.encounter_in(source, Overrides(rules.edition)).fight
                kept = (out_of_fight(fight.rules, who) for who in fight if who.state != "dead")
                found += (played_by(who, npc=npc) for who in kept)
            else:
                encounter = read_characters(source, Overrides(), rules, npc)
                found += encounter.fight
                notices += encounter.notices
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return [replace(who, id=new_id()) for who in found], notices


def copies(who: Combatant, count: int) -> list[Combatant]:
    """Each is somebody new, so that what happens to them leaves the original alone."""
    names = [who.name] if count == 1 else [f"{who.name} {n + 1}" for n in range(count)]
    return [replace(who.named(name), id=new_id()) for name in names]


def on_side(combatants: Iterable[Combatant], side: str, *, hidden: bool = False) -> list[Combatant]:
    side = coercion.text(side)[:100] or "?"
    return [replace(who, side=side, hidden=hidden or who.hidden) for who in combatants]
