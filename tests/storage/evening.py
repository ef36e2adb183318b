"""An evening that release 1 stored, and what release 1 itself said about every step of it."""

import gzip
import json
from functools import cache

from support import DATA

FOLDER = DATA / "released" / "1" / "evening"


def content(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


@cache
def recorded(name="states"):
    return json.loads(content(f"{name}.json"))


def data_folder(folder):
    folder.mkdir(exist_ok=True)
    (folder / "table.sqlite3").write_bytes(content("table.sqlite3"))
    return folder


def as_then(now, then):
    """`now` without the keys that later versions have added, and with those they dropped."""
    if isinstance(now, dict) and isinstance(then, dict) and then:
        if "poison" in then and then.get("count") == 1:  # each weapon is now listed by itself
            now = now | {"count": 1}
        if "holds" in then:
            now = now | {"model": "line"}
        return {key: as_then(now.get(key, "missing"), then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now
