"""A duel's turn order as a graph: who strikes next, after each result of each blow."""

from collections import defaultdict
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import NamedTuple

from szilank.editions.ruleset import InitiativeRules
from szilank.errors import Message
from szilank.odds.tables import layout as lay
from szilank.odds.tables.layout import Tables
from szilank.odds.tables.outcomes import Numbering
from szilank.odds.unsupported import Unsupported
from szilank.rules import initiative
from szilank.rules.wounds import COLUMNS

Pair = tuple[int, int]
TurnOrder = tuple[
    tuple[int, bool], ...
]  # whose slot it is, and whether it ties with the one before
NONE = -1


class DuelMove(NamedTuple):
    """A blow of `striker` (0 or 1), or without a matchup the `toll` that the other one pays."""

    striker: int
    matchup: int
    nth: int = 0
    toll: int = 0


@dataclass(frozen=True, slots=True)
class RoundStart:
    """The start of a round, after the declarations. `kept` are dice that stand."""

    phases: Pair
    kept: Pair = (0, 0)
    under_way: bool = False


@dataclass(frozen=True, slots=True)
class Node:
    """`column` is the striker's from before a blow that came at once, and `answer` such a blow.

    `after` holds what follows, by result and then by the victim's column before the blow.
    """

    move: int
    after: tuple[tuple["int | RoundStart", ...], ...]
    column: int = NONE
    answer: int = NONE


@dataclass(frozen=True, slots=True)
class _Point:
    phases: Pair
    kept: Pair
    order: TurnOrder
    acts: Pair = (0, 0)
    free: tuple[int, ...] = ()  # who is owed a free attack


@dataclass(slots=True)
class RoundGraph:
    """One kind of round. A blow's number is higher than those of all that follow it."""

    blows: Numbering[Node]
    openings: dict[int | RoundStart, float]


def _with(pair: Pair, side: int, value: int) -> Pair:
    return (pair[0], value) if side else (value, pair[1])


class DuelGraph:
    def __init__(self, tables: Tables, rules: InitiativeRules) -> None:
        self.t, self.rules = tables, rules
        self.moves: Numbering[DuelMove] = Numbering()
        self._representatives: dict[object, Pair] = {}
        self._orders: dict[tuple[Pair, Pair], tuple[Pair, TurnOrder]] = {}
        self._seen: dict[_Point, int | RoundStart] = {}
        self._blows: Numbering[Node] = Numbering()
        fighters, phases = tables.fighters, tables.phases
        if (
            phases["recovery"] | phases["recovers_last_round"] | phases["recovers_wound_loss"]
        ).any():
            raise Unsupported(Message("VÉ that comes back"))
        if phases["rerolled"].any():
            raise Unsupported(Message("rolling initiative anew"))
        kept = self._pair(fighters["die"] * tables.settings.keeps_die)
        first = RoundStart(self._pair(fighters["phase"]), kept, bool(tables.settings.mid_round))
        blocks, later, waiting = {}, {}, [first]
        while waiting:
            if (start := waiting.pop()) not in blocks:
                blocks[start] = block = self._block(start)
                ends = [
                    *block.openings,
                    *(n for b in block.blows.items for row in b.after for n in row),
                ]
                later[start] = [
                    n for n in dict.fromkeys(ends) if isinstance(n, RoundStart) and n != start
                ]
                waiting += later[start]
        try:
            starts = [*TopologicalSorter(later).static_order()][::-1]
        except CycleError:
            raise Unsupported(Message("rounds that alternate")) from None
        self.blocks = {start: blocks[start] for start in starts}

    @staticmethod
    def _pair(figures: lay.Array) -> Pair:
        return int(figures[0]), int(figures[1])

    def _faces(self, phase: int) -> dict[int, float]:
        return lay.chances(self.t, self.t.phases[phase]["die"])

    def _dice(self, start: RoundStart) -> dict[Pair, float]:
        one, other = (
            {die: 1.0} if die else self._faces(p)
            for p, die in zip(start.phases, start.kept, strict=True)
        )
        shared = {self.t.phases[p]["shared"] for p in start.phases}
        if len(shared) == 1 and lay.NOBODY not in shared:
            return {(face, face): chance for face, chance in one.items()}
        return {(a, b): one[a] * other[b] for a, b in product(one, other)}

    def _order(self, phases: Pair, dice: Pair) -> tuple[Pair, TurnOrder]:
        if (phases, dice) not in self._orders:
            rows = [self.t.phases[phase].tolist() for phase in phases]
            named = [dict(zip(lay.PHASE.names or (), row, strict=True)) for row in rows]
            places = [
                initiative.Placing(
                    str(n), row["initiative"], dice[n], row["attacks"], row["tier"], n
                )
                for n, row in enumerate(named)
            ]
            scheduled = initiative.schedule(self.rules, places)
            slots = [slot for slot in scheduled if slot.nth < self.t.times.shape[1]]
            ties = [n > 0 and slot.time == slots[n - 1].time for n, slot in enumerate(slots)]
            for n in (0, 1):
                if places[n].total <= places[1 - n].total:
                    named[n]["phase"] = named[n]["outrun"]
            led = named[0].get("phase", phases[0]), named[1].get("phase", phases[1])
            order = tuple((int(slot.name), tie) for slot, tie in zip(slots, ties, strict=True))
            self._orders[phases, dice] = led, order
        return self._orders[phases, dice]

    def _kept(self, dice: Pair) -> Pair:
        """One pair of dice stands for all that give the same order in every later round."""
        if not self.t.settings.keeps_die:
            return 0, 0
        later = self.t.next_round[:, 0, 0]
        each = (
            {int(p) for p in later[self.t.phases["kind"] == kind]}
            for kind in self.t.fighters["kind"]
        )
        orders = tuple(self._order((a, b), dice) for a, b in product(*map(sorted, each)))
        return self._representatives.setdefault(orders, dice)

    def _block(self, start: RoundStart) -> RoundGraph:
        self._seen, self._blows = {}, Numbering()
        if start.under_way:
            queue, times = self.t.queue.tolist(), [self.t.times[n, nth] for n, nth in self.t.queue]
            order = tuple(
                (n, at > 0 and times[at] == times[at - 1]) for at, (n, _) in enumerate(queue)
            )
            point = _Point(start.phases, start.kept, order, self._pair(self.t.fighters["acts"]))
            return RoundGraph(self._blows, {self._from(point): 1.0})
        openings: dict[int | RoundStart, float] = defaultdict(float)
        for dice, chance in self._dice(start).items():
            phases, order = self._order(start.phases, dice)
            node = self._from(_Point(phases, self._kept(dice), order))
            for side in (0, 1):
                if toll := int(self.t.phases[start.phases[side]]["toll"]):
                    node = self._node(DuelMove(1 - side, NONE, toll=toll), [node] * 4)
            openings[node] += chance
        return RoundGraph(self._blows, openings)

    def _node(self, move: DuelMove, after: list[int | RoundStart], column: int = NONE) -> int:
        return self._blows(Node(self.moves(move), tuple((n,) * COLUMNS for n in after), column))

    def _pose(self, phases: Pair, side: int) -> int:
        aimed = self.t.phases[phases[side]]["aims"] and self.t.fighters[side]["aim"] == 1 - side
        return 2 * phases[side] + int(aimed)

    def _move(self, point: _Point, side: int, *, free: bool = False) -> DuelMove | None:
        poses = self._pose(point.phases, side), self._pose(point.phases, 1 - side)
        matchup = int(self.t.matchup_of[*poses, lay.FREE if free else lay.MELEE])
        spent = not free and point.acts[side] >= self.t.phases[point.phases[side]]["attacks"]
        if spent or not self.t.matchups[matchup]["able"]:
            return None
        return DuelMove(side, matchup, 0 if free else point.acts[side])

    def _landed(self, point: _Point, side: int, *, free: bool = False) -> list[_Point]:
        """The point after each result of a blow."""
        points = []
        for result in range(4):
            fumbled, phases = result == lay.FUMBLED and not free, point.phases
            met = self.t.defended[self._pose(phases, 1 - side), int(result == lay.WOUNDED)]
            if not free:
                struck = self.t.attacked[phases[side], result % lay.FUMBLED]
                phases = _with(phases, side, int(struck))
            acts = _with(point.acts, side, point.acts[side] + (not free))
            owed = point.free + (1 - side,) * bool(fumbled and self.t.settings.fumbles)
            points.append(
                _Point(_with(phases, 1 - side, int(met)), point.kept, point.order, acts, owed)
            )
        return points

    def _from(self, point: _Point) -> int | RoundStart:
        if point not in self._seen:
            self._seen[point] = self._next(point)
        return self._seen[point]

    def _next(self, point: _Point) -> int | RoundStart:
        if point.free:
            side, point = point.free[0], replace(point, free=point.free[1:])
            move = self._move(point, side, free=True)
            return (
                self._strike(move, self._landed(point, side, free=True))
                if move
                else self._from(point)
            )
        if not point.order:
            return RoundStart(self._pair(self.t.next_round[point.phases, 0, 0]), point.kept)
        side, rest = point.order[0][0], point.order[1:]
        if (move := self._move(point, side)) is None:
            others = tuple((n, False) for n, _ in rest if n != side)
            return self._from(replace(point, order=others))
        answer = self._move(point, 1 - side) if rest[:1] == ((1 - side, True),) else None
        if answer is None:
            return self._strike(move, self._landed(replace(point, order=rest), side))
        # Only a wound can have changed the column that the answer is struck from.
        after = tuple(
            tuple(
                self._strike(
                    answer, self._landed(each, 1 - side), n if result == lay.WOUNDED else NONE
                )
                for n in range(COLUMNS)
            )
            for result, each in enumerate(self._landed(replace(point, order=rest[1:]), side))
        )
        return self._blows(Node(self.moves(move), after, answer=self.moves(answer)))

    def _strike(self, move: DuelMove, points: list[_Point], column: int = NONE) -> int:
        return self._node(move, [self._from(point) for point in points], column)
