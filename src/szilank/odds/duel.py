"""The exact odds of a melee duel, from the same tables that the kernel samples."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from szilank.editions.ruleset import InitiativeRules
from szilank.errors import Message
from szilank.fight.policy import ROUND_LIMIT
from szilank.odds import duel_sweep as sweep
from szilank.odds import layout as lay
from szilank.odds.duel_graph import NONE, DuelGraph, Move, Round
from szilank.odds.layout import Array, Tables
from szilank.odds.scope import Untabled
from szilank.rules.wounds import COLUMNS

MOST_STATES = 40_000_000
MOST_NODES = 600
POOL_BYTES = 240_000_000
Outcome = tuple[int, int, int]  # a harm, the VÉ that it costs, and the result


@dataclass(frozen=True, slots=True)
class Solution:
    wins: tuple[float, float]
    draw: float
    rounds: float


class _Fighter:
    """One duellist's states: tracks in an order that no blow reverses, and VÉ lost from now on."""

    def __init__(self, t: Tables, side: int, moves: list[Move]) -> None:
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
        if (self.marked < np.arange(len(self.tracks))[:, None]).any():
            raise Untabled(Message("wounds that go back"))
        bouts = [move.bout for move in moves if move.striker != side and move.bout != NONE]
        defences = t.defence[t.bouts["defence"][bouts]]
        # Past the last loss that changes any VÉ, all losses are one state.
        changing = np.flatnonzero((defences != defences[:, -1:]).any(axis=0))
        self.losses = max(0, int(changing.max(initial=-1)) + 1 - self.lost) + 1


class _Moves:
    def __init__(self, t: Tables) -> None:
        self.t = t
        self.outcomes = cache(self._outcomes)
        self._chances = cache(lambda lottery: lay.chances(t, lottery))
        self._strikes, self._injuries = t.strikes.tolist(), t.injuries.tolist()

    def _outcomes(self, bout: int, lead: int) -> dict[Outcome, float]:
        t, terms, no_harm = self.t, self.t.bouts[bout], self.t.marked.shape[1]
        faces = self._chances(terms["die"])
        judged = t.strike_of[terms["swing"], lead - t.settings.lowest_lead, list(faces)]
        chances: dict[Outcome, float] = defaultdict(float)
        for strike, chance in enumerate(np.bincount(judged, list(faces.values())).tolist()):
            wear, impact, result = self._strikes[strike]
            if chance and impact == lay.NOBODY:
                chances[no_harm, wear, result] += chance
            elif chance:
                for injury, share in self._chances(t.damage[terms["hands"], impact]).items():
                    loss, harm = self._injuries[injury]
                    chances[harm, wear + loss, result] += chance * share
        return chances

    def at(self, move: Move, column: int, lost: int) -> dict[Outcome, float]:
        t = self.t
        if move.bout == NONE:
            return {(t.marked.shape[1], move.toll, int(lay.MISSED)): 1.0}
        defence = t.defence[t.bouts[move.bout]["defence"], min(lost, t.defence.shape[1] - 1)]
        return self.outcomes(move.bout, int(t.attack[move.bout, column, move.nth] - defence))


def _outcome_arrays(t: Tables, moves: list[Move], pair: list[_Fighter]) -> dict[str, Array]:
    table, rows = _Moves(t), list[tuple[int, int, int, float]]()
    spans = np.zeros((len(moves), COLUMNS, max(f.losses for f in pair), 2), np.int64)
    for n, move in enumerate(moves):
        victim = pair[1 - move.striker]
        for column, loss in np.ndindex(COLUMNS, victim.losses):
            first = len(rows)
            for (harm, more, result), chance in table.at(move, column, victim.lost + loss).items():
                rows.append((harm, min(victim.losses - 1, loss + more), result, chance))
            spans[n, column, loss] = first, len(rows)
    return {"spans": spans, "outcomes": np.array(rows, sweep.OUTCOME)}


def _graph_arrays(graph: DuelGraph) -> dict[str, Array]:
    starts: dict[Round, int] = {}
    size = 0
    for start, block in graph.blocks.items():
        starts[start], size = size, size + 1 + len(block.blows)
    if size > MOST_NODES:
        raise Untabled(Message("too many ways for a round to go"))
    nodes, after = np.full(size, NONE, sweep.NODE), np.zeros((size, 4, COLUMNS), np.uint32)
    rounds, openings = [], list[tuple[int, float]]()
    for start, block in graph.blocks.items():
        end = starts[start] + 1 + len(block.blows)

        def place(node: int | Round, end: int = end) -> int:
            return starts[node] if isinstance(node, Round) else end - 1 - node

        rounds.append((starts[start], end, len(openings), len(block.openings), not start.under_way))
        openings += ((place(node), chance) for node, chance in block.openings.items())
        for n, blow in enumerate(block.blows.things):
            striker = graph.moves.things[blow.move].striker
            nodes[place(n)] = striker, blow.move, blow.column, blow.answer
            after[place(n)] = [[place(node) for node in row] for row in blow.after]
    return {
        "nodes": nodes,
        "after": after,
        "rounds": np.array(rounds, sweep.ROUND),
        "openings": np.array([node for node, _ in openings], np.uint32),
        "opening_chances": np.array([chance for _, chance in openings]),
    }


def _by_side(rows: list[Array], dtype: Any) -> Array:
    both = np.zeros((2, max(map(len, rows)), *rows[0].shape[1:]), dtype)
    for side, row in enumerate(rows):
        both[side, : len(row)] = row
    return both


def _sheet(duel: sweep.Duel, moves: int) -> sweep.Sheet:
    width, nodes = duel.tracks[1] * duel.losses[1], len(duel.nodes)
    rows = min(POOL_BYTES // (8 * width), duel.tracks[0] * duel.losses[0] * nodes + 3)
    cells = moves, COLUMNS, max(duel.tracks), max(duel.losses)
    if rows < nodes or 40 * np.prod(cells) > POOL_BYTES / 3:
        raise Untabled(Message("too many states"))
    sheet = sweep.Sheet(
        pool=np.zeros((rows, width)),
        free=np.array([0, *range(rows - 1, 1, -1), 0], np.uint32),
        row_of=np.zeros((duel.losses[0], duel.tracks[0], nodes), np.uint32),
        stays=np.zeros((*cells, 4)),
        fells=np.full(cells, -1.0),
        here=np.zeros(nodes),
        returns=np.zeros(nodes),
        spans=np.zeros((duel.tracks[1], 2), np.int64),
        totals=np.zeros(sweep.FREE_ROWS + 1),
    )
    sheet.row_of[0, 0, 0], sheet.pool[1, 0], sheet.totals[sweep.FREE_ROWS] = 1, 1.0, rows - 1
    return sheet


def solve(t: Tables, rules: InitiativeRules) -> Solution:
    graph = DuelGraph(t, rules)
    moves = graph.moves.things
    pair = [_Fighter(t, side, moves) for side in (0, 1)]
    tracks, losses = (len(pair[0].tracks), len(pair[1].tracks)), (pair[0].losses, pair[1].losses)
    if tracks[0] * tracks[1] * losses[0] * losses[1] > MOST_STATES:
        raise Untabled(Message("more than {n:,} states", n=MOST_STATES))
    duel = sweep.Duel(
        **_graph_arrays(graph),
        **_outcome_arrays(t, moves, pair),
        marked=_by_side([f.marked for f in pair], np.int64),
        topples=_by_side([t.tracks["topples"][f.tracks] for f in pair], np.float64),
        columns=_by_side([t.tracks["column"][f.tracks] for f in pair], np.int64),
        tracks=tracks,
        losses=losses,
    )
    sheet = _sheet(duel, len(moves))
    for loss in range(losses[0]):  # in Python, so that Ctrl-C is heard
        sweep.sweep(duel, sheet, loss)
    first, second, draw, rounds, stalled, lingering, free_rows = sheet.totals.tolist()
    if free_rows < 1:
        raise Untabled(Message("too many states"))
    if stalled and not first + second + draw:
        return Solution((0, 0), 1, ROUND_LIMIT)
    if stalled + lingering > 1e-9 or rounds > ROUND_LIMIT / 20:
        raise Untabled(Message("a fight that may reach the round limit"))
    whole = first + second + draw  # short of 1 only by what was negligible
    return Solution((first / whole, second / whole), draw / whole, rounds)
