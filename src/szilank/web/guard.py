"""What every request must pass before a route sees it, and the headers of every reply."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from szilank.formats.reading.input_file import MAX_BYTES, MAX_EXPORT_BYTES, too_large
from szilank.storage import packing
from szilank.text.translator import Translator
from szilank.web.request import language_of

MOST_BYTES = MAX_BYTES + 64 * 1024  # an upload, and the form around it
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # addresses hold tokens
}


def _may_import(scope: Scope, headers: Headers) -> bool:
    """Exports have a larger limit, on the game master's routes that take them."""
    token, path = scope["app"].state.table.store.gm.token, scope["path"]
    by_api = (
        path in ("/api/fights", "/api/campaigns")
        and headers.get("authorization") == f"Bearer {token}"
    )
    return bool(
        by_api
        or (
            path.startswith(f"/t/{token}/")
            and path.endswith(("/open", "/campaigns", "/fights", "/add/file"))
        )
    )


def _refusal(scope: Scope) -> tuple[int, str] | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        name = None
    _, public = Translator(language_of(Request(scope))), scope["app"].state.hosting.public_url
    advice = _("To allow another address, start the table with --public-url and that address.")
    # Only the address that the request really came in on: any other name may be DNS rebinding.
    own = "localhost", "127.0.0.1", "::1", (scope.get("server") or [""])[0]
    if name not in own and not (public and name == urlsplit(public).hostname):
        return 403, _("This host name is not the table's.") + f" {advice}"
    if headers.get("origin", f"http://{host}") not in (f"http://{host}", public):
        return 403, _("Another site may not use the table.") + f" {advice}"
    if "transfer-encoding" in headers:
        return 411, "A request must state its length."
    length = int(headers.get("content-length", 0))
    if length > MOST_BYTES and not _may_import(scope, headers):
        return 413, _.say(too_large("").message)
    if length > MAX_EXPORT_BYTES:
        return 413, _.say(packing.too_large())
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                kept = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"cache-control": kept})
            await send(message)

        app = self.app
        if scope["type"] == "http" and (refusal := _refusal(scope)):
            app = PlainTextResponse(refusal[1], refusal[0])
        await app(scope, receive, with_headers)
