"""Values as people type them, and Pydantic's complaints as faults with a place."""

import re
import sys
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from szilank.errors import Fault, InputError, Message, unknown
from szilank.formats.reading.input_file import Document, Location
from szilank.formats.reading.keys import index_for, key_among
from szilank.names import Index, fold

VERSION = 1
M = TypeVar("M", bound=BaseModel)
_NUMBER = re.compile(r"[+-]?([0-9]{1,9}([.,][0-9]{1,9})?|[.,][0-9]{1,9})")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,]000")
_DATE = re.compile(
    r"[0-9]{4}[./-] ?[0-9]{1,2}[./-] ?[0-9]{1,2}.*"
    r"|[0-9]{1,2}[./-] ?[0-9]{1,2}[./-] ?[0-9]{4}.*|[0-9]{1,2}/[0-9]{1,2}/0[0-9]"
    r"|[0-9]{1,2}[./-] ?[^\W\d]{3,}\.?|[^\W\d]{3,}[./-] ?[0-9]{1,2}\.?"
    r"|[3-5][0-9]{4}"  # a date's serial number, once its cell is formatted as text
)
_MINUS = str.maketrans(dict.fromkeys("−–—‐‑﹣－", "-"))  # noqa: RUF001
_TRUTH = dict.fromkeys(("true", "yes", "igen", "igaz", "i", "y", "x", "1"), True)
_TRUTH |= dict.fromkeys(("false", "no", "nem", "hamis", "n", "0"), False)


class CoercionError(ValueError):
    """Raised in a validator. `named` says that the message names its own field."""

    def __init__(self, message: Message, *, named: bool = False) -> None:
        super().__init__()  # Pydantic encodes the arguments, and fails on half a surrogate pair
        self.message, self.named = message, named


def shown(value: object) -> str:
    return "…" if isinstance(value, dict | list) else str(value)[:60]


def refuse_dates(value: object) -> None:
    if isinstance(value, date | time | timedelta) or _DATE.fullmatch(str(value)[:40].strip()):
        message = Message(
            'A spreadsheet seems to have turned this into a date: "{text}". '
            "Format the cell as text and type it again.",
            text=shown(value),
        )
        raise CoercionError(message)


def as_number(text: str) -> float | None:
    """`+3`, a typographic minus and a decimal comma all read as meant."""
    tidy = re.sub(r"^([+-]) +", r"\1", text.translate(_MINUS).strip())
    if not _NUMBER.fullmatch(tidy) or _GROUPED.fullmatch(tidy):
        return None
    return float(tidy.replace(",", "."))


def number(value: object) -> float:
    found = as_number(value) if isinstance(value, str) else value
    if isinstance(found, bool) or not isinstance(found, int | float) or not abs(found) < 1e9:
        if not isinstance(value, dict | list):
            refuse_dates(value)
        if re.fullmatch("[0-9]{10,}", str(value)[:99]):
            return sys.maxsize  # for the limit of its field to refuse
        raise CoercionError(Message('"{text}" is not a number.', text=shown(value)))
    return found


def whole(value: object) -> int:
    if (found := number(value)) != int(found):
        raise CoercionError(Message('"{text}" is not a whole number.', text=shown(value)))
    return int(found)


def percent(value: object) -> int:
    return whole(value.strip().removesuffix("%") if isinstance(value, str) else value)


def damage_bonus(value: object) -> int:
    """The bonus alone, or with its die: `k20+5`."""
    if isinstance(value, str) and (roll := re.fullmatch(r"\s*1?[kd]20\s*(\D.*)?", value, re.I)):
        return whole((roll[1] or "").strip() or 0)
    return whole(value)


def truth(value: object) -> bool:
    if (found := _TRUTH.get(fold(shown(value)))) is None:
        raise CoercionError(Message('"{text}" is neither true nor false.', text=shown(value)))
    return found


def text(value: object) -> str:
    if isinstance(value, dict | list) or value is None:
        raise CoercionError(Message("This needs to be text."))
    if isinstance(value, date | time | timedelta):
        refuse_dates(value)
    words = " ".join(str(value).replace("\u200b", "").split())
    return unicodedata.normalize("NFC", words.encode(errors="replace").decode())


def paragraphs(value: object) -> str:
    """Text that keeps its line breaks and its indentation."""
    lines = value.splitlines() if isinstance(value, str) else [text(value)]
    kept = "\n".join(line.rstrip() for line in lines).strip()
    return unicodedata.normalize("NFC", kept.encode(errors="replace").decode())


def named(what: Message, value: object, index: Index) -> str:
    """The one id that `value` names."""
    typed = text(value)
    found = index.find(typed)
    if len(found) > 1:
        message = Message(
            '{what} "{text}" could be any of: {ids}.', what=what, text=typed, ids=found
        )
        raise CoercionError(message, named=True)
    if not found:
        raise CoercionError(unknown(what, typed, index), named=True)
    return found[0]


def word(what: Message, words: Collection[str]) -> Callable[[object], str]:
    return lambda value: named(what, value, index_for(words))


def _version(value: object) -> int:
    if (found := whole(value)) != VERSION:
        raise CoercionError(Message("This program reads version {n} of the format.", n=VERSION))
    return found


Whole = Annotated[int, Field(ge=-9999, le=9999), BeforeValidator(whole)]
Count = Annotated[int, Field(ge=0, le=9999), BeforeValidator(whole)]
Positive = Annotated[int, Field(ge=1, le=9999), BeforeValidator(whole)]
Length = Annotated[float, Field(ge=0, le=9999), BeforeValidator(number)]
Percent = Annotated[int, Field(ge=0, le=100), BeforeValidator(percent)]
Bonus = Annotated[int, Field(ge=-999, le=999), BeforeValidator(damage_bonus)]
Truth = Annotated[bool, BeforeValidator(truth)]
Text = Annotated[str, BeforeValidator(text)]
Paragraphs = Annotated[str, BeforeValidator(paragraphs)]
Label = Annotated[str, Field(min_length=1, max_length=100), BeforeValidator(text)]
Version = Annotated[int, BeforeValidator(_version)]


@dataclass(frozen=True, slots=True)
class _BadKey:
    """Stands in for the value of a key that is wrong, so that its fault joins the others."""

    message: Message


class InputModel(BaseModel):
    """A mapping whose keys may be in either language, in any case, with or without accents.

    A key that is null is as if left out.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def expand(cls, value: Any) -> Any:
        """Turn a short form, such as a bare name, into the mapping that it stands for."""
        return value

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, value: Any) -> Any:
        if isinstance(value, cls) or not isinstance(value := cls.expand(value), dict):
            return value
        fields: dict[str, Any] = {}
        seen: set[str] = set()
        for typed, item in value.items():
            key = key_among(typed, cls.model_fields)
            if key is None:
                message = unknown(Message("key"), str(typed), index_for(cls.model_fields))
                fields[text(str(typed)) or "?"] = _BadKey(message)
            elif key in seen:
                fields[f"{typed} "] = _BadKey(Message('The key "{key}" is given twice.', key=key))
            else:
                seen.add(key)
                if item is not None:
                    fields[key] = item
        return fields


def _plain(limit: float) -> float:
    return int(limit) if limit % 1 == 0 else limit


def explain(error: ErrorDetails) -> tuple[Message, bool]:
    """A message for one of Pydantic's errors, and whether it names its own field."""
    context, kind, given = error.get("ctx", {}), error["type"], error["input"]
    if isinstance(cause := context.get("error"), CoercionError):
        return cause.message, cause.named
    if isinstance(given, _BadKey):
        return given.message, True
    if kind == "missing" and isinstance(error["loc"][-1], int):
        return Message("This list is too short."), False
    if kind in ("missing", "missing_argument"):
        return Message('"{key}" is missing.', key=error["loc"][-1]), True
    if kind == "literal_error":
        choices = re.findall(r"[\w.-]+", context["expected"].replace(" or ", ", "))
        near = Index(dict.fromkeys(choices, ()))
        if len(choices) > 6:
            return unknown(Message("name"), shown(given), near), False
        return Message('"{text}" must be one of: {ids}.', text=shown(given), ids=choices), False
    if "ge" in context:
        return Message("This must be at least {n}.", n=_plain(context["ge"])), False
    if "le" in context:
        return Message("This must be at most {n}.", n=_plain(context["le"])), False
    if kind.endswith("too_long"):
        return Message("This is longer than {n}.", n=context["max_length"]), False
    if kind.endswith("too_short"):
        return Message("This needs at least one entry."), False
    if kind.startswith(("dict", "model", "dataclass", "mapping")):
        return Message("This needs keys with values, such as name: Ork."), False
    if kind.startswith(("list", "tuple")):
        return Message("This needs to be a list."), False
    if kind.startswith("int") and as_number(str(given)) is not None:
        return Message('"{text}" is not a whole number.', text=shown(given)), False
    if kind.startswith(("int", "float", "finite")):
        return Message('"{text}" is not a number.', text=shown(given)), False
    if kind.startswith("bool"):
        return Message('"{text}" is neither true nor false.', text=shown(given)), False
    return Message('"{text}" cannot be used here.', text=shown(given)), False


def faults_of(error: ValidationError, document: Document, at: Location = ()) -> Iterator[Fault]:
    told = set()
    for detail in error.errors()[:200]:
        message, names_field = explain(detail)
        fault = document.fault((*at, *detail["loc"]), message, field=not names_field)
        # A short form, such as one SFÉ for all types, fills several fields with one mistake.
        if str(fault) not in told:
            told.add(str(fault))
            yield fault


def read(
    model: type[M], data: Any, document: Document, at: Location = (), rules: object = None
) -> M:
    try:
        return model.model_validate(data, context=rules)
    except ValidationError as error:
        raise InputError(*faults_of(error, document, at)) from None
