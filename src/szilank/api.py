"""The public functions that load files, and the names that `szilank` hands out."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Unpack

from szilank.characters import sheet as sheets
from szilank.characters.sheet import Sheet
from szilank.dice import Dice, Die, DieNeeded, SeededDice, TypedDice, distribution
from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, InputError, SzilankError
from szilank.fight.commands import Command, Edit
from szilank.fight.engine import apply, legal_commands, why_not
from szilank.fight.events import Event
from szilank.fight.state import Combatant, Fight
from szilank.formats import encounter
from szilank.formats.characters import edits
from szilank.formats.encounter import Encounter
from szilank.formats.hit import Hit, HitFigures, read_hit
from szilank.formats.overrides import Overrides
from szilank.formats.reading.input_file import InputFile
from szilank.names import Language
from szilank.odds.acts import blow_odds
from szilank.odds.blow import BlowOdds
from szilank.orders.play import Policy, play
from szilank.orders.standing import StandingOrders
from szilank.rules.value import Value
from szilank.storage import reading
from szilank.storage.fights import dump_fight, read_fight
from szilank.text.log import Narrator
from szilank.text.translator import Translator

__all__ = [
    "BlowOdds", "Combatant", "Command", "Dice", "Die", "DieNeeded", "Encounter", "Event", "Fight",
    "Hit", "IllegalCommand", "InputError", "Policy", "Ruleset", "SeededDice", "Sheet",
    "StandingOrders", "SzilankError", "TypedDice", "Value", "apply", "blow_odds", "distribution",
    "dump_fight", "edit", "example", "hit", "legal_commands", "load_characters", "load_encounter",
    "load_rules", "narrate", "play", "read_fight", "sheet", "why_not",
]  # fmt: skip

Input = str | Path | Mapping[str, Any]
Settings = Mapping[str, Any] | None


def _source(given: Input) -> InputFile:
    if isinstance(given, Mapping):
        return InputFile("data.json", json.dumps(given).encode(), Path())
    return encounter.source_of(given)


def _changes(edition: str | None, rules: Input | None, settings: Settings) -> Overrides:
    return Overrides(edition, [] if rules is None else [_source(rules)], settings or {})


def load_rules(
    edition: str | None = None, *, rules: Input | None = None, settings: Settings = None
) -> Ruleset:
    """An edition, under a house-rule file and settings such as `{"initiative.roll": "once"}`."""
    return _changes(edition, rules, settings).rules_alone()


def load_encounter(
    source: Input,
    *,
    edition: str | None = None,
    rules: Input | None = None,
    settings: Settings = None,
) -> Encounter:
    """An encounter file, or the same as a mapping. A setting may also be `{"Örs.attack": 70}`."""
    return reading.read_encounter(_source(source), _changes(edition, rules, settings))


def load_characters(
    source: Input,
    *,
    edition: str | None = None,
    rules: Input | None = None,
    settings: Settings = None,
) -> Encounter:
    """A character file, a roster, or the official app's save, backup or link, as one side."""
    return reading.read_characters(_source(source), _changes(edition, rules, settings))


def example(name: str = encounter.DEFAULT_EXAMPLE, *, settings: Settings = None) -> Encounter:
    """An encounter that ships with the package."""
    return encounter.read_encounter(encounter.example_source(name), _changes(None, None, settings))


def hit(rules: Ruleset, **figures: Unpack[HitFigures]) -> Hit:
    """One hit from the figures that `szilank damage` takes, such as `weapon` and `sfe`."""
    return read_hit(rules, dict(figures))


def edit(fight: Fight, name: str, changes: Mapping[str, Any]) -> Edit:
    """The command that changes a combatant. `changes` takes an encounter file's keys and `side`."""
    return Edit(name, edits.with_changes(fight.rules, fight[name], changes).combatant)


def sheet(fight: Fight, name: str) -> Sheet:
    """A combatant's figures as they stand, each with its modifiers."""
    return sheets.sheet(fight.rules, fight[name])


def narrate(fight: Fight, happened: Iterable[Event], language: Language = "en") -> list[str]:
    """Events as sentences, each with its arithmetic."""
    lines = Narrator(Translator(language, fight.rules)).lines(happened)
    return [f"{line.text} [{line.detail}]" if line.detail else line.text for line in lines]
