"""Sending fights to another process."""

import pickle
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.fight.state import Fight


@dataclass(frozen=True, slots=True, eq=False)
class Portable:
    """The other process keeps one copy of each ruleset, since its caches go by the object."""

    fight: Fight

    def __reduce__(self) -> tuple[Any, ...]:
        state = {key: getattr(self.fight, key) for key in Fight.__slots__ if key != "rules"}
        return _arrived, (_pickled(self.fight.rules), pickle.dumps(state))


@lru_cache(maxsize=64)
def _pickled(rules: Ruleset) -> bytes:
    return pickle.dumps(rules)


_unpickled = lru_cache(maxsize=64)(pickle.loads)


@lru_cache(maxsize=64)
def _arrived(rules: bytes, state: bytes) -> Portable:
    return Portable(Fight(rules=_unpickled(rules), **pickle.loads(state)))
