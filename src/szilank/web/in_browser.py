"""The table inside a browser's worker, where a script hands it each request. See `builds/site`."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import anyio.to_thread
from starlette.types import Message

from szilank.dice import SeededDice
from szilank.session.table import Table
from szilank.storage.store import Store
from szilank.web.app import create_app
from szilank.web.hosting import Hosting

Headers = Sequence[Sequence[str]]


async def _without_a_thread(function: Callable[..., Any], *args: Any, **_: Any) -> Any:
    return function(*args)


class _OddsWorker:
    def __init__(self, advance: Callable[[bytes], Awaitable[Any]]) -> None:
        self._advance = advance

    async def advance(self, job: bytes) -> bytes:
        return bytes((await self._advance(job)).to_py())

    def close(self) -> None:
        """The worker ends with its page."""


class BrowserTable:
    """`advance` runs `jobs.odds.advance` in another worker."""

    def __init__(
        self, root: str, persistent: bool, advance: Callable[[bytes], Awaitable[Any]]
    ) -> None:
        anyio.to_thread.run_sync = _without_a_thread  # type: ignore[assignment]
        self._helper = _OddsWorker(advance)
        self._hosting = Hosting(root=root, in_browser=True, persistent=persistent)
        self._app: Any = None

    def open(self, folder: str) -> str:
        """Returns the game master's token."""
        table = Table(Store(Path(folder)), SeededDice(), helper=self._helper)
        self._app = self._app or create_app(table, self._hosting)
        self._app.state.table = table
        return table.store.gm.token

    def close(self) -> None:
        self._app.state.table.end_streams()
        self._app.state.table.close()

    def listen(self, target: str, headers: Headers, tell: Callable[[str | None], None]) -> Any:
        """`tell` is given each event of a stream, and None at its end. Returns what stops it."""

        def send(status: int | None, piece: bytes) -> None:
            if status is None:
                tell(piece.decode())

        task = asyncio.ensure_future(self.serve("GET", target, headers, b"", send))
        task.add_done_callback(lambda _: tell(None))
        return task.cancel

    async def serve(
        self, method: str, target: str, headers: Headers, body: bytes, send: Callable[..., None]
    ) -> None:
        """`send` is given the status and the headers, and then each piece of the body."""
        path, _, query = target.partition("?")
        fields = [*headers, ("host", "localhost"), ("content-length", str(len(body)))]
        scope = {
            "type": "http",
            "method": method,
            "scheme": "http",
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [
                (name.encode(), value.encode("latin-1", "replace")) for name, value in fields
            ],
        }
        waiting: asyncio.Queue[Message] = asyncio.Queue()
        waiting.put_nowait({"type": "http.request", "body": body})

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                send(
                    message["status"],
                    [[part.decode("latin-1") for part in h] for h in message["headers"]],
                )
            else:
                send(None, message.get("body", b""))

        await self._app(scope, waiting.get, answer)
