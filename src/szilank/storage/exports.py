"""A fight as one file, with every step, the undone ones, the awaited die and the switches."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from szilank.errors import InputError, Message
from szilank.formats.encounter import Encounter
from szilank.formats.overrides import Overrides
from szilank.formats.reading.input_file import InputFile
from szilank.storage import migrations, packing
from szilank.storage.codec import as_text
from szilank.storage.fights import FIGHT_KEYS
from szilank.storage.integrity import DAMAGED
from szilank.storage.steps import missing_step
from szilank.storage.stored_fight import StoredFight, id_of

EXPORT_KEYS = {"format", "version", "title", "meta", "steps", "undone", "count"}


def as_export(stored: StoredFight, *, with_rules: bool = True) -> str:
    """Without its rules, it names them by their id."""
    meta, rules = (
        json.loads(stored.meta),
        stored.rules if with_rules else f'"{id_of(stored.rules)}"',
    )
    opening = f'{{"version":{migrations.VERSION},"rules":{rules},"state":{stored.steps[0]}}}'
    steps, played = [opening, *stored.steps[1:]], meta["position"] + 1
    head = {"format": packing.FIGHT, "version": migrations.VERSION, "title": meta["title"]}
    return (
        f'{as_text(head)[:-1]},"meta":{stored.meta},"count":{stored.count},'
        f'"steps":[{",".join(steps[:played])}],"undone":[{",".join(steps[played:])}]}}'
    )


def from_export(data: Any, rulesets: Mapping[str, str] = {}) -> StoredFight:
    """Its steps are checked only when it is read."""
    data = migrations.upgraded("export", packing.opened(data))
    require_showable(data)
    try:
        opening, *steps = data["steps"] + data["undone"]
        if data.keys() != EXPORT_KEYS or opening.keys() != FIGHT_KEYS:
            raise InputError(DAMAGED)
        if len(data["steps"]) != data["meta"]["position"] + 1:
            raise missing_step(1 + len(steps))
        rules = opening["rules"]
        return StoredFight(
            as_text(data["meta"] | {"title": data["title"]}),
            rulesets[rules] if isinstance(rules, str) else as_text(rules),
            [*map(as_text, (opening["state"], *steps))],
            data["count"],
        )
    except migrations.WRONG_SHAPE:
        raise InputError(DAMAGED) from None


def require_showable(data: object) -> None:
    """JSON can hold half a character, or a number too large to print."""
    try:
        json.loads(json.dumps(data, ensure_ascii=False).encode(), parse_int=lambda n: int(n) / 1)
    except migrations.WRONG_SHAPE:
        raise InputError(DAMAGED) from None


def encounter_in(source: InputFile, overrides: Overrides) -> Encounter:
    """An exported fight where it stands, for whatever takes an encounter."""
    try:
        data = packing.parsed(packing.inflated(source.content))
        if not isinstance(data, packing.Packed):
            raise InputError(Message("This is not an exported fight. Open it on the first page."))
        meta, steps = from_export(data).read()
        fight = steps[meta.position].fight
        if (
            overrides.rule_files
            or overrides.settings
            or overrides.edition not in (None, fight.rules.edition)
        ):
            raise InputError(Message("An exported fight keeps its own rules and figures."))
    except InputError as error:
        raise InputError(*(replace(fault, file=source.name) for fault in error.faults)) from None
    return Encounter(fight, meta.title)
