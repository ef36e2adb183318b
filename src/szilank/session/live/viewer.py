"""Who is looking at a fight."""

from dataclasses import dataclass

from szilank.fight.state import Fight
from szilank.storage.seat_store import Seat


@dataclass(frozen=True, slots=True)
class Player:
    """`names` are their characters in this fight. There may be none."""

    names: tuple[str, ...]


Viewer = Player | None  # none for the game master


def viewer_of(seat: Seat, fight: Fight) -> Viewer:
    """A character whom the game master has taken over is no longer the player's."""
    if seat.gm:
        return None
    names = {c.id: who.name for who in fight for c in (who, *who.members) if not c.character.npc}
    return Player(tuple(dict.fromkeys(names[id_] for id_ in seat.characters if id_ in names)))
