"""The campaigns in the database, each with the changes that can be undone."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from szilank.errors import InputError
from szilank.storage import codec
from szilank.storage.campaigns import KINDS, CampaignPart
from szilank.storage.database import Database
from szilank.storage.fight_store import as_text

MOST_UNDO = 100
Changes = Mapping[str, CampaignPart | None]  # by id; none deletes
_SUMMARIES = """
SELECT id, (SELECT record FROM parts WHERE campaign = campaigns.id AND parts.id = 'campaign'),
    (SELECT count(*) FROM fights WHERE campaign = campaigns.id)
FROM campaigns ORDER BY changed DESC
"""


@dataclass(frozen=True, slots=True)
class CampaignSummary:
    id: int
    name: str
    edition: str
    fights: int


def dump_part(part: CampaignPart) -> tuple[str, Any]:
    kind = next(kind for kind, class_ in KINDS.items() if isinstance(part, class_))
    return kind, codec.dump(type(part), part)


def read_part(kind: str, record: Any) -> CampaignPart:
    part: CampaignPart = codec.read(KINDS[kind], record)
    return part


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
        return 0 < id_ < 2**63 and bool(self.db.rows("SELECT 1 FROM campaigns WHERE id=?", id_))

    def create(self, parts: Iterable[CampaignPart]) -> int:
        with self.db.transaction() as db:
            id_ = db.execute("INSERT INTO campaigns (changed) VALUES ('')").lastrowid
            assert id_
            self._put(id_, {part.id: part for part in parts})
        return id_

    def parts(self, id_: int) -> tuple[dict[str, CampaignPart], int]:
        """Those that can be read, and the number of those that are damaged."""
        rows = self.db.rows("SELECT id, kind, record FROM parts WHERE campaign=?", id_)
        parts = {}
        for key, kind, text in rows:
            with suppress(InputError, LookupError, TypeError, ValueError):
                parts[key] = read_part(kind, json.loads(text))
        return parts, len(rows) - len(parts)

    def current_fight(self, id_: int) -> int | None:
        rows = self.db.rows("SELECT current_fight FROM campaigns WHERE id=?", id_)
        return rows[0][0] if rows else None

    def _put(self, id_: int, changes: Changes) -> None:
        with self.db.transaction() as db:
            for key, part in changes.items():
                db.execute("DELETE FROM parts WHERE campaign=? AND id=?", (id_, key))
                if part:
                    kind, record = dump_part(part)
                    row = id_, key, kind, as_text(record)
                    db.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", row)
            now = datetime.now(UTC).isoformat()
            db.execute("UPDATE campaigns SET changed=? WHERE id=?", (now, id_))

    def change(self, id_: int, changes: Changes, before: Changes, label: str) -> None:
        """`before` is what an undo puts back, and `label` names what was changed."""
        undo = as_text({key: part and dump_part(part) for key, part in before.items()})
        with self.db.transaction() as db:
            self._put(id_, changes)
            db.execute("INSERT INTO undo VALUES (NULL, ?, ?, ?)", (id_, label, undo))
            db.execute(
                "DELETE FROM undo WHERE n IN"
                " (SELECT n FROM undo WHERE campaign=? ORDER BY n DESC LIMIT -1 OFFSET ?)",
                (id_, MOST_UNDO),
            )

    def _latest(self, id_: int) -> list[Any]:
        query = "SELECT n, label, parts FROM undo WHERE campaign=? ORDER BY n DESC LIMIT 1"
        return self.db.rows(query, id_)

    def undo_label(self, id_: int) -> str | None:
        return next((label for _, label, _ in self._latest(id_)), None)

    def undo(self, id_: int) -> Changes:
        """Puts back what the latest change replaced, and returns it."""
        ((n, _, text),) = self._latest(id_)
        changes: Changes = {}
        with suppress(InputError, LookupError, TypeError, ValueError, AttributeError):
            changes = {key: part and read_part(*part) for key, part in json.loads(text).items()}
        with self.db.transaction() as db:
            self._put(id_, changes)
            db.execute("DELETE FROM undo WHERE n=?", (n,))
        return changes

    def move_on(self, id_: int, changes: Changes, fight: int | None) -> None:
        """To another fight, or to none. Undoing an earlier change would now undo wounds too."""
        with self.db.transaction() as db:
            self._put(id_, changes)
            db.execute("UPDATE campaigns SET current_fight=? WHERE id=?", (fight, id_))
            db.execute("DELETE FROM undo WHERE campaign=?", (id_,))

    def delete(self, id_: int) -> None:
        with self.db.transaction() as db:
            db.execute("DELETE FROM campaigns WHERE id=?", (id_,))
