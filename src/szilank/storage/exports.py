"""A fight as one file, with every step, the undone ones, the awaited die and the switches."""

import gzip
import io
import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from szilank.errors import Fault, InputError, Message
from szilank.formats.encounter import Encounter
from szilank.formats.input_file import GZIP, MAX_EXPORT_BYTES, InputFile, decode
from szilank.formats.overrides import Overrides
from szilank.storage import codec, migrations
from szilank.storage.codec import Json
from szilank.storage.fight_meta import FightMeta
from szilank.storage.integrity import DAMAGED
from szilank.storage.steps import PlayedStep, dump_steps, missing_step, read_steps

FORMAT = "szilank-fight"
EXPORT_KEYS = {"format", "version", "title", "meta", "steps", "undone", "count"}


def dump_export(meta: FightMeta, steps: Sequence[PlayedStep]) -> Json:
    records = list(dump_steps(None, steps, 0))
    return {
        "format": FORMAT,
        "version": migrations.VERSION,
        "title": meta.title,
        "meta": codec.dump(FightMeta, meta),
        "count": len(records),
        "steps": records[: meta.position + 1],
        "undone": records[meta.position + 1 :],
    }


def read_export(data: Any) -> tuple[FightMeta, list[PlayedStep]]:
    data = migrations.upgraded("export", data)
    lists = all(isinstance(data.get(key), list) for key in ("steps", "undone"))
    if data.keys() != EXPORT_KEYS or not lists or not isinstance(data["title"], str):
        raise InputError(DAMAGED)
    for part in (data["title"], data["meta"], *data["steps"], *data["undone"]):
        require_showable(part)
    steps = read_steps(data["steps"] + data["undone"])
    meta = replace(codec.read(FightMeta, data["meta"]), title=data["title"])
    if len(steps) != data["count"] or len(data["steps"]) != meta.position + 1:
        raise missing_step(len(steps))
    return meta, steps


def require_showable(data: object) -> None:
    """JSON can hold half a character, or a number too large to print."""
    try:
        json.loads(json.dumps(data, ensure_ascii=False).encode(), parse_int=lambda n: int(n) / 1)
    except migrations.WRONG_SHAPE:
        raise InputError(DAMAGED) from None


def as_json(data: Json) -> bytes:
    """Written in pieces, so that other threads get their turn."""

    def piece(value: object) -> str:
        if isinstance(value, list):
            return f"[{','.join(map(piece, value))}]"
        return json.dumps(value, separators=(",", ":"))

    return f"{{{','.join(f'{piece(key)}:{piece(value)}' for key, value in data.items())}}}".encode()


def packed(data: Json) -> bytes:
    return gzip.compress(as_json(data), 6, mtime=0)


def unpacked(name: str, content: bytes) -> Any:
    try:
        if content.startswith(GZIP):
            with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
                content = file.read(MAX_EXPORT_BYTES + 1)
        if len(content) > MAX_EXPORT_BYTES:
            raise InputError(Fault(export_too_large(), name))
        # The hook is Python code, at which other threads get their turn.
        return json.loads(decode(name, content), object_hook=lambda record: record)
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        message = Message("This export is damaged or cut short.")
        raise InputError(Fault(message, name)) from None


def export_too_large() -> Message:
    return Message("An export may hold {n} MB at most.", n=MAX_EXPORT_BYTES >> 20)


def encounter_in(source: InputFile, overrides: Overrides) -> Encounter:
    """An exported fight where it stands, for whatever takes an encounter."""
    data = unpacked(source.name, source.content)
    try:
        if isinstance(data, dict) and data.get("format") != FORMAT:
            raise InputError(Message("This is not an exported fight. Open it on the first page."))
        meta, steps = read_export(data)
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
