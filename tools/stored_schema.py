"""The shape of all that is stored. `make schema` records it for a new format version."""

import json
import sys
from pathlib import Path
from typing import Any

from szilank.fight.state import Fight
from szilank.storage import codec, database, exports, fights, migrations, steps
from szilank.storage.campaign_export import CAMPAIGN_KEYS
from szilank.storage.campaigns import Change
from szilank.storage.fight_meta import FightMeta, Summary

RECORDED = Path(__file__).parent.parent / "tests" / "storage" / "schemas"
_PROSE = ("title", "description")


def _shape(node: Any, definitions: dict[str, Any]) -> Any:
    """Without what may change freely: docstrings, and the names of the engine's classes."""
    if isinstance(node, list):
        return [_shape(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return " ".join(sorted(definitions[node["$ref"].rpartition("/")[2]]["properties"]))
    return {
        key: _shape(value, definitions)
        for key, value in node.items()
        if key not in ("discriminator", "required") and not (key in _PROSE and type(value) is str)
    }


def current() -> dict[str, Any]:
    """A record is known by its keys."""
    definitions = codec.json_schema(
        tuple[Fight, codec.COMMAND, codec.EVENTS, FightMeta, Summary, Change]
    )["$defs"]
    records = [_shape(each["properties"], definitions) for each in definitions.values()]
    return {
        "sql": " ".join(database.SCHEMA.split()),
        "envelopes": [
            *map(sorted, (fights.FIGHT_KEYS, steps.STEP_KEYS, exports.EXPORT_KEYS, CAMPAIGN_KEYS))
        ],
        "records": sorted(json.dumps(record, sort_keys=True) for record in records),
    }


def recorded_path() -> Path:
    return RECORDED / f"{migrations.VERSION}.json"


if __name__ == "__main__":
    if recorded_path().exists():
        sys.exit(f"Version {migrations.VERSION} is recorded. Raise the version, with a migration.")
    recorded_path().write_text(json.dumps(current(), indent=0) + "\n", "utf-8")
