"""The SQLite file: fights with their steps, the seats' tokens, and the library of characters."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from szilank.errors import Message, StorageError
from szilank.fight.state import Combatant, Fight
from szilank.formats.saved import Json
from szilank.table.head import Head
from szilank.table.refusals import Missing, NoSeat

FILE = "table.sqlite3"
VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE fights (
    id INTEGER PRIMARY KEY AUTOINCREMENT, head TEXT NOT NULL, summary TEXT NOT NULL
);
CREATE TABLE steps (
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    n INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (fight, n)
);
CREATE TABLE seats (
    token TEXT PRIMARY KEY,
    fight INTEGER REFERENCES fights ON DELETE CASCADE,
    name TEXT,
    UNIQUE (fight, name)
);
CREATE TABLE library (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    edition TEXT NOT NULL,
    name TEXT NOT NULL,
    combatant TEXT NOT NULL,
    UNIQUE (edition, name)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place in one fight. The game master's has neither a fight nor a name."""

    token: str
    fight: int | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    id: int
    title: str
    edition: str
    round: int
    phase: str
    combatants: int
    changed: datetime


@dataclass(frozen=True, slots=True)
class Shelved:
    id: int
    edition: str
    name: str


_HEAD, _SUMMARY, _COMBATANT = TypeAdapter(Head), TypeAdapter(Summary), TypeAdapter(Combatant)


class Store:
    """Each method is one transaction, on the disk before it returns."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        with self._failing():
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # it holds the tokens
            self._db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            # Fights are held in memory too, so a second table on this file must be kept out.
            for pragma in ("locking_mode = EXCLUSIVE", "foreign_keys = ON", "synchronous = FULL"):
                self._db.execute(f"PRAGMA {pragma}")
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                self._db.close()
                raise StorageError(Message("{file} is from a later version.", file=self.path))
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.executescript("BEGIN EXCLUSIVE; COMMIT;" if version else _SCHEMA)
        self.gm = self.seat_for(None, None)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            message = Message(
                "The table's storage failed, and nothing was changed: {reason}.",
                reason=getattr(error, "strerror", None) or error,
            )
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                message = Message("Another table is already using {file}.", file=self.path)
            raise StorageError(message) from error

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._failing(), self._db:
            yield self._db

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._failing():
            return self._db.execute(query, values).fetchall()

    def seat(self, token: str) -> Seat:
        if not (rows := token.isascii() and self._rows("SELECT * FROM seats WHERE token=?", token)):
            raise NoSeat(Message("This link is not a seat at the table. Ask the game master."))
        return Seat(*rows[0])

    def seat_for(self, fight: int | None, name: str | None) -> Seat:
        if rows := self._rows("SELECT * FROM seats WHERE fight IS ? AND name IS ?", fight, name):
            return Seat(*rows[0])
        seat = Seat(secrets.token_urlsafe(16), fight, name)
        with self._writing() as db:
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", (seat.token, fight, name))
        return seat

    def fights(self) -> list[Summary]:
        summaries = (_SUMMARY.validate_json(s) for (s,) in self._rows("SELECT summary FROM fights"))
        return sorted(summaries, key=lambda summary: summary.changed, reverse=True)

    def read(self, id_: int) -> tuple[Head, list[Json]]:
        if not (rows := 0 < id_ < 2**63 and self._rows("SELECT head FROM fights WHERE id=?", id_)):
            raise Missing(Message("There is no such fight."))
        steps = self._rows("SELECT step FROM steps WHERE fight=? ORDER BY n", id_)
        return _HEAD.validate_json(rows[0][0]), [json.loads(step) for (step,) in steps]

    def write(
        self, id_: int | None, head: Head, fight: Fight, first: int = 0, steps: Iterable[Json] = ()
    ) -> int:
        """Any `steps` take the place of those from `first` on. Without an id, the fight is new."""
        texts = [json.dumps(step, separators=(",", ":")) for step in steps]
        with self._writing() as db:
            id_ = id_ or db.execute("INSERT INTO fights VALUES (NULL, '', '')").lastrowid or 0
            state = fight.rules.edition, fight.round, fight.phase, len(fight.combatants)
            summary = Summary(id_, head.title, *state, datetime.now().astimezone())
            row = _HEAD.dump_json(head, warnings=False), _SUMMARY.dump_json(summary)
            db.execute(
                "UPDATE fights SET head=?, summary=? WHERE id=?", (*map(bytes.decode, row), id_)
            )
            if texts:
                db.execute("DELETE FROM steps WHERE fight=? AND n>=?", (id_, first))
                rows = [(id_, n, text) for n, text in enumerate(texts, first)]
                db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
        return id_

    def delete(self, id_: int) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM fights WHERE id=?", (id_,))

    def library(self) -> list[Shelved]:
        return [Shelved(*row) for row in self._rows("SELECT id, edition, name FROM library")]

    def shelve(self, edition: str, combatants: Iterable[Combatant]) -> None:
        """A namesake of the same edition is replaced."""
        rows = [(edition, who.name, _COMBATANT.dump_json(who).decode()) for who in combatants]
        with self._writing() as db:
            db.executemany("INSERT OR REPLACE INTO library VALUES (NULL, ?, ?, ?)", rows)

    def shelved(self, id_: int, edition: str) -> Combatant:
        query = "SELECT combatant FROM library WHERE id=? AND edition=?"
        if not (rows := self._rows(query, str(id_), edition)):
            raise Missing(Message("The library has no such character."))
        return _COMBATANT.validate_json(rows[0][0])

    def unshelve(self, id_: int) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM library WHERE id=?", (str(id_),))
