"""The first page: starting a fight, the saved fights, and the library."""

from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData, UploadFile

from szilank.editions import library
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.formats import encounter, house_rules
from szilank.formats.changes import Changes
from szilank.formats.encounter import Encounter
from szilank.formats.source import LINK, Source
from szilank.table.rendering import home_of, page
from szilank.table.visit import AnyGuest, Gm, GmVisit, Guest
from szilank.text.options import OPTIONS

router = APIRouter(prefix="/t/{token}", include_in_schema=False)


@cache
def _examples() -> dict[str, Encounter]:
    sources = {name: encounter.example_source(name) for name in encounter.example_names()}
    return {name: encounter.read_encounter(source, Changes()) for name, source in sources.items()}


async def uploads(form: FormData, key: str) -> list[Source]:
    files = (file for file in form.getlist(key) if isinstance(file, UploadFile) and file.filename)
    return [Source(file.filename or "", await file.read()) for file in files]


def pasted(form: FormData) -> list[Source]:
    link = str(form.get("link", "")).strip()
    return [Source(LINK, link.encode(errors="replace"))] if link else []


def _go(guest: Guest, path: str = "") -> Response:
    return Response(headers={"hx-redirect": home_of(guest) + path})


@router.get("")
async def lobby(guest: AnyGuest) -> Response:
    if not guest.gm:
        return RedirectResponse(f"{home_of(guest)}/fights/{guest.seat.fight}")
    store = guest.table.store
    return page(
        "lobby",
        guest,
        examples=_examples(),
        editions=library.EDITIONS,
        edition=guest.table.defaults.edition or library.DEFAULT_EDITION,
        options=OPTIONS,
        fights=store.fights(),
        library=store.library(),
    )


@router.post("/fights")
async def start(guest: Gm, request: Request) -> Response:
    form, table = await request.form(), guest.table
    chosen = (f"{option.id}={form[option.id]}" for option in OPTIONS if form.get(option.id))
    settings, rules = dict(map(house_rules.setting, chosen)), await uploads(form, "rules")
    title = str(form.get("title", "")).strip()
    if name := form.get("example"):
        source = encounter.example_source(str(name))
        game = table.open(encounter.read_encounter(source, Changes(None, rules, settings)))
    elif edition := form.get("empty") and str(form.get("edition")):
        fight = engine.start(table.changes(edition, settings, rules).ruleset())
        game = table.open(Encounter(fight, guest.voice("New fight")), title)
    elif sources := await uploads(form, "file") or pasted(form):
        changes = table.changes(str(form.get("file_edition", "")), settings, rules)
        game = table.upload(sources[0], changes, title)
    else:
        raise InputError(Message("Choose a file, or paste a link."))
    return _go(guest, f"/fights/{game.id}")


@router.post("/fights/{fight}/delete")
async def delete(visit: GmVisit) -> Response:
    visit.table.delete(visit.game)
    return _go(visit)


@router.post("/library/{character}/delete")
async def forget(guest: Gm, character: int) -> Response:
    guest.table.store.unshelve(character)
    return _go(guest)
