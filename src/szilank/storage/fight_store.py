"""The fights in the database. A damaged one is marked as such, and harms no other."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from szilank.errors import DamagedError, InputError, Message
from szilank.fight.state import Fight
from szilank.storage import codec
from szilank.storage.database import Database
from szilank.storage.fight_meta import FightMeta, Summary
from szilank.storage.steps import PlayedStep, dump_steps, read_steps

_DAMAGED = """
SELECT id FROM fights WHERE NOT json_valid(meta) OR steps <= json_extract(meta, '$.position')
    OR steps != (SELECT count(*) FROM steps WHERE fight = id AND json_valid(step))
"""


@dataclass(frozen=True, slots=True)
class StoredFight:
    """A fight's rows. Reading a long one takes seconds, and may be left to another thread."""

    meta: str
    count: int
    steps: Sequence[str]


def as_text(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def as_texts(steps: Sequence[PlayedStep]) -> list[str]:
    """All the steps of a new fight."""
    return [*map(as_text, dump_steps(None, steps, 0))]


class FightStore:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._damaged = {id_ for (id_,) in db.rows(_DAMAGED)}

    def _summaries(self, which: str, *values: object) -> list[Summary]:
        """The one that was last played is first."""
        rows = self.db.rows(f"SELECT id, summary, campaign FROM fights {which}", *values)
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

    def exists(self, id_: int) -> bool:
        return 0 < id_ < 2**63 and bool(self.db.rows("SELECT 1 FROM fights WHERE id=?", id_))

    def ids_in(self, campaign: int) -> list[int]:
        return [id_ for (id_,) in self.db.rows("SELECT id FROM fights WHERE campaign=?", campaign)]

    def campaign_of(self, id_: int) -> int | None:
        return next(
            (of for (of,) in self.db.rows("SELECT campaign FROM fights WHERE id=?", id_)), None
        )

    def fetch(self, id_: int) -> StoredFight:
        ((meta, count),) = self.db.rows("SELECT meta, steps FROM fights WHERE id=?", id_)
        steps = self.db.rows("SELECT step FROM steps WHERE fight=? ORDER BY n", id_)
        return StoredFight(meta, count, [step for (step,) in steps])

    def read(self, id_: int, stored: StoredFight) -> tuple[FightMeta, list[PlayedStep]]:
        with suppress(InputError, ValueError, TypeError):
            meta: FightMeta = codec.read(FightMeta, json.loads(stored.meta))
            steps = read_steps([json.loads(step) for step in stored.steps])
            if meta.position < len(steps) == stored.count:
                return meta, steps
        self._damaged.add(id_)
        message = Message(
            "This fight is damaged in {file}, and cannot be opened. The others are not affected.",
            file=self.db.path,
        )
        raise DamagedError(message)

    def create(
        self,
        campaign: int | None,
        meta: FightMeta,
        fight: Fight,
        steps: Sequence[str],
        date: datetime | None = None,
    ) -> int:
        with self.db.transaction() as db:
            query = "INSERT INTO fights (meta, summary, campaign) VALUES ('', '', ?)"
            id_ = db.execute(query, (campaign,)).lastrowid
            assert id_
            self.write(id_, meta, fight, 0, steps, date)
        return id_

    def write(
        self,
        id_: int,
        meta: FightMeta,
        fight: Fight,
        first: int,
        steps: Sequence[str],
        date: datetime | None = None,
    ) -> None:
        """Any `steps` take the place of those from `first` on."""
        with self.db.transaction() as db:
            state = fight.rules.edition, fight.round, fight.phase, len(fight.combatants)
            summary = Summary(id_, meta.title, *state, date or datetime.now().astimezone())
            texts = as_text(codec.dump(FightMeta, meta)), as_text(codec.dump(Summary, summary))
            db.execute("UPDATE fights SET meta=?, summary=? WHERE id=?", (*texts, id_))
            if steps:
                db.execute("UPDATE fights SET steps=? WHERE id=?", (first + len(steps), id_))
                db.execute("DELETE FROM steps WHERE fight=? AND n>=?", (id_, first))
                rows = [(id_, n, text) for n, text in enumerate(steps, first)]
                db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)

    def delete(self, id_: int) -> None:
        with self.db.transaction() as db:
            db.execute("DELETE FROM fights WHERE id=?", (id_,))
