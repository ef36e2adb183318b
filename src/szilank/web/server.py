"""Runs the table until it is stopped."""

import gc
import signal
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from szilank.session.table import Table


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, table: Table, ready: Callable[[], None]) -> None:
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
    # Accepted connections inherit this; without it a reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Stop as on Ctrl-C, so that the forecast's pool is cleared away without a warning.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):  # the terminal was closed
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    _Server(app, table, ready).run([listener])
