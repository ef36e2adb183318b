"""The bin. A deleted fight or campaign keeps its rows, and is only hidden, until its time is up."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from szilank.errors import InputError
from szilank.storage import codec
from szilank.storage.campaign_store import kind_of_part
from szilank.storage.campaigns import CampaignPart, Change
from szilank.storage.database import Database
from szilank.storage.migrations import WRONG_SHAPE

DAYS = 30


@dataclass(frozen=True, slots=True)
class Binned:
    """`kind` is character, encounter, fight or campaign."""

    id: str
    kind: str
    name: str
    deleted: datetime
    campaign: int | None


class BinStore:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._empty()

    def _empty(self) -> None:
        limit = (datetime.now(UTC) - timedelta(DAYS)).isoformat()
        if not self.db.rows("SELECT 1 FROM bin WHERE deleted < ?", limit):
            return
        with self.db.transaction() as db:
            for statement in (
                "DELETE FROM fights WHERE id IN (SELECT fight FROM bin WHERE deleted < ?)",
                "DELETE FROM campaigns WHERE id IN"
                " (SELECT campaign FROM bin WHERE kind = 'campaign' AND deleted < ?)",
                "DELETE FROM bin WHERE deleted < ?",
            ):
                db.execute(statement, (limit,))
            db.execute(
                "DELETE FROM rulesets WHERE id NOT IN (SELECT ifnull(rules, '') FROM fights)"
            )

    def items(self, campaign: int | None) -> list[Binned]:
        """The latest first. Without a campaign: the campaigns themselves, and the quick fights."""
        self._empty()
        query = (
            "SELECT id, kind, name, deleted, campaign FROM bin"
            " WHERE campaign IS ?1 OR (?1 IS NULL AND kind = 'campaign') ORDER BY rowid DESC"
        )
        return [
            Binned(id_, kind, name, datetime.fromisoformat(deleted).astimezone(), of)
            for id_, kind, name, deleted, of in self.db.rows(query, campaign)
        ]

    def _put(
        self, campaign: int | None, fight: int | None, id_: str, kind: str, restoring: Change
    ) -> None:
        text, now = codec.as_text(codec.dump(Change, restoring)), datetime.now(UTC).isoformat()
        with self.db.transaction() as db:
            self.take_out(campaign, id_)
            row = campaign, fight, id_, kind, restoring.name, now, text
            db.execute("INSERT INTO bin VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def put_part(self, campaign: int, part: CampaignPart) -> None:
        restoring = Change("restore", part.name, after=(part,))
        self._put(campaign, None, part.id, kind_of_part(part), restoring)

    def put_fight(self, campaign: int | None, fight: int, restoring: Change) -> None:
        self._put(campaign, fight, f"fight-{fight}", "fight", restoring)

    def put_campaign(self, id_: int, name: str) -> None:
        self._put(id_, None, f"campaign-{id_}", "campaign", Change("restore", name))

    def take_out(self, campaign: int | None, id_: str) -> None:
        with self.db.transaction() as db:
            db.execute("DELETE FROM bin WHERE campaign IS ? AND id=?", (campaign, id_))

    def take_fight_out(self, fight: int) -> bool:
        """False if it is not there any more."""
        with self.db.transaction() as db:
            return bool(db.execute("DELETE FROM bin WHERE fight=?", (fight,)).rowcount)

    def restoring(self, campaign: int, id_: str) -> Change | None:
        """The change to its campaign that brings it back, unless that is damaged."""
        query = "SELECT restoring FROM bin WHERE campaign=? AND id=?"
        with suppress(InputError, *WRONG_SHAPE):
            change: Change = codec.read(
                Change, json.loads(self.db.rows(query, campaign, id_)[0][0])
            )
            return change
        return None

    def part(self, campaign: int, id_: str) -> CampaignPart | None:
        return change.after[0] if (change := self.restoring(campaign, id_)) else None
