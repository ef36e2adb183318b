"""Chance for simulations. Each combatant has a stream of numbers for each purpose.

So a variant that changes one roll leaves the others as they were, and the kernel and the ordinary
engine play a numbered fight with the very same dice.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import get_args

from szilank.dice import Die, Purpose
from szilank.replay import chance

PURPOSES: tuple[str, ...] = (*get_args(Purpose), "choice")


def key_of(seed: int) -> int:
    """A fight's number is added to this, so near seeds must lie far apart."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])


class StreamDice:
    def __init__(self, key: int, names: Iterable[str]) -> None:
        self._key, self._owners = key, {name: n for n, name in enumerate(names, 1)}
        self._given: Counter[int] = Counter()

    def _draw(self, owner: int, purpose: str, among: int) -> int:
        stream = chance.stream_of(owner, PURPOSES.index(purpose))
        self._given[stream] += 1
        return chance.draw(self._key, stream, self._given[stream], among)

    def roll(self, die: Die) -> int:
        return self._draw(self._owners.get(die.who, 0), die.purpose, die.sides) + 1

    def choose(self, among: int) -> int:
        return self._draw(0, "choice", among)
