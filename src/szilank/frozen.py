"""Quick ways to make and copy frozen dataclasses, of which a step of a fight needs dozens."""

import dataclasses
import inspect
from collections.abc import Callable
from functools import update_wrapper
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")
Copier = Callable[[Any, dict[str, Any]], Any]
COPIERS: dict[type, Copier] = {}

_SOURCE = """
def copy(old, changes):
    new = Thawed()
    {assignments}
    for name, value in changes.items():
        setattr(new, name, value)
    new.__class__ = kind
    return new
"""


def _copier(kind: type) -> Copier:
    """Fills in a twin class that allows assignment, which spares a call for each field."""
    if "__slots__" not in vars(kind) or hasattr(kind, "__post_init__"):
        return lambda old, changes: dataclasses.replace(old, **changes)
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope: dict[str, Any] = {"kind": kind}
    scope["Thawed"] = type(kind.__name__, (kind,), {"__slots__": (), **plain})
    assignments = "; ".join(f"new.{f.name} = old.{f.name}" for f in dataclasses.fields(kind))
    exec(_SOURCE.format(assignments=assignments), scope)  # as dataclasses make their methods
    copier: Copier = scope["copy"]
    return copier


def quick(kind: type[T]) -> type[T]:
    """For a frozen dataclass with slots. Its own `__init__` looks each of them up by name."""
    old: Any = kind.__init__
    names = list(inspect.signature(old).parameters)[1:]
    scope: dict[str, Any] = {f"set_{name}": getattr(kind, name).__set__ for name in names}
    head = ", ".join(["self", *["*"] * bool(old.__code__.co_kwonlyargcount), *names])
    exec(f"def new({head}): " + "; ".join(f"set_{n}(self, {n})" for n in names), scope)
    new = update_wrapper(scope["new"], old)
    new.__defaults__, new.__kwdefaults__ = old.__defaults__, old.__kwdefaults__  # type: ignore[attr-defined]
    kind.__init__ = new  # type: ignore[method-assign]
    return kind


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        try:
            copier = COPIERS[type(old)]
        except KeyError:
            copier = COPIERS[type(old)] = _copier(type(old))
        return copier(old, changes)
