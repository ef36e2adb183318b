"""The stock people, who are built by a recipe, and the creatures, which are stat blocks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from szilank.building.recipes import Recipe
from szilank.documents import parse_yaml
from szilank.editions.catalogue import Named
from szilank.editions.loader import index_of, overlay
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message, look_up
from szilank.names import Language, Name, fold


@dataclass(frozen=True, slots=True, kw_only=True)
class StockOpponent(Named):
    """`combatant` has their keys at their usual `level`, and `gear` those from a level on."""

    about: Name
    level: int
    combatant: Mapping[str, Any]
    recipe: Recipe | None = None
    gear: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    hero: bool = False  # offered for a party

    def written(self, language: Language, level: float) -> dict[str, Any]:
        """As an encounter file would have it, before any KP are spent."""
        keys = {"name": self.name.in_(language), **_in_language(self.combatant, language)}
        for gear in (gear for first, gear in self.gear.items() if first <= level):
            keys |= gear
        return keys

    def language_of(self, asked: str) -> Language:
        """It is called in the language that it was asked for in."""
        return "hu" if fold(asked) == fold(self.name.hu) else "en"


def _in_language(data: Any, language: Language) -> Any:
    """A weapon or a spell has a name in each language."""
    if isinstance(data, list):
        return [_in_language(item, language) for item in data]
    if not isinstance(data, dict):
        return data
    return data.get(language) or {key: _in_language(v, language) for key, v in data.items()}


@cache
def _read(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name(f"{name}.yaml")
    return dict(parse_yaml(path.read_text("utf-8"), path.name))


def _entry(data: dict[str, Any]) -> StockOpponent:
    made: dict[str, Any] = {"name": Name(**data["name"]), "about": Name(**data["about"])}
    if recipe := data.get("recipe"):
        lists = {key: tuple(recipe[key]) for key in ("feats", "grows")}
        made["recipe"] = Recipe(**recipe | lists)
    return StockOpponent(**data | made)


@cache
def opponents(edition: str) -> dict[str, StockOpponent]:
    """By their usual level. An edition's file has its creatures, and what it changes in people."""
    entries = {id_: _entry(data) for id_, data in overlay(_read("people"), _read(edition)).items()}
    return dict(sorted(entries.items(), key=lambda each: each[1].level))


def find(rules: Ruleset, name: str) -> StockOpponent:
    known = opponents(rules.edition)
    return known[look_up(Message("stock opponent"), name, index_of(known))]
