"""Commands and events as the JSON that programs and pages send and get."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter, ValidationError

from szilank.errors import InputError
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document

Json = dict[str, Any]


@cache
def _commands() -> TypeAdapter[Command]:
    return TypeAdapter(Annotated[Command, Discriminator("command")])


@cache
def _events() -> TypeAdapter[tuple[Event, ...]]:
    return TypeAdapter(tuple[Annotated[Event, Discriminator("event")], ...])


def read_command(data: object) -> Command:
    """What is left out has its default."""
    try:
        return _commands().validate_python(data)
    except ValidationError as error:
        raise InputError(*coercion.faults_of(error, Document("", data))) from None


def dump_command(command: Command) -> Json:
    data: Json = _commands().dump_python(command, mode="json", by_alias=True, warnings=False)
    return data


def dump_events(events: Iterable[Event]) -> list[Json]:
    data: list[Json] = _events().dump_python(tuple(events), mode="json", warnings=False)
    return data
