"""Who wins: the exact odds of a duel, simulation, comparisons and advice."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass, replace

from szilank.dice import pick_seed
from szilank.errors import InputError, Message
from szilank.fight import engine, turns
from szilank.fight.state import Fight
from szilank.odds.results import Interval, Odds, paired
from szilank.odds.sampling.runs import Goal, Run
from szilank.odds.sampling.samplers import KernelSampler
from szilank.odds.sampling.support import Unsupported
from szilank.orders import standing

__all__ = ["Advice", "Comparison", "Odds", "advise", "compare", "fight_odds", "simulate"]

# Called as the work goes on, with the share that is done and a way to get the odds so far.
Progress = Callable[[float, Callable[[], Odds]], None]
ADVICE_FIGHTS = 20_000


@dataclass(frozen=True, slots=True)
class Comparison:
    """One variant's odds, and by how much each side's chance differs from the first variant's."""

    odds: Odds
    difference: Mapping[str, float]
    difference_interval: Mapping[str, Interval]


@dataclass(frozen=True, slots=True)
class Advice:
    """One choice of standing tactics, and the chance that it gives their side to win."""

    tactics: Mapping[str, int]
    win: float
    interval: Interval
    odds: Odds


def _finish(
    run: Run,
    goal: Goal,
    workers: int | None,
    progress: Progress | None,
    executor: Executor | None = None,
) -> Odds:
    if workers is not None and workers < 1:
        raise InputError(Message("The number of workers must be at least 1."))
    with nullcontext(executor) if executor else run.pool(workers) as pool:
        for _ in run.steps(goal, pool, workers or 0):
            if progress:
                progress(run.done, run.odds)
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
    goal = Goal(fights, error)
    return _finish(Run([fight], pick_seed(seed)), goal, workers, progress)


def fight_odds(
    fight: Fight,
    *,
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Exact for a melee duel, and simulated for any other fight."""
    goal, run = Goal(fights), Run([fight], pick_seed(seed))
    sampler, notes = run.samplers[0], tuple[Message, ...]()
    if isinstance(sampler, KernelSampler) and len(sampler.tables.fighters) == 2:
        from szilank.odds.exact.solver import solve

        started = time.perf_counter() - run.seconds
        try:
            solution = solve(sampler.tables, fight.rules.initiative)
        except Unsupported as obstacle:
            cause = obstacle.message
            notes = (
                Message("This duel is simulated, not solved, because of: {cause}.", cause=cause),
            )
        else:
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
    odds = _finish(run, goal, workers, progress)
    return replace(odds, notes=(*notes, *odds.notes))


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
    goal, run = Goal(fights), Run(variants, pick_seed(seed))
    n = _finish(run, goal, workers, progress, executor).fights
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
    """Each legal standing order of one combatant, from the best chance to win to the worst.

    If only some of them need the ordinary engine, those may get fewer than `fights`.
    """
    who, seed = fight[name], pick_seed(seed)
    turns.require_standing(who)
    turns.require_running(fight)
    runs = []
    for tactics in engine.tactic_choices(fight, who):
        ordered = replace(who, orders=replace(who.orders, tactics=tactics))
        variant = replace(fight, combatants={**fight.combatants, name: ordered})
        # Fear may add a tactic of its own; what it forbids is left out.
        kept = standing.wanted_tactics(variant, ordered)
        if kept == tactics or not tactics:
            runs.append((kept, Run([variant], seed)))
    slow = sum(run.samplers[0].engine == "ordinary" for _, run in runs)
    advice = []
    for n, (tactics, run) in enumerate(runs):

        def report(done: float, odds: Callable[[], Odds], n: int = n) -> None:
            if progress:
                progress((n + done) / len(runs), odds)

        if run.samplers[0].engine == "kernel":
            odds = _finish(run, Goal(fights, None, 0.1, ADVICE_FIGHTS), workers, report)
        else:
            # A count that suits the kernel would take the ordinary engine many minutes.
            asked = fights if slow == len(runs) else None
            goal = Goal(asked, None, max(0.1, 1 / slow), fights or ADVICE_FIGHTS)
            # Starting processes for each would cost more than these few fights.
            odds = _finish(run, goal, 1, report)
        advice.append(Advice(tactics, odds.win[who.side], odds.interval[who.side], odds))
    return sorted(advice, key=lambda each: -each.win)
