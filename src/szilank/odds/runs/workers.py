"""Who does the work: threads, processes or, where the platform has neither, the caller."""

import os
import sys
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
        from szilank.odds.runs.processes import Workers

        processes = Workers(workers or 1)
        try:
            yield processes
        finally:
            processes.stop()


def map_in_order(
    executor: Executor, work: Callable[[range], T], numbers: Iterable[range]
) -> Iterator[T]:
    """Like `executor.map`, but with only a few batches handed out at a time."""
    waiting: deque[Future[T]] = deque()
    for batch in numbers:
        waiting.append(executor.submit(work, batch))
        if len(waiting) > 3 * cores():
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def batches(count: int, first: int, most: int) -> Iterator[range]:
    """The numbers below `count`, in batches that double in size, since a fight may be endless."""
    start, size = 0, min(first, most)
    while start < count:
        yield range(start, min(start + size, count))
        start, size = start + size, min(2 * size, most)
