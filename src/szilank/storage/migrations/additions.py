"""The part of a migration that only adds or drops keys, from a table of them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from szilank.documents import parse_yaml

UNREADABLE = (LookupError, TypeError, ValueError, AttributeError)


@cache
def table(name: str) -> Any:
    path = Path(__file__).with_name(f"{name}.yaml")
    return parse_yaml(path.read_text("utf-8"), path.name)


def with_additions(records: list[Any], data: Any) -> Any:
    """Anywhere in `data`, a record is known by a few of its keys. The first that fits holds."""
    if isinstance(data, list):
        return [with_additions(records, item) for item in data]
    if not isinstance(data, dict):
        return data
    data = {key: with_additions(records, value) for key, value in data.items()}
    for record in records:
        known = all(key in data for key in record["known_by"]) and record.get("unless") not in data
        if known and all(data[key] == value for key, value in record.get("where", {}).items()):
            added = {key: value for key, value in record.get("add", {}).items() if key not in data}
            return {k: v for k, v in data.items() if k not in record.get("drop", ())} | added
    return data


def as_text(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))
