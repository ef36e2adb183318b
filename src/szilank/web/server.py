"""Runs the table until it is stopped."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from szilank.errors import InputError
from szilank.session.table import Table
from szilank.web import network


class _Server(uvicorn.Server):
    """It is also the door: it listens on the network, or on this computer alone."""

    def __init__(
        self, app: FastAPI, table: Table, listener: socket.socket, ready: Callable[[], None]
    ) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",  # an access log would print the tokens
            ws="none",
            lifespan="off",
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.table, self.ready = table, ready
        address, self._port = listener.getsockname()
        self.is_open, self._switching = address != network.LOOPBACK, asyncio.Lock()

    async def set(self, is_open: bool) -> None:
        """Pages on this computer keep their connections. Those of other devices are cut."""
        async with self._switching:
            if is_open == self.is_open:
                return
            for server in self.servers:
                server.close()
            try:
                await self._listen(is_open)
            except InputError:
                await self._listen(self.is_open)
                raise
            for connection in list(self.server_state.connections):
                transport = getattr(connection, "transport", None)
                address = transport and transport.get_extra_info("sockname")
                if transport and not is_open and address and address[0] != network.LOOPBACK:
                    transport.close()

    async def _listen(self, is_open: bool) -> None:
        await super().startup([network.listen(self._port, is_open)])
        self.is_open = is_open

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Collections that are frequent and small, in place of rare ones that stall a click.
        gc.freeze()
        gc.set_threshold(2000, 20, 100)
        self.ready()

    async def on_tick(self, counter: int) -> bool:
        self.table.store.db.checkpoint_if_idle()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.table.end_streams()
        await super().shutdown(sockets)
        self.table.close()  # here, because Uvicorn raises the stopping signal again


def run(app: FastAPI, table: Table, listener: socket.socket, ready: Callable[[], None]) -> None:
    # Stop as on Ctrl-C, so that the forecast's pool is cleared away without a warning.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):  # the terminal was closed
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    server = app.state.hosting.door = _Server(app, table, listener, ready)
    server.run([listener])
