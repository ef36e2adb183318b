"""Who wins: the exact odds of a duel, simulation, comparisons and advice."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial

from szilank.dice import pick_seed
from szilank.errors import InputError, Message, one_of
from szilank.fight.state import Fight, Orders
from szilank.odds import advice, planning
from szilank.odds.advice import Advice
from szilank.odds.planning import Plan, Titled
from szilank.odds.results import Comparison, DangerAtBest, Odds, Suggestion, paired
from szilank.odds.runs.engines import NO_NUMBA, has_kernel, has_numba, table_sampler
from szilank.odds.runs.run import Effort, Run, by_name, pool_for
from szilank.odds.search.best import USUAL_FIGHTS, BestOrders, Search
from szilank.odds.search.ranges import CASES, search_range
from szilank.odds.search.suggest import suggestions
from szilank.odds.unsupported import Unsupported
from szilank.orders.changing import with_orders

__all__ = [
    "Advice",
    "BestOrders",
    "Comparison",
    "Odds",
    "Plan",
    "Suggestion",
    "advise",
    "best_orders",
    "compare",
    "fight_odds",
    "plan",
    "simulate",
    "suggest",
]

# Called as the work goes on, with the share that is done and a way to get the odds so far.
Progress = Callable[[float, Callable[[], Odds]], None]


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
    effort, notes = Effort(fights), tuple[Message, ...]()
    duel = len(fight.sides_fighting) == sum(who.standing for who in fight) == 2
    if duel and has_numba():
        try:
            return _solved(fight)
        except Unsupported as obstacle:
            cause = obstacle.message
            notes = (
                Message("This duel is simulated, not solved, because of: {cause}.", cause=cause),
            )
    odds = _finish(Run([fight], pick_seed(seed), effort), workers, progress)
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


def best_orders(
    fight: Fight,
    side: str | None = None,
    *,
    fights: int | None = None,
    seed: int | None = None,
    progress: Callable[[float, Callable[[], BestOrders]], None] | None = None,
) -> BestOrders:
    """How a side should fight against the others as they are written. By default it is the party.

    The search plays about six times `fights` fights, and judges its result on `fights` more.
    """
    planning.require_one_evening([fight])
    side = one_of(Message("side"), side, fight.sides) if side else fight.sides[0]
    search = Search(fight, side, pick_seed(seed), Effort(fights).fights)

    def judged(count: int = search.fights // 5 + 1) -> BestOrders:
        list(search.judge(count))
        return search.result()

    for done in search.steps():
        if progress:
            progress(done, judged)
    return judged(search.fights)


def suggest(
    fight: Fight, name: str, *, fights: int | None = None, seed: int | None = None
) -> Suggestion:
    """What one combatant had best do now, against going on as they have declared."""
    return [*filter(None, suggestions(fight, name, pick_seed(seed), Effort(fights).fights))][-1]


def plan(
    encounters: Sequence[Titled],
    *,
    rest: int = 0,
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Callable[[float, Callable[[], Plan]], None] | None = None,
    search: bool = False,
) -> Plan:
    """How dangerous each encounter is for the party, and all of them in a row.

    Each of the `fights` simulated evenings carries its own survivors, wounds and spent uses into
    the next encounter, after `rest` hours. With `search`, each fight gets its range too.
    """
    count, seed = Effort(fights, usual=planning.usual_evenings()).most, pick_seed(seed)
    (written, notes), titles = planning.fights_of(encounters), [each.title for each in encounters]
    if not has_kernel():
        _say_that_it_is_slow()
    tell, share = progress or (lambda *_: None), 0.05 if search else 1

    def played(evening: Sequence[Fight], *, telling: bool = False) -> planning.Evenings:
        work = planning.Evenings(evening, rest, seed, count)
        with pool_for(work.sampler, count * len(evening), workers) as pool:
            for done in work.steps(pool):
                if telling:
                    tell(share * done, partial(work.plan, titles))
        return work

    result = replace(played(written, telling=True).plan(titles), notes=notes, played=(*written,))
    if not search:
        return result
    found: list[dict[str, dict[str, Orders]]] = [{} for _ in written]
    effort = fights and min(fights, 5 * USUAL_FIGHTS)
    for n, fight in enumerate(written):
        for done in search_range(found[n], fight, seed, effort):
            tell(share + (1 - share) * (n + done) / len(written), lambda: result)
    dangers = list(result.fights)
    for case in CASES:
        work = played([with_orders(f, each[case]) for f, each in zip(written, found, strict=True)])
        for n, best in enumerate(map(work.danger, range(len(written)))):
            ranged = DangerAtBest(best.win, best.anyone_falls, best.anyone_dies, found[n][case])
            dangers[n] = replace(dangers[n], **{case: ranged})  # type: ignore[arg-type]
    return replace(result, fights=tuple(dangers))


@cache
def _say_that_it_is_slow() -> None:
    logging.getLogger("szilank").warning(NO_NUMBA)
