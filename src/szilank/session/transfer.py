"""Fights and campaigns going out as files, and coming in. The slow parts use a thread."""

import asyncio
import gzip
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from szilank.errors import DamagedError, Fault, InputError, Message, StorageError
from szilank.fight.state import Fight
from szilank.formats.characters.describe import as_yaml, entries_of
from szilank.formats.write_encounter import encounter_file
from szilank.session.campaign.campaign import Campaign, overrides_of, rules_of
from szilank.session.campaign.next_fight import Pause, fight_of, party_after
from szilank.session.live.fight import LiveFight
from szilank.session.table import Table, as_title
from szilank.storage import campaign_export, database, exports, packing
from szilank.storage.campaigns import CampaignMeta, CampaignPart, Member, PreparedEncounter
from szilank.storage.fight_meta import Summary
from szilank.storage.seat_store import Scope
from szilank.storage.store import Store
from szilank.storage.stored_fight import StoredFight


async def export_fight(live: LiveFight) -> bytes:
    """Compressed, as every export is."""
    text = exports.as_export(live.store.fetch(live.id))
    return await asyncio.to_thread(gzip.compress, text.encode(), 6, mtime=0)


async def import_fight(table: Table, data: Any) -> LiveFight:
    stored = await asyncio.to_thread(exports.from_export, data)
    meta, steps = await asyncio.to_thread(stored.read)
    meta = replace(meta, title=as_title(meta.title))
    stored = replace(stored, meta=StoredFight.of(meta, steps[:1]).meta)
    id_ = table.store.fights.create(stored, Summary.of(meta, steps[meta.position].fight))
    return table.opened(id_, meta, steps)


def _damage_notice(names: Sequence[str]) -> list[Fault]:
    message = Message(
        "The export holds only what could be read of these damaged ones: {names}.",
        names=names,
    )
    return [Fault(message)] if names else []


async def export_campaign(table: Table, campaign: Campaign) -> tuple[bytes, list[Fault]]:
    """The file, and what there is to say of it. Each fight is read, so that it surely imports."""
    fights, writer = table.store.fights, campaign_export.CampaignWriter()
    parts: list[CampaignPart] = [campaign.meta, *campaign.members(), *campaign.encounters()]
    seats = [seat.characters for seat in table.store.seats.in_scope(Scope(campaign=campaign.id))]
    current, damaged = campaign.live, ["?"] * campaign.damaged
    for each in sorted(fights.newest_in(campaign.id, -1), key=lambda summary: summary.id):
        stored, rest = fights.fetch(each.id), fights.rest_before(each.id)
        try:
            await asyncio.to_thread(fights.read, each.id, stored)
        except DamagedError:
            damaged.append(each.title)
            if not (readable := await asyncio.to_thread(stored.readable_part, each.title)):
                continue
            stored = readable
        is_current = current is not None and current.id == each.id
        await asyncio.to_thread(writer.add, stored, each.changed, rest, is_current)
    return writer.finish(parts, seats, damaged), _damage_notice(damaged)


async def import_campaign(table: Table, data: Any, name: str = "") -> int:
    """All of it or nothing. Its seats get new links."""
    whole, store = await asyncio.to_thread(campaign_export.read_campaign, data), table.store
    rules_of(next(part for part in whole.parts if isinstance(part, CampaignMeta)))
    taken = {each.name for each in store.campaigns.summaries()}
    parts = [
        replace(part, name=_free_name(as_title(name or part.name), taken))
        if isinstance(part, CampaignMeta)
        else part
        for part in whole.parts
    ]
    with store.db.transaction():
        id_ = store.campaigns.create(parts)
        fights = [
            store.fights.create(each.stored, replace(each.summary, campaign=id_), each.rest)
            for each in whole.fights
        ]
        store.campaigns.set_current(id_, None if whole.current is None else fights[whole.current])
        for characters in whole.seats:
            store.seats.create(Scope(campaign=id_), characters)
    table.campaign_notices[id_] = _damage_notice(whole.damaged)
    return id_


def copy_of_table(table: Table) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        table.store.db.copy(path := Path(folder, database.FILE))
        return gzip.compress(path.read_bytes(), 1, mtime=0)


async def import_table(table: Table, content: bytes | bytearray) -> None:
    """The campaigns and the quick fights of a database, beside those that are here."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, database.FILE).write_bytes(content)
        try:
            store = Store(Path(folder))
        except StorageError:
            raise InputError(packing.CUT_SHORT) from None
        with closing(other := Table(store, table.dice)):
            for campaign in reversed(store.campaigns.summaries()):
                file, _ = await export_campaign(other, await other.campaign(campaign.id))
                await import_campaign(table, packing.parsed(packing.inflated(file)))
            for fight in reversed(store.fights.quick_fights()):
                if readable := store.fights.fetch(fight.id).readable_part(fight.title):
                    table.store.fights.create(readable, fight)


def character_yaml(campaign: Campaign, member: Member) -> str:
    """As a character file, or as a one-sided encounter if it needs the campaign's house rules."""
    entries = entries_of(campaign.rules, who := member.combatant)
    if campaign.meta.house_rules or campaign.meta.options or len(entries) > 1:
        alone = Fight(rules=campaign.rules, combatants={who.name: replace(who, side=who.name)})
        return _as_file(campaign, alone, who.name)
    return as_yaml({"version": 1, "edition": campaign.meta.edition, **entries[0]})


def encounter_yaml(
    campaign: Campaign, encounter: PreparedEncounter, sides: Sequence[str], pause: Pause
) -> str:
    """With the party as it would come after `pause`."""
    fight = fight_of(campaign, party_after(campaign, pause), encounter, (sides[0], sides[1]))
    return _as_file(campaign, fight, encounter.title)


def _as_file(campaign: Campaign, fight: Fight, title: str) -> str:
    return encounter_file(
        fight, title, [each.data for each in overrides_of(campaign.meta).layers()]
    )


def _free_name(name: str, taken: set[str]) -> str:
    """A number at the end of a campaign's name may be a year, so it is not counted on."""
    names = chain([name], (f"{name} ({n})" for n in count(2)))
    return next(each for each in names if each not in taken)
