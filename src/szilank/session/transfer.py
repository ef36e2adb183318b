"""Fights and campaigns going out as files, and coming in. The slow parts use a thread."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from typing import Any

from szilank.errors import DamagedError, InputError
from szilank.formats import house_rules
from szilank.formats.describe import as_yaml, entries_of
from szilank.formats.input_file import InputFile
from szilank.session.campaign import Campaign, rules_of
from szilank.session.live_fight import LiveFight
from szilank.session.table import Table, as_title
from szilank.storage import campaign_export, exports
from szilank.storage.campaign_export import WholeCampaign
from szilank.storage.campaigns import CampaignMeta, Member, PreparedEncounter
from szilank.storage.codec import Json
from szilank.storage.fight_store import as_texts
from szilank.storage.seat_store import Scope


async def export_fight(live: LiveFight) -> Json:
    return await asyncio.to_thread(exports.dump_export, live.meta, list(live.steps))


async def import_fight(table: Table, data: Any) -> LiveFight:
    meta, steps = await asyncio.to_thread(exports.read_export, data)
    meta, texts = (
        replace(meta, title=as_title(meta.title)),
        await asyncio.to_thread(as_texts, steps),
    )
    id_ = table.store.fights.create(None, meta, steps[meta.position].fight, texts)
    return table.opened(id_, meta, steps)


async def export_campaign(table: Table, campaign: Campaign) -> Json:
    """A damaged fight is left out, as it would make the whole file unreadable."""
    fights = []
    for id_ in sorted(table.store.fights.ids_in(campaign.id)):
        with suppress(DamagedError):
            fights.append(await table.live(id_))
    dates = {each.id: each.changed for each in table.store.fights.newest_in(campaign.id, -1)}
    whole = WholeCampaign(
        list(campaign.parts.values()),
        [(live.meta, list(live.steps)) for live in fights],
        fights.index(campaign.live) if campaign.live in fights else None,
        [seat.characters for seat in table.store.seats.in_scope(Scope(campaign=campaign.id))],
        [dates[live.id] for live in fights],
    )
    return await asyncio.to_thread(campaign_export.dump_campaign, whole)


async def import_campaign(table: Table, data: Any) -> int:
    """All of it or nothing. Its seats get new links."""
    whole, store = await asyncio.to_thread(campaign_export.read_campaign, data), table.store
    rules_of(next(part for part in whole.parts if isinstance(part, CampaignMeta)))
    members = {part.id for part in whole.parts if isinstance(part, Member)}
    encounters = (part for part in whole.parts if isinstance(part, PreparedEncounter))
    if any(group.member not in members for each in encounters for group in each.groups):
        raise InputError(campaign_export.DAMAGED)
    texts = [await asyncio.to_thread(as_texts, steps) for _, steps in whole.fights]
    taken = {each.name for each in store.campaigns.summaries()}
    parts = [
        replace(part, name=_free_name(part.name, taken)) if isinstance(part, CampaignMeta) else part
        for part in whole.parts
    ]
    with store.db.transaction():
        id_ = store.campaigns.create(parts)
        fights = [
            store.fights.create(id_, meta, steps[meta.position].fight, rows, date)
            for (meta, steps), rows, date in zip(whole.fights, texts, whole.dates, strict=True)
        ]
        store.campaigns.move_on(id_, {}, None if whole.current is None else fights[whole.current])
        for characters in whole.seats:
            store.seats.create(Scope(campaign=id_), characters)
    return id_


def character_yaml(campaign: Campaign, member: Member) -> str:
    """As a character file, or as a one-sided encounter if it needs the campaign's house rules."""
    entries = entries_of(campaign.rules, member.combatant)
    if campaign.meta.house_rules or campaign.meta.options or len(entries) > 1:
        return _encounter_yaml(campaign, {"title": member.name}, {member.name: entries})
    return as_yaml({"version": 1, "edition": campaign.meta.edition, **entries[0]})


def encounter_yaml(campaign: Campaign, encounter: PreparedEncounter, sides: Sequence[str]) -> str:
    """With the party as it would come now."""
    rules, party = campaign.rules, campaign.party_after_rest()
    coming = campaign.fight_of(party, replace(encounter, groups=()), (sides[0], sides[1]))
    opponents = [
        entry | {"count": group.count} | ({"hidden": True} if group.hidden else {})
        for group in encounter.groups
        for entry in entries_of(rules, campaign.member(group.member).combatant)
    ]
    head = {"title": encounter.title, "distance": encounter.distance}
    head |= {"crowd": encounter.crowd} if encounter.crowd else {}
    return _encounter_yaml(
        campaign,
        head,
        {sides[0]: [e for who in coming for e in entries_of(rules, who)], sides[1]: opponents},
    )


def _encounter_yaml(campaign: Campaign, head: Json, sides: Json) -> str:
    meta = campaign.meta
    layers = [InputFile(file.name, file.text.encode()).document().data for file in meta.house_rules]
    for key, value in (house_rules.setting(f"{key}={text}") for key, text in meta.options.items()):
        layers.append(house_rules.nested(key.split("."), value))
    data = {"version": 1, "edition": meta.edition, **head} | ({"rules": layers} if layers else {})
    return as_yaml(data | {"sides": {side: members for side, members in sides.items() if members}})


def _free_name(name: str, taken: set[str]) -> str:
    """A number at the end of a campaign's name may be a year, so it is not counted on."""
    names = chain([name], (f"{name} ({n})" for n in count(2)))
    return next(each for each in names if each not in taken)
