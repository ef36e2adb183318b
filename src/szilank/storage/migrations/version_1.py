"""From version 1 to version 2, which writes every key and numbers its steps."""

import json
import sqlite3
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from szilank.documents import parse_yaml

_ROLES = {
    "bare_hand": "bare-hand",
    "default_style": "sword",
    "mastery": "weapon-mastery",
    "quick_initiative": "quick-initiative",
    "two_weapon_fighting": "two-weapon-fighting",
    "pain_tolerance": "pain_tolerance",
    "medicine": "medicine",
    "quick_draw": "quick-draw",
    "guarding": "guarding",
    "lost_attack": "attack-lost",
    "undead": "undead",
    "power_attack": "power-attack",
    "charge": "charge",
    "damage_type_rule": "damage-type",
    "cuirass": "cuirass",
    "guards": ["forearms", "shins"],
    "default_metal": "steel",
    "default_workmanship": "average",
}
_APP = {
    "special_feats": {
        "apró_méretű_lény": "tiny-creature",
        "tartós_sérülés_fok": "lasting-injury",
        "vakság": "blind",
        "süketség": "deaf",
    },
    "helmet": "helmet",
    "limbs": ["upper-arms", "forearms", "thighs", "shins"],
    "default_fit": "good",
    "shield_feat": "shield-use",
    "acrobatic": "acrobatic",
    "leftover_encumbrance": "leftover-encumbrance",
    "leftover_damage": "leftover-damage",
    "departures": {},  # version 1 has them among its effects, under `as_app`
}
# The keys that version 2 adds, with what they must be for a fight to stay as it was.
_ADDED: dict[str, dict[str, Any]] = {
    "Ruleset": {"roles": _ROLES},
    "command.check": {"related": None, "feat_rank": None, "easier": 0},
}


@cache
def _shapes() -> dict[str, Any]:
    path = Path(__file__).with_suffix(".yaml")
    return dict(parse_yaml(path.read_text("utf-8"), path.name))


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
    shape = _shapes().get(record, {})
    data = {**shape.get("defaults", {}), **_ADDED.get(record, {}), **data}
    parts = shape.get("parts", {})
    return {key: _filled(parts[key], item) if key in parts else item for key, item in data.items()}


def combatant(data: Any) -> Any:
    return _filled("Combatant", data)


def fight(data: Any) -> Any:
    rules = _filled("Ruleset", data["rules"])
    rules["app"] = _APP if rules["official_app"] else None
    return {"version": 2, "rules": rules, "state": _filled("Fight", data["state"])}


def _steps(records: list[Any]) -> list[Any]:
    steps = [fight(records[0])]
    present = set(steps[0]["state"]["combatants"])
    for n, record in enumerate(records[1:], 1):
        changed = {}
        for name, keys in record["changes"]["combatants"].items():
            whole = combatant(keys)
            # Of one who was there already, a step holds only the keys that it changed.
            partial = keys is not None and name in present
            changed[name] = {key: whole[key] for key in keys} if partial else whole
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


def _text(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def database(db: sqlite3.Connection) -> None:
    """A fight that cannot be read stays as it is. Its count of 0 steps marks it as damaged."""
    db.execute("ALTER TABLE fights RENAME COLUMN head TO meta")
    db.execute("ALTER TABLE fights ADD COLUMN steps INTEGER NOT NULL DEFAULT 0")
    unreadable = suppress(LookupError, TypeError, ValueError, AttributeError)
    for id_, meta, summary in db.execute("SELECT id, meta, summary FROM fights").fetchall():
        with unreadable:
            summary = _text(json.loads(summary) | {"damaged": False})
            db.execute("UPDATE fights SET summary=? WHERE id=?", (summary, id_))
        with unreadable:
            rows = db.execute("SELECT n, step FROM steps WHERE fight=? ORDER BY n", (id_,))
            numbers, texts = zip(*rows.fetchall(), strict=True)
            steps = map(_text, _steps([json.loads(text) for text in texts]))
            row = _text(_filled("Head", json.loads(meta))), numbers[-1] + 1, id_
            db.executemany(
                "UPDATE steps SET step=? WHERE fight=? AND n=?",
                [(step, id_, n) for n, step in zip(numbers, steps, strict=True)],
            )
            db.execute("UPDATE fights SET meta=?, steps=? WHERE id=?", row)
    for id_, text in db.execute("SELECT id, combatant FROM library").fetchall():
        with unreadable:
            text = _text(combatant(json.loads(text)))
            db.execute("UPDATE library SET combatant=? WHERE id=?", (text, id_))
