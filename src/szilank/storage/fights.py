"""A whole fight as a record: its rules, and its state."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from szilank.editions.consistency import find_faults
from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError
from szilank.fight.state import Fight
from szilank.formats.reading.input_file import Document
from szilank.storage import codec, migrations
from szilank.storage.codec import Json
from szilank.storage.integrity import DAMAGED, check_state

FIGHT_KEYS = {"version", "rules", "state"}


@lru_cache(maxsize=16)
def rules_as_text(rules: Ruleset) -> str:
    return codec.as_text(codec.dump(Ruleset, rules))


@lru_cache(maxsize=16)
def read_rules(text: str) -> Ruleset:
    """Fights under the same rules share them in memory too."""
    data = json.loads(text)
    rules: Ruleset = codec.read(Ruleset, data)
    if faults := [Document("", data).fault(path, message) for path, message in find_faults(rules)]:
        raise InputError(*faults)
    return rules


def dump_state(fight: Fight, *, combatants: Iterable[str] | None = None) -> Json:
    """Without the rules, and with only the named `combatants` if any are given."""
    include: Json = {name: True for name in codec.keys_of(Fight).values() if name != "rules"}
    if combatants is not None:
        include["combatants"] = dict.fromkeys(combatants, True)
    data: Json = codec.dump(Fight, fight, include)
    return data


def read_state(data: Any, rules: Ruleset) -> Fight:
    fight: Fight = codec.read(Fight, {**data, "rules": rules} if isinstance(data, dict) else data)
    check_state(fight, fight.combatants)
    return fight


def dump_fight(fight: Fight) -> dict[str, Any]:
    """JSON data that holds the whole state and its rules."""
    rules = codec.dump(Ruleset, fight.rules)
    return {"version": migrations.VERSION, "rules": rules, "state": dump_state(fight)}


def read_fight(data: Any) -> Fight:
    """The fight that `dump_fight` wrote, in this release or in an earlier one."""
    data = migrations.upgraded("fight", data)
    if data.keys() != FIGHT_KEYS:
        raise InputError(DAMAGED)
    return read_state(data["state"], read_rules(codec.as_text(data["rules"])))
