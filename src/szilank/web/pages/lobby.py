"""The first page: starting a fight, the saved fights, and the library."""

from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData, UploadFile

from szilank.editions import loader
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.formats import encounter, house_rules
from szilank.formats.encounter import Encounter
from szilank.formats.input_file import LINK, InputFile
from szilank.formats.overrides import Overrides
from szilank.text.options import OPTIONS
from szilank.web.rendering import home_of, page
from szilank.web.request import AnyCaller, Caller, Gm

router = APIRouter(prefix="/t/{token}", include_in_schema=False)


@cache
def _examples() -> dict[str, Encounter]:
    sources = {name: encounter.example_source(name) for name in encounter.example_names()}
    return {name: encounter.read_encounter(source, Overrides()) for name, source in sources.items()}


async def contents(form: FormData, key: str) -> list[tuple[str, bytes]]:
    files = (file for file in form.getlist(key) if isinstance(file, UploadFile) and file.filename)
    return [(file.filename or "", await file.read()) for file in files]


async def uploads(form: FormData, key: str) -> list[InputFile]:
    return [InputFile(*file) for file in await contents(form, key)]


def pasted(form: FormData) -> list[InputFile]:
    link = str(form.get("link", "")).strip()
    return [InputFile(LINK, link.encode(errors="replace"))] if link else []


def _go(caller: Caller, path: str = "") -> Response:
    return Response(headers={"hx-redirect": home_of(caller) + path})


@router.get("")
async def lobby(caller: AnyCaller) -> Response:
    if not caller.gm:
        return RedirectResponse(f"{home_of(caller)}/fights/{caller.seat.fight}")
    store = caller.table.store
    return page(
        "lobby",
        caller,
        examples=_examples(),
        editions=loader.EDITIONS,
        edition=caller.table.defaults.edition or loader.DEFAULT_EDITION,
        options=OPTIONS,
        fights=store.fights.summaries(),
        library=store.library(),
    )


@router.post("/fights")
async def start(caller: Gm, http: Request) -> Response:
    form, table = await http.form(), caller.table
    chosen = (f"{option.id}={form[option.id]}" for option in OPTIONS if form.get(option.id))
    settings, rules = dict(map(house_rules.setting, chosen)), await uploads(form, "rules")
    title = str(form.get("title", "")).strip()
    if name := form.get("example"):
        source = encounter.example_source(str(name))
        live = table.open(encounter.read_encounter(source, Overrides(None, rules, settings)))
    elif edition := form.get("empty") and str(form.get("edition")):
        fight = engine.start(table.changes(edition, settings, rules).ruleset())
        live = table.open(Encounter(fight, caller.translator("New fight")), title)
    elif files := await contents(form, "file") or [(LINK, s.content) for s in pasted(form)]:
        changes = table.changes(str(form.get("file_edition", "")), settings, rules)
        live = await table.upload(*files[0], changes, title)
    else:
        raise InputError(Message("Choose a file, or paste a link."))
    return _go(caller, f"/fights/{live.id}")


@router.post("/fights/{fight}/delete")
async def delete(caller: Gm, fight: int) -> Response:
    caller.table.delete(fight)
    return _go(caller)


@router.post("/library/{character}/delete")
async def forget(caller: Gm, character: int) -> Response:
    caller.table.store.unshelve(character)
    return _go(caller)
