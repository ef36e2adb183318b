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
from szilank.formats.reading.input_file import DATABASE, InputFile
from szilank.session import transfer
from szilank.session.campaign import history
from szilank.session.campaign.from_encounter import campaign_from
from szilank.session.live.joining import on_side, party_side_of, read_files
from szilank.session.refusals import Missing
from szilank.storage import campaign_export, packing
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
        binned=store.bin.items(None),
    )


def _settings(form: FormData) -> dict[str, Any]:
    return dict(house_rules.setting(f"{key}={text}") for key, text in posted.options(form).items())


async def _overrides(caller: Caller, form: FormData) -> Overrides:
    return caller.table.overrides(
        posted.text(form, "edition"), _settings(form), await posted.uploads(form, "rules")
    )


async def _import(
    caller: Caller, first: InputFile, others: list[InputFile], name: str = ""
) -> Response:
    """An export comes back as it was."""
    if others:
        raise InputError(Fault(Message("Open an export by itself."), first.name))
    try:
        content = await asyncio.to_thread(packing.inflated, first.content)
        if content.startswith(DATABASE):
            await transfer.import_table(caller.table, content)
            return go_to(caller)
        data = await asyncio.to_thread(packing.parsed, content)
        del content  # it may be hundreds of MB
        if campaign_export.is_campaign(data):
            id_ = await transfer.import_campaign(caller.table, data, name)
            return go_to(caller, f"/campaigns/{id_}")
        return go_to(caller, f"/fights/{(await transfer.import_fight(caller.table, data)).id}")
    except InputError as error:
        raise InputError(*(replace(f, file=first.name) for f in error.faults)) from None


async def _read(
    caller: Caller, form: FormData, files: list[InputFile]
) -> tuple[Encounter, tuple[str, ...]]:
    """Everybody in the files, and the side that is the party."""
    (first, *others), chosen = files, await _overrides(caller, form)
    overrides = replace(chosen, edition=None, fallback_edition=chosen.edition)
    npc, _ = posted.role(form) == "opponent", caller.translator
    side, ours = (_("Enemies"), ()) if npc else (_("Party"), (_("Party"),))
    if encounter.is_encounter(first):
        read = encounter.read_encounter(first, overrides)
        combatants, sides = (
            list(read.fight),
            (*party_side_of(read.fight), *(ours if others else ())),
        )
    else:
        read = encounter.read_characters(first, overrides, npc=npc)
        combatants, sides = on_side(read.fight, side), ours
    more, notices = read_files(read.fight.rules, others, npc=npc)
    fight = engine.start_like(read.fight, [*combatants, *on_side(more, side)])
    return replace(read, fight=fight, notices=(*read.notices, *notices)), tuple(
        dict.fromkeys(sides)
    )


@router.post("/campaigns")
async def start_campaign(caller: Gm, form: Posted) -> Response:
    """A file that has been chosen comes along."""
    table, name, overrides = (
        caller.table,
        posted.text(form, "title"),
        await _overrides(caller, form),
    )
    files = await posted.files_and_link(form) if posted.has_files(form) else []
    if files and files[0].is_export:
        return await _import(caller, files[0], files[1:], name)
    if files:
        read, party_sides = await _read(caller, form, files)
        id_ = campaign_from(table, name, overrides, read, party_sides)
    else:
        id_ = table.create_campaign(name or caller.translator("New campaign"), overrides)
        table.campaign_notices[id_] = overrides.notices()
    return go_to(caller, f"/campaigns/{id_}")


@router.post("/fights")
async def start_fight(caller: Gm, form: Posted) -> Response:
    if name := posted.text(form, "example"):
        own = Overrides(None, await posted.uploads(form, "rules"), _settings(form))
        live = caller.table.open(encounter.read_encounter(encounter.example_source(name), own))
    elif posted.has_files(form):
        return await open_files(caller, form)
    else:
        overrides, title = await _overrides(caller, form), caller.translator("Quick fight")
        empty = Encounter(engine.start(overrides.rules_alone()), title, tuple(overrides.notices()))
        live = caller.table.open(empty, posted.text(form, "title"))
    return go_to(caller, f"/fights/{live.id}")


@router.post("/open")
async def open_files(caller: Gm, form: Posted) -> Response:
    """Anything but an export starts a quick fight."""
    files = await posted.files_and_link(form)
    if files[0].is_export:
        return await _import(caller, files[0], files[1:])
    read, party_sides = await _read(caller, form, files)
    live = caller.table.open(read, posted.text(form, "title"), party_sides)
    return go_to(caller, f"/fights/{live.id}")


@router.get("/copy")
async def copy(caller: Gm) -> Response:
    """For the web build, whose data is otherwise only in the browser."""
    if not caller.hosting.in_browser:
        raise Missing(Message("Copy the table's data folder."))
    return Response(transfer.copy_of_table(caller.table), media_type="application/gzip")


@router.post("/fights/{fight}/delete")
async def delete_fight(caller: Gm, fight: int) -> Response:
    summary = await history.delete_fight(caller.table, fight)
    if summary.campaign is None:
        return go_to(caller)
    notice = Fault(Message("{name} is in the bin.", name=summary.title))
    caller.table.campaign_notices[summary.campaign] = [notice]
    return go_to(caller, f"/campaigns/{summary.campaign}")


@router.post("/campaigns/{campaign}/delete")
async def delete_campaign(caller: Gm, campaign: int) -> Response:
    history.delete_campaign(caller.table, campaign)
    return go_to(caller)


@router.post("/bin/{item}/restore")
async def restore(caller: Gm, item: str) -> Response:
    await history.restore(caller.table, None, item)
    return go_to(caller)
