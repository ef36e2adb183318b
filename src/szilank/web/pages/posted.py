"""Reading what a page's form has posted."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from starlette.datastructures import FormData, UploadFile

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


def read(model: type[M], form: Mapping[str, Any]) -> M:
    """The model's fields, as leniently as a file's. A blank one is left out."""
    data = {key: typed for key in model.model_fields if (typed := text(form, key))}
    return coercion.read(model, data, Document("", data))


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


def options(form: FormData) -> dict[str, str]:
    """The rule options that differ from the edition's, as YAML."""
    return {option.id: value for option in OPTIONS if (value := text(form, option.id))}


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
