"""A campaign as one file: its parts, its fights, and who shares a seat. It holds no tokens."""

import gzip
import io
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from typing import Any

from szilank.errors import InputError, Message
from szilank.formats.reading.input_file import MAX_EXPORT_BYTES
from szilank.storage import codec, exports, migrations, packing
from szilank.storage.campaign_store import dump_part, read_part
from szilank.storage.campaigns import CampaignMeta, CampaignPart, Change, Member, PreparedEncounter
from szilank.storage.codec import as_text
from szilank.storage.fight_meta import Summary
from szilank.storage.packing import Packed
from szilank.storage.stored_fight import StoredFight, id_of

FORMAT = "szilank-campaign"
CAMPAIGN_KEYS = {
    *("format", "version", "parts", "seats", "damaged"),
    *("fights", "rulesets", "dates", "rests", "current"),
}
DAMAGED = Message("This exported campaign is damaged.")


class CampaignWriter:
    """Compresses the fights one by one, as they are added."""

    def __init__(self) -> None:
        self._content = io.BytesIO()
        self._file = gzip.GzipFile(fileobj=self._content, mode="wb", compresslevel=6, mtime=0)
        self._rulesets: dict[str, str] = {}
        self._dates: list[str] = []
        self._rests: list[Any] = []
        self._current: int | None = None
        self._write(f'{{"format":"{FORMAT}","version":{migrations.VERSION},"fights":[')

    def _write(self, text: str) -> None:
        self._file.write(text.encode())
        if self._file.tell() > MAX_EXPORT_BYTES:
            message = Message("This campaign is too large to export. Copy the table's data folder.")
            raise InputError(message)

    def add(self, fight: StoredFight, date: datetime, rest: Change | None, current: bool) -> None:
        self._write("," * bool(self._dates) + exports.as_export(fight, with_rules=False))
        self._current = len(self._dates) if current else self._current
        self._rulesets[id_of(fight.rules)] = fight.rules
        self._dates.append(date.astimezone(UTC).isoformat())
        self._rests.append(rest and codec.dump(Change, rest))

    def finish(
        self, parts: Sequence[CampaignPart], seats: Sequence[Sequence[str]], damaged: Sequence[str]
    ) -> bytes:
        """`damaged` names what could not be carried whole."""
        rulesets = ",".join(f'"{id_}":{text}' for id_, text in self._rulesets.items())
        rest = {
            "dates": self._dates,
            "rests": self._rests,
            "current": self._current,
            "parts": [dump_part(part) for part in sorted(parts, key=lambda part: part.id)],
            "seats": sorted(map(list, seats)),
            "damaged": damaged,
        }
        self._write(f'],"rulesets":{{{rulesets}}},{as_text(rest)[1:]}')
        self._file.close()
        return self._content.getvalue()


@dataclass(frozen=True, slots=True)
class CheckedFight:
    packed: Packed
    summary: Summary
    rest: Change | None

    @property
    def stored(self) -> StoredFight:
        return StoredFight(*packing.opened(self.packed))


@dataclass(frozen=True, slots=True)
class WholeCampaign:
    """`current` is the place in `fights` of the one that is going on."""

    parts: Sequence[CampaignPart]
    fights: Sequence[CheckedFight]
    current: int | None
    seats: Sequence[Sequence[str]]
    damaged: Sequence[str]


class _OpenedOneByOne(list[Any]):
    def __getitem__(self, n: Any) -> Any:
        return packing.opened(super().__getitem__(n))


def is_campaign(data: Any) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def _checked(fight: Any, date: str, rest: Any, rulesets: dict[str, str]) -> CheckedFight:
    meta, steps = (stored := exports.from_export(fight, rulesets)).read()
    summary = Summary.of(meta, steps[meta.position].fight)
    summary = replace(summary, changed=datetime.fromisoformat(date).astimezone())
    return CheckedFight(Packed.of(astuple(stored)), summary, rest and codec.read(Change, rest))


def _hangs_together(parts: Sequence[CampaignPart]) -> bool:
    members = {part.id for part in parts if isinstance(part, Member)}
    encounters = (part for part in parts if isinstance(part, PreparedEncounter))
    return (
        len({part.id for part in parts}) == len(parts)
        and any(isinstance(part, CampaignMeta) for part in parts)
        and all(group.member in members for each in encounters for group in each.groups)
    )


def read_campaign(data: Any) -> WholeCampaign:
    if not (isinstance(data, dict) and isinstance(fights := data.get("fights"), list)):
        raise InputError(DAMAGED)
    data = migrations.upgraded("campaign", data | {"fights": _OpenedOneByOne(fights)})
    try:
        exports.require_showable(data | {"fights": None})
        parts, current = [read_part(*part) for part in data["parts"]], data["current"]
        in_range = current is None or (type(current) is int and current in range(len(fights)))
        if data.keys() == CAMPAIGN_KEYS and in_range and _hangs_together(parts):
            rulesets = {id_: as_text(rules) for id_, rules in data["rulesets"].items()}
            each = zip(fights, data["dates"], data["rests"], strict=True)
            checked = [_checked(fight, date, rest, rulesets) for fight, date, rest in each]
            seats = [[*map(str, seat)] for seat in data["seats"]]
            return WholeCampaign(parts, checked, current, seats, [*map(str, data["damaged"])])
    except migrations.WRONG_SHAPE:
        pass
    raise InputError(DAMAGED)
