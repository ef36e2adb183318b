"""All that is open at one table: its fights and its campaigns."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from szilank.dice import Dice
from szilank.errors import DamagedError, Fault, Message
from szilank.formats import coercion
from szilank.formats.encounter import Encounter
from szilank.formats.input_file import InputFile
from szilank.formats.overrides import Overrides
from szilank.session.campaign import Campaign, rules_of
from szilank.session.forecast import Forecaster
from szilank.session.live_fight import LiveFight
from szilank.session.odds_helper import Helper, HelperProcess
from szilank.session.refusals import Missing
from szilank.storage.campaigns import CampaignMeta, HouseRule, PreparedEncounter
from szilank.storage.fight_meta import FightMeta
from szilank.storage.fight_store import as_texts
from szilank.storage.steps import PlayedStep
from szilank.storage.store import Store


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
        self._fights: dict[int, LiveFight] = {}
        self._campaigns: dict[int, Campaign] = {}

    def announce(self) -> None:
        """Wake every stream: a seat may have moved or ended, or its character changed."""
        self.changed.set()
        self.changed = asyncio.Event()
        for live in self._fights.values():
            live.announce()

    def end_streams(self) -> None:
        self.closing = True
        self.announce()

    def close(self) -> None:
        self.forecaster.close()
        self.store.close()

    async def live(self, id_: int) -> LiveFight:
        fights = self.store.fights
        if id_ not in self._fights and fights.exists(id_):
            meta, steps = await asyncio.to_thread(fights.read, id_, fights.fetch(id_))
            # Meanwhile it may have been deleted, or opened by another.
            if fights.exists(id_) and id_ not in self._fights:
                self.opened(id_, meta, steps)
        if id_ not in self._fights:
            raise Missing(Message("There is no such fight."))
        return self._fights[id_]

    def opened(self, id_: int, meta: FightMeta, steps: list[PlayedStep]) -> LiveFight:
        """Holds a fight that the store has."""
        self._fights[id_] = LiveFight(self.store.fights, id_, meta, steps, self.dice)
        return self._fights[id_]

    def holds(self, live: LiveFight) -> bool:
        return not self.closing and self._fights.get(live.id) is live

    def open(self, encounter: Encounter, title: str = "") -> LiveFight:
        """A quick fight, which belongs to no campaign."""
        meta, steps = (
            FightMeta(title=as_title(title or encounter.title)),
            [PlayedStep.opening(encounter.fight)],
        )
        id_ = self.store.fights.create(None, meta, encounter.fight, as_texts(steps))
        self.notices[id_] = encounter.notices
        return self.opened(id_, meta, steps)

    def delete(self, id_: int) -> None:
        if not self.store.fights.exists(id_):
            raise Missing(Message("There is no such fight."))
        self.store.fights.delete(id_)
        self.announce()
        self._fights.pop(id_, None)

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
            campaign = Campaign(store, id_)
            if not isinstance(campaign.parts.get("campaign"), CampaignMeta):
                message = Message("This campaign is damaged in {file}.", file=self.store.db.path)
                raise DamagedError(message)
            self._campaigns[id_] = campaign
        self._campaigns[id_].live = live
        return self._campaigns[id_]

    def encounters_of(self, live: LiveFight) -> list[PreparedEncounter]:
        """Those that could follow this fight."""
        return (
            self._campaigns[live.campaign].encounters() if live.campaign in self._campaigns else []
        )

    def is_outlived(self, live: LiveFight) -> bool:
        """Whether its campaign has moved on, so that what happens in it no longer carries over."""
        campaign = self._campaigns.get(live.campaign or 0)
        if campaign is None or campaign.live is live:
            return False
        return any(who.id in campaign.parts for who in live.fight)

    def create_campaign(self, name: str, overrides: Overrides) -> int:
        meta = CampaignMeta(
            as_title(name),
            overrides.rules_alone().edition,
            {key: json.dumps(value) for key, value in overrides.settings.items()},
            tuple(HouseRule(Path(file.name).name, file.text) for file in overrides.rule_files),
        )
        rules_of(meta)
        return self.store.campaigns.create([meta])

    def delete_campaign(self, id_: int) -> None:
        if not self.store.campaigns.exists(id_):
            raise Missing(Message("There is no such campaign."))
        fights = self.store.fights.ids_in(id_)
        self.store.campaigns.delete(id_)
        self.announce()
        self._campaigns.pop(id_, None)
        for fight in fights:
            self._fights.pop(fight, None)
