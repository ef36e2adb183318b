"""Converts the engine's objects to stored records, and back.

A record is written with a key for each field of its class, and is read only if it has exactly
these. So no default of the engine has a say in a stored fight.
"""

import json
from dataclasses import fields
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import SchemaSerializer, SchemaValidator

from szilank.characters.character import Stance
from szilank.errors import InputError
from szilank.fight.commands import Command
from szilank.fight.events import Event
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document

Json = dict[str, Any]
# The fields that have been renamed since they were first stored, and the key that each keeps.
STORED_AS: dict[type, dict[str, str]] = {Stance: {"effects": "marks", "history": "tempo"}}
COMMAND: Any = Annotated[Command, Discriminator("command")]
EVENTS: Any = tuple[Annotated[Event, Discriminator("event")], ...]


@cache
def keys_of(kind: type) -> dict[str, str]:
    """Each key of a record, and the field of the engine's class that it holds."""
    renamed = STORED_AS.get(kind, {})
    return {renamed.get(field.name, field.name): field.name for field in fields(kind)}


def _as_records(node: Any) -> Any:
    """A Pydantic core schema with the records' keys, and with no defaults or unknown keys."""
    if isinstance(node, list):
        return [_as_records(item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "default":
        return _as_records(node["schema"])
    node = {key: value if key == "metadata" else _as_records(value) for key, value in node.items()}
    if node.get("type") == "dataclass":
        keys = {name: key for key, name in keys_of(node["cls"]).items()}
        for field in node["schema"]["fields"]:
            field["validation_alias"] = field["serialization_alias"] = keys[field["name"]]
        node["schema"]["extra_behavior"] = "forbid"
    return node


@cache
def _schema(kind: Any) -> Any:
    return _as_records(TypeAdapter(kind).core_schema)


@cache
def _codec(kind: Any) -> tuple[SchemaValidator, SchemaSerializer]:
    return SchemaValidator(_schema(kind)), SchemaSerializer(_schema(kind))


def as_text(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def dump(kind: Any, value: object, include: Any = None) -> Any:
    """`include` picks fields, as in Pydantic."""
    return _codec(kind)[1].to_python(
        value, mode="json", by_alias=True, include=include, warnings=False
    )


def read(kind: Any, data: object) -> Any:
    """A part of `data` may be one of the engine's objects already."""
    try:
        return _codec(kind)[0].validate_python(data)
    except ValidationError as error:
        raise InputError(*coercion.faults_of(error, Document("", data))) from None


def opened(value: object) -> Json:
    """An object's record, with its parts left as objects. Change some, and `read` it again."""
    kind: type = type(value)
    return {key: getattr(value, name) for key, name in keys_of(kind).items()}


def json_schema(kind: Any) -> Json:
    return GenerateJsonSchema().generate(_schema(kind))
