"""Numba, set up one way for all compiled code."""

import pickle
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
import numpy as np

from szilank.replay.chance import FIRST, GOLDEN, SECOND

F = TypeVar("F", bound=Callable[..., Any])
# Callers bring every array, so reference counting, which would cost more than a blow, is off.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}
_INNER: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
ENTRIES: list[object] = []


def inlined(function: F) -> F:
    """For code that only other compiled code calls."""
    return cast(F, numba.njit(**_OPTIONS, **_INNER)(function))


def _versioned(function: F) -> F:
    """Numba's cache notices a change in the function's own file, but not in what it calls."""
    sources = [
        *Path(function.__code__.co_filename).parent.glob("*.py"),
        *Path(__file__).parent.glob("*.py"),
    ]
    digest = crc32(b"".join(path.read_bytes() for path in sorted(sources)))
    function.__qualname__ += f"_{digest:x}"
    return function


def exported(function: Callable[..., int]) -> Any:
    """For code that machine code calls, with a pointer to words and then words. See `.address`."""
    words = [numba.int64] * (function.__code__.co_argcount - 1)
    signature = numba.int64(numba.types.CPointer(numba.int64), *words)  # type: ignore[no-untyped-call]
    cfunc: Any = partial(cast(Any, numba.cfunc), signature, _nrt=False, error_model="numpy")
    try:
        return cfunc(cache=True)(_versioned(function))
    except (RuntimeError, pickle.UnpicklingError, EOFError):  # no cache, or a damaged one
        return cfunc()(function)


def compiled(function: F) -> F:
    """For code that Python calls. It is compiled once and cached on disk."""
    try:
        dispatcher = numba.njit(cache=True, **_OPTIONS)(_versioned(function))
    except RuntimeError:  # no folder can be written to
        dispatcher = numba.njit(**_OPTIONS)(function)
    ENTRIES.append(dispatcher)

    @wraps(function)
    def call(*arguments: Any) -> Any:
        try:
            return dispatcher(*arguments)
        except (pickle.UnpicklingError, EOFError):  # the cache is damaged
            dispatcher.recompile()
            return dispatcher(*arguments)

    return cast(F, call)


@inlined
def mix(number: Any) -> Any:
    """`chance.mix`, compiled."""
    z = np.uint64(number) * np.uint64(GOLDEN)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(FIRST)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(SECOND)
    return np.int64((z ^ (z >> np.uint64(31))) >> np.uint64(2))


@inlined
def fraction(number: Any) -> float:
    """From 0 to below 1."""
    return float(mix(number) & (1 << 53) - 1) / (1 << 53)
