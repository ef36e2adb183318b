"""Chance for simulations. Each combatant has a stream of numbers for each purpose.

So a variant that changes one roll leaves the others as they were, and the kernel and the ordinary
engine play a numbered fight with the very same dice.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import get_args

from szilank.dice import Die, Purpose

PURPOSES: tuple[str, ...] = (*get_args(Purpose), "choice")
PURPOSE_BITS, STREAM_BITS = 4, 14
# SplitMix64.
GOLDEN, FIRST, SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = (1 << 64) - 1


def mix(number: int) -> int:
    """Less two bits, so that adding to the result cannot overflow."""
    z = number * GOLDEN & _WORD
    z = (z ^ z >> 30) * FIRST & _WORD
    z = (z ^ z >> 27) * SECOND & _WORD
    return (z ^ z >> 31) >> 2


def key_of(seed: int) -> int:
    """A fight's number is added to this, so near seeds must lie far apart."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])


class StreamDice:
    def __init__(self, key: int, names: Iterable[str]) -> None:
        self._key, self._owners = key, {name: n for n, name in enumerate(names, 1)}
        self._given: Counter[int] = Counter()

    def _draw(self, owner: int, purpose: str, among: int) -> int:
        stream = owner << PURPOSE_BITS | PURPOSES.index(purpose)
        self._given[stream] += 1
        bits = mix(self._key + (self._given[stream] << STREAM_BITS) + stream) & (1 << 53) - 1
        return int(bits / (1 << 53) * among)

    def roll(self, die: Die) -> int:
        return self._draw(self._owners.get(die.who, 0), die.purpose, die.sides) + 1

    def choose(self, among: int) -> int:
        return self._draw(0, "choice", among)
