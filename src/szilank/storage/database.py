"""The SQLite file: opening it, mending and migrating it, and its transactions."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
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
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    rules TEXT,
    rest TEXT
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
CREATE TABLE changes (
    n INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    undone INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE TABLE rulesets (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE bin (
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    fight INTEGER UNIQUE REFERENCES fights ON DELETE CASCADE,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    deleted TEXT NOT NULL,
    restoring TEXT NOT NULL
);
CREATE VIEW kept_campaigns AS SELECT * FROM campaigns
    WHERE id NOT IN (SELECT campaign FROM bin WHERE kind = 'campaign');
CREATE VIEW kept_fights AS SELECT * FROM fights
    WHERE NOT EXISTS (SELECT 1 FROM bin WHERE fight = fights.id)
    AND (campaign IS NULL OR campaign IN (SELECT id FROM kept_campaigns));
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


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, 1, isolation_level=None, check_same_thread=False)
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


class Database:
    """`notices` say what was done to the file as it was opened."""

    def __init__(self, folder: Path) -> None:
        self.path, self.notices = folder / FILE, list[Message]()
        self._written: float | None = None
        self._on_commit: list[Callable[[], None]] = []
        with self._failing():
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # it holds the tokens
            self._db = _connect(self.path)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _lock(self) -> None:
        for pragma in _PRAGMAS:
            self._db.execute(f"PRAGMA {pragma}")
        if self._version() > migrations.VERSION:
            raise StorageError(Message("{file} is from a later version.", file=self.path))
        self._db.executescript("PRAGMA journal_mode = WAL; BEGIN EXCLUSIVE; COMMIT;")

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _prepare(self) -> None:
        if not salvage.is_sound(self._db, self._lock):
            self._mend()
        if not (version := self._version()):
            script = f"BEGIN; {SCHEMA} PRAGMA user_version = {migrations.VERSION}; COMMIT;"
            self._db.executescript(script)
        elif version < migrations.VERSION:
            self.copy(self._draft(f"v{version}"))
            try:
                with self.transaction() as db:
                    migrations.upgrade_database(db, version)
            except BaseException:
                self._draft(f"v{version}").unlink()
                raise
        self._keep_old_file()

    def _free_name(self, label: str) -> Path:
        names = (self.path.with_suffix(f".{label}{f'-{n}' * (n > 1)}.sqlite3") for n in count(1))
        return next(name for name in names if not name.exists())

    def _draft(self, label: str) -> Path:
        """An empty file that gets a proper name later. An interrupted try's is used again."""
        path = self.path.with_suffix(f".{label}.draft")
        path.unlink(missing_ok=True)
        path.touch(0o600)
        return path

    def _keep_old_file(self) -> None:
        """Only once the migration is through, however often it was interrupted."""
        for draft in self.path.parent.glob(f"{self.path.stem}.v*.draft"):
            message = Message(
                "{file} was brought up to date. A copy of the old file is in {copy}.",
                file=self.path,
                copy=draft.replace(self._free_name(draft.suffixes[0][1:])).name,
            )
            self.notices.append(message)

    def _mend(self) -> None:
        self._db.close()
        whole, mended = self._draft("whole"), self._draft("mended")
        try:
            salvage.copy_at_full_length(self.path, whole)
            with closing(_connect(whole)) as old, closing(_connect(mended)) as new:
                old.execute(f"PRAGMA {_PRAGMAS[0]}")
                salvage.copy_readable(old, new)
            shutil.copy2(self.path, kept := self._free_name("damaged"))
            with suppress(FileNotFoundError):  # it would be taken for the new file's
                Path(f"{self.path}-wal").replace(f"{kept}-wal")
            mended.replace(self.path)
        finally:
            for path in (whole, Path(f"{whole}-wal"), mended):
                path.unlink(missing_ok=True)
        self._db = _connect(self.path)
        self._lock()
        message = Message(
            "{file} was damaged. All that could be read is kept, and the old file is now {copy}.",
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
        self._on_commit = waiting = list[Callable[[], None]]()
        with self._failing(), self._db:
            self._db.execute("BEGIN")
            yield self._db
        self._written = time.monotonic()
        for action in waiting:
            action()

    def on_commit(self, action: Callable[[], None]) -> None:
        """Within a transaction: what changes in memory once all of it is on the disk."""
        self._on_commit.append(action)

    def copy(self, path: Path) -> None:
        with self._failing(), closing(sqlite3.connect(path)) as db:
            self._db.backup(db)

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
