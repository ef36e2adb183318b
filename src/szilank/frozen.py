"""A quick `dataclasses.replace`. A step of a fight copies dozens of frozen records."""

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

Copier = Callable[[Any, dict[str, Any]], Any]
COPIERS: dict[type, Copier] = {}

_SOURCE = """
def copy(old, changes):
    new = Thawed()
    {assignments}
    for name in changes:
        setattr(new, name, changes[name])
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


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        try:
            copier = COPIERS[type(old)]
        except KeyError:
            copier = COPIERS[type(old)] = _copier(type(old))
        return copier(old, changes)
