"""The campaigns in the database, each with the changes that can be undone."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from szilank.errors import InputError
from szilank.storage import codec
from szilank.storage.campaigns import KINDS, CampaignPart, Change
from szilank.storage.codec import as_text
from szilank.storage.database import Database
from szilank.storage.migrations import WRONG_SHAPE

MOST_UNDO = 100
Parts = Mapping[str, CampaignPart | None]  # by id; none deletes
_SUMMARIES = """
SELECT id, (SELECT record FROM parts WHERE campaign = campaigns.id AND parts.id = 'campaign'),
    (SELECT count(*) FROM kept_fights WHERE campaign = campaigns.id)
FROM kept_campaigns AS campaigns ORDER BY changed DESC
"""


@dataclass(frozen=True, slots=True)
class CampaignSummary:
    id: int
    name: str
    edition: str
    fights: int


def kind_of_part(part: CampaignPart) -> str:
    return next(kind for kind, class_ in KINDS.items() if isinstance(part, class_))


def dump_part(part: CampaignPart) -> tuple[str, Any]:
    return kind_of_part(part), codec.dump(type(part), part)


def read_part(kind: str, record: Any) -> CampaignPart:
    part: CampaignPart = codec.read(KINDS[kind], record)
    return part


@lru_cache(maxsize=4)
def _read_change(text: str) -> Change:
    """Every page names the next undo, which may hold a whole roster."""
    change: Change = codec.read(Change, json.loads(text))
    return change


class CampaignStore:
    def __init__(self, db: Database) -> None:
        self.db = db

    def summaries(self) -> list[CampaignSummary]:
        """The latest first."""
        found = []
        for id_, text, fights in self.db.rows(_SUMMARIES):
            name, edition = f"#{id_}", ""
            with suppress(LookupError, TypeError, ValueError):
                name, edition = (str(json.loads(text)[key]) for key in ("name", "edition"))
            found.append(CampaignSummary(id_, name, edition, fights))
        return found

    def exists(self, id_: int) -> bool:
        return 0 < id_ < 2**63 and bool(
            self.db.rows("SELECT 1 FROM kept_campaigns WHERE id=?", id_)
        )

    def create(self, parts: Iterable[CampaignPart]) -> int:
        with self.db.transaction() as db:
            id_ = db.execute("INSERT INTO campaigns (changed) VALUES ('')").lastrowid
            assert id_
            self.put(id_, {part.id: part for part in parts})
        return id_

    def parts(self, id_: int) -> tuple[dict[str, CampaignPart], int]:
        """Those that can be read, and the number of those that are damaged."""
        rows = self.db.rows("SELECT id, kind, record FROM parts WHERE campaign=?", id_)
        parts = {}
        for key, kind, text in rows:
            with suppress(InputError, LookupError, TypeError, ValueError):
                parts[key] = read_part(kind, json.loads(text))
        return parts, len(rows) - len(parts)

    def last_changed(self, id_: int) -> str:
        return str(self.db.rows("SELECT changed FROM campaigns WHERE id=?", id_)[0][0])

    def current_fight(self, id_: int) -> int | None:
        rows = self.db.rows("SELECT current_fight FROM campaigns WHERE id=?", id_)
        return rows[0][0] if rows else None

    def put(self, id_: int, changes: Parts) -> None:
        with self.db.transaction() as db:
            for key, part in changes.items():
                db.execute("DELETE FROM parts WHERE campaign=? AND id=?", (id_, key))
                if part:
                    kind, record = dump_part(part)
                    row = id_, key, kind, as_text(record)
                    db.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", row)
            now = datetime.now(UTC).isoformat()
            db.execute("UPDATE campaigns SET changed=? WHERE id=?", (now, id_))

    def set_current(self, id_: int, fight: int | None) -> None:
        with self.db.transaction() as db:
            db.execute("UPDATE campaigns SET current_fight=? WHERE id=?", (fight, id_))

    def note(self, id_: int, change: Change) -> None:
        """It becomes the one to undo, and what was undone before it cannot be redone."""
        with self.db.transaction() as db:
            db.execute("DELETE FROM changes WHERE campaign=? AND undone", (id_,))
            row = id_, as_text(codec.dump(Change, change))
            db.execute("INSERT INTO changes VALUES (NULL, ?, 0, ?)", row)
            db.execute(
                "DELETE FROM changes WHERE n IN"
                " (SELECT n FROM changes WHERE campaign=? ORDER BY n DESC LIMIT -1 OFFSET ?)",
                (id_, MOST_UNDO),
            )

    def next_change(self, id_: int, *, undone: bool) -> tuple[int, Change] | None:
        """The one to redo or to undo, with its number. A damaged one ends the history."""
        query = "SELECT n, record FROM changes WHERE campaign=? AND undone=? ORDER BY n {} LIMIT 1"
        for n, text in self.db.rows(query.format("" if undone else "DESC"), id_, undone):
            with suppress(InputError, *WRONG_SHAPE):
                return n, _read_change(text)
        return None

    def mark(self, n: int, change: Change, *, undone: bool) -> None:
        with self.db.transaction() as db:
            row = undone, as_text(codec.dump(Change, change)), n
            db.execute("UPDATE changes SET undone=?, record=? WHERE n=?", row)
