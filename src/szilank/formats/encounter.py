"""The encounter file: its rules and its sides, as a fight that is ready to start."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from szilank.characters.character import ActiveEffect
from szilank.editions import loader
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message, one_of
from szilank.fight import engine
from szilank.fight.state import Combatant, Fight, Goal
from szilank.formats import house_rules
from szilank.formats.build_sides import SidesBuilder
from szilank.formats.official import official_files
from szilank.formats.overrides import SET, Overrides
from szilank.formats.reading import coercion
from szilank.formats.reading.coercion import Label, Length, Positive, Text
from szilank.formats.reading.input_file import LINK, Document, InputFile
from szilank.formats.reading.keys import key_among
from szilank.formats.references import Reader, document_of, is_app, require_room
from szilank.names import Index

EXAMPLES = Path(__file__).parent.parent / "examples"
DEFAULT_EXAMPLE = "ambush"


class GoalSpec(coercion.InputModel):
    survive: Annotated[Positive, Field(le=999)] | None = None
    defeat: Label | None = None
    protect: Label | None = None


class EncounterFile(coercion.InputModel):
    version: coercion.Version = coercion.VERSION
    title: Label | None = None
    notes: Text | None = None
    edition: Text | None = None
    rules: Any = None
    distance: Length = 0
    crowd: Positive | None = None
    situations: Any = None
    goal: GoalSpec | None = None
    sides: Annotated[dict[Label, Any], Field(min_length=1)]


@dataclass(frozen=True, slots=True)
class Encounter:
    """A fight before its first roll. `notices` are doubts that stop nothing."""

    fight: Fight
    title: str = ""
    notices: tuple[Fault, ...] = ()
    rule_files: tuple[InputFile, ...] = ()  # its own `rules`, as house-rule files
    scene: tuple[ActiveEffect, ...] = ()  # the situations that hold for all of the party
    written_as: Mapping[str, str] = field(default_factory=dict)  # `Ork` for `Ork 2`


def _is_encounter(document: Document | None) -> bool:
    data = document and document.data
    return isinstance(data, dict) and any(key_among(key, ["sides", "rules"]) for key in data)


def is_encounter(source: InputFile) -> bool:
    return _is_encounter(document_of(source))


def _part(document: Document, key: str) -> Any:
    data = document.data if isinstance(document.data, dict) else {}
    return next((value for typed_, value in data.items() if key_among(typed_, [key])), None)


def _written_edition(document: Document | None) -> str | None:
    named = document and _part(document, "edition")
    return None if named is None else house_rules.edition_of(named, document)


def _own_rules(source: InputFile, document: Document) -> list[Document]:
    rules = _part(document, "rules")
    layers = []
    for layer in [] if rules is None else rules if isinstance(rules, list) else [rules]:
        line = document.find(["rules"])[0]
        try:
            named = isinstance(layer, str)
            layers.append(
                source.beside(layer).document()
                if named
                else Document(document.name, layer, None, line)
            )
        except InputError as error:
            raise InputError(*(document.adopt(f, ["rules"]) for f in error.faults)) from None
    return layers


def _app_edition() -> str:
    return next(id_ for id_ in loader.EDITIONS if loader.plain(id_).official_app)


def read_characters(
    source: InputFile, changes: Overrides, rules: Ruleset | None = None, npc: bool | None = None
) -> Encounter:
    """Any file that holds combatants. Unless it is an encounter, they are all on one side.

    With `rules`, they are read for a fight that is already going on. With `npc`, that
    is what they all are, unless the file itself says otherwise of one.
    """
    document = document_of(source)
    if document and _is_encounter(document):
        return _read(source, document, changes, rules, npc)
    fallback = _app_edition() if is_app(document) else None
    rules = rules or changes.ruleset(_written_edition(document), fallback=fallback)
    reader = Reader(rules, changes.notices())
    found = reader.whole(source, document)
    side = ((found[0].spec.name if source.name == LINK else None) or Path(source.name).stem)[
        :100
    ] or "?"
    builder = SidesBuilder(rules, {side: found}, reader.notices, npc=npc)
    require_room(builder.descriptions, document or Document(source.name, None))
    combatants = builder.combatants(changes.of_combatants(), whole=False)
    return Encounter(engine.start(rules, combatants), side, tuple(builder.notices))


def read_encounter(source: InputFile, changes: Overrides) -> Encounter:
    document = document_of(source)
    if document is None or is_app(document):
        message = Message("This holds characters, not an encounter. Name it under sides in one.")
        raise InputError(Fault(message, source.name))
    return _read(source, document, changes)


def _read(
    source: InputFile,
    document: Document,
    changes: Overrides,
    rules: Ruleset | None = None,
    npc: bool | None = None,
) -> Encounter:
    faults: list[Fault] = []
    head, notices, own = None, [], []
    try:
        head = coercion.read(EncounterFile, document.data, document)
    except InputError as error:
        faults += error.faults
    written = _written_edition(document)
    if rules and written not in (None, rules.edition):
        message = Message(
            "This is written for {one}, not {other}.", one=written, other=rules.edition
        )
        raise InputError(document.fault(["edition"], message))
    try:
        if rules is None:
            own = _own_rules(source, document)
            rules, notices = changes.ruleset(written, own), changes.notices(own)
    except InputError as error:
        # The sides can still be checked, against the edition as it stands.
        faults += error.faults
        rules = loader.plain(written or changes.fallback_edition or loader.DEFAULT_EDITION)
    builder = SidesBuilder(rules, {}, notices, npc=npc)
    try:
        _read_sides(builder, source, document)
        if (situations := changes.own("situations")) is not None:
            builder.set_scene(situations, Document(SET, {"situations": situations}))
        else:
            builder.set_scene(_part(document, "situations"), document)
        combatants = builder.combatants(changes.of_combatants(), whole=not builder.faults)
    except InputError as error:
        faults += error.faults
    if faults or head is None:
        raise InputError(
            *sorted(faults, key=lambda f: (f.file != source.name, f.file, f.line or 0))
        )
    if settings := changes.of_the_field(head.model_dump()):
        head = coercion.read(EncounterFile, settings, document := Document(SET, settings))
    goal = _goal(head.goal, combatants, document) if head.goal else None
    fight = engine.start(rules, combatants, head.distance, head.crowd, goal)
    files = (
        InputFile(f"{Path(each.name).stem}.json", json.dumps(each.data).encode()) for each in own
    )
    title, notices = head.title or Path(source.name).stem, builder.notices
    return Encounter(fight, title, (*notices,), (*files,), builder.scene, builder.written_as)


def _goal(spec: GoalSpec, combatants: list[Combatant], document: Document) -> Goal | None:
    party = combatants[0].side

    def named(key: str, typed: str | None, *, ours: bool) -> str | None:
        names = Index({who.name: () for who in combatants if (who.side == party) == ours})
        what = Message("member of the party") if ours else Message("enemy")
        try:
            return typed and coercion.named(what, typed, names)
        except coercion.CoercionError as error:
            raise InputError(document.fault(["goal", key], error.message)) from None

    foe, ward = named("defeat", spec.defeat, ours=False), named("protect", spec.protect, ours=True)
    return Goal(party, spec.survive or 0, foe, ward) if spec.survive or foe or ward else None


def _read_sides(builder: SidesBuilder, source: InputFile, document: Document) -> None:
    reader, sides = Reader(builder.rules, builder.notices), _part(document, "sides")
    for side, members in sides.items() if isinstance(sides, dict) else ():
        at, name = ("sides", side), coercion.text(str(side))
        members = [members] if isinstance(members, dict) else members
        if name in builder.sides:
            message = Message('The key "{key}" is given twice.', key=name)
            builder.faults.append(document.fault(at, message, field=False))
        elif not members or not isinstance(members, list):
            builder.faults.append(document.fault(at, Message("A side needs a list of combatants.")))
        else:
            builder.sides[name] = reader.entries(members, source, document, at, builder.faults)
            require_room(builder.descriptions, document, at)


def source_of(named: str | Path) -> InputFile:
    """A path or a share link."""
    if isinstance(named, str) and official_files.is_link(named) and not os.path.exists(named):  # noqa: PTH110
        return InputFile(LINK, named.encode(errors="replace"))
    return InputFile.at(named)


def example_names() -> list[str]:
    return sorted(path.stem for path in EXAMPLES.glob("*.yaml"))


def example_source(name: str = DEFAULT_EXAMPLE) -> InputFile:
    name = one_of(Message("example"), name, example_names())
    return replace(InputFile.at(EXAMPLES / f"{name}.yaml"), name=f"{name}.yaml")
