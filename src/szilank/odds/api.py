"""Who wins: the exact odds of a duel, simulation, comparisons and advice."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from szilank.dice import pick_seed
from szilank.errors import InputError, Message
from szilank.fight import engine, turns
from szilank.fight.state import Combatant, Fight
from szilank.odds import planning
from szilank.odds.planning import Plan
from szilank.odds.results import Interval, Odds, paired
from szilank.odds.sampling.runs import Goal, Run
from szilank.odds.sampling.samplers import KernelSampler
from szilank.odds.sampling.workers import pool_of
from szilank.odds.unsupported import Unsupported
from szilank.orders import standing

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
ADVICE_FIGHTS = 20_000
MOST_TARGETS = 8  # that are weighed by name


@dataclass(frozen=True, slots=True)
class Comparison:
    """One variant's odds, and by how much each side's chance differs from the first variant's."""

    odds: Odds
    difference: Mapping[str, float]
    difference_interval: Mapping[str, Interval]


@dataclass(frozen=True, slots=True)
class Advice:
    """Standing tactics and a target, and the chance that they give the side to win.

    It is `distinct` if that chance can be told from the one with no tactic and their own target.
    """

    tactics: Mapping[str, int]
    win: float
    interval: Interval
    odds: Odds
    target: str = "spread"
    distinct: bool = False


class Titled(Protocol):
    """An `Encounter`."""

    @property
    def fight(self) -> Fight: ...

    @property
    def title(self) -> str: ...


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


def _choices(fight: Fight, who: Combatant) -> Iterator[Combatant]:
    """`who` with each legal tactic, beginning with none, and then with each kind of target."""
    for tactics in engine.tactic_choices(fight, who):
        ordered = replace(who, orders=replace(who.orders, tactics=tactics))
        # Fear may add a tactic of its own; what it forbids is left out.
        if not tactics or standing.wanted_tactics(_with(fight, ordered), ordered) == tactics:
            yield ordered
    enemies = fight.enemies(who)
    kinds = {(foe.named("").character, foe.health): foe.name for foe in reversed(enemies)}
    targets = ["spread", "weakest", *sorted(kinds.values())[:MOST_TARGETS]] if enemies[1:] else []
    for target in (target for target in targets if target != who.orders.target):
        yield replace(who, orders=replace(who.orders, tactics={}, target=target))


def _with(fight: Fight, who: Combatant) -> Fight:
    return replace(fight, combatants={**fight.combatants, who.name: who})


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

    If only some need the ordinary engine, those get few fights. They then come last, unless even
    so they are clearly the best.
    """
    who = fight[name]
    turns.require_standing(who)
    turns.require_running(fight)
    whole = Run([_with(fight, each) for each in _choices(fight, who)], pick_seed(seed))
    engines = [sampler.engine for sampler in whole.samplers]
    like_first = [n for n, each in enumerate(engines) if each == engines[0]]
    run = whole.of_variants(like_first)
    _finish(run, Goal(fights, None, 0.1, ADVICE_FIGHTS), workers, progress)
    ranked = sorted(_advice(run, name), key=lambda each: -each.win)
    if others := [n for n in range(len(engines)) if n not in like_first]:
        run = whole.of_variants([0, *others])
        _finish(run, Goal(None, None, 0.1, fights or ADVICE_FIGHTS), 1, None)
        slow = sorted(_advice(run, name)[1:], key=lambda each: -each.win)
        clear = [each for each in slow if each.interval[0] > ranked[0].win]
        return [*clear, *ranked, *(each for each in slow if each not in clear)]
    return ranked


def _advice(run: Run, name: str) -> list[Advice]:
    advice = []
    for variant, fight in enumerate(run.fights):
        who, odds = fight[name], run.odds(variant)
        gained, lost = run.changed[variant, :, fight.sides.index(who.side)].tolist()
        low, high = paired(gained, lost, odds.fights)
        tactics, win = standing.wanted_tactics(fight, who), odds.win[who.side]
        interval, distinct = odds.interval[who.side], not low < 0 < high
        advice.append(Advice(tactics, win, interval, odds, who.orders.target, distinct))
    return advice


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
    played, titles = [each.fight for each in encounters], [each.title for each in encounters]
    planning.require_one_evening(played)
    evenings, seed = Goal(fights, usual=planning.USUAL_EVENINGS).most, pick_seed(seed)
    with pool_of(workers, compiled=False) as pool:
        for sums, done in planning.growing(played, rest, seed, evenings, pool.map):
            so_far = partial(planning.plan_of, played, titles, sums, done, seed)
            if progress:
                progress(done / evenings, so_far)
    return so_far()
