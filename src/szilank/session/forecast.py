"""Each side's chance to win, worked out in another process so that no click waits for it."""

import asyncio
import multiprocessing
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from weakref import WeakKeyDictionary

from szilank.characters.tactics import declared
from szilank.dice import SeededDice
from szilank.editions.ruleset import Ruleset
from szilank.fight.state import Combatant, Fight
from szilank.orders import play
from szilank.session.live_fight import LiveFight

FIGHTS = 10_000
SLOW_SECONDS = 4  # for a fight that only the ordinary engine can play
PATIENCE = 180  # seconds
QUIET = 0.6  # seconds without a step before the work starts, as it slows clicks on few cores


@dataclass(frozen=True, slots=True)
class Forecast:
    """`error` is half of the widest 95% interval. One that is not `current` is being redone.

    With no `fights`, the odds could not be worked out.
    """

    win: Mapping[str, float]
    draw: float
    error: float
    fights: int
    current: bool = True


_UNKNOWN = Forecast({}, 0, 1, 0)


def _prepare_worker() -> None:
    from szilank.odds.sampling.workers import become_worker

    become_worker()
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    elif sys.platform != "win32":
        os.nice(19)


@lru_cache(maxsize=8)
def _pickled(rules: Ruleset) -> bytes:
    return pickle.dumps(rules)


# Figures are cached for each ruleset object, so the worker keeps one.
_unpickled = lru_cache(maxsize=8)(pickle.loads)


def _slowly(fight: Fight) -> Forecast:
    """As many fights as there is time for. A single one may take minutes, so each step looks."""
    from szilank.odds.results import wilson

    winners, deadline = Counter[str | None](), time.monotonic() + SLOW_SECONDS
    for state, _ in chain.from_iterable(play.steps(fight, SeededDice(n)) for n in range(FIGHTS)):
        if state.phase == "over":
            winners[state.winner] += 1
        if time.monotonic() > deadline:
            break
    if not (fights := winners.total()):
        return _UNKNOWN
    error = max(high - low for low, high in (wilson(winners[s], fights) for s in fight.sides)) / 2
    win = {side: winners[side] / fights for side in fight.sides}
    return Forecast(win, winners[None] / fights, error, fights)


def _work(rules: bytes, state: dict[str, object]) -> Forecast:
    from szilank.odds.sampling.runs import Goal, Run

    def as_declared(who: Combatant) -> Combatant:
        tactics = declared(fight.rules, who.stance)
        return replace(who, orders=replace(who.orders, tactics=tactics))

    fight = Fight(rules=_unpickled(rules), **state)  # type: ignore[arg-type]
    fight = replace(fight, combatants={who.name: as_declared(who) for who in fight})
    run = Run([fight], seed=0)
    if run.samplers[0].engine == "ordinary":
        return _slowly(fight)
    with run.pool(1) as pool:
        for _ in run.steps(Goal(usual=FIGHTS, effort=0.02), pool, 1):
            pass
    odds = run.odds()
    return Forecast(odds.win, odds.draw, odds.error, odds.fights)


class Forecaster:
    """Works on one state at a time, and skips those that the fight has already left."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._known: WeakKeyDictionary[LiveFight, tuple[Fight, Forecast]] = WeakKeyDictionary()
        self._wanted: dict[LiveFight, None] = {}
        self._task: asyncio.Task[None] | None = None

    def close(self) -> None:
        if self._pool:
            for helper in multiprocessing.active_children():
                helper.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def of(self, live: LiveFight) -> Forecast | None:
        """The latest that is known. The game announces it when a newer one arrives."""
        if len(live.fight.sides_fighting) < 2:
            return None
        fight, forecast = self._known.get(live, (None, None))
        if fight is live.fight:
            return forecast
        self._wanted[live] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._catch_up())
        return forecast and replace(forecast, current=False)

    async def _catch_up(self) -> None:
        while self._wanted:
            live = next(iter(self._wanted))
            fight, forecast = live.fight, _UNKNOWN
            await asyncio.sleep(QUIET)
            if fight is not live.fight:
                continue
            del self._wanted[live]
            if self._known.get(live, (None,))[0] is fight:
                continue
            # The fight goes on without a forecast, whatever became of it.
            with suppress(Exception):
                try:
                    forecast = await self._ask(fight)
                except BrokenExecutor:  # the helper has died, so a new one is started
                    forecast = await self._ask(fight)
            self._known[live] = fight, forecast
            live.announce()

    async def _ask(self, fight: Fight) -> Forecast:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _prepare_worker
            )
        state = {key: getattr(fight, key) for key in Fight.__slots__ if key != "rules"}
        try:
            work = self._pool.submit(_work, _pickled(fight.rules), state)
            return await asyncio.wait_for(asyncio.wrap_future(work), PATIENCE)
        except (BrokenExecutor, TimeoutError):
            self.close()
            raise
