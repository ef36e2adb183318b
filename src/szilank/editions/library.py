"""The editions that ship with the package, and laying differences over them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from szilank.documents import parse_yaml
from szilank.editions.catalogue import Named
from szilank.editions.memo import remembered
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message, one_of
from szilank.names import Index

DEFAULT_EDITION = "classic"
_DATA = Path(__file__).parent / "data"
EDITIONS = tuple(sorted((path.name for path in _DATA.iterdir() if path.is_dir()), reverse=True))


@cache
def adapter() -> TypeAdapter[Ruleset]:
    return TypeAdapter(Ruleset)


def overlay(base: Any, changes: Any) -> Any:
    """Mappings merge key by key; anything else is replaced."""
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    return {**base, **{key: overlay(base.get(key), value) for key, value in changes.items()}}


@cache
def edition_data(edition: str) -> Mapping[str, Any]:
    folder = _DATA / one_of(Message("edition"), edition, EDITIONS)
    data: Mapping[str, Any] = {"edition": folder.name}
    for path in (_DATA / "common.yaml", *sorted(folder.iterdir(), key=str)):
        data = overlay(data, parse_yaml(path.read_text("utf-8"), path.name))
    return data


def build(edition: str, changes: Mapping[str, Any]) -> Ruleset:
    """Raises Pydantic's ValidationError; `formats` turns that into faults with places."""
    data = dict(edition_data(edition))
    battle_rules = data.pop("battle_rules")
    if changes.get("battle") is True:
        data = overlay(data, battle_rules)
    return adapter().validate_python(overlay(data, changes))


@cache
def plain(edition: str = DEFAULT_EDITION) -> Ruleset:
    edition = one_of(Message("edition"), edition, EDITIONS)
    return remembered(edition, lambda: build(edition, {}))


def index_of(entries: Mapping[Any, Named]) -> Index:
    return Index({id_: (e.name.hu, e.name.en, *e.aliases) for id_, e in entries.items()})
