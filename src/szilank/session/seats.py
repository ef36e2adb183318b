"""The players' seats. One in a campaign lasts as long as the campaign, and follows its fights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from szilank.errors import InputError, Message, one_of
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.next_fight import campaign_of
from szilank.session.live.fight import LiveFight
from szilank.session.table import Table
from szilank.storage.seat_store import Scope, Seat


@dataclass(frozen=True, slots=True)
class SeatView:
    """`name` is one of its `characters`. The game master's seat has none, and no fight."""

    token: str
    fight: int | None = None
    name: str | None = None
    characters: tuple[str, ...] = ()
    campaign: int | None = None


def fight_of(table: Table, seat: Seat) -> int | None:
    """The fight that the seat is at now."""
    campaign = seat.scope.campaign
    return table.store.campaigns.current_fight(campaign) if campaign else seat.scope.fight


@dataclass(frozen=True, slots=True)
class Seating:
    """The seats of a campaign, or of a quick fight. `players` has each one's id by their name."""

    table: Table
    scope: Scope
    players: Mapping[str, str]

    @classmethod
    def of_campaign(cls, table: Table, campaign: Campaign) -> "Seating":
        party = (member.combatant for member in campaign.members("party"))
        players = {who.name: who.id for who in party if not who.character.npc}
        return cls(table, Scope(campaign=campaign.id), players)

    @classmethod
    async def of_fight(cls, table: Table, live: LiveFight) -> "Seating":
        campaign = await campaign_of(table, live)
        players = {who.name: who.id for who in live.fight if not who.character.npc}
        return cls(table, Scope(campaign=campaign.id) if campaign else Scope(live.id), players)

    def view(self, seat: Seat, name: str | None = None) -> SeatView:
        known = {id_: name for name, id_ in self.players.items()}
        names = tuple(known[id_] for id_ in seat.characters if id_ in known)
        fight = fight_of(self.table, seat)
        return SeatView(
            seat.token, fight, name or next(iter(names), ""), names, seat.scope.campaign
        )

    def seats(self) -> list[SeatView]:
        """One for each character. Those who share a seat have the same token."""
        store = self.table.store
        with store.db.transaction():
            return [
                self.view(store.seats.of(self.scope, id_), name)
                for name, id_ in self.players.items()
            ]

    def _id(self, name: str) -> str:
        return self.players[one_of(Message("name"), name, self.players)]

    def renew(self, name: str) -> SeatView:
        """The old link stops working."""
        seats = self.table.store.seats
        seat = seats.renew(seats.of(self.scope, self._id(name)))
        self.table.announce()
        return self.view(seat, name)

    def share(self, names: Sequence[str]) -> SeatView:
        """The seat of the first is for exactly these. Anybody else on it gets a new one."""
        if not names:
            raise InputError(Message("This needs at least one entry."))
        seat = self.table.store.seats.share(self.scope, [*map(self._id, names)])
        self.table.announce()
        return self.view(seat)


async def seat_view(table: Table, seat: Seat) -> SeatView:
    if seat.scope.campaign:
        return Seating.of_campaign(table, await table.campaign(seat.scope.campaign)).view(seat)
    if seat.scope.fight:
        return (await Seating.of_fight(table, await table.live(seat.scope.fight))).view(seat)
    return SeatView(seat.token)
