"""The odds that the table asks for. Each job yields figures that get sharper."""

import pickle
import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from szilank.characters.tactics import declared
from szilank.fight.state import Fight
from szilank.formats.encounter import Encounter
from szilank.frozen import replace
from szilank.odds import advice
from szilank.odds.planning import Evenings, usual_evenings
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import has_kernel, has_numba
from szilank.odds.runs.run import Effort, Run
from szilank.odds.runs.workers import Inline
from szilank.session.jobs.forecast import Choice, EncounterDanger, Forecast, Suggestion

FIGHTS = 10_000
LEAST_SHOWN = 20  # fights; figures from fewer would mislead
SLICE = 0.4  # seconds of work between two answers
LONGEST = 90  # seconds of work on one job


def _is_cold() -> bool:
    return has_numba() and "numba" not in sys.modules


def _as_declared(fight: Fight) -> Fight:
    """Everybody keeps the tactics that they have now."""
    kept = (
        replace(who, orders=replace(who.orders, tactics=declared(fight.rules, who.stance)))
        for who in fight
    )
    return fight.with_combatants(*kept)


def warm_up() -> Iterator[None]:
    """Importing this module is all the work."""
    return iter(())


def forecast(fight: Bout) -> Iterator[Forecast]:
    run = Run(
        [_as_declared(fight.fight)], 0, Effort(usual=FIGHTS, share=0.2 if has_kernel() else 1)
    )
    for _ in run.steps(Inline()):
        odds = run.odds()
        yield Forecast(odds.win, odds.draw, odds.error, odds.fights)


def suggestion(fight: Bout, name: str) -> Iterator[Suggestion]:
    run = advice.run_for(_as_declared(fight.fight), name, seed=0, every_rank=False)
    who = fight.fight[name]
    for _ in run.steps(Inline()):
        plain, ranked = run.odds().win[who.side], advice.ranked(run, name)
        own = [each for each in ranked if each.target == who.orders.target]
        others = [each for each in ranked if not each.tactics or each not in own]
        tactic, target = (
            Choice(
                best.tactics, best.target, best.win, best.win - plain, best.margin, best.distinct
            )
            for best in (own[0], (others or own)[0])
        )
        yield Suggestion(name, tactic, target, plain, ranked[0].odds.fights)


def danger(fight: Bout, by_count: Mapping[int, Bout]) -> Iterator[EncounterDanger]:
    """The encounter as it is, and with other numbers of one opponent on a fifth of the fights."""

    def evenings(of: Bout, count: int, *, compiled: bool = True) -> Evenings:
        return Evenings([Encounter(of.fight, "")], 0, 0, count, compiled=compiled)

    def so_far(main: Evenings, rows: Mapping[int, Evenings]) -> EncounterDanger:
        plan, done = (
            main.plan(),
            {n: row.plan().evening for n, row in rows.items() if row.done >= LEAST_SHOWN // 2},
        )
        return EncounterDanger(plan.fights[0], plan.evenings, plan.error, done)

    if _is_cold():  # these are done before the kernel would have been loaded
        list((first := evenings(fight, LEAST_SHOWN, compiled=False)).steps(Inline()))
        yield so_far(first, {})
    main = evenings(fight, usual_evenings())
    rows = {n: evenings(each, usual_evenings() // 5) for n, each in by_count.items()}
    others = [row.steps(Inline()) for row in rows.values()]
    for share in main.steps(Inline()):
        yield so_far(main, rows)
        for row, steps in zip(rows.values(), others, strict=True):
            if main.done >= LEAST_SHOWN and row.done < max(LEAST_SHOWN // 2, share * row.wanted):
                next(steps, None)
                yield so_far(main, rows)


@dataclass(slots=True)
class _Work:
    figures: Iterator[Any]
    latest: Any = None
    seconds: float = 0
    was_shown: bool = False


_UNDER_WAY: dict[bytes, _Work] = {}


def advance(job: bytes) -> bytes:
    """Works on a pickled job for a moment. Returns its latest figures, and whether it is done."""
    if (work := _UNDER_WAY.pop(job, None)) is None:
        name, arguments = pickle.loads(job)
        work = _Work(_JOBS[name](*arguments))
    started = time.monotonic()
    for figures in work.figures:
        work.latest = figures
        is_shown = figures.fights >= LEAST_SHOWN
        if (is_shown and not work.was_shown) or time.monotonic() > started + SLICE:
            work.seconds += time.monotonic() - started
            if work.seconds > LONGEST and work.was_shown:
                break
            _UNDER_WAY[job], work.was_shown = work, is_shown
            for old in list(_UNDER_WAY)[:-8]:
                del _UNDER_WAY[old]
            return pickle.dumps((figures if is_shown else None, False))
    return pickle.dumps((work.latest, True))


_JOBS: dict[str, Any] = {job.__name__: job for job in (warm_up, forecast, suggestion, danger)}
