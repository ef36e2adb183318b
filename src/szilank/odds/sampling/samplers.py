"""Two ways to play numbered fights: the kernel, and the ordinary engine for all it cannot take."""

import hashlib
import pickle
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from typing import Any, ClassVar, Literal

import numpy as np

from szilank.dice import SeededDice
from szilank.errors import InputError, Message
from szilank.fight.events import Attacked
from szilank.fight.state import Fight
from szilank.odds.sampling.layout import Array, Tables, scratch
from szilank.odds.sampling.phases import PhaseGraph
from szilank.odds.sampling.tables import TableBuilder
from szilank.odds.unsupported import Unsupported
from szilank.orders.play import play, steps

LONG_FIGHT = 30  # rounds


@dataclass(slots=True)
class Tally:
    """Whole numbers only, so the order of adding them cannot matter."""

    wins: Array  # by side, then draws
    fell: Array  # by combatant
    hp_lost: Array
    rounds: int = 0
    attacks: int = 0

    @classmethod
    def empty(cls, sides: int, combatants: int) -> "Tally":
        wins, fell, hp_lost = (np.zeros(n, np.int64) for n in (sides + 1, combatants, combatants))
        return cls(wins, fell, hp_lost)

    @property
    def fights(self) -> int:
        return int(self.wins.sum())

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.fell += other.fell
        self.hp_lost += other.hp_lost
        self.rounds += other.rounds
        self.attacks += other.attacks


def key_of(seed: int) -> int:
    """The kernel adds a fight's number to this, so near seeds must lie far apart."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])


@dataclass(frozen=True, slots=True)
class KernelSampler:
    engine: ClassVar[Literal["kernel"]] = "kernel"
    # A run without a goal plays this many rounds, counted once for each combatant.
    budget: ClassVar[int] = 100_000_000

    tables: Tables
    standing: tuple[bool, ...]
    notes: tuple[Message, ...] = ()

    def batch(self, seed: int) -> int:
        """How many fights a worker is given at a time."""
        return 20_000 // len(self.standing)

    def play(self, seed: int, first: int, fights: int) -> tuple[Tally, Array]:
        from szilank.odds.sampling import kernel

        played, sides = scratch(self.tables, fights), self.tables.settings.sides
        kernel.play(self.tables, played, key_of(seed), first)
        tally, standing = Tally.empty(sides, len(self.standing)), np.array(self.standing)
        tally.wins += np.bincount(played.winners, minlength=sides + 1)
        tally.fell[standing], tally.fell[~standing] = played.fell, fights
        tally.hp_lost[standing] = played.hp_lost
        tally.rounds, tally.attacks = played.counts.tolist()
        return tally, played.winners


@dataclass(frozen=True, slots=True)
class EngineSampler:
    engine: ClassVar[Literal["ordinary"]] = "ordinary"
    budget: ClassVar[int] = 7_500

    fight: Fight
    notes: tuple[Message, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return _engine_sampler, (Portable(self.fight),)

    def batch(self, seed: int) -> int:
        """The budget waits for a batch, so it is smaller if the first fight drags on."""
        most, start = 30 // len(self.fight.combatants), self.fight
        for fight, _ in steps(start, SeededDice(f"{seed}/0")) if most > 1 else ():
            if fight.round - start.round > LONG_FIGHT:
                return 1
        return max(1, most)

    def play(self, seed: int, first: int, fights: int) -> tuple[Tally, Array]:
        start, sides = self.fight, [*self.fight.sides, None]
        tally, winners = Tally.empty(len(sides) - 1, len(start.combatants)), []
        for number in range(first, first + fights):
            end, events = play(start, SeededDice(f"{seed}/{number}"))
            winners.append(sides.index(end.winner))
            tally.wins[winners[-1]] += 1
            tally.fell += [not who.standing and not who.exit for who in end]
            tally.hp_lost += [
                c.health.track.wounds - start[c.name].health.track.wounds for c in end
            ]
            tally.rounds += end.round - start.round
            tally.attacks += sum(isinstance(event, Attacked) for event in events)
        return tally, np.array(winners, np.int16)


@dataclass(frozen=True, slots=True, eq=False)
class Portable:
    """A fight of which a worker process keeps one copy, since stats are cached by ruleset."""

    fight: Fight

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (pickle.dumps(self.fight),)


@lru_cache(maxsize=64)
def _unpickled(fight: bytes) -> Portable:
    return Portable(pickle.loads(fight))


def _engine_sampler(portable: Portable) -> EngineSampler:
    return EngineSampler(portable.fight)


def has_numba() -> bool:
    return find_spec("numba") is not None


Sampler = KernelSampler | EngineSampler


def sampler_for(fight: Fight) -> Sampler:
    if len(fight.sides) < 2:
        raise InputError(Message("A fight needs two sides."))
    if fight.phase == "over":
        return EngineSampler(fight)
    try:
        if not has_numba():
            raise Unsupported(Message("Numba is not installed"))
        tables = TableBuilder(PhaseGraph(fight)).tables()
    except Unsupported as obstacle:
        note = Message(
            "This runs on the ordinary engine, which is far slower, because of: {cause}.",
            cause=obstacle.message,
        )
        return EngineSampler(fight, (note,))
    return KernelSampler(tables, tuple(who.standing for who in fight))
