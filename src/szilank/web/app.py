"""The web application: its routes and its static files."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles

import szilank
from szilank.errors import Message, SzilankError
from szilank.names import Language
from szilank.session.refusals import NoSeat
from szilank.session.table import Table
from szilank.text.translator import Translator
from szilank.web.api import campaigns as campaigns_api
from szilank.web.api import fights
from szilank.web.guard import Guard
from szilank.web.hosting import Hosting
from szilank.web.pages import (
    board,
    campaigns,
    characters,
    dialogs,
    editor,
    encounters,
    joining,
    lobby,
    seats,
    workshop,
)
from szilank.web.problems import Problem, refuse
from szilank.web.rendering import render

PAGES = (board, dialogs, joining, editor, seats, campaigns, characters, encounters, workshop, lobby)
# Windows takes these from its registry, where they are often wrong.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _type_of(schema: Mapping[str, Any]) -> str:
    """A JSON Schema in a few words, for the API's page."""
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(_type_of, choices))
    if words := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return " | ".join(f'"{word}"' for word in words)
    if isinstance(inner := schema.get("additionalProperties"), dict):
        return f"{{text: {_type_of(inner)}}}"
    return f"[{_type_of(schema['items'])}]" if "items" in schema else schema.get("type", "any")


def create_app(table: Table, hosting: Hosting, *, language: Language | None = None) -> FastAPI:
    app = FastAPI(
        title="Szilánk table",
        version=szilank.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # the stock pages load their scripts from the internet
        redoc_url=None,
        exception_handlers={SzilankError: refuse, RequestValidationError: refuse},
        responses={"4XX": {"model": Problem}},
    )
    app.state.table, app.state.hosting, app.state.language = table, hosting, language
    for part in (*PAGES, fights, campaigns_api):
        app.include_router(part.router)
    for suffix, media_type in _MEDIA.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(Guard)

    @app.get("/", include_in_schema=False)
    async def no_seat() -> None:
        raise NoSeat(Message("Open the link that the table printed, or scan your seat's code."))

    @app.get("/api/docs", include_in_schema=False)
    async def docs() -> Response:
        return render("api", Translator(), hosting, api=app.openapi(), type_of=_type_of)

    return app
