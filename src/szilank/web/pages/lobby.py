"""The first page: the campaigns, the quick fights, and starting either."""

import asyncio
from dataclasses import replace
from functools import cache
from typing import Any

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from szilank.editions import loader
from szilank.errors import Fault, InputError, Message
from szilank.fight import engine
from szilank.formats import encounter, house_rules
from szilank.formats.encounter import Encounter
from szilank.formats.overrides import Overrides
from szilank.session import transfer
from szilank.session.joining import on_side, read_files
from szilank.storage import campaign_export, exports
from szilank.text.options import OPTIONS
from szilank.web.pages import posted
from szilank.web.pages.posted import Posted
from szilank.web.pages.seats import seat_page
from szilank.web.rendering import go_to, page
from szilank.web.request import AnyCaller, Caller, Gm

router = APIRouter(prefix="/t/{token}", include_in_schema=False)


@cache
def _examples() -> dict[str, Encounter]:
    sources = {name: encounter.example_source(name) for name in encounter.example_names()}
    return {name: encounter.read_encounter(source, Overrides()) for name, source in sources.items()}


@router.get("")
async def lobby(caller: AnyCaller) -> Response:
    if not caller.gm:
        return await seat_page(caller)
    store = caller.table.store
    return page(
        "lobby",
        caller,
        examples=_examples(),
        editions={id_: loader.plain(id_).attack.die for id_ in loader.EDITIONS},
        edition=caller.table.defaults.edition or loader.DEFAULT_EDITION,
        options=OPTIONS,
        campaigns=store.campaigns.summaries(),
        fights=store.fights.quick_fights(),
    )


def _settings(form: FormData) -> dict[str, Any]:
    return dict(house_rules.setting(f"{key}={text}") for key, text in posted.options(form).items())


async def _overrides(caller: Caller, form: FormData) -> Overrides:
    return caller.table.overrides(
        posted.text(form, "edition"), _settings(form), await posted.uploads(form, "rules")
    )


@router.post("/campaigns")
async def start_campaign(caller: Gm, form: Posted) -> Response:
    name = posted.text(form, "title") or caller.translator("New campaign")
    return go_to(
        caller, f"/campaigns/{caller.table.create_campaign(name, await _overrides(caller, form))}"
    )


@router.post("/fights")
async def start_fight(caller: Gm, form: Posted) -> Response:
    if name := posted.text(form, "example"):
        own = Overrides(None, await posted.uploads(form, "rules"), _settings(form))
        live = caller.table.open(encounter.read_encounter(encounter.example_source(name), own))
    else:
        empty = Encounter(
            engine.start((await _overrides(caller, form)).rules_alone()),
            caller.translator("Quick fight"),
        )
        live = caller.table.open(empty, posted.text(form, "title"))
    return go_to(caller, f"/fights/{live.id}")


@router.post("/open")
async def open_files(caller: Gm, form: Posted) -> Response:
    """An export comes back as it was. Anything else starts a quick fight."""
    (first, *others), table, _ = await posted.files_and_link(form), caller.table, caller.translator
    if first.is_export:
        if others:
            raise InputError(Fault(Message("Open an export by itself."), first.name))
        data = await asyncio.to_thread(exports.unpacked, first.name, first.content)
        try:
            if campaign_export.is_campaign(data):
                return go_to(caller, f"/campaigns/{await transfer.import_campaign(table, data)}")
            return go_to(caller, f"/fights/{(await transfer.import_fight(table, data)).id}")
        except InputError as error:
            raise InputError(*(replace(f, file=first.name) for f in error.faults)) from None
    chosen, npc = await _overrides(caller, form), posted.role(form) == "opponent"
    overrides = replace(chosen, edition=None, fallback_edition=chosen.edition)
    side = _("Enemies") if npc else _("Party")
    if encounter.is_encounter(first):
        read = encounter.read_encounter(first, overrides)
        combatants = list(read.fight)
    else:
        read = encounter.read_characters(first, overrides, npc=npc)
        combatants = on_side(read.fight, side)
    more, notices = read_files(read.fight.rules, others, npc=npc)
    fight = engine.start_like(read.fight, [*combatants, *on_side(more, side)])
    whole = Encounter(fight, read.title, (*read.notices, *notices))
    return go_to(caller, f"/fights/{table.open(whole, posted.text(form, 'title')).id}")


@router.post("/fights/{fight}/delete")
async def delete_fight(caller: Gm, fight: int) -> Response:
    campaign = caller.table.store.fights.campaign_of(fight) if fight < 2**63 else None
    caller.table.delete(fight)
    return go_to(caller, f"/campaigns/{campaign}" if campaign else "")


@router.post("/campaigns/{campaign}/delete")
async def delete_campaign(caller: Gm, campaign: int) -> Response:
    caller.table.delete_campaign(campaign)
    return go_to(caller)
