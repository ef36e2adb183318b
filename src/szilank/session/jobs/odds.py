"""The odds that the table asks for. Each job yields figures that get sharper."""

import pickle
import sys
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from szilank.fight.state import Fight, Orders, stem
from szilank.frozen import replace
from szilank.odds.planning import Evenings, usual_evenings
from szilank.odds.results import Danger, Suggestion, wilson
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import has_kernel, has_numba
from szilank.odds.runs.run import Effort, Run
from szilank.odds.runs.workers import Inline
from szilank.odds.search.best import Search
from szilank.odds.search.ranges import improve
from szilank.odds.search.suggest import as_declared, suggestions
from szilank.orders.changing import with_orders, with_orders_by_kind
from szilank.session.jobs import worth
from szilank.session.jobs.forecast import EncounterDanger, Forecast

FIGHTS = 10_000
LEAST_SHOWN = 20  # fights; figures from fewer would mislead
SLICE = 0.4  # seconds of work between two answers
LONGEST = 1800  # seconds of work on one job


def _is_cold() -> bool:
    return has_numba() and "numba" not in sys.modules


def _as_played(fight: Fight, best: Mapping[str, Orders]) -> Fight:
    """Everybody keeps the tactics that they have now, unless they have been given the `best`."""
    return with_orders_by_kind(as_declared(fight, *fight.combatants), best)


def warm_up() -> Iterator[None]:
    """Importing this module is all the work."""
    return iter(())


def forecast(fight: Bout, best: Mapping[str, Orders]) -> Iterator[Forecast | None]:
    effort = Effort(usual=FIGHTS, share=0.2 if has_kernel() else 1)
    run = Run([_as_played(fight.fight, best)], 0, effort)
    for done in run.steps(Inline()):
        odds = run.odds()
        is_shown = odds.fights >= LEAST_SHOWN or done >= 1
        yield Forecast(odds.win, odds.draw, odds.error, odds.fights) if is_shown else None


def suggestion(fight: Bout, name: str, best: Mapping[str, Orders]) -> Iterator[Suggestion | None]:
    others = {each: orders for each, orders in best.items() if stem(each) != stem(name)}
    return suggestions(_as_played(fight.fight, others), name, 0, None)


def best_orders(fight: Bout, sides: Sequence[str]) -> Iterator[dict[str, Orders] | None]:
    found: dict[str, Orders] = {}
    yield from (dict(found) or None for _ in improve(found, fight.fight, sides, 0, None))
    yield found


def falls(fight: Bout, risk: float) -> Iterator[float]:
    work = Evenings([fight.fight], 0, 0, usual_evenings() // 2)
    for _ in work.steps(Inline()):
        yield work.whole.anyone_falls
        low, high = wilson(round(work.whole.anyone_falls * work.done), work.done)
        if not low - 0.1 < risk < high + 0.1:
            return


def danger(
    bout: Bout, variants: Mapping[float, Bout], at_best: bool
) -> Iterator[EncounterDanger | None]:
    """The figures as written come first, then a first range, the chart, and the whole search."""
    fight, usual, enemy_orders = bout.fight, usual_evenings(), dict[str, Orders]()

    def as_it_is(
        of: Fight, count: int, *, compiled: bool = True
    ) -> Iterator[EncounterDanger | None]:
        work = Evenings([of], 0, 0, count, compiled=compiled)
        for _ in work.steps(Inline()):
            figures = EncounterDanger(work.danger(0), work.done, work.plan([""]).error, {})
            yield replace(figures, enemy_orders=enemy_orders) if work.done >= LEAST_SHOWN else None

    def whole(of: Fight, count: int) -> Generator[None, None, Danger]:
        work = Evenings([of], 0, 0, count)
        yield from (None for _ in work.steps(Inline()))
        return work.whole

    if _is_cold():  # these are done before the kernel would have been loaded
        yield from as_it_is(fight, LEAST_SHOWN, compiled=False)
    if at_best:
        yield from as_it_is(fight, usual // 10)
        yield from (None for _ in improve(enemy_orders, fight, fight.sides[1:], 0, usual // 2))
        fight = with_orders(fight, enemy_orders)
    for shown in as_it_is(fight, usual // 2):
        yield shown
    assert shown
    search = Search(fight, fight.sides[0], 0)
    for done in search.steps():
        if done and (shown.best is None or shown.orders != search.orders):
            best = yield from whole(with_orders(fight, search.orders), usual // 8)
            yield (shown := replace(shown, best=best, orders=search.orders))
        for value in variants.keys() - shown.by_count.keys() if shown.best else ():
            varied = with_orders_by_kind(variants[value].fight, enemy_orders)
            row = yield from whole(varied, usual // 8)
            rows = dict(sorted({**shown.by_count, value: row}.items()))
            yield (shown := replace(shown, by_count=rows))
        yield None
    *_, last = as_it_is(fight, usual)
    best = yield from whole(with_orders(fight, search.orders), usual)
    yield replace(last or shown, by_count=shown.by_count, best=best, orders=search.orders)


@dataclass(slots=True)
class _Work:
    figures: Iterator[Any]
    latest: Any = None
    seconds: float = 0


_UNDER_WAY: dict[bytes, _Work] = {}


def advance(job: bytes) -> bytes:
    """Works on a pickled job for a moment. Returns its latest figures, and whether it is done."""
    if (work := _UNDER_WAY.pop(job, None)) is None:
        name, arguments = pickle.loads(job)
        work = _Work(_JOBS[name](*arguments))
    started = time.monotonic()
    for figures in work.figures:  # None while there is nothing new
        is_first = figures is not None and work.latest is None
        work.latest = work.latest if figures is None else figures
        if is_first or time.monotonic() > started + SLICE:
            work.seconds += time.monotonic() - started
            if work.seconds > LONGEST and work.latest is not None:
                break
            _UNDER_WAY[job] = work
            for old in list(_UNDER_WAY)[:-8]:
                del _UNDER_WAY[old]
            return pickle.dumps((work.latest, False))
    return pickle.dumps((work.latest, True))


_JOBS: dict[str, Any] = {
    job.__name__: job
    for job in (
        *(warm_up, forecast, suggestion, best_orders, falls, danger),
        *(worth.best_buys, worth.worth_of_kind, worth.before_and_after),
    )
}
