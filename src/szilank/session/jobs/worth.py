"""What the workshop and Level up ask for. Each job yields figures that grow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from szilank.fight.state import Fight
from szilank.odds.planning import Evenings, usual_evenings
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.workers import Inline
from szilank.worth import shopping
from szilank.worth.casts import cast_of
from szilank.worth.catalogue import entries, scenes
from szilank.worth.measuring import TABLE_FIGHTS, affordable, measure, sharpening
from szilank.worth.results import Bargain, BeforeAndAfter, Worth
from szilank.worth.subjects import Subject

TIMED_SCENES = "duel", "group"
SEED = 0


def best_buys(fight: Bout) -> Iterator[list[Bargain]]:
    who = next(iter(fight.fight))
    return shopping.bargains(shopping.with_buyer(fight.fight.rules, who), SEED)


def worth_of_kind(under: Bout, kind: str, level: int) -> Iterator[list[Worth]]:
    rules, rows = under.fight.rules, list[Worth]()
    for id_ in entries(rules, kind):
        for row in measure(Subject(rules, kind, id_), level, SEED, affordable(TABLE_FIGHTS)):
            yield (rows := [*rows, row])


def _played(fight: Fight) -> Evenings:
    list((work := Evenings([fight], 0, SEED, usual_evenings())).steps(Inline()))
    return work


def before_and_after(
    under: Sequence[Bout],
    entry: tuple[str, str] | None,
    level: int,
    encounters: Sequence[tuple[str, Bout]],
) -> Iterator[BeforeAndAfter]:
    """`under` has the old rules and the new ones. Both are played on the same dice."""
    old, new = (bout.fight.rules for bout in under)
    found = BeforeAndAfter()
    both = [sharpening(Subject(r, *entry), level, SEED) for r in (old, new)] if entry else []
    for before, after in zip_longest(*both):
        yield (found := replace(found, before=before or found.before, after=after or found.after))
    for id_ in TIMED_SCENES:
        one, other = (
            _played(cast_of(r, scenes()[id_], level).fight()).danger(0).rounds for r in (old, new)
        )
        yield (found := replace(found, rounds=(*found.rounds, (id_, one, other))))
    for title, bout in encounters:
        then, now = (_played(replace(bout.fight, rules=rules)).whole for rules in (old, new))
        yield (found := replace(found, dangers=(*found.dangers, (title, then, now))))
