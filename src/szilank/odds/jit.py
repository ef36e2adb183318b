"""Numba, set up one way for all compiled code."""

import logging
import pickle
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic

from szilank.errors import Message
from szilank.odds.streams import FIRST, GOLDEN, SECOND

F = TypeVar("F", bound=Callable[..., Any])
# Callers bring every array, so reference counting, which would cost more than a blow, is off.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}
_INNER: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_entries: list[object] = []


def inlined(function: F) -> F:
    """For code that only other compiled code calls."""
    return cast(F, numba.njit(**_OPTIONS, **_INNER)(function))


def compiled(function: F) -> F:
    """For code that Python calls. It is compiled once and cached on disk."""
    try:
        dispatcher = numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:  # no folder can be written to
        dispatcher = numba.njit(**_OPTIONS)(function)
    _entries.append(dispatcher)

    @wraps(function)
    def call(*arguments: Any) -> Any:
        try:
            return dispatcher(*arguments)
        except (pickle.UnpicklingError, EOFError):  # the cache is damaged
            dispatcher.recompile()
            return dispatcher(*arguments)

    return cast(F, call)


@intrinsic
def _data_of(_: Any, array: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(signature.args[0])(context, builder, arguments[0]).data

    return numba.types.CPointer(array.dtype)(array), build  # type: ignore[no-untyped-call]


# An array as a bare pointer, whose indices are not tested for counting from the end.
pointer = cast("Callable[[Any], Any]", _data_of)


@inlined
def mix(number: Any) -> Any:
    """`streams.mix`, compiled."""
    z = np.uint64(number) * np.uint64(GOLDEN)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(FIRST)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(SECOND)
    return np.int64((z ^ (z >> np.uint64(31))) >> np.uint64(2))


@inlined
def fraction(number: Any) -> float:
    """From 0 to below 1."""
    return float(mix(number) & (1 << 53) - 1) / (1 << 53)


class _Announcer(event.Listener):
    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"] in _entries:
            logging.getLogger("szilank").warning(
                Message("Compiling the kernel. This is done once.")
            )

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _Announcer())  # type: ignore[no-untyped-call]
