"""All that is open at one table: its fights and its campaigns."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from szilank.dice import Dice
from szilank.errors import DamagedError, Fault, Message
from szilank.fight.state import Fight
from szilank.formats.encounter import Encounter
from szilank.formats.overrides import Overrides
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import InputFile
from szilank.session.campaign.campaign import Campaign, overrides_of
from szilank.session.jobs.forecast import Forecaster
from szilank.session.jobs.helper import Helper, HelperProcess
from szilank.session.live.fight import LiveFight
from szilank.session.live.joining import party_side_of
from szilank.session.refusals import Missing
from szilank.storage.campaigns import (
    CampaignMeta,
    CampaignPart,
    Change,
    HouseRule,
    PreparedEncounter,
)
from szilank.storage.fight_meta import FightMeta, Summary
from szilank.storage.steps import PlayedStep
from szilank.storage.store import Store
from szilank.storage.stored_fight import StoredFight

MOST_OPEN = 8


def as_title(text: str) -> str:
    return coercion.text(text)[:100]


class Table:
    """`defaults` are the rules that new fights and campaigns start from."""

    def __init__(
        self,
        store: Store,
        dice: Dice,
        defaults: Overrides | None = None,
        helper: Helper | None = None,
    ) -> None:
        self.store, self.dice, self.defaults = store, dice, defaults or Overrides()
        self.forecaster = Forecaster(helper or HelperProcess())
        self.closing = False
        self.changed = asyncio.Event()
        self.notices: dict[int, Sequence[Fault]] = {}  # for the game master's next page of a fight
        self.campaign_notices: dict[int, Sequence[Fault]] = {}  # likewise
        # A fight stays open while anything uses it, or it is one of the latest that were opened.
        self._fights = WeakValueDictionary[int, LiveFight]()
        self._latest = deque[LiveFight](maxlen=MOST_OPEN)
        self._campaigns: dict[int, Campaign] = {}

    def announce(self) -> None:
        """Wake every stream: a seat may have moved or ended, or its character changed."""
        self.changed.set()
        self.changed = asyncio.Event()
        for live in list(self._fights.values()):
            live.announce()

    def end_streams(self) -> None:
        self.closing = True
        self.announce()

    def close(self) -> None:
        self.forecaster.close()
        self.store.close()

    async def live(self, id_: int, *, binned: bool = False) -> LiveFight:
        fights, live = self.store.fights, None
        if fights.exists(id_, binned=binned) and not (live := self._fights.get(id_)):
            meta, steps = await asyncio.to_thread(fights.read, id_, fights.fetch(id_))
            # Meanwhile another may have opened it.
            live = self._fights.get(id_) or self.opened(id_, meta, steps)
        if not fights.exists(id_, binned=binned) or not live:
            raise Missing(Message("There is no such fight."))
        return live

    def opened(self, id_: int, meta: FightMeta, steps: list[PlayedStep]) -> LiveFight:
        live = self._fights[id_] = LiveFight(self.store.fights, id_, meta, steps, self.dice)
        self._latest.append(live)
        return live

    def holds(self, live: LiveFight) -> bool:
        return not self.closing and self.store.fights.exists(live.id)

    def start(
        self, meta: FightMeta, fight: Fight, campaign: int | None = None, rest: Change | None = None
    ) -> LiveFight:
        steps = [PlayedStep.opening(fight)]
        stored, summary = StoredFight.of(meta, steps), Summary.of(meta, fight, campaign)
        return self.opened(self.store.fights.create(stored, summary, rest), meta, steps)

    def open(
        self, encounter: Encounter, title: str = "", party_sides: tuple[str, ...] | None = None
    ) -> LiveFight:
        """A quick fight, which belongs to no campaign."""
        sides = party_side_of(encounter.fight) if party_sides is None else party_sides
        meta = FightMeta(title=as_title(title or encounter.title), party_sides=sides)
        live = self.start(meta, encounter.fight)
        self.notices[live.id] = encounter.notices
        return live

    def overrides(
        self, edition: str | None, settings: Mapping[str, Any], rule_files: Sequence[InputFile] = ()
    ) -> Overrides:
        base = self.defaults
        rule_files = [*base.rule_files, *rule_files]
        return Overrides(edition or base.edition, rule_files, {**base.settings, **settings})

    async def campaign(self, id_: int) -> Campaign:
        store = self.store.campaigns
        if not store.exists(id_):
            raise Missing(Message("There is no such campaign."))
        live = None
        while (current := store.current_fight(id_)) != (live and live.id):
            try:
                live = await self.live(current) if current else None
            except DamagedError:  # the party is then as it was before that fight
                live = None
                break
        if id_ not in self._campaigns:
            campaign = Campaign(self.store, id_)
            if not isinstance(campaign.parts.get("campaign"), CampaignMeta):
                message = Message("This campaign is damaged in {file}.", file=self.store.db.path)
                raise DamagedError(message)
            self._campaigns[id_] = campaign
        self._campaigns[id_].play_in(live)
        return self._campaigns[id_]

    def encounters_of(self, live: LiveFight) -> list[PreparedEncounter]:
        """Those that could follow this fight."""
        return (
            self._campaigns[live.campaign].encounters() if live.campaign in self._campaigns else []
        )

    def is_outlived(self, live: LiveFight) -> bool:
        """Whether its campaign has moved on, so that what happens in it no longer carries over."""
        current = self.store.campaigns.current_fight(live.campaign or 0)
        return live.of_the_party and current != live.id

    def create_campaign(
        self, name: str, overrides: Overrides, parts: Sequence[CampaignPart] = ()
    ) -> int:
        meta = CampaignMeta(
            as_title(name),
            overrides.rules_alone().edition,
            {key: json.dumps(value) for key, value in overrides.settings.items()},
            tuple(HouseRule(Path(file.name).name, file.text) for file in overrides.rule_files),
        )
        overrides_of(meta).rules_alone()
        return self.store.campaigns.create([meta, *parts])
