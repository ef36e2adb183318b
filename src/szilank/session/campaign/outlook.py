"""How dangerous a prepared encounter is, and making it as dangerous as is wanted."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Literal

from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import Message
from szilank.fight.state import MAX_COMBATANTS, Fight
from szilank.formats.stock.making import LEVEL_STEPS, level_of
from szilank.names import Language
from szilank.orders.changing import with_orders_by_kind
from szilank.session.campaign.campaign import Campaign
from szilank.session.campaign.next_fight import Pause, fight_of, party_after
from szilank.session.campaign.preparing import Wanted, prepare
from szilank.session.jobs.forecast import Job
from szilank.session.refusals import Busy
from szilank.session.table import Table
from szilank.storage.campaigns import PreparedEncounter

CHART_COLUMNS, MOST_BALANCED = 10, 30
Varied = Literal["count", "level"]


def varied_group(encounter: PreparedEncounter, wish: int | None) -> int:
    """The place of the opponents whom the chart varies: by default the most numerous enemies."""
    groups, places = encounter.groups, range(len(encounter.groups))
    if wish is not None and wish in places:
        return wish
    return max(places, key=lambda n: (not groups[n].ally, groups[n].count))


@dataclass(frozen=True, slots=True)
class Outlook:
    """An encounter for the party as it is now, after `pause`, and one figure of it to vary."""

    campaign: Campaign
    encounter: PreparedEncounter
    pause: Pause
    group: int | None = None
    varied: Varied = "count"

    @property
    def place(self) -> int:
        return varied_group(self.encounter, self.group)

    @property
    def value(self) -> float:
        group = self.encounter.groups[self.place]
        own = self.campaign.member(group.member).combatant
        return (
            group.count
            if self.varied == "count"
            else group.level or level_of(self.campaign.rules, own)
        )

    def changed(self, value: float) -> PreparedEncounter:
        groups = [*self.encounter.groups]
        own = groups[self.place]
        groups[self.place] = (
            replace(own, count=int(value)) if self.varied == "count" else replace(own, level=value)
        )
        return replace(self.encounter, groups=tuple(groups))

    def fight(self, value: float | None = None) -> Fight:
        encounter = self.encounter if value is None else self.changed(value)
        party = party_after(self.campaign, self.pause)
        return fight_of(self.campaign, party, encounter, ("party", "opponents"))

    def _most(self, fight: Fight) -> int:
        room = MAX_COMBATANTS - len(fight.combatants)
        return int(self.value) + room if self.varied == "count" else MOST_LEVEL

    def _columns(self, fight: Fight) -> list[float]:
        value = int(self.value)
        stride = 1 + value // CHART_COLUMNS if self.varied == "count" else 1
        first = max(value % stride or stride, value - CHART_COLUMNS // 2 * stride)
        return sorted({*range(first, self._most(fight) + 1, stride)[:CHART_COLUMNS], self.value})

    def danger(self, table: Table) -> Job | None:
        """None while one of the two sides is empty."""
        if len((fight := self.fight()).sides_fighting) < 2:
            return None
        campaign, at_best = self.campaign, self.encounter.at_best
        return table.forecaster.danger(
            (campaign.id, self.encounter.id),
            (
                campaign.rules,
                [replace(who, id="") for who in fight],
                fight.distance,
                fight.crowd,
                fight.goal,
                at_best,
                self.place,
                self.varied,
            ),
            lambda: (fight, {value: self.fight(value) for value in self._columns(fight)}, at_best),
        )

    async def balance(self, table: Table, risk: float, language: Language) -> PreparedEncounter:
        """Stores it with the chance that somebody falls as near to `risk` as can be."""
        if (job := self.danger(table)) is None:
            raise Busy(
                Message(
                    "The danger shows here once there is a hero who can fight, and an opponent."
                )
            )
        values: Sequence[float] = range(
            1, min(self._most(self.fight()), max(MOST_BALANCED, int(2 * self.value))) + 1
        )
        if self.varied == "level":
            values = [n / LEVEL_STEPS for n in range(LEVEL_STEPS, MOST_LEVEL * LEVEL_STEPS + 1)]
        orders = job.figures.enemy_orders if job.figures else {}
        values = values[::-1] if self.encounter.groups[self.place].ally else values
        low, high, falls = 0, len(values) - 1, dict[int, float]()
        while low <= high:  # more of them, or stronger ones, are never less dangerous
            middle = (low + high) // 2
            fight = with_orders_by_kind(self.fight(values[middle]), orders)
            falls[middle] = await table.forecaster.chance_of_a_fall(fight, risk)
            low, high = (middle + 1, high) if falls[middle] <= risk else (low, middle - 1)
        ends = (n for n in (high, low) if n in falls)
        new = self.changed(values[min(ends, key=lambda n: abs(falls[n] - risk))])
        wanted = [Wanted(g.member, None, *astuple(g)[1:]) for g in new.groups]
        return prepare(self.campaign, new, wanted, language, self.encounter)
