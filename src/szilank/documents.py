"""YAML and JSON into plain data that knows its line numbers, within fixed limits."""

import json
import re
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from szilank.errors import Fault, InputError, Message, ParserText

MAX_DEPTH = 30
MAX_NODES = 200_000
_SECOND_OPINION_UP_TO = 200_000  # characters; the pure-Python parser is slow
# With zeros at its end, as in 1.000, a figure stays text: the point may group thousands.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.0|\.[0-9]{0,14}[1-9])?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class LinedDict(dict[Any, Any]):
    """A mapping with the line of each key."""

    def __init__(self) -> None:
        self.lines: dict[Any, int] = {}


class LinedList(list[Any]):
    """A list with the line of each item."""

    def __init__(self) -> None:
        self.lines: dict[Any, int] = {}


def _too_deep() -> Message:
    return Message("This is nested more than {n} levels deep.", n=MAX_DEPTH)


def _too_many() -> Message:
    return Message("This has more than {n} values, with aliases expanded.", n=MAX_NODES)


def _twice(key: object) -> Message:
    return Message('The key "{key}" is given twice.', key=key)


def _scalar(event: events.ScalarEvent) -> Any:
    """Only what is plainly a number, a truth value or nothing: `no` and `1:30` stay text."""
    text: str = event.value
    if event.style or event.tag:
        return text
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[2] else int(text)
    return _WORDS.get(text.lower(), text)


class _Composer:
    def __init__(self, stream: Iterable[events.Event], file: str) -> None:
        self.events, self.file = iter(stream), file
        self.nodes = self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}

    def fail(self, message: Message, event: events.Event) -> InputError:
        return InputError(Fault(message, self.file, event.start_mark.line + 1))

    def document(self) -> Any:
        found = []
        for event in self.events:
            if isinstance(event, events.NodeEvent):
                found.append(self.node(event, 0))
                if len(found) > 1 and found[-1] is not None:
                    raise self.fail(Message("A file holds one document."), event)
        return found[0] if found else None

    def node(self, event: events.NodeEvent, depth: int) -> Any:
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.fail(Message('The alias "{name}" is unknown.', name=event.anchor), event)
            value, size, height = self.anchors[event.anchor]
            self.count(event, size, depth + height)
            return value
        before, outer = self.nodes, self.deepest
        self.deepest = depth
        if isinstance(event, events.ScalarEvent):
            self.count(event, 1, depth)
            value = _scalar(event)
        else:
            self.count(event, 1, depth + 1)
            is_mapping = isinstance(event, events.MappingStartEvent)
            value = self.mapping(depth + 1) if is_mapping else self.items(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - before, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return value

    def count(self, event: events.Event, nodes: int, depth: int) -> None:
        self.nodes += nodes
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH or self.nodes > MAX_NODES:
            raise self.fail(_too_deep() if depth > MAX_DEPTH else _too_many(), event)

    def items(self, depth: int) -> LinedList:
        items = LinedList()
        while isinstance(event := next(self.events), events.NodeEvent):
            items.lines[len(items)] = event.start_mark.line + 1
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> LinedDict:
        mapping, inherited = LinedDict(), []
        while isinstance(event := next(self.events), events.NodeEvent):
            key = self.node(event, depth)
            if isinstance(key, dict | list):
                raise self.fail(Message("A key must be a word or a number."), event)
            if key in mapping:
                raise self.fail(_twice(key), event)
            following = next(self.events)
            assert isinstance(following, events.NodeEvent)
            value = self.node(following, depth)
            bases = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(base, LinedDict) for base in bases):
                inherited += bases
            else:
                mapping[key], mapping.lines[key] = value, event.start_mark.line + 1
        for base in inherited:
            for key in (key for key in base if key not in mapping):
                mapping[key], mapping.lines[key] = base[key], base.lines[key]
        return mapping


def parse_yaml(text: str, file: str) -> Any:
    # The C parser is fast, but refuses a few things that YAML 1.2 allows.
    for pure in (False, True)[: 1 + (len(text) < _SECOND_OPINION_UP_TO)]:
        try:
            return _Composer(YAML(typ="safe", pure=pure).parse(text), file).document()
        except (YAMLError, ValueError, AssertionError, OverflowError) as error:
            fault = _syntax_fault(error, text, file)
    raise InputError(fault)


def _syntax_fault(error: Exception, text: str, file: str) -> Fault:
    lines = text.split("\n")
    if mark := getattr(error, "problem_mark", None):
        line = min(mark.line + 1, len(lines))
    else:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
    for near in (line, line - 1):
        if near and re.match(r"[ -]*\t", lines[near - 1]):
            return Fault(Message("A tab is used for indentation. YAML needs spaces."), file, near)
    problem = getattr(error, "problem", None) or getattr(error, "reason", "?")
    return Fault(
        Message("This is not valid YAML: {problem}.", problem=ParserText(problem)), file, line
    )


def parse_json(text: str, file: str) -> Any:
    def pairs(items: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in items:
            if key in mapping:
                parse_yaml(text[:_SECOND_OPINION_UP_TO].replace("\t", " "), file)  # knows the line
                raise InputError(Fault(_twice(key), file))
            mapping[key] = value
        return mapping

    try:
        data = json.loads(text, object_pairs_hook=pairs)
    except RecursionError:
        raise InputError(Fault(_too_deep(), file)) from None
    except ValueError as error:
        problem = ParserText(getattr(error, "msg", "?"))
        message = Message("This is not valid JSON: {problem}.", problem=problem)
        raise InputError(Fault(message, file, getattr(error, "lineno", None))) from None
    level, nodes = [data], 1
    for _ in range(MAX_DEPTH + 1):
        nests = [node for node in level if isinstance(node, dict | list)]
        if not nests:
            return data
        if (nodes := nodes + sum(map(len, nests))) > MAX_NODES:
            raise InputError(Fault(_too_many(), file))
        level = [v for nest in nests for v in (nest.values() if isinstance(nest, dict) else nest)]
    raise InputError(Fault(_too_deep(), file))
