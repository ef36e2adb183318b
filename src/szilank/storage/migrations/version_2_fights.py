"""A fight of version 2 in version 3: each weapon is a thing of its own, and gaps become places."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from szilank.storage.migrations.additions import table, with_additions

_BARE_HAND = "bare-hand"


def _numbered(kind: str, n: int) -> str:
    return f"{kind}#{n}" if n > 1 else kind


def _with_two_hands(kit: Any) -> Any:
    twins = kit["off_hand"] == kit["weapon"] != _BARE_HAND
    return kit | {"off_hand": _numbered(kit["weapon"], 2)} if twins else kit


def _with_own_weapons(who: Any) -> Any:
    """Version 2 counted the weapons of a kind. The lost ones get the last numbers."""
    character, items = who["character"], dict[str, Any]()
    kit, owned = _with_two_hands(character["kit"]), Counter[str]()
    for kind, item in character["items"].items():
        twins = kind == character["kit"]["off_hand"] != kit["off_hand"]
        owned[kind] = min(9999, max(item.get("count", 1), 1 + twins))
        plain = {key: value for key, value in item.items() if key != "count"}
        items |= {_numbered(kind, n + 1): plain for n in range(owned[kind])}

    def numbered(kinds: list[str]) -> list[str]:
        return [
            _numbered(kind, owned[kind] - kinds[:n].count(kind)) for n, kind in enumerate(kinds)
        ]

    return {
        **who,
        "character": character | {"kit": kit, "items": items},
        "stance": who["stance"] | {"kit": _with_two_hands(who["stance"]["kit"])},
        "lost": numbered(who["lost"]),
        "broken": numbered(who["broken"]),
    }


def _weapons_in(data: Any) -> Any:
    if isinstance(data, list):
        return [_weapons_in(item) for item in data]
    if not isinstance(data, dict):
        return data
    data = {key: _weapons_in(value) for key, value in data.items()}
    return (
        _with_own_weapons(data)
        if {"character", "stance", "lost", "broken"} <= data.keys()
        else data
    )


def converted(data: Any) -> Any:
    """Anything that holds whole records."""
    return with_additions(table("version_2")["records"], _weapons_in(data))


def _on_the_line(state: Any) -> Any:
    """Under gaps, enemies who had passed each other were in reach. They now stand together.

    Everybody else keeps their distance to the nearest enemy.
    """
    everybody, distance = state["combatants"], state["distance"]
    first = state["first_side"] or next((who["side"] for who in everybody.values()), "")
    standing = [
        c for c in everybody.values() if c["health"]["state"] == "fighting" and not c["out"]
    ]
    fronts = [
        [c["advanced"] for c in standing if (c["side"] == first) == ours] for ours in (True, False)
    ]
    if not all(fronts) or (passed := max(fronts[0]) + max(fronts[1]) - distance) <= 0:
        return state
    meeting = max(fronts[1])

    def placed(who: Any) -> Any:
        if who["side"] == first:
            return who | {"advanced": min(who["advanced"], distance - meeting)}
        return who | {"advanced": min(who["advanced"] + passed, meeting)}

    return state | {"combatants": {name: placed(who) for name, who in everybody.items()}}


def states(records: list[Any]) -> Iterator[Any]:
    """The state after each step, in version 3. Of its own keys, only some are kept up to date."""
    state = converted(records[0]["state"])
    gaps = records[0]["rules"]["positions"]["model"] == "gaps"
    old = dict(records[0]["state"]["combatants"])
    for record in records[1:]:
        yield _on_the_line(state) if gaps else state
        changes, everybody = record["changes"], dict(state["combatants"])
        for name, keys in changes["combatants"].items():
            if keys is None:
                del old[name], everybody[name]
            else:
                old[name] = old.get(name, {}) | keys
                everybody[name] = converted(old[name])
        ordered = {name: everybody[name] for name in changes.get("order", everybody)}
        state = state | changes | {"combatants": ordered}
    yield _on_the_line(state) if gaps else state


def steps(records: list[Any], states: list[Any]) -> list[Any]:
    """The steps after the opening."""
    made = []
    for record, before, after in zip(records[1:], states, states[1:], strict=False):
        changed = dict(record["changes"]["combatants"])
        for name, who in after["combatants"].items():
            if who is not (was := before["combatants"].get(name, {})):
                keys = {
                    key: value for key, value in who.items() if key not in was or was[key] != value
                }
                changed |= {name: keys} if keys or name in changed else {}
        changes = record["changes"] | {"combatants": changed}
        made.append(converted(record | {"changes": None}) | {"changes": changes})
    return made
