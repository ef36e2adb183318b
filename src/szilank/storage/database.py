"""The SQLite file: opening it, mending and migrating it, and its transactions."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from szilank.errors import Message, StorageError
from szilank.storage import migrations, salvage

FILE = "table.sqlite3"
IDLE_SECONDS = 1
SCHEMA = """
CREATE TABLE fights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    meta TEXT NOT NULL,
    summary TEXT NOT NULL,
    steps INTEGER NOT NULL DEFAULT 0,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE
);
CREATE TABLE steps (
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    n INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (fight, n)
);
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    changed TEXT NOT NULL,
    current_fight INTEGER REFERENCES fights ON DELETE SET NULL
);
CREATE TABLE parts (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
);
CREATE TABLE undo (
    n INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    label TEXT NOT NULL,
    parts TEXT NOT NULL
);
CREATE TABLE seats (
    token TEXT PRIMARY KEY,
    fight INTEGER REFERENCES fights ON DELETE CASCADE,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    characters TEXT NOT NULL
);
"""
_PRAGMAS = (
    "locking_mode = EXCLUSIVE",  # fights are held in memory too, so a second table is kept out
    "foreign_keys = ON",
    "synchronous = FULL",
    "fullfsync = ON",  # without it, macOS answers before the disk has the data
)


class Database:
    """`notices` say what was done to the file as it was opened."""

    def __init__(self, folder: Path) -> None:
        self.path, self.notices = folder / FILE, list[Message]()
        self._written: float | None = None
        with self._failing():
            folder.mkdir(parents=True, exist_ok=True)
            self._connect()
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _connect(self) -> None:
        self.path.touch(0o600)  # it holds the tokens
        self._db = sqlite3.connect(self.path, 1, isolation_level=None, check_same_thread=False)
        self._db.text_factory = lambda text: text.decode(errors="replace")
        # This lets a file that was cut short be read at all.
        for pragma in ("writable_schema = ON", *_PRAGMAS):
            self._db.execute(f"PRAGMA {pragma}")

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > migrations.VERSION:
            raise StorageError(Message("{file} is from a later version.", file=self.path))
        self._db.executescript("PRAGMA journal_mode = WAL; BEGIN EXCLUSIVE; COMMIT;")
        if not salvage.is_sound(self._db):
            self._mend()
        self._db.execute("PRAGMA writable_schema = OFF")
        if not version:
            script = f"BEGIN; {SCHEMA} PRAGMA user_version = {migrations.VERSION}; COMMIT;"
            self._db.executescript(script)
        elif version < migrations.VERSION:
            self._migrate(version)

    def _free_name(self, label: str) -> Path:
        names = (self.path.with_suffix(f".{label}{f'-{n}' * (n > 1)}.sqlite3") for n in count(1))
        return next(name for name in names if not name.exists())

    @contextmanager
    def _draft(self) -> Iterator[tuple[Path, sqlite3.Connection]]:
        """A new database that gets a proper name only once it is whole."""
        path = self.path.with_suffix(".draft")
        path.unlink(missing_ok=True)
        path.touch(0o600)
        try:
            with closing(sqlite3.connect(path, isolation_level=None)) as db:
                yield path, db
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def _mend(self) -> None:
        with self._draft() as (draft, db):
            salvage.copy_readable(self._db, db)
        self._db.close()
        kept = self._free_name("damaged")
        shutil.copy2(self.path, kept)
        with suppress(FileNotFoundError):  # it would be taken for the new file's
            Path(f"{self.path}-wal").replace(f"{kept}-wal")
        draft.replace(self.path)
        self._connect()
        self._db.execute("PRAGMA journal_mode = WAL")
        message = Message(
            "{file} was damaged. All that could be read is kept, and the old file is now {copy}.",
            file=self.path,
            copy=kept.name,
        )
        self.notices.append(message)

    def _migrate(self, version: int) -> None:
        with self._draft() as (draft, db):
            self._db.backup(db)
        kept = draft.replace(self._free_name(f"v{version}"))
        try:
            with self.transaction() as db:
                migrations.upgrade_database(db, version)
        except BaseException:
            kept.unlink()  # the file itself is unchanged, and each try would leave one more
            raise
        message = Message(
            "{file} was brought up to date. A copy of the old file is in {copy}.",
            file=self.path,
            copy=kept.name,
        )
        self.notices.append(message)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            message = Message(
                "{file} could not be used, and nothing was changed: {reason}.",
                file=self.path,
                reason=getattr(error, "strerror", None) or error,
            )
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                message = Message("Another table is already using {file}.", file=self.path)
            raise StorageError(message) from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On the disk once it ends. One inside another is a part of the outer one."""
        if self._db.in_transaction:
            yield self._db
            return
        with self._failing(), self._db:
            self._db.execute("BEGIN")
            yield self._db
        self._written = time.monotonic()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._failing():
            return self._db.execute(query, values).fetchall()

    def checkpoint_if_idle(self) -> None:
        """Moves the latest steps into the main file, so that a copy of that alone is whole."""
        if self._written is not None and time.monotonic() - self._written > IDLE_SECONDS:
            self._written = None
            with suppress(
                sqlite3.Error
            ):  # they are safe in the log, and the next pause tries again
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
