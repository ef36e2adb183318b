"""Where the table runs, as far as its pages need to know."""

from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from szilank.errors import Fault, InputError, Message

_USUAL_PORTS = {"http": 80, "https": 443}


class Door(Protocol):
    """Whether other devices on the network can reach the table."""

    @property
    def is_open(self) -> bool: ...

    async def set(self, is_open: bool) -> None: ...


@dataclass(slots=True)
class Hosting:
    """A table that runs `in_browser` has no door, and its pages are under `root`."""

    door: Door | None = None
    public_url: str | None = None
    root: str = ""
    in_browser: bool = False
    persistent: bool = False  # the browser has promised not to clear its data by itself


def origin_of(url: str) -> str:
    """`url` as a browser writes it in the Origin header."""
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in _USUAL_PORTS or parts.path.strip("/") or parts.query:
        message = Message("Give an address with no path, such as http://laptop.local:8642.")
        raise InputError(Fault(message, "--public-url"))
    name = f"[{name}]" if ":" in name else name
    return f"{parts.scheme}://{name}" + (
        "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    )
