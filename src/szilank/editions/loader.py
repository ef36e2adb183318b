"""The editions that ship with the package, and laying differences over them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from szilank.documents import parse_yaml
from szilank.editions.catalogue import Named
from szilank.editions.disk_cache import cached
from szilank.editions.ruleset import SECTIONS, Ruleset
from szilank.errors import Message, one_of
from szilank.names import Index

DEFAULT_EDITION = "classic"
_DATA = Path(__file__).parent / "data"
EDITIONS = tuple(
    sorted((path.name for path in _DATA.glob("[!._]*") if path.is_dir()), reverse=True)
)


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
    own, overlays = (sorted(folder.glob(f"{under}[!.]*.yaml")) for under in ("", "overlays/"))
    for path in (_DATA / "common.yaml", *own, *overlays):
        data = overlay(data, parse_yaml(path.read_text("utf-8"), path.name))
    return data


def build(edition: str, changes: Mapping[str, Any]) -> Ruleset:
    """Raises Pydantic's ValidationError; `formats` turns that into faults with places."""
    data = dict(edition_data(edition))
    battle_rules = data.pop("battle_rules")
    if changes.get("battle") is True:
        data = overlay(data, battle_rules)
    return adapter().validate_python(_with_defaults(overlay(data, changes), changes))


def _with_defaults(data: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Anything of the wrong shape is left for validation to report."""
    match data:
        case {"weapons": dict(weapons), "roles": {"default_style": style}}:
            data["weapons"] = {id_: overlay({"style": style}, w) for id_, w in weapons.items()}
    match data:
        case {"app": {"departures": dict(departures)} as app}:
            kept = {k: v for k, v in departures.items() if not _replaces_effects(changes, k)}
            data["app"] = {**app, "departures": kept}
    for section in SECTIONS.values():
        match data.get(section), changes.get(section):
            case dict(entries), dict(changed):
                data[section] = entries | {
                    id_: {**entries[id_], "about": None}
                    for id_, keys in changed.items()
                    if _outdates_description(keys)
                }
    return data


def _outdates_description(changes: Any) -> bool:
    """The edition's sentence about an entry may no longer be true once a house rule changes it."""
    changed = changes.keys() if isinstance(changes, Mapping) else set()
    return bool(changed - {"name", "aliases", "note"}) and "about" not in changed


def _replaces_effects(changes: Mapping[str, Any], key: str) -> bool:
    """The app's departures are from the book's effects, so a house rule's own are left alone."""
    family, _, id_ = key.partition(".")
    entries = changes.get(SECTIONS.get(family, ""))
    entry = entries.get(id_) if isinstance(entries, Mapping) else None
    return key in changes or (isinstance(entry, Mapping) and "effects" in entry)


@cache
def plain(edition: str = DEFAULT_EDITION) -> Ruleset:
    edition = one_of(Message("edition"), edition, EDITIONS)
    return cached(edition, lambda: build(edition, {}))


def index_of(entries: Mapping[Any, Named]) -> Index:
    return Index({id_: (e.name.hu, e.name.en, *e.aliases) for id_, e in entries.items()})
