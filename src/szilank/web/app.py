"""The web application: its routes, and how an error reaches a page or a program."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

import szilank
from szilank.errors import Fault, InputError, Message, SzilankError
from szilank.formats import coercion
from szilank.names import Language
from szilank.session.refusals import NoSeat, classify
from szilank.session.table import Table
from szilank.text.translator import Translator
from szilank.web.api import fights
from szilank.web.guard import Guard
from szilank.web.pages import board, dialogs, joining, lobby
from szilank.web.rendering import render
from szilank.web.request import language_of

# Windows takes these from its registry, where they are often wrong.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Problem(BaseModel):
    """`error` and `rule` are stable ids; `message` is in the language asked for with `?lang=`."""

    error: str
    message: str
    rule: str | None = None


async def _refuse(http: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = InputError(
            *(
                Fault(coercion.explain(each)[0], field=".".join(map(str, each["loc"][1:])))
                for each in error.errors()[:20]
            )
        )
    assert isinstance(error, SzilankError)
    (status, code), translator = classify(error), Translator(language_of(http))
    text = "\n".join(
        map(translator.say, error.faults if isinstance(error, InputError) else [error.message])
    )
    if http.url.path.startswith("/api/"):
        problem = Problem(error=code, message=text, rule=getattr(error, "rule", None))
        return JSONResponse(problem.model_dump(), status)
    if "hx-request" in http.headers:
        return PlainTextResponse(text, status)
    return render("refused", translator, status, text=text)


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


def create_app(table: Table, *, lan: bool = False, language: Language | None = None) -> FastAPI:
    app = FastAPI(
        title="Szilánk table",
        version=szilank.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # the stock pages load their scripts from the internet
        redoc_url=None,
        exception_handlers={SzilankError: _refuse, RequestValidationError: _refuse},
        responses={"4XX": {"model": Problem}},
    )
    app.state.table, app.state.lan, app.state.language = table, lan, language
    for part in (board, dialogs, joining, lobby, fights):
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
        return render("api", Translator(), api=app.openapi(), type_of=_type_of)

    return app
