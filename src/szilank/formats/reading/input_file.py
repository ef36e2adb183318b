"""A user's file: its bytes within the size limit, its text in any usual encoding, its data."""

import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from szilank.documents import parse_json, parse_yaml
from szilank.errors import Fault, InputError, Message
from szilank.formats.reading.keys import same_key

MAX_BYTES = 5 * 1024 * 1024
MAX_EXPORT_BYTES = 1024 * 1024 * 1024  # once inflated
GZIP, DATABASE = b"\x1f\x8b", b"SQLite format 3\0"
LINK = "link"  # stands for the file name of a share link
Location = Sequence[str | int]
# Excel's "CSV (MS-DOS)" is in cp852.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "cp852")


def too_large(name: str) -> InputError:
    return InputError(Fault(Message("This is larger than the limit of 5 MB."), name))


def decode(name: str, content: bytes) -> str:
    import chardet  # a command that reads no file need not wait for it

    found = chardet.detect(
        content, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise InputError(Fault(Message("This is not a text file."), name))
    text = io.TextIOWrapper(io.BytesIO(content), found["encoding"], "replace").read()
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").replace("\0", ""))


@dataclass(frozen=True, slots=True)
class InputFile:
    """`folder` is where the paths in it start from. An upload has none, and may name no file."""

    name: str
    content: bytes
    folder: Path | None = None

    def __post_init__(self) -> None:
        if len(self.content) > MAX_BYTES and not self.is_export:
            raise too_large(self.name)

    @property
    def is_export(self) -> bool:
        """A fight, a campaign or a whole table. A browser or an editor may have unpacked it."""
        head = self.content[:MAX_BYTES]
        marked = re.search(rb'"format"\s*:\s*"szilank-', head.replace(b"\0", b""))
        return self.content.startswith((GZIP, DATABASE)) or marked is not None

    @classmethod
    def at(cls, path: Path | str) -> "InputFile":
        try:
            with Path(path).open("rb") as file:
                start = cls(str(path), file.read(MAX_BYTES), Path(path).parent)
                rest = file.read(MAX_EXPORT_BYTES if start.is_export else 1)
                return replace(start, content=start.content + rest)
        except FileNotFoundError:
            raise InputError(Fault(Message("There is no such file."), str(path))) from None
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            message = Message("The file cannot be read: {reason}.", reason=reason)
            raise InputError(Fault(message, str(path))) from None

    def beside(self, name: str) -> "InputFile":
        if self.folder is None:
            raise InputError(Message("An uploaded file may not name other files."))
        return InputFile.at(self.folder / name.replace("\\", "/"))

    @property
    def text(self) -> str:
        return decode(self.name, self.content)

    def document(self) -> "Document":
        text = self.text
        is_json = self.name.lower().endswith(".json")
        if is_json or text.lstrip().startswith(("{", "[")):
            try:
                return Document(self.name, parse_json(text, self.name), text)
            except InputError:
                if is_json:
                    raise
        # A non-breaking space from a word processor looks like a space, and is meant as one.
        return Document(self.name, parse_yaml(text.replace("\xa0", " "), self.name))


@dataclass(slots=True)
class Document:
    """Data that can say where each part of it was written."""

    name: str
    data: Any
    json_text: str | None = None
    line: int | None = None  # for data that all stands on one line, such as a roster's row
    labels: Mapping[str, str] = field(default_factory=dict)
    _lined: Any = field(default=None, init=False)

    def find(self, location: Location) -> tuple[int | None, list[str | int]]:
        """The line of a part, and as much of its location as the document has, in its own keys."""
        if self.json_text:  # JSON is YAML too, and only that parser keeps lines
            with suppress(InputError):
                self._lined = parse_yaml(self.json_text.replace("\t", " "), self.name)
            self.json_text = None
        node, line, found = self._lined or self.data, self.line, []
        for step in location:
            if isinstance(node, dict):
                keys = [step] if step in node else [key for key in node if same_key(key, step)]
            else:
                keys = [step] if isinstance(node, list) and step in range(len(node)) else []
            if keys:
                line = getattr(node, "lines", {}).get(keys[0], line)
                node = node[keys[0]]
                found.append(keys[0] if isinstance(step, str) else step)
        return line, found

    def adopt(self, fault: Fault, location: Location) -> Fault:
        """A fault of another file that has no line of its own, shown where that file is named."""
        if fault.line:
            return fault
        message = fault.message
        if fault.file not in ("", LINK):
            message = Message("{file}: {cause}", file=fault.file, cause=message)
        return self.fault(location, message)

    def fault(self, location: Location, message: Message, *, field: bool = True) -> Fault:
        line, found = self.find(location)
        # From the last list item on: a combatant's own keys say enough.
        numbered = [n for n, step in enumerate(found[:-1]) if isinstance(step, int)]
        if numbered and location[0] == "sides":
            found = found[numbered[0] :]
        words = [step for step in found if isinstance(step, str)]
        # A roster's cell goes by the header of its column.
        headers = (
            self.labels[str(key)] for key in reversed(location) if key in self.labels and found
        )
        label = next(headers, ".".join(words))
        return Fault(message, self.name, line, label if field else "", tuple(location))
