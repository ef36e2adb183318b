"""The seats' tokens in the database."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from szilank.storage.database import Database

_OPEN_SEAT = """
SELECT * FROM seats WHERE token=? AND NOT EXISTS (
    SELECT 1 FROM bin WHERE fight = seats.fight OR (kind = 'campaign' AND campaign = seats.campaign)
)
"""


@dataclass(frozen=True, slots=True)
class Scope:
    """Where a seat is: in a campaign, or in one fight. The game master's is in neither."""

    fight: int | None = None
    campaign: int | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    """`characters` are the ids of those that its player plays."""

    token: str
    scope: Scope = Scope()
    characters: tuple[str, ...] = ()

    @property
    def gm(self) -> bool:
        return self.scope == Scope()


def _seat(token: str, fight: int | None, campaign: int | None, text: str) -> Seat:
    characters: tuple[str, ...] = ()
    with suppress(TypeError, ValueError):  # a damaged seat is an empty one
        characters = tuple(map(str, json.loads(text)))
    return Seat(token, Scope(fight, campaign), characters)


class SeatStore:
    def __init__(self, db: Database) -> None:
        self.db = db

    def find(self, token: str) -> Seat | None:
        rows = token.isascii() and self.db.rows(_OPEN_SEAT, token)
        return _seat(*rows[0]) if rows else None

    def in_scope(self, scope: Scope) -> list[Seat]:
        query = "SELECT * FROM seats WHERE fight IS ? AND campaign IS ?"
        return [_seat(*row) for row in self.db.rows(query, scope.fight, scope.campaign)]

    def _put(self, seat: Seat) -> Seat:
        row = seat.token, seat.scope.fight, seat.scope.campaign, json.dumps(seat.characters)
        with self.db.transaction() as db:
            db.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)", row)
        return seat

    def _delete(self, seat: Seat) -> None:
        with self.db.transaction() as db:
            db.execute("DELETE FROM seats WHERE token=?", (seat.token,))

    def create(self, scope: Scope, characters: Sequence[str] = ()) -> Seat:
        return self._put(Seat(secrets.token_urlsafe(16), scope, tuple(characters)))

    def of(self, scope: Scope, character: str) -> Seat:
        """Each character has a seat from the first time that it is asked for."""
        found = (seat for seat in self.in_scope(scope) if character in seat.characters)
        return next(found, None) or self.create(scope, [character])

    def renew(self, seat: Seat) -> Seat:
        with self.db.transaction():
            self._delete(seat)
            return self.create(seat.scope, seat.characters)

    def share(self, scope: Scope, characters: Sequence[str]) -> Seat:
        """The seat of the first now holds exactly these. One that this leaves empty ends."""
        with self.db.transaction():
            kept = self.of(scope, characters[0])
            for seat in self.in_scope(scope):
                left = tuple(id_ for id_ in seat.characters if id_ not in characters)
                if left:
                    self._put(replace(seat, characters=left))
                else:
                    self._delete(seat)
            return self._put(replace(kept, characters=tuple(dict.fromkeys(characters))))

    def move(self, fight: int, to: int) -> None:
        with self.db.transaction() as db:
            db.execute("UPDATE seats SET fight=? WHERE fight=?", (to, fight))
