"""Brings what an earlier release stored up to today's version, one version at a time.

Each module takes its own version to the next. It works on plain JSON data and SQL, and imports
nothing of the engine, so that later changes cannot alter what it does.
"""

import sqlite3
from typing import Any, Literal

from szilank.errors import InputError, Message
from szilank.storage.integrity import DAMAGED
from szilank.storage.migrations import version_1, version_2

VERSION = 3
WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
_FROM = {1: version_1, 2: version_2}


def upgraded(kind: Literal["fight", "export", "campaign"], data: Any) -> dict[str, Any]:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or not 1 <= version <= VERSION:
        raise InputError(Message("This program reads the format up to version {n}.", n=VERSION))
    try:
        for old in range(version, VERSION):
            data = getattr(_FROM[old], kind)(data)
    except WRONG_SHAPE:
        raise InputError(DAMAGED) from None
    return dict(data)


def upgraded_combatant(data: Any) -> Any:
    """A combatant from a program's `join`, which names no version and may leave keys out."""
    for migration in _FROM.values():
        data = migration.combatant(data)
    return data


def upgrade_database(db: sqlite3.Connection, version: int) -> None:
    """The caller holds the transaction."""
    for old in range(version, VERSION):
        _FROM[old].database(db)
    db.execute(f"PRAGMA user_version = {VERSION}")
