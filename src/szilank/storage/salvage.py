"""Finds out whether a database file is damaged, and rescues the rows of one that is."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

_MOST_LOST = 5000  # rows in a run, after which the rest of a table is given up


def is_sound(db: sqlite3.Connection, set_up: Callable[[], None]) -> bool:
    """A file that was cut short fails already in `set_up`."""
    try:
        set_up()
        return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        return False


def copy_at_full_length(path: Path, copy: Path) -> None:
    """SQLite reads nothing of a file that is shorter than its header says."""
    shutil.copyfile(path, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{copy}-wal")
    with copy.open("rb") as file:
        header = file.read(32)
    stated = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])  # pages, by their size
    os.truncate(copy, max(copy.stat().st_size, stated))


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """One at a time, because a cursor that meets a damaged page drops the row before it too."""
    last, lost = 0, 0
    while lost < _MOST_LOST:
        try:
            query = f'SELECT rowid, * FROM "{table}" WHERE rowid > ? ORDER BY rowid LIMIT 1'
            if not (rows := db.execute(query, (last,)).fetchall()):
                return
        except sqlite3.DatabaseError:
            last, lost = last + 1, lost + 1
        else:
            last, lost = max(last + 1, rows[0][0]), 0
            yield rows[0][1:]


def copy_readable(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    (version,) = old.execute("PRAGMA user_version").fetchone()
    parts = old.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    new.execute("BEGIN")
    for _, name, sql in parts:
        if not name.startswith("sqlite_"):
            new.execute(sql)
    # The counters of ids go first, so that the other tables' rows can only raise them.
    for name in sorted(
        (n for kind, n, _ in parts if kind == "table"), key="sqlite_sequence".__ne__
    ):
        for row in _readable_rows(old, name):
            with suppress(sqlite3.IntegrityError):
                new.execute(f'INSERT INTO "{name}" VALUES ({",".join("?" * len(row))})', row)
    new.execute(f"PRAGMA user_version = {version}")
    new.execute("COMMIT")
