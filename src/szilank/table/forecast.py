"""Each side's chance to win, worked out in another process so that no click waits for it."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from multiprocessing.pool import Pool
from weakref import WeakKeyDictionary

from szilank.characters.tactics import declared
from szilank.editions.ruleset import Ruleset
from szilank.fight.state import Combatant, Fight
from szilank.table.game import Game

FIGHTS = 10_000
EFFORT = 0.2  # of a plain `simulate`, where the slow engine must do the work
PATIENCE = 180  # seconds
QUIET = 0.15  # seconds without a step before the work starts


@dataclass(frozen=True, slots=True)
class Forecast:
    """`error` is half of the widest 95% interval. One that is not `current` is being redone."""

    win: Mapping[str, float]
    draw: float
    error: float
    fights: int
    current: bool = True


def _settle_in() -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(19)


@lru_cache(maxsize=8)
def _pickled(rules: Ruleset) -> bytes:
    return pickle.dumps(rules)


# Figures are cached for each ruleset object, so the worker keeps one.
_unpickled = lru_cache(maxsize=8)(pickle.loads)


def _work(rules: bytes, state: dict[str, object]) -> Forecast:
    from szilank.odds.runs import Goal, Run

    def as_declared(who: Combatant) -> Combatant:
        tactics = declared(fight.rules, who.stance)
        return replace(who, orders=replace(who.orders, tactics=tactics))

    fight = Fight(rules=_unpickled(rules), **state)  # type: ignore[arg-type]
    run = Run([replace(fight, combatants={who.name: as_declared(who) for who in fight})], seed=0)
    with run.pool(1) as pool:
        for _ in run.steps(Goal(effort=EFFORT, usual=FIGHTS), pool, 1):
            pass
    odds = run.odds()
    return Forecast(odds.win, odds.draw, odds.error, odds.fights)


class Forecaster:
    """Works on one state at a time, and skips those that the fight has already left."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._known: WeakKeyDictionary[Game, tuple[Fight, Forecast | None]] = WeakKeyDictionary()
        self._wanted: dict[Game, None] = {}
        self._task: asyncio.Task[None] | None = None

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
            self._pool = None

    def of(self, game: Game) -> Forecast | None:
        """The latest that is known. The game announces it when a newer one arrives."""
        if len(game.fight.sides_fighting) < 2:
            return None
        fight, forecast = self._known.get(game, (None, None))
        if fight is game.fight:
            return forecast
        self._wanted[game] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._catch_up())
        return forecast and replace(forecast, current=False)

    async def _catch_up(self) -> None:
        while self._wanted:
            await asyncio.sleep(QUIET)
            game, _ = self._wanted.popitem()
            fight, forecast = game.fight, None
            if self._known.get(game, (None,))[0] is fight:
                continue
            # The fight goes on without a forecast, whatever became of it.
            with suppress(Exception):
                forecast = await self._ask(fight)
            self._known[game] = fight, forecast
            game.announce()

    async def _ask(self, fight: Fight) -> Forecast:
        if self._pool is None:
            self._pool = multiprocessing.get_context("spawn").Pool(1, _settle_in)
        loop = asyncio.get_running_loop()
        state = {key: getattr(fight, key) for key in Fight.__slots__ if key != "rules"}
        done = asyncio.Event()

        def wake(_: object) -> None:
            loop.call_soon_threadsafe(done.set)

        work = self._pool.apply_async(_work, (_pickled(fight.rules), state), {}, wake, wake)
        try:
            await asyncio.wait_for(done.wait(), PATIENCE)
        except TimeoutError:
            self.close()
            raise
        return work.get()
