"""What a dataclass field says about itself, so that no other module has to list the fields.

Files, the editor, renaming and the campaign all go by these. docs/contributing.md has an example.
"""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, TypeVar

from szilank.errors import Message

A = TypeVar("A")


@dataclass(frozen=True, slots=True)
class FileKey:
    """A number, a switch or a text that files give under the field's name.

    The editor shows it in `section`. The limits are for a number.
    """

    label: Message
    section: str = "other"
    least: int = 0
    most: int = 9999


class OnSheet:
    """A campaign holds this for its characters, and a fight has a copy."""


class Lasting:
    """A fight changes this, and the character takes it to the next one."""


class HoldsNames:
    """This is a combatant's name or a tuple of them, so it follows a renaming."""


@cache
def annotated(kind: type, annotation: type[A]) -> dict[str, A]:
    """The fields of `kind` that have such an annotation."""
    return {
        field.name: each
        for field in fields(kind)
        for each in getattr(field.type, "__metadata__", ())
        if isinstance(each, annotation)
    }


def values_of(thing: Any, annotation: type) -> dict[str, Any]:
    kind: type = type(thing)
    return {name: getattr(thing, name) for name in annotated(kind, annotation)}
