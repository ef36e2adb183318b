"""Who wins: the exact odds of a duel, simulation, comparisons and advice."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache

from szilank.dice import pick_seed
from szilank.errors import InputError, Message
from szilank.fight.state import Fight
from szilank.odds import advice, planning
from szilank.odds.advice import Advice
from szilank.odds.planning import Plan, Titled
from szilank.odds.results import Interval, Odds, paired
from szilank.odds.runs.engines import NO_NUMBA, has_kernel, has_numba, table_sampler
from szilank.odds.runs.run import Effort, Run, by_name, pool_for
from szilank.odds.unsupported import Unsupported

__all__ = [
    "Advice",
    "Comparison",
    "Odds",
    "Plan",
    "advise",
    "compare",
    "fight_odds",
    "plan",
    "simulate",
]

# Called as the work goes on, with the share that is done and a way to get the odds so far.
Progress = Callable[[float, Callable[[], Odds]], None]


@dataclass(frozen=True, slots=True)
class Comparison:
    """One variant's odds, and by how much each side's chance differs from the first variant's."""

    odds: Odds
    difference: Mapping[str, float]
    difference_interval: Mapping[str, Interval]


def _finish(
    run: Run,
    workers: int | None,
    progress: Progress | None,
    executor: Executor | None = None,
) -> Odds:
    if workers is not None and workers < 1:
        raise InputError(Message("The number of workers must be at least 1."))
    with nullcontext(executor) if executor else run.pool(workers) as pool:
        for done in run.steps(pool):
            if progress:
                progress(done, run.odds)
    return run.odds()


def simulate(
    fight: Fight,
    *,
    fights: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Play `fight` on from where it stands, `fights` times or until within `error`."""
    return _finish(Run([fight], pick_seed(seed), Effort(fights, error)), workers, progress)


def fight_odds(
    fight: Fight,
    *,
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Exact for a melee duel, and simulated for any other fight."""
    goal, notes = Effort(fights), tuple[Message, ...]()
    duel = len(fight.sides_fighting) == sum(who.standing for who in fight) == 2
    if duel and has_numba():
        try:
            return _solved(fight)
        except Unsupported as obstacle:
            cause = obstacle.message
            notes = (
                Message("This duel is simulated, not solved, because of: {cause}.", cause=cause),
            )
    odds = _finish(Run([fight], pick_seed(seed), goal), workers, progress)
    return replace(odds, notes=(*notes, *odds.notes))


def _solved(fight: Fight) -> Odds:
    from szilank.odds.runs import compiling  # noqa: F401 - it listens to Numba
    from szilank.odds.tables.solver import solve

    started = time.perf_counter()
    solution = solve(table_sampler(by_name(fight)).tables, fight.rules.initiative)
    wins = dict(zip(fight.sides_fighting, solution.wins, strict=True))
    return Odds(
        method="exact",
        engine="solver",
        win={side: wins.get(side, 0.0) for side in fight.sides},
        draw=solution.draw,
        rounds=fight.round + solution.rounds,
        certain=solution.draw == 1 and not any(solution.wins),
        seconds=time.perf_counter() - started - solution.loading,
    )


def compare(
    variants: Sequence[Fight],
    *,
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> list[Comparison]:
    """Play each variant on the same random numbers, and measure each against the first."""
    if not variants or any(variant.sides != variants[0].sides for variant in variants):
        raise InputError(Message("Variants must have the same sides."))
    run = Run(variants, pick_seed(seed), Effort(fights))
    n = _finish(run, workers, progress, executor).fights
    comparisons = []
    for variant, (gained, lost) in enumerate(run.changed.tolist()):
        counts = list(zip(variants[0].sides, gained, lost, strict=False))
        difference = {side: (up - down) / n for side, up, down in counts}
        interval = {side: paired(up, down, n) if variant else (0, 0) for side, up, down in counts}
        comparisons.append(Comparison(run.odds(variant), difference, interval))
    return comparisons


def advise(
    fight: Fight,
    name: str,
    *,
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> list[Advice]:
    """One combatant's legal tactics and targets, from the best chance to win to the worst.

    Each is played equally often, on the same dice.
    """
    _finish(run := advice.run_for(fight, name, pick_seed(seed), fights), workers, progress)
    return advice.ranked(run, name)


def plan(
    encounters: Sequence[Titled],
    *,
    rest: int = 0,
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Callable[[float, Callable[[], Plan]], None] | None = None,
) -> Plan:
    """How dangerous each encounter is for the party, and all of them in a row.

    Each of the `fights` simulated evenings carries its own survivors, wounds and spent uses into
    the next encounter, after `rest` hours.
    """
    evenings = Effort(fights, usual=planning.usual_evenings()).most
    work = planning.Evenings(encounters, rest, pick_seed(seed), evenings)
    if not has_kernel():
        _say_that_it_is_slow()
    with pool_for(work.sampler, evenings * len(encounters), workers) as pool:
        for done in work.steps(pool):
            if progress:
                progress(done, work.plan)
    return work.plan()


@cache
def _say_that_it_is_slow() -> None:
    logging.getLogger("szilank").warning(NO_NUMBA)
