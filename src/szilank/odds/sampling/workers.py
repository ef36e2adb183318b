"""Who does the work: threads, processes or, where the platform has neither, the caller."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
SINGLE_THREADED = ("emscripten", "wasi")


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class _Lazy(Future[T]):
    """Does its work when its result is asked for, on the thread that asks."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._work = work

    def result(self, timeout: float | None = None) -> T:
        return self._work()


class Inline(Executor):
    """Ctrl-C stops this at once, which it cannot do to a thread."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return _Lazy(lambda: fn(*args, **kwargs))


def become_worker() -> None:
    """Leaves Ctrl-C to the parent process, and ends when that does."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), become_worker)
    try:
        yield pool
    finally:
        # A batch that is under way may be one endless fight.
        own = set(multiprocessing.active_children()) - others
        pool.shutdown(wait=False)
        for worker in own:
            worker.terminate()


@contextmanager
def pool_of(workers: int | None, *, threads: bool) -> Iterator[Executor]:
    """Processes need a main guard, so they must be asked for."""
    if sys.platform in SINGLE_THREADED or not (threads or (workers and workers > 1)):
        yield Inline()
    elif threads:
        pool = ThreadPoolExecutor(workers or cores())
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)
    else:
        with _processes(workers or 1) as processes:
            yield processes


def in_order(
    executor: Executor, work: Callable[[range], T], batches: Iterable[range]
) -> Iterator[T]:
    """Like `executor.map`, but with only a few batches handed out at a time."""
    waiting: deque[Future[T]] = deque()
    for batch in batches:
        waiting.append(executor.submit(work, batch))
        if len(waiting) > 3 * cores():
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()
