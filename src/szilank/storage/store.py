"""The SQLite file: fights with their steps, the seats' tokens, and the library of characters."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from szilank.fight.state import Combatant
from szilank.storage import codec
from szilank.storage.database import Database
from szilank.storage.fight_store import FightStore, as_text


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place in one fight. The game master's has neither a fight nor a name."""

    token: str
    fight: int | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Shelved:
    id: int
    edition: str
    name: str


class Store:
    """Each method is one transaction, on the disk before it returns."""

    def __init__(self, folder: Path) -> None:
        self.db = Database(folder)
        self.fights = FightStore(self.db)
        self.gm = self.seat_for(None, None)

    def close(self) -> None:
        self.db.close()

    def seat(self, token: str) -> Seat | None:
        rows = token.isascii() and self.db.rows("SELECT * FROM seats WHERE token=?", token)
        return Seat(*rows[0]) if rows else None

    def seat_for(self, fight: int | None, name: str | None) -> Seat:
        if rows := self.db.rows("SELECT * FROM seats WHERE fight IS ? AND name IS ?", fight, name):
            return Seat(*rows[0])
        seat = Seat(secrets.token_urlsafe(16), fight, name)
        with self.db.transaction() as db:
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", (seat.token, fight, name))
        return seat

    def library(self) -> list[Shelved]:
        return [Shelved(*row) for row in self.db.rows("SELECT id, edition, name FROM library")]

    def shelve(self, edition: str, combatants: Iterable[Combatant]) -> None:
        """A namesake of the same edition is replaced."""
        rows = [(edition, who.name, as_text(codec.dump(Combatant, who))) for who in combatants]
        with self.db.transaction() as db:
            db.executemany("INSERT OR REPLACE INTO library VALUES (NULL, ?, ?, ?)", rows)

    def shelved(self, id_: int, edition: str) -> Combatant | None:
        query = "SELECT combatant FROM library WHERE id=? AND edition=?"
        rows = self.db.rows(query, str(id_), edition)
        return codec.read(Combatant, json.loads(rows[0][0])) if rows else None

    def unshelve(self, id_: int) -> None:
        with self.db.transaction() as db:
            db.execute("DELETE FROM library WHERE id=?", (str(id_),))
