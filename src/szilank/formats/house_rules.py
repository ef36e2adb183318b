"""House rules: a file, an encounter's `rules:` or a `--set`, laid over an edition."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import Field, dataclass, field, fields, is_dataclass
from functools import cache, reduce
from typing import Any

from pydantic import ValidationError

from szilank.documents import parse_yaml
from szilank.editions import catalogue, effects, loader, ruleset
from szilank.editions.consistency import find_faults
from szilank.editions.dead_rules import find_dead_rules
from szilank.editions.ruleset import SECTIONS, Ruleset
from szilank.errors import Fault, InputError, Message, unknown
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document, Location
from szilank.formats.reading.keys import index_for, key_among
from szilank.names import Index, fold

_PROSE = ("name", "about", "note", "aliases", "label", "hu", "en")
_LISTS = ("types", "secondary", "traits", "aliases", "combines", "excludes", "effects", "phases")
_CATALOGUES = (*SECTIONS.values(), "structures", "metals", "workmanship", "hazards", "skills")
SECTION_NAMES = tuple(each.name for each in fields(Ruleset))
_MISSPELT = 0.85  # a new entry this like an old one needs a name to show that it is meant
_HEADER = ("version", "edition", "title", "name", "notes")


class Header(coercion.InputModel):
    version: coercion.Version = coercion.VERSION
    edition: coercion.Text | None = None
    title: coercion.Text | None = None
    name: coercion.Text | None = None
    notes: coercion.Text | None = None


@dataclass(slots=True)
class _Layer:
    """One document's changes in the edition's own words, and the keys that were typed for them."""

    document: Document
    changes: Any = None
    typed_keys: dict[tuple[Any, ...], Any] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def fault(self, path: Location, message: Message, *, field: bool = True) -> Fault:
        written = [self.typed_keys.get(tuple(path[: n + 1]), step) for n, step in enumerate(path)]
        return self.document.fault(written, message, field=field)


@cache
def _fields() -> tuple[Field[Any], ...]:
    classes = (
        c for m in (catalogue, effects, ruleset) for c in vars(m).values() if is_dataclass(c)
    )
    return tuple(each for class_ in classes for each in fields(class_))


@cache
def _field_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.name for each in _fields()))


@cache
def _switches() -> frozenset[str]:
    """The keys that are true or false wherever they stand."""
    return frozenset(_field_names()) - {each.name for each in _fields() if each.type is not bool}


def setting(text: str, source: str = "--set") -> tuple[str, Any]:
    """`initiative.roll=once` as its key and its value, which is YAML."""
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise InputError(Fault(Message('"{text}" is not KEY=VALUE.', text=text[:80]), source))
    return key.strip(), parse_yaml(value, f"{source} {key.strip()}")


def nested(path: Sequence[str], value: Any) -> Any:
    return reduce(lambda inner, key: {key: inner}, reversed(path), value)


def is_rule(key: str) -> bool:
    return key_among(key.partition(".")[0], SECTION_NAMES) is not None


def split(layer: Document, at: Location = ()) -> tuple[Header, dict[Any, Any]]:
    """What a layer says about itself, and its changes."""
    data = {} if layer.data is None else layer.data
    if not isinstance(data, dict):
        raise InputError(
            layer.fault(at, Message("This needs keys with values, such as name: Ork."))
        )
    about = {key: value for key, value in data.items() if key_among(key, _HEADER)}
    changes = {key: value for key, value in data.items() if key not in about}
    return coercion.read(Header, about, layer), changes


def edition_of(named: object, document: Document | None = None) -> str:
    try:
        index = Index(
            {id_: ("klasszikus",) * (id_ == loader.DEFAULT_EDITION) for id_ in loader.EDITIONS}
        )
        return coercion.named(Message("edition"), named, index)
    except coercion.CoercionError as error:
        fault = (
            document.fault(["edition"], error.message, field=False) if document else error.message
        )
        raise InputError(fault) from None


def choose_edition(
    asked: str | None, layers: Sequence[Document], fallback: str | None = None
) -> str:
    """The one asked for, else the one that the house rules are written for."""
    edition = asked and edition_of(asked)
    for layer in layers:
        if written := split(layer)[0].edition:
            written = edition_of(written, layer)
            if edition and edition != written:
                message = Message(
                    "This is written for {one}, not {other}.", one=written, other=edition
                )
                raise InputError(layer.fault(["edition"], message))
            edition = written
    return edition or fallback or loader.DEFAULT_EDITION


def _entries(known: Any) -> Index:
    entries = known.items() if isinstance(known, Mapping) else ()
    return Index({str(id_): _spellings(entry) for id_, entry in entries})


def _spellings(entry: Any) -> list[str]:
    """An earlier layer's entries are not validated yet, so they may have any shape."""
    match entry:
        case {"name": dict(names), "aliases": list(aliases)}:
            return [*map(str, (*names.values(), *aliases))]
        case {"name": dict(names)}:
            return [*map(str, names.values())]
    return []


def _key(typed_key: Any, base: Any, section: Any) -> Any:
    if not isinstance(typed_key, str):
        return typed_key
    known = base if isinstance(base, Mapping) else {}
    if typed_key in known:
        return typed_key
    if section in _CATALOGUES:
        found = _entries(known).find(typed_key)
        return (
            found[0] if found else fold(typed_key).replace(" ", "_" if section == "skills" else "-")
        )
    if (figure := coercion.as_number(typed_key)) is not None:
        return int(figure)
    if section in ("when", "unless", "requires") or isinstance(section, int):
        return typed_key.strip().lower()
    return key_among(typed_key, [*map(str, known), *_field_names()]) or typed_key


def _tidy(value: Any, base: Any, path: tuple[Any, ...], layer: _Layer) -> Any:
    """The same changes in the words and types of the edition's own data."""
    key = path[-1] if path else None
    if key in _LISTS and not isinstance(value, list) and path[0] != "armour":
        value = [value]
    if isinstance(value, list):
        return [_tidy(item, None, (*path, f"{key}[]"), layer) for item in value]
    if isinstance(value, dict):
        mapping: dict[Any, Any] = {}
        for typed_key, item in value.items():
            inner = _key(typed_key, base, key)
            inner = "types" if path[:1] == ("weapons",) and key_among(inner, ["type"]) else inner
            here = (*path, inner)
            layer.typed_keys[here] = typed_key
            if inner in mapping:
                message = Message('The key "{key}" is given twice.', key=typed_key)
                layer.faults.append(layer.fault(here, message))
            below = base.get(inner) if isinstance(base, Mapping) else None
            mapping[inner] = _tidy(item, below, here, layer)
            if key in _CATALOGUES and below is None and isinstance(mapping[inner], dict):
                _name_new(mapping[inner], base, here, layer)
        return mapping
    return _tidy_value(value, key, base)


def _name_new(entry: dict[Any, Any], known: Any, path: tuple[Any, ...], layer: _Layer) -> None:
    """A new entry is called by its key, unless that is a slip for one that is there already."""
    name = str(layer.typed_keys[path])
    if "name" not in entry and _entries(known).nearest(name, _MISSPELT):
        layer.faults.append(layer.fault(path, unknown(Message("name"), name, _entries(known))))
    entry.setdefault("name", {"hu": name, "en": name})


def _tidy_value(value: Any, key: Any, base: Any) -> Any:
    if key in ("name", "about", "note") and value is not None:
        return {"hu": coercion.text(value), "en": coercion.text(value)}
    if key in _switches() or isinstance(base, bool):
        with suppress(
            coercion.CoercionError
        ):  # validation meets the same value, and says where it is
            return coercion.truth(value)
    if not isinstance(value, str):
        return value
    if str(key).removesuffix("[]") in _PROSE:
        return coercion.text(value)
    if key in ("types[]", "secondary[]", "damage_type"):
        return key_among(value, ("piercing", "slashing", "crushing", "energy")) or value
    try:
        return coercion.damage_bonus(value)
    except coercion.CoercionError:
        figure = coercion.as_number(value)
        return coercion.text(value).lower() if figure is None else figure


def _names_model(layer: Document) -> bool:
    data = layer.data if isinstance(layer.data, dict) else {}
    sections = (
        v for key, v in data.items() if key_among(key, ["positions"]) and isinstance(v, dict)
    )
    return any(key_among(key, ["model"]) for section in sections for key in section)


def notices(layers: Sequence[Document]) -> list[Fault]:
    """What these say that is read and has no effect."""
    message = Message("This is ignored: everybody stands on one line.")
    return [layer.fault(["positions", "model"], message) for layer in layers if _names_model(layer)]


def load(edition: str, layers: Sequence[Document] = (), *, stored: bool = False) -> Ruleset:
    """Later layers win. Rules that are `stored` open even if a part of them could never work."""
    if not layers:
        return loader.plain(edition)
    base = loader.edition_data(edition)
    changes: dict[str, Any] = {}
    placed = [_Layer(document) for document in layers]
    for layer in placed:
        layer.changes = _tidy(split(layer.document)[1], loader.overlay(base, changes), (), layer)
        if _names_model(layer.document):
            section = layer.changes["positions"]
            layer.changes["positions"] = {
                k: v for k, v in section.items() if not key_among(k, ["model"])
            }
        changes = loader.overlay(changes, layer.changes)
    found = [fault for layer in placed for fault in layer.faults]
    try:
        rules = loader.build(edition, changes)
    except ValidationError as error:
        raise InputError(*found, *_faults(error, base, placed)) from None
    findings = list(find_faults(rules)) or ([] if stored else find_dead_rules(rules))
    found += [_blame(placed, path).fault(path, message) for path, message in findings]
    if found:
        raise InputError(*found)
    return rules


def _depth(data: Any, path: Location) -> int:
    for n, step in enumerate(path):
        steps = (
            range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ()
        )
        if step not in steps:
            return n
        data = data[step]
    return len(path)


def _blame(placed: Sequence[_Layer], path: Location) -> _Layer:
    """The last layer that says the most about `path`."""
    return max(reversed(placed), key=lambda layer: _depth(layer.changes, path))


def _faults(error: ValidationError, base: Any, placed: list[_Layer]) -> Iterator[Fault]:
    told = set()
    for detail in error.errors()[:200]:
        path = detail["loc"]
        message, names_field = coercion.explain(detail)
        if detail["type"] == "unexpected_keyword_argument":
            siblings = reduce(
                lambda at, key: at.get(key) if isinstance(at, dict) else None, path[:-1], base
            )
            beside = index_for([str(key) for key in siblings] if isinstance(siblings, dict) else [])
            index = beside if beside.nearest(str(path[-1])) else index_for(_field_names())
            message, names_field = unknown(Message("key"), str(path[-1]), index), False
        fault = _blame(placed, path).fault(path, message, field=not names_field)
        # A value that fits no member of a union is reported once for each of them.
        if (place := (fault.file, fault.line, fault.field or str(message))) not in told:
            told.add(place)
            yield fault
