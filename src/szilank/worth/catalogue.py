"""What can be measured, and the scenes to measure it in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from szilank.documents import parse_yaml
from szilank.editions.catalogue import Named
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Stat
from szilank.names import Name

Keys = Mapping[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Scene:
    id: str
    name: Name
    blue: tuple[Keys, ...]
    red: tuple[Keys, ...] = ()
    general: bool = False
    words: frozenset[str] = field(default_factory=frozenset)
    yardstick: Stat = "attack"
    distance: float = 0
    spare: str | None = None


@cache
def scenes() -> dict[str, Scene]:
    def scene(id_: str, data: dict[str, Any]) -> Scene:
        made: dict[str, Any] = {
            "name": Name(**data["name"]),
            "words": frozenset(data.get("words", ())),
        }
        for side in data.keys() & {"blue", "red"}:
            made[side] = tuple(data[side]) if isinstance(data[side], list) else (data[side],)
        return Scene(id_, **data | made)

    path = Path(__file__).with_name("scenes.yaml")
    return {
        id_: scene(id_, data)
        for id_, data in parse_yaml(path.read_text("utf-8"), path.name).items()
    }


def entries(rules: Ruleset, kind: str) -> Mapping[str, Named]:
    styles = {id_: skill for id_, skill in rules.skills.items() if skill.style}
    special: dict[str, Any] = {"armour": rules.armour.structures, "styles": styles}
    found: Mapping[str, Named] = special[kind] if kind in special else getattr(rules, kind)
    return found
