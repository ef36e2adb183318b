"""One error class for each way to be wrong, with messages that can be translated later."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from szilank.names import Index


class Message:
    """An English template and its arguments; `text` puts it into the reader's language."""

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments: Mapping[str, object] = arguments

    def __str__(self) -> str:
        shown = {
            key: ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
            for key, value in self.arguments.items()
        }
        return self.template.format_map(shown)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class ParserText(str):
    """A library's own words about a syntax error, which exist only in English."""


@dataclass(frozen=True, slots=True)
class Fault:
    """Something wrong or doubtful in a user's input, and where it is."""

    message: Message
    file: str = ""
    line: int | None = None
    field: str = ""  # as the user wrote it
    path: tuple[
        str | int, ...
    ] = ()  # the same in the English keys, by which a form finds its field

    @property
    def place(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return "".join(f"{part}: " for part in (where, self.field) if part)

    def __str__(self) -> str:
        return f"{self.place}{self.message}"


class SzilankError(Exception):
    """The base of every error that this package raises on purpose."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class InputError(SzilankError):
    """A file, a name or an option cannot be used. `faults` lists all that is wrong with it."""

    def __init__(self, *faults: Fault | Message) -> None:
        self.faults = tuple(f if isinstance(f, Fault) else Fault(f) for f in faults)
        super().__init__(self.faults[0].message)
        self.args = self.faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class IllegalCommand(SzilankError):
    """The rules forbid a command. `rule` is a stable id of the one that does."""

    def __init__(self, rule: str, message: Message) -> None:
        super().__init__(message)
        self.rule = rule
        self.args = (rule, message)

    def __str__(self) -> str:
        return str(self.message)


class StorageError(SzilankError):
    """A fight could not be saved or opened. Nothing was changed."""


class DamagedError(SzilankError):
    """Something in the database cannot be read."""


def unknown(what: Message | str, text: str, index: Index) -> Message:
    holding = index.holding(text[:80])
    if len(holding) > 1:
        quoted = [f'"{name}"' for name in holding[:12]] + ["…"] * (len(holding) > 12)
        return Message(
            '{what} "{text}" is unknown. Did you mean one of {names}?',
            what=what,
            text=text[:80],
            names=quoted,
        )
    if near := next(iter(holding), None) or index.nearest(text):
        return Message(
            '{what} "{text}" is unknown. Did you mean "{near}"?',
            what=what,
            text=text[:80],
            near=near,
        )
    return Message('{what} "{text}" is unknown.', what=what, text=text[:80])


def look_up(what: Message | str, text: str, index: Index) -> str:
    """The one id that `text` names."""
    found = index.find(text)
    if not found:
        raise InputError(unknown(what, text, index))
    if len(found) > 1:
        raise InputError(
            Message('{what} "{text}" could be any of: {ids}.', what=what, text=text, ids=found)
        )
    return found[0]


def one_of(what: Message | str, text: str, ids: Iterable[str]) -> str:
    return look_up(what, text, Index(dict.fromkeys(ids, ())))
