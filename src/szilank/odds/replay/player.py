"""Plays simulated fights in the kernel, and keeps the recordings for the next like encounter."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np

from szilank.fight.state import Fight
from szilank.odds.evening import play_fight
from szilank.odds.replay import kernel, native
from szilank.odds.replay import layout as lay
from szilank.odds.replay.program import Program
from szilank.odds.replay.words import Full

# Given a fight's place in the evening and the key of its dice, it returns the fight's report.
Player = Callable[[int, int], Any]


class _Shelf(threading.local):
    """Recordings for other sheets would only make the machine code larger and slower."""

    program: Program | None = None
    sheets: frozenset[object] = frozenset()

    def program_for(self, fights: Sequence[Fight]) -> Program:
        sheets = {(f.rules.edition, who.character.nameless()) for f in fights for who in f}
        alike = 2 * len(sheets & self.sheets) >= len(sheets)
        if self.program is None or not alike or len(sheets | self.sheets) > 2 * len(sheets) + 16:
            self.program, self.sheets = Program(), frozenset()
        self.sheets |= sheets
        return self.program


_SHELF = _Shelf()


@cache
def load() -> None:
    """Has Numba compile the kernel, or read it from its cache."""
    halt = np.array([[lay.HALT] + [0] * (lay.WIDTH - 1)], np.int32)
    kernel.run(halt, np.zeros(lay.STACK, np.int64))
    native.load_helpers()


def forget() -> None:
    _SHELF.program = None


@contextmanager
def player(fights: Sequence[Fight], heroes: int, rest: int, ahead: float = 0) -> Iterator[Player]:
    """Raises `Unsupported` if a fight cannot be recorded, or needs too many recordings."""
    program = _SHELF.program_for(fights)
    try:
        program.compile_if_worthwhile(ahead)
        starts = [program.start_of(play_fight, fight.rules, (heroes, rest)) for fight in fights]
        words = [program.words.fight(fight) for fight in fights]
        sizes = [len(fight.combatants) for fight in fights]
        yield lambda n, key: program.play(starts[n], words[n], key, sizes[n], first=n == 0)
    except Full:
        forget()
        raise
