"""Keeps a built edition beside the bytecode. Building it would be a third of a command's start."""

import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from szilank.editions.ruleset import Ruleset

_HERE = Path(__file__).parent


def _fingerprint() -> int:
    """Of the data, and of all the code that reads it."""
    paths = [*_HERE.rglob("*.yaml"), *_HERE.glob("*.py"), *_HERE.parent.glob("*.py")]
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(paths)))


def cached(edition: str, build: Callable[[], Ruleset]) -> Ruleset:
    path = _HERE / "__pycache__" / f"{edition}.{sys.implementation.cache_tag}.pickle"
    head = _fingerprint().to_bytes(4)
    # A missing, damaged or read-only cache costs time and nothing else.
    with suppress(Exception):
        if (content := path.read_bytes()).startswith(head):
            kept: Ruleset = pickle.loads(content[len(head) :])
            return kept
    rules, draft = build(), path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        draft.write_bytes(head + pickle.dumps(rules))
        draft.replace(path)
    return rules
