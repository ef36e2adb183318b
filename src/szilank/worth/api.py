"""What things are worth: one entry, a kind, or an edition's whole table."""

from collections.abc import Callable, Sequence
from functools import partial

from szilank.dice import pick_seed
from szilank.editions.loader import index_of
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import InputError, Message, look_up, one_of
from szilank.fight.state import Combatant, Fight
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.run import Effort
from szilank.odds.runs.workers import batches, map_in_order, pool_of
from szilank.worth import shopping
from szilank.worth.catalogue import entries
from szilank.worth.measuring import TABLE_FIGHTS, USUAL_FIGHTS, affordable, measure, sharpening
from szilank.worth.results import KINDS, USUAL_LEVEL, Bargain, Worth
from szilank.worth.subjects import Subject

__all__ = ["Bargain", "Worth", "best_buys", "measure_worth"]
Task = tuple[str, str, int]  # a kind, an id and a level


def tasks_of(
    rules: Ruleset, kind: str | None, name: str | None, levels: Sequence[int]
) -> list[Task]:
    if not all(1 <= level <= MOST_LEVEL for level in levels):
        raise InputError(Message("A level is from 1 to {most}.", most=MOST_LEVEL))
    kinds = [one_of(Message("kind"), kind, KINDS)] if kind else KINDS
    tasks = []
    for each in kinds:
        known = entries(rules, each)
        ids = [look_up(Message("name"), name, index_of(known))] if name else list(known)
        tasks += [(each, id_, level) for level in levels for id_ in ids]
    return tasks


def _rows(under: Bout, tasks: list[Task], seed: int, fights: int, part: range) -> list[Worth]:
    subjects = ((Subject(under.fight.rules, *tasks[n][:2]), tasks[n][2]) for n in part)
    return [row for subject, level in subjects for row in measure(subject, level, seed, fights)]


def measure_worth(
    rules: Ruleset,
    kind: str | None = None,
    name: str | None = None,
    *,
    levels: Sequence[int] = (USUAL_LEVEL,),
    fights: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Callable[[float, Callable[[], list[Worth]]], None] | None = None,
) -> list[Worth]:
    """What each rank gains in each scene that suits it. A duel is played `fights` times."""
    tasks, seed, rows = tasks_of(rules, kind, name, levels), pick_seed(seed), list[Worth]()
    fights = Effort(fights).fights
    if len(tasks) == 1:
        kind, id_, level = tasks[0]
        for n, found in enumerate(sharpening(Subject(rules, kind, id_), level, seed, fights), 1):
            rows = list(found)
            if progress:
                progress(n / (n + 4), rows.copy)
        return rows
    is_one_entry = len(tasks) == len(levels)
    fights = fights or affordable(USUAL_FIGHTS if is_one_entry else TABLE_FIGHTS)
    work = partial(_rows, Bout(Fight(rules=rules)), tasks, seed, fights)
    with pool_of(1 if is_one_entry else workers, threads=False) as pool:
        for n, part in enumerate(map_in_order(pool, work, batches(len(tasks), 1, 1)), 1):
            rows += part
            if progress:
                progress(n / len(tasks), rows.copy)
    return rows


def best_buys(
    rules: Ruleset,
    who: Combatant,
    against: Fight | None = None,
    *,
    fights: int | None = None,
    seed: int | None = None,
    progress: Callable[[float, Callable[[], list[Bargain]]], None] | None = None,
) -> list[Bargain]:
    """The legal purchases open to them, by gain for each KP. By default they meet their double."""
    trials = shopping.with_buyer(rules, who, against)
    rows: list[Bargain] = []
    for n, rows in enumerate(shopping.bargains(trials, pick_seed(seed), Effort(fights).fights), 1):
        if progress:
            progress(n / (n + 40), rows.copy)
    return rows
