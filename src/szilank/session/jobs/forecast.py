"""The odds at the table. They are worked out elsewhere and sharpen, so no click waits for them."""

import asyncio
import pickle
import time
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from szilank.fight.state import Fight, Orders
from szilank.odds.results import Danger, FightDanger
from szilank.odds.runs.bout import Bout
from szilank.session.jobs.helper import Helper
from szilank.session.live.fight import LiveFight

QUIET = 0.6  # seconds without a step before a forecast starts, as it slows clicks on few cores
MOST_KEPT = 32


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


@dataclass(frozen=True, slots=True)
class EncounterDanger:
    """`danger` is for the party as written, and `best` for the party under its best `orders`.

    `by_count` is the danger at other values of the figure that is varied.
    """

    danger: FightDanger
    fights: int
    error: float
    by_count: Mapping[float, Danger]
    best: Danger | None = None
    orders: Mapping[str, Orders] = field(default_factory=dict)
    enemy_orders: Mapping[str, Orders] = field(default_factory=dict)


@dataclass(slots=True)
class Job:
    """`figures` are the latest, if there are any yet. A job that has failed is `done` without."""

    subject: object
    request: Callable[[], tuple[str, tuple[Any, ...]]]
    start: float = 0
    announce: Callable[[], None] | None = None
    figures: Any = None
    earlier: Any = None  # the figures of the job whose place it has taken
    done: bool = False
    pickled: bytes = field(default=b"", repr=False)


class Forecaster:
    """Works on the job that was last asked about, and drops one whose subject has changed."""

    def __init__(self, helper: Helper) -> None:
        self._helper = helper
        self._jobs: dict[Hashable, Job] = {}
        self._task: asyncio.Task[None] | None = None

    def close(self) -> None:
        if self._task:  # or it would start another helper in place of this one
            self._task.cancel()
        self._jobs.clear()
        self._helper.close()

    def of(self, live: LiveFight) -> Forecast | None:
        """The latest that is known. The fight announces it when a newer one arrives."""
        if len((fight := live.fight).sides_fighting) < 2:
            return None
        orders = live.best_orders if live.meta.at_best else {}
        new = Job(
            (_Same(fight), orders),
            lambda: ("forecast", (Bout(fight), orders)),
            time.monotonic() + QUIET,
            live.announce,
        )
        job = self._job(("forecast", live.id), new)
        if job.figures or job.done:
            return job.figures or Forecast({}, 0, 1, 0)
        return job.earlier and replace(job.earlier, current=False)  # type: ignore[no-any-return]

    def warm_up(self) -> None:
        """Starts the helper, so that the first figures need not wait for it."""
        self._job("warm-up", Job(None, lambda: ("warm_up", ())))

    def find_best_orders(self, live: LiveFight) -> None:
        """For the enemies of a fight in which they are at their best. Newcomers start it anew."""
        fight = live.fight
        enemies = [side for side in fight.sides_fighting if side not in live.meta.party_sides]
        if not live.meta.at_best or not enemies or len(fight.sides_fighting) < 2:
            return

        def take() -> None:
            live.best_orders = live.best_orders if job.figures is None else job.figures

        new = Job(set(fight.combatants), lambda: ("best_orders", (Bout(fight), enemies)), 0, take)
        if (old := self._jobs.get(("orders", live.id))) is None or old.subject != new.subject:
            job = self._job(("orders", live.id), new)

    def suggestion(self, live: LiveFight, name: str) -> Job:
        fight, orders = live.fight, live.best_orders if live.meta.at_best else {}
        new = Job((_Same(fight), name), lambda: ("suggestion", (Bout(fight), name, orders)))
        return self._job(("suggestion", name), new)

    def danger(
        self,
        encounter: Hashable,
        subject: object,
        fights: Callable[[], tuple[Fight, Mapping[float, Fight], bool]],
    ) -> Job:
        """`fights` gives the encounter, its variants, and whether the enemies are at their best."""

        def request() -> tuple[str, tuple[Any, ...]]:
            own, others, at_best = fights()
            return "danger", (Bout(own), {n: Bout(each) for n, each in others.items()}, at_best)

        return self._job(("danger", encounter), Job(subject, request))

    def work_on(self, place: Hashable, subject: object, name: str, *arguments: object) -> Job:
        """Any other job of `jobs.odds`."""
        return self._job(place, Job(subject, lambda: (name, arguments)))

    async def chance_of_a_fall(self, fight: Fight, risk: float) -> float:
        """Only as sharp as it takes to tell it from `risk`."""
        while not (job := self.work_on(_Same(fight), None, "falls", Bout(fight), risk)).done:
            await asyncio.sleep(0.02)
        del self._jobs[_Same(fight)]
        return 1 if job.figures is None else float(job.figures)

    def _job(self, place: Hashable, new: Job) -> Job:
        old = self._jobs.pop(place, None)
        new.earlier = old and (old.figures or old.earlier)
        job = self._jobs[place] = old if old and old.subject == new.subject else new
        for forgotten in list(self._jobs)[:-MOST_KEPT]:
            del self._jobs[forgotten]
        if not job.done and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())
        return job

    async def _work(self) -> None:
        while waiting := [job for job in self._jobs.values() if not job.done]:
            job = waiting[-1]  # somebody is looking at this one
            if (pause := job.start - time.monotonic()) > 0:
                await asyncio.sleep(min(pause, 0.1))
                continue
            done = True
            with suppress(Exception):  # the table goes on without these figures
                job.pickled = job.pickled or pickle.dumps(job.request())
                figures, done = pickle.loads(await self._helper.advance(job.pickled))
                job.figures = job.figures if figures is None else figures
            job.done = done
            if job.announce:
                job.announce()


@dataclass(frozen=True, slots=True)
class _Same:
    """Equal only for the very same fight, which is quick to tell."""

    fight: Fight

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.fight is self.fight

    def __hash__(self) -> int:
        return id(self.fight)
