"""All that one table keeps on the disk."""

from pathlib import Path

from szilank.storage.bin_store import BinStore
from szilank.storage.campaign_store import CampaignStore
from szilank.storage.database import Database
from szilank.storage.fight_store import FightStore
from szilank.storage.seat_store import Scope, SeatStore


class Store:
    """Each method of its parts is one transaction, on the disk before it returns."""

    def __init__(self, folder: Path) -> None:
        self.db = db = Database(folder)
        self.fights, self.campaigns, self.seats = FightStore(db), CampaignStore(db), SeatStore(db)
        self.bin = BinStore(db)
        self.gm = next(iter(self.seats.in_scope(Scope())), None) or self.seats.create(Scope())

    def close(self) -> None:
        self.db.close()
