"""Plays batches of numbered fights on many workers, and adds them up in order."""

import time
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from szilank.errors import InputError, Message
from szilank.fight.state import Fight
from szilank.odds.results import Engine, Fate, Odds, wilson
from szilank.odds.runs.engines import (
    BUDGETS,
    FEW_FIGHTS,
    NO_NUMBA,
    Sampler,
    TableSampler,
    Tally,
    has_kernel,
    samplers_for,
)
from szilank.odds.runs.workers import batches, map_in_order, pool_of
from szilank.odds.tables.layout import Array

LEAST_SHARED = 40_000  # fights
Batch = tuple[list[Tally], Array]


@dataclass(frozen=True, slots=True)
class Effort:
    """With neither, `usual` fights, or fewer once a `share` of the engine's budget is spent."""

    fights: int | None = None
    error: float | None = None
    share: float = 1
    usual: int = 100_000

    def __post_init__(self) -> None:
        if self.fights is not None and self.fights < 1:
            raise InputError(Message("The number of fights must be at least 1."))
        if self.error is not None and not 1e-5 <= self.error < 1:
            raise InputError(Message("The error must be from 0.00001 to below 1."))

    @property
    def most(self) -> int:
        return self.fights or (1 << 50 if self.error else self.usual)


def _play(samplers: Sequence[Sampler], seed: int, numbers: range) -> Batch:
    """Each variant's tally, and how often each side won where the first did not, or the reverse."""
    played = [sampler.play(seed, numbers) for sampler in samplers]
    base, size = played[0][1], max(len(tally.wins) for tally, _ in played)
    changed = [
        [np.bincount(each[winners != base], minlength=size) for each in (winners, base)]
        for _, winners in played
    ]
    return [tally for tally, _ in played], np.array(changed)


def pool_for(
    sampler: Sampler, fights: int, workers: int | None
) -> AbstractContextManager[Executor]:
    """Each process records for itself, which only a long run makes up for."""
    short = sampler.engine == "kernel" and fights < LEAST_SHARED
    return pool_of(1 if short else workers, threads=False)


def by_name(fight: Fight, first: Collection[str] = ()) -> Fight:
    """A tie of initiative goes to the first listed, which must not hang on the file's order.

    Hiding is a matter for the table, so the odds leave it out.
    """
    sides = {side: n for n, side in enumerate(fight.sides)}
    listed = sorted(fight, key=lambda who: (sides[who.side], who.name not in first, who.name))
    return replace(fight, combatants={who.name: replace(who, hidden=False) for who in listed})


class Run:
    """Variants of one fight on the same random numbers. Batch sizes never hang on the workers."""

    def __init__(self, fights: Sequence[Fight], seed: int, effort: Effort) -> None:
        started = time.perf_counter()
        self.fights, self.seed, self.effort = fights, seed, effort
        self._sorted = [by_name(fight) for fight in fights]
        self.samplers = samplers_for(self._sorted, effort.most)
        self.tallies = [Tally.empty(len(f.sides), len(f.combatants)) for f in fights]
        self.changed = np.zeros((len(fights), 2, max(len(f.sides) for f in fights) + 1), np.int64)
        self.seconds = time.perf_counter() - started

    def pool(self, workers: int | None) -> AbstractContextManager[Executor]:
        if isinstance(self.samplers[0], TableSampler):
            return pool_of(workers, threads=True)
        fights = self.effort.fights or (self.effort.most if self.effort.error else 0)
        return pool_for(self.samplers[0], fights * len(self.fights), workers)

    def steps(self, executor: Executor) -> Iterator[float]:
        """Yields the share that is done after each batch, until the effort is spent."""
        self.samplers[0].load()  # Numba's loading and compiling are not part of the time
        most, size = self.effort.most, self.samplers[0].batch()
        size = max(min(size, FEW_FIGHTS), size // len(self.samplers))
        numbers = batches(most, size if isinstance(self.samplers[0], TableSampler) else 2, size)
        started, work = time.perf_counter() - self.seconds, partial(_play, self.samplers, self.seed)
        for tallies, changed in map_in_order(executor, work, numbers):
            for total, tally in zip(self.tallies, tallies, strict=True):
                total.add(tally)
            self.changed += changed
            self.seconds = time.perf_counter() - started
            yield (done := self._share(self.effort))
            if done >= 1:
                return

    def _share(self, effort: Effort) -> float:
        shares = [self.tallies[0].fights / effort.most]
        if effort.error:
            ends = (wilson(int(n), t.fights) for t in self.tallies for n in t.wins[:-1])
            shares.append((2 * effort.error / max(high - low for low, high in ends)) ** 2)
        elif not effort.fights:
            for n, tally in enumerate(self.tallies):
                shares.append(
                    tally.rounds * len(tally.fell) / BUDGETS[self._engine(n)] / effort.share
                )
            shares.append(all(fight.phase == "over" for fight in self.fights))
        return min(1, max(shares))

    def _engine(self, variant: int) -> Engine:
        return "ordinary" if self.tallies[variant].refusal else self.samplers[variant].engine

    def odds(self, variant: int = 0) -> Odds:
        fight, tally = self.fights[variant], self.tallies[variant]
        note = tally.refusal or (None if has_kernel() else NO_NUMBA)
        n, wins = tally.fights, dict(zip(fight.sides, tally.wins.tolist(), strict=False))
        sums = zip(self._sorted[variant].combatants, tally.fell, tally.hp_lost, strict=True)
        fates = {name: Fate(int(fell) / n, int(lost) / n) for name, fell, lost in sums}
        return Odds(
            method="simulated",
            engine=self._engine(variant),
            win={side: won / n for side, won in wins.items()},
            draw=int(tally.wins[-1]) / n,
            rounds=fight.round + tally.rounds / n,
            certain=fight.phase == "over",
            fights=n,
            seed=self.seed,
            interval={side: wilson(won, n) for side, won in wins.items()},
            combatants={name: fates[name] for name in fight.combatants},
            attacks=tally.attacks,
            seconds=self.seconds,
            notes=(note,) if note else (),
        )
