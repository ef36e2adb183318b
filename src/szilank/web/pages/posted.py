"""Reading what a page's form has posted."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from pydantic import Field
from starlette.datastructures import FormData, UploadFile

from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import Fault, InputError, Message
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import LINK, Document, InputFile
from szilank.session.campaign.next_fight import Pause
from szilank.storage.campaigns import Role
from szilank.text.options import OPTIONS

M = TypeVar("M", bound=coercion.InputModel)


async def _form(http: Request) -> FormData:
    return await http.form(max_fields=10_000)


Posted = Annotated[FormData, Depends(_form)]


def text(form: Mapping[str, Any], key: str) -> str:
    return coercion.text(str(form.get(key, "")))


def read(model: type[M], form: Mapping[str, Any], row: tuple[str | int, ...] = ()) -> M:
    """The model's fields, as leniently as a file's. A blank one is left out."""
    prefix = "".join(f"{part}." for part in row)
    data = {key: typed for key in model.model_fields if (typed := text(form, prefix + key))}
    try:
        return coercion.read(model, data, Document("", data))
    except InputError as error:
        raise InputError(*(replace(f, path=(*row, *f.path)) for f in error.faults)) from None


async def uploads(form: FormData, key: str) -> list[InputFile]:
    files = (file for file in form.getlist(key) if isinstance(file, UploadFile) and file.filename)
    return [InputFile(file.filename or "", await file.read()) for file in files]


def has_files(form: FormData) -> bool:
    chosen = (isinstance(file, UploadFile) and file.filename for file in form.getlist("file"))
    return any(chosen) or bool(text(form, "link"))


async def files_and_link(form: FormData) -> list[InputFile]:
    link = str(form.get("link", "")).strip().encode(errors="replace")
    if not (sources := [*await uploads(form, "file"), *[InputFile(LINK, link)] * bool(link)]):
        raise InputError(Fault(Message("Choose a file, or paste a link."), path=("file",)))
    return sources


def role(form: Mapping[str, Any]) -> Role:
    return "opponent" if form.get("role") == "opponent" else "party"


def options(form: FormData, prefix: str = "") -> dict[str, str]:
    """The rule options that differ from the edition's, as YAML."""
    return {option.id: value for option in OPTIONS if (value := text(form, prefix + option.id))}


class _TitleForm(coercion.InputModel):
    title: coercion.Label


def title(form: Mapping[str, Any]) -> str:
    return read(_TitleForm, form).title


class _PauseForm(coercion.InputModel):
    rest: coercion.Count = 0
    in_bed: coercion.Truth = False
    new_adventure: coercion.Truth = False


def pause(form: Mapping[str, Any]) -> Pause:
    typed = read(_PauseForm, form)
    return Pause(typed.rest, typed.in_bed, typed.new_adventure)


class _CountForm(coercion.InputModel):
    count: coercion.Count = 0


def count(form: Mapping[str, Any], key: str) -> int:
    try:
        return read(_CountForm, {"count": form.get(key, "")}).count
    except InputError as error:
        raise InputError(Fault(error.message, path=(key,))) from None


class _LevelForm(coercion.InputModel):
    level: Annotated[coercion.Positive, Field(le=MOST_LEVEL)] | None = None


def level(form: Mapping[str, Any]) -> int | None:
    return read(_LevelForm, form).level
