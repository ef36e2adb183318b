"""The search for a side's best orders: one race after another, each keeping what it has won."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from szilank.fight.state import Fight, Orders, stem
from szilank.odds.results import Interval, wilson
from szilank.odds.runs import recorded
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import has_kernel
from szilank.odds.runs.run import by_name
from szilank.odds.search import candidates
from szilank.odds.search.candidates import Change
from szilank.odds.search.race import BATCH, Entrant, Race
from szilank.orders.changing import with_orders

USUAL_FIGHTS, USUAL_CROWD = 2000, 8  # a fight with more combatants is played less often
MOST_KINDS = 6  # that get orders of their own
RACES = 7
Trial = tuple[Change, Sequence[str]]  # and whom it is made to


@dataclass(frozen=True, slots=True)
class BestOrders:
    """`orders` has those whose orders change, and `fight` is the fight with them.

    `win` and `as_written` come from `fights` fights, on dice that the search has not seen.
    """

    side: str
    as_written: float
    win: float
    interval: Interval
    orders: Mapping[str, Orders]
    fight: Fight
    fights: int
    seed: int


def as_known_to(fight: Fight, side: str) -> Fight:
    """Without the hidden. If they are all that there is to fight, they stay, but have no names."""
    known = fight.without(*(who.name for who in fight if who.hidden and who.side != side))
    return known if len(known.sides_fighting) > 1 else fight


def usual_fights(fight: Fight) -> int:
    fights = USUAL_FIGHTS * USUAL_CROWD // max(USUAL_CROWD, len(fight.combatants))
    return max(20, fights if has_kernel() else fights // 20)


class Search:
    """`orders` is the best so far. Each race plays about `fights` fights."""

    def __init__(self, fight: Fight, side: str, seed: int, fights: int | None = None) -> None:
        self.side, self.seed, self.fights = side, seed, fights or usual_fights(fight)
        self._written, self._fight = fight, as_known_to(fight, side)
        kinds: dict[object, list[str]] = {}
        for who in (who for who in fight.contenders if who.side == side):
            kinds.setdefault((stem(who.name), who.character.nameless()), []).append(who.name)
        self._kinds, self._races = list(kinds.values()), 0
        self._ranking: list[Trial] = []  # of the last race
        self._judged: list[Entrant] = []

    @property
    def orders(self) -> dict[str, Orders]:
        return {c.name: c.orders for c in self._fight if c.orders != self._written[c.name].orders}

    def quick_steps(self) -> Iterator[float]:
        """Only the first two races, for a target and a tactic. They find most of the gain."""
        everybody = [name for kind in self._kinds for name in kind]
        yield from self._race(
            ((c, everybody) for c in candidates.targets(self._fight, self.side)), 0.5
        )
        yield from self._race(((c, everybody) for c in candidates.single_tactics(self._fight)), 1.4)

    def steps(self) -> Iterator[float]:
        """Yields the share that is done."""
        fight, side = self._fight, self.side
        everybody = [name for kind in self._kinds for name in kind]
        kinds = [(fight[kind[0]], kind) for kind in self._kinds[:MOST_KINDS]]
        if not kinds or fight.phase == "over":
            return

        def for_all(*changes: Change) -> list[Trial]:
            return [(change, everybody) for change in changes]

        yield from self.quick_steps()
        good = [change for change, _ in self._ranking if change.shares][:3]
        near = (each for change in good[:2] for each in candidates.near(fight, change.shares or {}))
        aims = [*candidates.targets(fight, side), *candidates.priorities(fight, side)]
        yield from self._race(for_all(*good, *near, *aims), 1.3)
        yield from self._race(for_all(*candidates.conditional_tactics(fight, kinds[0][0])), 0.8)
        second_best = self._ranking[1:4]
        own = [
            (change, kind)
            for who, kind in kinds
            for change in (*candidates.spells(fight, who), *candidates.lines(fight, who))
        ]
        moves = {repr(c): c for who, _ in kinds[:2] for c in candidates.manoeuvres(fight, who)}
        yield from self._race([*own, *for_all(*moves.values())], 0.6)
        second_best += self._ranking[1:4]
        apart = (*good, *candidates.removals(), *candidates.targets(fight, side))
        yield from self._race([*second_best, *((c, kind) for _, kind in kinds for c in apart)], 1)
        yield from self._race([*self._ranking[1:6], *for_all(*candidates.removals())], 0.5)

    def _race(self, trials: Iterable[Trial], effort: float) -> Iterator[float]:
        now = self._fight
        variants: dict[str, tuple[Fight, Trial]] = {}
        for change, names in trials:
            orders = {name: change.made_to(now, now[name]) for name in names}
            if changed := {name: new for name, new in orders.items() if new != now[name].orders}:
                variants.setdefault(repr(changed), (with_orders(now, changed), (change, names)))
        self._races, self._ranking = self._races + 1, []
        if not variants:
            yield self._races / RACES
            return
        bouts = [Bout(by_name(each)) for each in (now, *(fight for fight, _ in variants.values()))]
        race = Race(bouts, self.side, self.seed + (self._races << 64), int(self.fights * effort))
        yield from ((self._races - 1) / RACES for _ in race.steps())
        tried = dict(zip(race.entrants[1:], variants.values(), strict=True))
        self._ranking = [tried[entrant][1] for entrant in race.ranking]
        if winner := race.winner:
            self._fight = tried[winner][0]
        if len(bouts) > 20:  # the ways of so many losers would slow every later fight
            recorded.forget()
        yield self._races / RACES

    def judge(self, fights: int) -> Iterator[None]:
        """Plays the orders as written, and the best so far, on fresh dice."""
        found = [with_orders(self._written, self.orders)] if self.orders else []
        self._judged = [Entrant(Bout(by_name(f)), self.side) for f in (self._written, *found)]
        for start in range(0, fights, BATCH):
            for entrant in self._judged:
                entrant.play(self.seed, min(BATCH, fights - start))
            yield None

    def result(self) -> BestOrders:
        """After `judge`. Orders that prove worse than those written are given up."""
        written, best = (int(self._judged[n].wins.sum()) for n in (0, -1))
        count, orders = len(self._judged[-1].wins), self.orders
        if best < written - count**0.5 / 2:
            best, orders = written, {}
        fight, chances = with_orders(self._written, orders), (written / count, best / count)
        return BestOrders(self.side, *chances, wilson(best, count), orders, fight, count, self.seed)
