"""The keys of a character file that come straight from a field's `FileKey` annotation."""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Annotated, Any, get_args

from pydantic import BeforeValidator, Field, create_model

from szilank.annotations import FileKey, annotated, values_of
from szilank.characters.character import Character
from szilank.fight.state import Combatant, Orders
from szilank.formats.reading import coercion


@dataclass(frozen=True, slots=True)
class DeclaredKey:
    about: FileKey
    kind: type  # int, bool or str
    default: Any

    @property
    def reader(self) -> Any:
        """As lenient as the keys that are written by hand."""
        limits = Field(ge=self.about.least, le=self.about.most)
        number = Annotated[int, limits, BeforeValidator(coercion.whole)]
        readers: dict[type, Any] = {int: number, bool: coercion.Truth, str: coercion.Paragraphs}
        return readers[self.kind] | None if self.default is None else readers[self.kind]


def _kind(hint: Any) -> type:
    plain = get_args(hint)[0]
    kind: type = next(iter(get_args(plain)), plain)  # of `int | None`, the first
    return kind


DECLARED = {
    field.name: DeclaredKey(about, _kind(field.type), field.default)
    for owner in (Character, Orders, Combatant)
    for field in fields(owner)
    if (about := annotated(owner, FileKey).get(field.name))
}

if TYPE_CHECKING:

    class DeclaredKeys(coercion.InputModel):
        """Only those that some code reads by name need to be here."""

        hidden: bool
        arrives: int
        from_app: bool
        mounted: bool
        szilank: int

else:
    DeclaredKeys = create_model(
        "DeclaredKeys",
        __base__=coercion.InputModel,
        **{name: (key.reader, key.default) for name, key in DECLARED.items()},
    )


def arguments_for(owner: type, keys: DeclaredKeys) -> dict[str, Any]:
    return {name: getattr(keys, name) for name in annotated(owner, FileKey)}


def stated_by(who: Combatant) -> dict[str, Any]:
    """Those that differ from what a missing key means."""
    parts = (values_of(part, FileKey) for part in (who.character, who.orders, who))
    return {k: value for part in parts for k, value in part.items() if value != DECLARED[k].default}
