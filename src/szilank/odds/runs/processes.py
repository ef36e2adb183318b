"""Worker processes that leave Ctrl-C to their parent, and end when it does."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that is started meanwhile inherits this, so it is safe from its first moment."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker(prepare: Callable[[], None] | None) -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    gc.set_threshold(100_000)  # recording makes many short-lived objects, and few cycles
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    if prepare:
        prepare()


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        super().__init__(count, multiprocessing.get_context("spawn"), _become_worker, (prepare,))

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _interrupts_held():  # this is when a process is started
            return super().submit(fn, *args, **kwargs)

    def stop(self) -> None:
        """At once, since a batch that is under way may be one endless fight."""
        for process in list((self._processes or {}).values()):
            process.kill()
        self.shutdown()
