"""A fight as the simulator takes it, and sending one to another process."""

import pickle
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.fight.commands import Command
from szilank.fight.state import Fight


@dataclass(frozen=True, slots=True)
class Script:
    """What happens before the fight plays itself.

    The first `heroes` combatants come from the fight before, after `rest` hours. Then `opening`
    is carried out.
    """

    heroes: int = 0
    rest: int = 0
    opening: Command | None = None


@dataclass(frozen=True, eq=False)
class Bout:
    """Another process keeps one copy of each ruleset, since its caches go by the object."""

    fight: Fight
    script: Script = Script()

    def __reduce__(self) -> tuple[Any, ...]:
        state = {key: getattr(self.fight, key) for key in Fight.__slots__ if key != "rules"}
        return _arrived, (_pickled(self.fight.rules), pickle.dumps((state, self.script)))


@lru_cache(maxsize=64)
def _pickled(rules: Ruleset) -> bytes:
    return pickle.dumps(rules)


_unpickled = lru_cache(maxsize=64)(pickle.loads)


@lru_cache(maxsize=64)
def _arrived(rules: bytes, rest: bytes) -> Bout:
    state, script = pickle.loads(rest)
    return Bout(Fight(rules=_unpickled(rules), **state), script)
