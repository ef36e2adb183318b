"""The process that works out the table's odds. A thread would hold clicks up on the GIL."""

import asyncio
import os
import sys
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from szilank.odds.runs.processes import Workers

PATIENCE = 180  # seconds, in which the kernel may have to be compiled
NICENESS = 10


class Helper(Protocol):
    async def advance(self, job: bytes) -> bytes:
        """`jobs.odds.advance`, somewhere else."""

    def close(self) -> None: ...


def _give_way() -> None:
    """Clicks come first. The lowest priority of all would get no time on a busy computer."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    if sys.platform != "win32":
        os.nice(NICENESS)


def _advance(job: bytes) -> bytes:
    from szilank.session.jobs import odds

    return odds.advance(job)


class HelperProcess:
    def __init__(self) -> None:
        self._pool: Workers | None = None

    def close(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool = None

    async def advance(self, job: bytes) -> bytes:
        try:
            return await self._ask(job)
        except BrokenExecutor:  # it has died, so a new one is started
            return await self._ask(job)

    async def _ask(self, job: bytes) -> bytes:
        if self._pool is None:
            from szilank.odds.runs.processes import Workers

            self._pool = Workers(1, _give_way)
        try:
            work = asyncio.wrap_future(self._pool.submit(_advance, job))
            return await asyncio.wait_for(work, PATIENCE)
        except (BrokenExecutor, TimeoutError):
            self.close()
            raise
