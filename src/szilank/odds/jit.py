"""Numba, set up one way for all compiled code."""

import logging
import pickle
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from szilank.errors import Message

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


class _Announcer(event.Listener):
    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"] in _entries:
            logging.getLogger("szilank").warning(
                Message("Compiling the kernel. This is done once.")
            )

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _Announcer())  # type: ignore[no-untyped-call]
