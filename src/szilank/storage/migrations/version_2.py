"""From version 2 to version 3, where a campaign owns its characters and rules are stored once."""

import hashlib
import json
import sqlite3
from collections.abc import Container
from contextlib import suppress
from functools import lru_cache
from typing import Any

from szilank.storage.migrations import version_2_fights as fights
from szilank.storage.migrations.additions import UNREADABLE, as_text, table
from szilank.storage.migrations.version_2_fights import converted

_NO_FIGHTS = dict.fromkeys(("left", "entered", "binned", "restored"))
_NO_REST: Any = {"act": "rest", "name": "", "before": [], "after": [], **_NO_FIGHTS}


def combatant(data: Any) -> Any:
    with suppress(*UNREADABLE):  # the reader says what is wrong with it
        return converted(data)
    return data


@lru_cache(maxsize=8)
def _rules(text: str) -> Any:
    return converted(json.loads(text))


def fight(data: Any) -> Any:
    return data | {
        "version": 3,
        "rules": _rules(as_text(data["rules"])),
        "state": next(fights.states([data])),
    }


def _meta(meta: Any, states: list[Any], members: Container[str] = ()) -> Any:
    """Version 2 took each side with a player's character for the party."""
    everybody = states[min(meta["position"], len(states) - 1)]["combatants"].values()
    sides = [who["side"] for who in everybody if not who["character"]["npc"]]
    sides = sides or [who["side"] for who in everybody if who["id"] in members][:1]
    return converted(meta) | {"party_sides": list(dict.fromkeys(sides))}


def export(data: Any) -> Any:
    records, played = data["steps"] + data["undone"], len(data["steps"])
    states = list(fights.states(records))
    steps = [fight(records[0]), *fights.steps(records, states)]
    meta = _meta(data["meta"], states)
    return data | {"version": 3, "meta": meta, "steps": steps[:played], "undone": steps[played:]}


def _between_fights(who: Any, rules: Any) -> Any:
    def lasts(mark: Any) -> bool:
        family, _, id_ = mark["key"].partition(".")
        entries = {"status": rules["statuses"], "situation": rules["situations"]}.get(family, {})
        rides = (
            mark["key"] == f"situation.{rules['roles']['mounted']}" and who["character"]["mounted"]
        )
        return bool(rides or (entries.get(id_, {}).get("lasting") and not mark["rounds"]))

    marks = [m | {"other": None, "turn_of": None} for m in who["stance"]["marks"] if lasts(m)]
    stance = {**who["stance"], **table("version_2")["stance_between_fights"], "marks": marks}
    stance["kit"] = who["character"]["kit"]
    return {**who, **table("version_2")["between_fights"], "stance": stance}


def _members_in(records: list[Any], members: dict[str, Any]) -> dict[str, Any]:
    """Version 2 kept edits and new heroes in the current fight alone, until it was left."""
    found: dict[str, Any] = {}
    for state in fights.states(records):
        present = [
            each
            for who in state["combatants"].values()
            for each in (who["id"] not in members and who["members"]) or [who]
        ]
        found |= {who["id"]: who for who in present if who["id"] in members}
    ours = {who["side"] for id_, who in found.items() if members[id_]["role"] == "party"}
    names = {
        who["character"]["name"]
        for who in (*found.values(), *(m["combatant"] for m in members.values()))
    }
    roles = {id_: members[id_]["role"] for id_ in found}
    for who in present:
        if who["id"] and not who["character"]["npc"] and who["character"]["name"] not in names:
            found[who["id"]] = who
            roles[who["id"]] = "opponent" if ours and who["side"] not in ours else "party"
    rules = records[0]["rules"]
    return {
        id_: {"role": roles[id_], "combatant": _between_fights(who, rules)}
        for id_, who in found.items()
    }


def _ids_in(records: list[Any]) -> set[str]:
    lists = (records[0]["state"], *(record["changes"] for record in records[1:]))
    return {
        who["id"] for each in lists for who in each["combatants"].values() if who and "id" in who
    }


def campaign(data: Any) -> Any:
    """Its fights have versions of their own, and are brought up to date one at a time."""
    parts, played, current = converted(data["parts"]), data["fights"], data["current"]
    members = {part["combatant"]["id"]: part for kind, part in parts if kind == "character"}
    if current is not None:
        members |= _members_in(played[current]["steps"], members)
    parts = [part for part in parts if part[0] != "character"]
    parts += (["character", member] for member in members.values())
    rests = [
        _NO_REST if n == current or _ids_in(played[n]["steps"]) & members.keys() else None
        for n in range(len(played))
    ]
    return data | {"version": 3, "parts": parts, "rests": rests, "rulesets": {}, "damaged": []}


def _records(db: sqlite3.Connection, fight: int) -> list[Any]:
    """As far as they can be read."""
    records = list[Any]()
    with suppress(*UNREADABLE):
        for n, text in db.execute(
            "SELECT n, step FROM steps WHERE fight=? ORDER BY n", (fight,)
        ).fetchall():
            if n != len(records):
                break
            records.append(json.loads(text))
    return records


def _stored_campaign(db: sqlite3.Connection, id_: int, current: int | None) -> set[str]:
    """Returns the ids of its characters."""
    parts, members = dict[str, Any](), dict[str, Any]()
    for key, kind, text in db.execute(
        "SELECT id, kind, record FROM parts WHERE campaign=?", (id_,)
    ).fetchall():
        with suppress(*UNREADABLE):
            parts[key] = converted(json.loads(text))
            members |= {key: parts[key]} if kind == "character" else {}
    with suppress(*UNREADABLE):
        _stored_changes(db, id_, parts)
    with suppress(*UNREADABLE):
        (meta,) = db.execute("SELECT meta FROM fights WHERE id=?", (current,)).fetchone()
        members |= _members_in(
            _records(db, current or 0)[: json.loads(meta)["position"] + 1], members
        )
    updated = [(as_text(part), id_, key) for key, part in parts.items()]
    db.executemany("UPDATE parts SET record=? WHERE campaign=? AND id=?", updated)
    rows = [(id_, key, as_text(member)) for key, member in members.items()]
    db.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?, 'character', ?)", rows)
    return set(members)


def _stored_changes(db: sqlite3.Connection, campaign: int, parts: dict[str, Any]) -> None:
    """Version 2 noted only what a change replaced, so this goes back from the present."""
    query = "SELECT n, label, parts FROM undo WHERE campaign=? ORDER BY n DESC"
    for n, name, text in db.execute(query, (campaign,)).fetchall():
        old = {key: part and converted(part[1]) for key, part in json.loads(text).items()}
        before, after = [*filter(None, old.values())], [*filter(None, map(parts.get, old))]
        act = (
            "add" if len(after) > len(before) else "delete" if len(after) < len(before) else "edit"
        )
        change = {"act": act, "name": name, "before": before, "after": after, **_NO_FIGHTS}
        db.execute("INSERT INTO changes VALUES (?, ?, 0, ?)", (n, campaign, as_text(change)))
        parts = parts | old


def _stored_fight(db: sqlite3.Connection, id_: int, meta: str, members: set[str]) -> None:
    records = _records(db, id_)
    states = list(fights.states(records))
    rules = as_text(_rules(as_text(records[0]["rules"])))
    key = hashlib.sha256(rules.encode()).hexdigest()[:16]
    db.execute("INSERT OR IGNORE INTO rulesets VALUES (?, ?)", (key, rules))
    rest = as_text(_NO_REST) if members & _ids_in(records) else None
    db.execute("UPDATE fights SET rules=?, rest=? WHERE id=?", (key, rest, id_))
    rows = [
        (as_text(step), id_, n)
        for n, step in enumerate([states[0], *fights.steps(records, states)])
    ]
    db.executemany("UPDATE steps SET step=? WHERE fight=? AND n=?", rows)
    db.execute(
        "UPDATE fights SET meta=? WHERE id=?",
        (as_text(_meta(json.loads(meta), states, members)), id_),
    )


def database(db: sqlite3.Connection) -> None:
    """What cannot be read stays as it is, and counts as damaged."""
    for statement in table("version_2")["sql"].split(";"):
        db.execute(statement)
    campaigns = db.execute("SELECT id, current_fight FROM campaigns").fetchall()
    members = {id_: _stored_campaign(db, id_, current) for id_, current in campaigns}
    for id_, meta, of in db.execute("SELECT id, meta, campaign FROM fights").fetchall():
        with suppress(*UNREADABLE):
            _stored_fight(db, id_, meta, members.get(of, set()))
    query = "UPDATE fights SET rest=? WHERE id IN (SELECT current_fight FROM campaigns)"
    db.execute(query, (as_text(_NO_REST),))
    db.execute("DROP TABLE undo")
