"""From version 1 to version 2, which writes every key, numbers its steps and has campaigns."""

import json
import sqlite3
from contextlib import suppress
from functools import cache, partial
from typing import Any

from szilank.storage.migrations.additions import UNREADABLE, as_text, table


def _additions() -> Any:
    return table("version_1_additions")


def _filled(record: str, data: Any) -> Any:
    """With every key. What has the wrong shape stays, for the reader to refuse."""
    if isinstance(data, list):
        return [_filled(record, item) for item in data]
    if not isinstance(data, dict):
        return data
    if record.endswith("{}"):
        return {key: _filled(record[:-2], item) for key, item in data.items()}
    if record in ("command", "event"):
        record = f"{record}.{data.get(record)}"
    shape = table("version_1").get(record, {})
    data = {**shape.get("defaults", {}), **_additions()["keys"].get(record, {}), **data}
    if record == "Combatant" and isinstance(data.get("character"), dict):
        data.setdefault("id", data["character"].get("name"))
    if record == "Combatant" and isinstance(data.get("stance"), dict):
        keys = (mark["key"] for mark in data["stance"].get("marks", ()))
        data["exit"] = "fled" if "status.withdrawn" in keys else None
    parts = shape.get("parts", {})
    return {key: _filled(parts[key], item) if key in parts else item for key, item in data.items()}


def combatant(data: Any) -> Any:
    return _filled("Combatant", data)


def fight(data: Any) -> Any:
    rules = _filled("Ruleset", data["rules"])
    rules["initiative"]["style_table"] = [level // 2 for level in range(100)]
    rules["statuses"].setdefault(
        "surrendered", _filled("Circumstance", _additions()["surrendered"])
    )
    for id_, situation in rules["situations"].items():
        situation["mutual"] = id_ in _additions()["mutual"]
    rules["app"] = _additions()["app"] if rules["official_app"] else None
    for id_, status in rules["statuses"].items():
        status["lasting"] = id_ in _additions()["lasting"]
    return {"version": 2, "rules": rules, "state": _filled("Fight", data["state"])}


def _steps(records: list[Any]) -> list[Any]:
    steps = [fight(records[0])]
    present = set(steps[0]["state"]["combatants"])
    for n, record in enumerate(records[1:], 1):
        changed = {}
        for name, keys in record["changes"]["combatants"].items():
            whole = combatant(keys)
            # Of one who was there already, a step holds only the keys that it changed.
            in_part = keys is not None and name in present
            if in_part:
                whole = {key: whole[key] for key in (*keys, *["exit"] * ("stance" in keys))}
            changed[name] = whole
            (present.discard if keys is None else present.add)(name)
        parts = {
            "n": n,
            "command": _filled("command", record["command"]),
            "events": _filled("event", record["events"]),
            "changes": record["changes"] | {"combatants": changed},
        }
        steps.append(record | parts)
    return steps


def export(data: Any) -> Any:
    steps = _steps(data["steps"])
    meta = _filled("Head", {"title": str(data.get("title", "")), "position": len(steps) - 1})
    whole = {"format": "szilank-fight", "version": 2, "title": meta["title"], "meta": meta}
    return whole | {"steps": steps, "undone": [], "count": len(steps)}


def database(db: sqlite3.Connection) -> None:
    """A fight that cannot be read stays as it is. Its count of 0 steps marks it as damaged."""
    for statement in _additions()["sql"].split(";"):
        db.execute(statement)
    campaign_of = cache(partial(_new_campaign, db))
    unreadable = suppress(*UNREADABLE)
    for id_, meta, text in db.execute("SELECT id, meta, summary FROM fights").fetchall():
        with unreadable:
            campaign = campaign_of((summary := json.loads(text))["edition"])
            text = as_text(summary | {"damaged": False, "campaign": campaign})
            db.execute("UPDATE fights SET summary=?, campaign=? WHERE id=?", (text, campaign, id_))
        with unreadable:
            rows = db.execute("SELECT n, step FROM steps WHERE fight=? ORDER BY n", (id_,))
            numbers, texts = zip(*rows.fetchall(), strict=True)
            steps = map(as_text, _steps([json.loads(text) for text in texts]))
            row = as_text(_filled("Head", json.loads(meta))), numbers[-1] + 1, id_
            db.executemany(
                "UPDATE steps SET step=? WHERE fight=? AND n=?",
                [(step, id_, n) for n, step in zip(numbers, steps, strict=True)],
            )
            db.execute("UPDATE fights SET meta=?, steps=? WHERE id=?", row)
    for id_, edition, text in db.execute("SELECT id, edition, combatant FROM library").fetchall():
        with unreadable:
            who = combatant(json.loads(text)) | {"id": f"library-{id_}"}
            text = as_text(
                {"role": "opponent" if who["character"]["npc"] else "party", "combatant": who}
            )
        row_ = campaign_of(edition), f"library-{id_}", text
        db.execute("INSERT INTO parts VALUES (?, ?, 'character', ?)", row_)
    db.execute("DROP TABLE library")


def _new_campaign(db: sqlite3.Connection, edition: str) -> int | None:
    """The fights and the library of one edition become a campaign."""
    id_ = db.execute("INSERT INTO campaigns (changed) VALUES ('')").lastrowid
    meta = {"name": f"Szilánk ({edition})", "edition": edition, "options": {}, "house_rules": []}
    db.execute("INSERT INTO parts VALUES (?, 'campaign', 'campaign', ?)", (id_, as_text(meta)))
    return id_
