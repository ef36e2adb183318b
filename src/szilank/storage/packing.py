"""Reads an export's JSON in little memory: only one of its fights is ever held as objects."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from szilank.documents import MAX_NODES
from szilank.errors import InputError, Message
from szilank.formats.reading.input_file import DATABASE, GZIP, MAX_EXPORT_BYTES
from szilank.storage.codec import as_text

FIGHT = "szilank-fight"
CUT_SHORT = Message("This export is damaged or cut short.")
_PIECE = 1 << 20
_LEAST_BYTES_A_VALUE = 4  # an export has about 12, since most of its values have a key


@dataclass(frozen=True, slots=True)
class Packed:
    """JSON data, compressed."""

    content: bytes

    @classmethod
    def of(cls, data: Any) -> "Packed":
        return cls(zlib.compress(as_text(data).encode(), 1))


def opened(data: Any) -> Any:
    return json.loads(zlib.decompress(data.content)) if isinstance(data, Packed) else data


def too_large() -> Message:
    return Message("An export may hold {n} MB at most.", n=MAX_EXPORT_BYTES >> 20)


def pieces(content: bytes) -> Iterator[bytes]:
    file = io.BytesIO(content)
    source = gzip.GzipFile(fileobj=file) if content.startswith(GZIP) else file
    try:
        while piece := source.read(_PIECE):
            yield piece
    except (OSError, EOFError, zlib.error):
        raise InputError(CUT_SHORT) from None


def inflated(content: bytes) -> bytes | bytearray:
    """It stops as soon as it sees what would only fill the memory."""
    whole, size, values = bytearray(), 0, 0
    for piece in pieces(content):
        size, values = size + len(piece), values + sum(map(piece.count, b",[{"))
        if size > MAX_EXPORT_BYTES:
            raise InputError(too_large())
        if values > MAX_NODES + size // _LEAST_BYTES_A_VALUE and not whole.startswith(DATABASE):
            raise InputError(CUT_SHORT)
        whole += piece if content.startswith(GZIP) else b""
    return whole or content


def parsed(content: bytes | bytearray) -> Any:
    """Each exported fight in it is `Packed`."""

    def pack(record: dict[str, Any]) -> Any:
        return Packed.of(record) if record.get("format") == FIGHT else record

    try:
        return json.loads(content, object_hook=pack)
    except (ValueError, RecursionError):
        raise InputError(CUT_SHORT) from None
