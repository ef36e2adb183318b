"""The stock opponents of each edition. They are this project's invention, not the rulebook's."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from szilank.documents import parse_yaml
from szilank.editions.catalogue import Named
from szilank.editions.loader import index_of
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message, look_up
from szilank.formats.characters.spec import CombatantSpec
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document
from szilank.names import Language, Name, fold


@dataclass(frozen=True, slots=True, kw_only=True)
class StockOpponent(Named):
    about: Name
    combatant: Mapping[str, Any]

    def written(self, language: Language) -> dict[str, Any]:
        """As an encounter file would have it."""
        return {"name": self.name.in_(language), **_in_language(self.combatant, language)}


def _in_language(data: Any, language: Language) -> Any:
    """A weapon or a spell has a name in each language."""
    if isinstance(data, list):
        return [_in_language(item, language) for item in data]
    if not isinstance(data, dict):
        return data
    return data.get(language) or {key: _in_language(v, language) for key, v in data.items()}


@cache
def opponents(edition: str) -> dict[str, StockOpponent]:
    """From the weakest to the strongest."""
    path = Path(__file__).with_name(f"{edition}.yaml")
    entries = (
        parse_yaml(path.read_text("utf-8"), path.name)
        if edition.isalnum() and path.exists()
        else {}
    )
    return {
        id_: StockOpponent(
            name=Name(**e["name"]), about=Name(**e["about"]), combatant=e["combatant"]
        )
        for id_, e in entries.items()
    }


def find(rules: Ruleset, name: str) -> StockOpponent:
    known = opponents(rules.edition)
    return known[look_up(Message("stock opponent"), name, index_of(known))]


def spec_of(rules: Ruleset, name: str) -> CombatantSpec:
    """It is called in the language that it was asked for in."""
    entry = find(rules, name)
    data = entry.written("hu" if fold(name) == fold(entry.name.hu) else "en")
    return coercion.read(CombatantSpec, data, Document("", data), rules=rules)
