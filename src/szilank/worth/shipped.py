"""The figures that ship with the product. `make study` writes them."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import asdict, fields
from functools import cache
from pathlib import Path
from typing import Any

from szilank.editions import loader
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.names import Name
from szilank.worth.results import Worth

LEVELS = 3, 8, 15


def _path(edition: str, level: int) -> Path:
    return Path(__file__).with_name("tables") / f"{edition}-{level}.json"


def fingerprint(edition: str) -> str:
    """Of an edition's data, without the words that only describe it."""

    def figures(data: Any) -> Any:
        if not isinstance(data, dict):
            return [*map(figures, data)] if isinstance(data, list) else data
        return {
            str(k): figures(v)
            for k, v in data.items()
            if k not in ("name", "about", "note", "aliases")
        }

    text = json.dumps(figures(dict(loader.edition_data(edition))), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def shipped(rules: Ruleset, level: int) -> list[Worth]:
    """None are shown for other rules than those that they were measured under."""
    return _read(rules.edition, level) if rules is loader.plain(rules.edition) else []


@cache
def _read(edition: str, level: int) -> list[Worth]:
    path = _path(edition, level)
    data: dict[str, Any] = json.loads(path.read_text("utf-8")) if path.exists() else {}
    if data.get("rules") != fingerprint(edition):
        return []
    rows = []
    for values in data["rows"]:
        row: dict[str, Any] = dict(zip(data["columns"], values, strict=True))
        row |= {key: row[key] and tuple(row[key]) for key in ("interval", "kp_interval")}
        row["given"] = tuple(row["given"])
        row["reason"] = row["reason"] and Message("{what}", what=Name(**row["reason"]))
        rows.append(Worth(**row))
    return rows


def _short(value: object) -> object:
    if isinstance(value, tuple):
        return [*map(_short, value)]
    return round(value, 4) if isinstance(value, float) else value


def write(
    edition: str, level: int, seed: int, rows: list[Worth], say: Callable[[Message], Name]
) -> None:
    """One row a line, so that a change can be read. `say` puts a reason into both languages."""
    columns, lines = [each.name for each in fields(Worth)], []
    for row in rows:
        data = asdict(row) | {"reason": row.reason and asdict(say(row.reason))}
        lines.append(json.dumps([_short(data[key]) for key in columns], ensure_ascii=False))
    head = json.dumps({"rules": fingerprint(edition), "seed": seed, "columns": columns})
    text = head.removesuffix("}") + ', "rows": [\n' + ",\n".join(lines) + "\n]}\n"
    _path(edition, level).write_text(text, "utf-8", newline="\n")
