"""A fight before its first roll, as an encounter file that reads back the same."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from szilank.fight.state import Fight, Orders, stem
from szilank.formats.characters.describe import Json, as_yaml, entries_of, orders_as_keys
from szilank.formats.encounter import Encounter


def _counted(entries: Iterable[Json]) -> Iterator[Json]:
    """`Ork 1` and `Ork 2` as two of `Ork`, where nothing else tells them apart."""
    entries = list(entries)
    for name, same in groupby(entries, key=lambda entry: stem(entry["name"])):
        run = list(same)
        copies = [run[0] | {"name": f"{name} {n}"} for n in range(1, len(run) + 1)]
        is_all = sum(stem(entry["name"]) == name for entry in entries) == len(run) > 1
        yield from [run[0] | {"name": name, "count": len(run)}] if is_all and run == copies else run


def encounter_file(fight: Fight, title: str, house_rules: Sequence[Any]) -> str:
    rules, goal = fight.rules, asdict(fight.goal) if fight.goal else {}
    head = {
        "distance": fight.distance,
        "crowd": fight.crowd,
        "goal": {key: value for key, value in goal.items() if value and key != "side"},
        "rules": list(house_rules),
    }
    sides = {
        side: [*_counted(e for who in fight if who.side == side for e in entries_of(rules, who))]
        for side in fight.sides
    }
    stated = {key: value for key, value in head.items() if value}
    return as_yaml(
        {"version": 1, "edition": rules.edition, "title": title, **stated, "sides": sides}
    )


def orders_by_file(encounter: Encounter, fight: Fight, orders: Mapping[str, Orders]) -> Json:
    """By the names that the file gives. A formation's orders go to each of its members."""
    return {
        encounter.written_as.get(each.name, each.name): orders_as_keys(new, fight[name].orders)
        for name, new in orders.items()
        for each in fight[name].members or (fight[name],)
    }
