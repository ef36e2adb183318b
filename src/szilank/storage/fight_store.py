"""The fights in the database. A damaged one is marked as such, and harms no other."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from szilank.errors import DamagedError, InputError, Message
from szilank.fight.state import Fight
from szilank.storage import codec
from szilank.storage.campaigns import Change
from szilank.storage.codec import as_text
from szilank.storage.database import Database
from szilank.storage.fight_meta import FightMeta, Summary
from szilank.storage.migrations import WRONG_SHAPE
from szilank.storage.steps import PlayedStep
from szilank.storage.stored_fight import StoredFight, id_of

_DAMAGED = """
SELECT id FROM fights WHERE NOT json_valid(meta) OR rules IS NULL
    OR steps <= json_extract(meta, '$.position')
    OR steps != (SELECT count(*) FROM steps WHERE fight = id AND json_valid(step))
"""


class FightStore:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._damaged = {id_ for (id_,) in db.rows(_DAMAGED)}

    def _summaries(self, which: str, *values: object) -> list[Summary]:
        """The one that was last played is first."""
        rows = self.db.rows(f"SELECT id, summary, campaign FROM kept_fights {which}", *values)
        found = (replace(self._summary(id_, text), campaign=of) for id_, text, of in rows)
        return sorted(found, key=lambda summary: summary.changed, reverse=True)

    def summaries(self) -> list[Summary]:
        return self._summaries("")

    def quick_fights(self) -> list[Summary]:
        return self._summaries("WHERE campaign IS NULL")

    def newest_in(self, campaign: int, most: int) -> list[Summary]:
        return self._summaries("WHERE campaign=? ORDER BY id DESC LIMIT ?", campaign, most)

    def _summary(self, id_: int, text: str) -> Summary:
        with suppress(InputError, ValueError, TypeError):
            summary: Summary = codec.read(Summary, json.loads(text))
            changed = summary.changed.astimezone()
            return replace(summary, id=id_, changed=changed, damaged=id_ in self._damaged)
        title = f"#{id_}"
        with suppress(LookupError, ValueError, TypeError):
            title = str(
                json.loads(self.db.rows("SELECT meta FROM fights WHERE id=?", id_)[0][0])["title"]
            )
        return Summary(id_, title, "", 0, "over", 0, datetime.fromtimestamp(0, UTC), damaged=True)

    def exists(self, id_: int, *, binned: bool = False) -> bool:
        """With `binned`, one that is in the bin counts too."""
        query = f"SELECT 1 FROM {'fights' if binned else 'kept_fights'} WHERE id=?"
        return 0 < id_ < 2**63 and bool(self.db.rows(query, id_))

    def campaign_of(self, id_: int) -> int | None:
        of: int | None = self.db.rows("SELECT campaign FROM fights WHERE id=?", id_)[0][0]
        return of

    def ids_in(self, campaign: int) -> list[int]:
        return [
            id_
            for (id_,) in self.db.rows(
                "SELECT id FROM kept_fights WHERE campaign=? ORDER BY id", campaign
            )
        ]

    def summary(self, id_: int) -> Summary:
        return self._summaries("WHERE id=?", id_)[0]

    def of_the_party(self, campaign: int) -> list[int]:
        """In the order played. A fight from before campaigns had a party of its own."""
        query = "SELECT id FROM kept_fights WHERE campaign=? AND rest NOT NULL ORDER BY id"
        return [id_ for (id_,) in self.db.rows(query, campaign)]

    def rest_before(self, id_: int) -> Change | None:
        """None for a fight that is not the campaign's party's."""
        ((text,),) = self.db.rows("SELECT rest FROM fights WHERE id=?", id_)
        with suppress(InputError, *WRONG_SHAPE):
            return None if text is None else codec.read(Change, json.loads(text))
        return Change("rest", "")

    def fetch(self, id_: int) -> StoredFight:
        query = (
            "SELECT meta, ifnull(record, ''), steps FROM fights"
            " LEFT JOIN rulesets ON rulesets.id = rules WHERE fights.id=?"
        )
        ((meta, rules, count),) = self.db.rows(query, id_)
        steps = self.db.rows("SELECT step FROM steps WHERE fight=? ORDER BY n", id_)
        return StoredFight(meta, rules, [step for (step,) in steps], count)

    def read(self, id_: int, stored: StoredFight) -> tuple[FightMeta, list[PlayedStep]]:
        with suppress(InputError):
            return stored.read()
        self._damaged.add(id_)
        message = Message(
            "This fight is damaged in {file}, and cannot be opened. The others are not affected.",
            file=self.db.path,
        )
        raise DamagedError(message)

    def create(self, stored: StoredFight, summary: Summary, rest: Change | None = None) -> int:
        """`rest` is the one that the campaign's party took before it."""
        with self.db.transaction() as db:
            rules = id_of(stored.rules)
            db.execute("INSERT OR REPLACE INTO rulesets VALUES (?, ?)", (rules, stored.rules))
            row = summary.campaign, rules, rest and as_text(codec.dump(Change, rest))
            id_ = db.execute("INSERT INTO fights VALUES (NULL, '', '', 0, ?, ?, ?)", row).lastrowid
            assert id_
            self._write(id_, stored.meta, summary, 0, stored.steps)
        return id_

    def write(self, id_: int, meta: FightMeta, fight: Fight, steps: Sequence[str]) -> None:
        """Any `steps` end at the new position, and take the place of those that were undone."""
        text, first = as_text(codec.dump(FightMeta, meta)), meta.position + 1 - len(steps)
        self._write(id_, text, Summary.of(meta, fight), first, steps)

    def _write(
        self, id_: int, meta: str, summary: Summary, first: int, steps: Sequence[str]
    ) -> None:
        with self.db.transaction() as db:
            row = meta, as_text(codec.dump(Summary, summary)), id_
            db.execute("UPDATE fights SET meta=?, summary=? WHERE id=?", row)
            if steps:
                db.execute("UPDATE fights SET steps=? WHERE id=?", (first + len(steps), id_))
                db.execute("DELETE FROM steps WHERE fight=? AND n>=?", (id_, first))
                rows = [(id_, n, text) for n, text in enumerate(steps, first)]
                db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
