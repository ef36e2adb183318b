"""The official web app's saved character, backup file and share link, as plain data."""

import base64
import re
import zlib
from typing import Any

from szilank.documents import parse_json
from szilank.errors import Fault, InputError, Message
from szilank.formats.reading.input_file import LINK, MAX_BYTES, Document, too_large

ATTRIBUTES = (
    "erő",
    "edzettség",
    "ügyesség",
    "gyorsaság",
    "intelligencia",
    "emlékezet",
    "önuralom",
    "érzékenység",
)


# A zlib stream in base64 begins with one of these pairs.
_CODE = re.compile(r"(?:#|^)\s*(e[AFJN][\w%=+/-]{8,})", re.A)
_LINK_KEY = re.compile(r"""(^[\s-]*|[{,]\s*)["']?(link|hivatkoz[aá]s)["']?\s*:""", re.I | re.M)


def is_link(text: str) -> bool:
    """An address, its code alone, or a sentence that holds one. A file that names one is none."""
    if text.lstrip().lower().startswith(("http://", "https://")):
        return True
    short = text.strip() if len(text) < 50_000 else ""
    found = _CODE.search(short) if "#" in short else _CODE.fullmatch(short)
    return (
        bool(found)
        and len(short) > 40
        and short.count("\n") < 2
        and short[0] not in "{["
        and not _LINK_KEY.search(short)
    )


def is_backup(data: object) -> bool:
    return isinstance(data, dict) and "szilánk_backup" in data


def is_save(data: object) -> bool:
    return isinstance(data, dict) and "schema_version" in data


def _broken() -> InputError:
    message = Message("This share link is damaged or cut short. Copy all of it again.")
    return InputError(Fault(message, LINK))


def _inflate(link: str) -> str:
    if len(link) > MAX_BYTES:
        raise too_large(LINK)
    # The stream marks its own end, so words after the code do no harm, nor do breaks inside it.
    found = _CODE.search(link)
    payload = re.sub(r"%3[dD]|[^\w+/-]", "", link[found.start(1) :], flags=re.A) if found else ""
    try:
        inflater = zlib.decompressobj()
        content = inflater.decompress(
            base64.urlsafe_b64decode(payload + "A" * (-len(payload) % 4)), MAX_BYTES + 1
        )
        if len(content) > MAX_BYTES:
            raise too_large(LINK)
        if inflater.eof:
            return content.decode()
    except (ValueError, zlib.error):
        pass
    raise _broken()


def _rows(rows: Any, *keys: str) -> list[dict[str, Any]]:
    return [dict(zip(keys, row, strict=False)) for row in rows]


def read_link(link: str) -> Document:
    """The save that a link stands for. It is decoded here; nothing is fetched."""
    short = parse_json(_inflate(link), LINK)
    try:
        save = {
            "schema_version": short["sv"],
            "név": short.get("n", ""),
            "becenév": short.get("bn", ""),
            "jk": short.get("jk", True),
            "tsz": short["t"],
            "tulajdonságok": dict(zip(ATTRIBUTES, short["tu"], strict=True)),
            "HM_TÉ": short["hm"][0],
            "HM_VÉ": short["hm"][1],
            "CM": short.get("cm", 0),
            "képzettségek": _rows(short.get("kp", []), "név", "szint"),
            "fortélyok": _rows(short.get("fo", []), "név", "fok", "spec_típus", "spec_elem"),
            "fortélyok_speciális": short.get("fs", {}),
            "fegyverek": _rows(short.get("fg", []), "alap", "név", "anyag", "idea"),
            "távfegyverek": [{"alap": name} for name in short.get("tf", [])],
            "páncél": short.get("pa", {}),
            "pajzs": {"méret": short.get("pj", "")},
        }
    except (LookupError, TypeError, ValueError, AttributeError):
        raise _broken() from None
    return Document(LINK, save)
