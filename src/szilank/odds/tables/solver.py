"""The exact odds of a melee duel, from the same tables that the kernel samples."""

import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from szilank.editions.ruleset import InitiativeRules
from szilank.errors import Message
from szilank.odds.tables import layout as lay
from szilank.odds.tables import sweep as sweep
from szilank.odds.tables.duel_graph import NONE, DuelGraph, DuelMove, RoundStart
from szilank.odds.tables.layout import Array, Tables
from szilank.odds.unsupported import Unsupported
from szilank.orders.play import ROUND_LIMIT
from szilank.rules.wounds import COLUMNS

MOST_STATES = 40_000_000
MOST_NODES = 600
MOST_CELLS = 6_000_000
POOL_BYTES = 200_000_000
BlowResult = tuple[int, int, int]  # the VÉ that it costs, a harm, and the result


@dataclass(frozen=True, slots=True)
class Solution:
    wins: tuple[float, float]
    draw: float
    rounds: float
    loading: float  # seconds


class _Duellist:
    """One duellist's states: tracks in an order that no blow reverses, and VÉ lost from now on."""

    def __init__(self, t: Tables, side: int, moves: list[DuelMove]) -> None:
        row = t.fighters[side]
        self.lost = int(row["wear"] + row["wound_loss"])
        found = [int(row["track"])]
        for track in found:  # grows as new ones are reached
            found += sorted(set((t.marked[track] >> 1).tolist()) - set(found))
        self.tracks = sorted(found, key=lambda track: t.tracks["rank"][track])
        numbers = np.zeros(len(t.tracks), np.int64)
        numbers[self.tracks] = range(len(self.tracks))
        # The last harm is no harm at all.
        self.marked = numbers[np.column_stack([t.marked[self.tracks] >> 1, self.tracks])]
        before = np.arange(len(self.tracks))[:, None]
        if (self.marked < before).any():
            raise Unsupported(Message("wounds that go back"))
        self.fall_chance = t.tracks["fall_chance"][self.tracks][self.marked] * (
            self.marked != before
        )
        up = t.tracks["fall_chance"][self.tracks] < 1
        self.may_stand = (self.fall_chance[up | (before[:, 0] == 0)] < 1).any(axis=0).tolist()
        matchups = [move.matchup for move in moves if move.striker != side and move.matchup != NONE]
        defences = t.defence[t.matchups["defence"][matchups]]
        # Past the last loss that changes any VÉ, all losses are one state.
        changing = np.flatnonzero((defences != defences[:, -1:]).any(axis=0))
        self.losses = max(0, int(changing.max(initial=-1)) + 1 - self.lost) + 1


class _Moves:
    def __init__(self, t: Tables) -> None:
        self.t = t
        self.outcomes = cache(self._outcomes)
        self._chances = cache(lambda distribution: lay.chances(t, distribution))
        self._strikes, self._injuries = t.strikes.tolist(), t.injuries.tolist()

    def _outcomes(self, matchup: int, lead: int) -> dict[BlowResult, float]:
        t, terms, no_harm = self.t, self.t.matchups[matchup], self.t.marked.shape[1]
        faces = self._chances(terms["die"])
        judged = t.strike_of[terms["swing"], lead - t.settings.lowest_lead, list(faces)]
        chances: dict[BlowResult, float] = defaultdict(float)
        for strike, chance in enumerate(np.bincount(judged, list(faces.values())).tolist()):
            wear, impact, result = self._strikes[strike]
            if chance and impact == lay.NOBODY:
                chances[wear, no_harm, result] += chance
            elif chance:
                for injury, share in self._chances(t.damage[terms["hands"], impact]).items():
                    loss, harm = self._injuries[injury]
                    chances[wear + loss, harm, result] += chance * share
        return chances

    def at(self, move: DuelMove, column: int, lost: int) -> dict[BlowResult, float]:
        t = self.t
        if move.matchup == NONE:
            return {(move.toll, t.marked.shape[1], int(lay.MISSED)): 1.0}
        defence = t.defence[t.matchups[move.matchup]["defence"], min(lost, t.defence.shape[1] - 1)]
        return self.outcomes(move.matchup, int(t.attack[move.matchup, column, move.nth] - defence))


def _move_arrays(t: Tables, moves: list[DuelMove], pair: list[_Duellist]) -> dict[str, Array]:
    table, strips, chances = _Moves(t), list[tuple[int, ...]](), list[float]()
    shape = len(moves), COLUMNS, max(len(f.tracks) for f in pair), max(f.losses for f in pair)
    if np.prod(shape) > MOST_CELLS:
        raise Unsupported(Message("too many states"))
    spans, fells = np.zeros((len(moves), COLUMNS, 3), np.int64), np.zeros(shape)
    for n, column in np.ndindex(len(moves), COLUMNS):
        victim = pair[1 - moves[n].striker]
        outcomes: dict[BlowResult, dict[int, float]] = defaultdict(dict)
        harms = np.zeros((victim.marked.shape[1], victim.losses))
        for loss in range(victim.losses):
            room = victim.losses - 1 - loss
            place = loss if moves[n].striker else room
            for (more, harm, result), chance in table.at(
                moves[n], column, victim.lost + loss
            ).items():
                harms[harm, place] += chance
                if victim.may_stand[harm]:
                    strip = outcomes[min(more, room), harm, result]
                    strip[place] = strip.get(place, 0) + chance
        fells[n, column, : len(victim.tracks), : victim.losses] = victim.fall_chance @ harms
        own = []
        for (more, harm, result), strip in outcomes.items():
            low, high = min(strip), max(strip) + 1
            least = low if moves[n].striker else victim.losses - high
            own.append((harm, more, result, low, high, len(chances), least))
            chances += (strip.get(place, 0) for place in range(low, high))
        free = [strip for strip in own if strip[1] == 0]
        spans[n, column] = np.cumsum([len(strips), len(own), len(free)])
        strips += [*sorted(own, key=lambda strip: strip[-1]), *free]
    return {
        "spans": spans,
        "strips": np.array(strips, sweep.STRIP),
        "chances": np.array(chances, np.float64),
        "fells": fells,
    }


def _graph_arrays(graph: DuelGraph) -> dict[str, Array]:
    starts: dict[RoundStart, int] = {}
    size = 0
    for start, block in graph.blocks.items():
        starts[start], size = size, size + 1 + len(block.blows)
    if size > MOST_NODES:
        raise Unsupported(Message("too many ways for a round to go"))
    nodes, after = np.full(size, NONE, sweep.NODE), np.zeros((size, 4, COLUMNS), np.int64)
    rounds, openings = [], list[tuple[int, float]]()
    for start, block in graph.blocks.items():
        end = starts[start] + 1 + len(block.blows)

        def place(node: int | RoundStart, end: int = end) -> int:
            return starts[node] if isinstance(node, RoundStart) else end - 1 - node

        rounds.append((starts[start], end, len(openings), len(block.openings), not start.under_way))
        openings += ((place(node), chance) for node, chance in block.openings.items())
        for n, blow in enumerate(block.blows.items):
            striker = graph.moves.items[blow.move].striker
            nodes[place(n)] = striker, blow.move, blow.column, blow.answer
            after[place(n)] = [[place(node) for node in row] for row in blow.after]
    return {
        "nodes": nodes,
        "after": after,
        "rounds": np.array(rounds, sweep.ROUND),
        "openings": np.array(openings, sweep.OPENING),
    }


def _by_side(rows: list[Array], dtype: Any) -> Array:
    both = np.zeros((2, max(map(len, rows)), *rows[0].shape[1:]), dtype)
    for side, row in enumerate(rows):
        both[side, : len(row)] = row
    return both


def _work(duel: sweep.Duel, tracks: tuple[int, int]) -> sweep.Work:
    lanes, nodes = duel.losses[0], len(duel.nodes)
    places = sum(duel.losses) - 1, *tracks, nodes
    if np.prod(places) > 2 * MOST_CELLS:
        raise Unsupported(Message("too many states"))
    rows = min(POOL_BYTES // (8 * lanes + 4), int(np.prod(places)) + 3)
    # Rows 0 and 1 are taken, and the others are handed out from the end of this list.
    free = np.arange(rows + 1, 0, -1, dtype=np.uint32) - 1
    free[0] = 0
    work = sweep.Work(
        pool=np.zeros((rows, lanes)),
        free=free,
        row_of=np.zeros(places, np.uint32),
        returns=np.zeros((nodes, lanes)),
        inflow=np.zeros(lanes),
        stay=np.zeros(lanes),
        totals=np.zeros(sweep.FREE_ROWS + 1),
    )
    work.row_of[0, 0, 0, 0], work.pool[1, 0], work.totals[sweep.FREE_ROWS] = 1, 1.0, rows - 1
    return work


def solve(t: Tables, rules: InitiativeRules) -> Solution:
    graph = DuelGraph(t, rules)
    moves = graph.moves.items
    pair = [_Duellist(t, side, moves) for side in (0, 1)]
    tracks, losses = (len(pair[0].tracks), len(pair[1].tracks)), (pair[0].losses, pair[1].losses)
    if tracks[0] * tracks[1] * losses[0] * losses[1] > MOST_STATES:
        raise Unsupported(Message("more than {n:,} states", n=MOST_STATES))
    duel = sweep.Duel(
        **_graph_arrays(graph),
        **_move_arrays(t, moves, pair),
        marked=_by_side([f.marked for f in pair], np.int64),
        fall_chance=_by_side([t.tracks["fall_chance"][f.tracks] for f in pair], np.float64),
        columns=_by_side([t.tracks["column"][f.tracks] for f in pair], np.int64),
        losses=losses,
    )
    work = _work(duel, tracks)
    started = time.perf_counter()
    sweep.sweep(duel, work, sum(losses))  # past the last state, so it only loads or compiles
    loading = time.perf_counter() - started
    for loss in range(0, sum(losses) - 1, sweep.STRIDE):  # in Python, so that Ctrl-C is heard
        sweep.sweep(duel, work, loss)
    first, second, draw, rounds, stalled, lingering, free_rows = work.totals.tolist()
    if free_rows < 1:
        raise Unsupported(Message("too many states"))
    if stalled and not first + second + draw:
        return Solution((0, 0), 1, ROUND_LIMIT, loading)
    if stalled + lingering > 1e-9 or rounds > ROUND_LIMIT / 20:
        raise Unsupported(Message("a fight that may reach the round limit"))
    whole = first + second + draw  # short of 1 only by what was negligible
    return Solution((first / whole, second / whole), draw / whole, rounds, loading)
