"""A campaign as one file: its parts, its fights, and who shares a seat. It holds no tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from szilank.errors import InputError, Message
from szilank.storage import exports, migrations
from szilank.storage.campaign_store import dump_part, read_part
from szilank.storage.campaigns import CampaignMeta, CampaignPart
from szilank.storage.codec import Json
from szilank.storage.fight_meta import FightMeta
from szilank.storage.steps import PlayedStep

FORMAT = "szilank-campaign"
CAMPAIGN_KEYS = {"format", "version", "parts", "fights", "current", "seats", "dates"}
DAMAGED = Message("This exported campaign is damaged.")


@dataclass(frozen=True, slots=True)
class WholeCampaign:
    """`current` is the place in `fights` of the one that is going on."""

    parts: Sequence[CampaignPart]
    fights: Sequence[tuple[FightMeta, list[PlayedStep]]]
    current: int | None
    seats: Sequence[Sequence[str]]
    dates: Sequence[datetime]  # when each fight was last played


def is_campaign(data: Any) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def dump_campaign(whole: WholeCampaign) -> Json:
    return {
        "format": FORMAT,
        "version": migrations.VERSION,
        "parts": [dump_part(part) for part in sorted(whole.parts, key=lambda part: part.id)],
        "fights": [exports.dump_export(*fight) for fight in whole.fights],
        "current": whole.current,
        "seats": sorted(map(list, whole.seats)),
        "dates": [date.astimezone(UTC).isoformat() for date in whole.dates],
    }


def read_campaign(data: Any) -> WholeCampaign:
    data = migrations.upgraded("campaign", data)
    try:
        exports.require_showable([data["parts"], data["seats"]])
        parts, current = [read_part(*part) for part in data["parts"]], data["current"]
        sound = (
            data.keys() == CAMPAIGN_KEYS
            and len({part.id for part in parts}) == len(parts)
            and len(data["dates"]) == len(data["fights"])
            and any(isinstance(part, CampaignMeta) for part in parts)
            and (
                current is None or (type(current) is int and current in range(len(data["fights"])))
            )
        )
        if sound:
            fights = [exports.read_export(fight) for fight in data["fights"]]
            seats = [[*map(str, seat)] for seat in data["seats"]]
            dates = [datetime.fromisoformat(date).astimezone() for date in data["dates"]]
            return WholeCampaign(parts, fights, current, seats, dates)
    except migrations.WRONG_SHAPE:
        pass
    raise InputError(DAMAGED)
