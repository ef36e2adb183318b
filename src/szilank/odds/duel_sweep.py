"""Carries a duel's probability forward through its states, visiting each once.

A fighter's state is a wound track and the VÉ lost, and neither ever goes back. A row holds the
chance to be at one node of the turn order with the first fighter in one state, for every state of
the second. Rows come from a pool, and go back once their chance has been passed on.
"""

from typing import Any, NamedTuple

import numpy as np

from szilank.odds.jit import entry, inner
from szilank.odds.layout import WOUNDED, Array

NEGLIGIBLE = 1e-18  # a hundredth of what double precision can tell from 1
# The totals: each one's win, the draw, and so on.
DRAW, ROUNDS, STALLED, LINGERING, FREE_ROWS = range(2, 7)
PATIENCE = 200  # rounds in one state, which the round limit would make a difference to

NODE = np.dtype([(name, "i8") for name in ("striker", "move", "column", "answer")])
ROUND = np.dtype([(name, "i8") for name in ("node", "end", "opening", "openings", "counts")])
OUTCOME = np.dtype([("harm", "u4"), ("loss", "u4"), ("result", "u4"), ("chance", "f8")], align=True)


class Duel(NamedTuple):
    """The nodes of a round follow its start, up to `end`, each before those it leads to."""

    nodes: Array  # NODE; a round's start has no striker
    after: Array  # [node, result, the victim's column] → node
    rounds: Array  # ROUND, each before those it leads to
    openings: Array  # → node
    opening_chances: Array
    spans: Array  # [move, the striker's column, VÉ lost] → the first outcome, and the one after
    outcomes: Array  # OUTCOME
    marked: Array  # [side, track, harm] → track
    topples: Array  # [side, track]
    columns: Array  # [side, track]
    tracks: tuple[int, int]
    losses: tuple[int, int]


class Sheet(NamedTuple):
    """The working memory."""

    pool: Array  # [row, track × losses + loss of the second fighter]
    free: Array  # the rows that are not in use
    row_of: Array  # [the first fighter's loss, track, node] → row, or 0 for none
    stays: Array  # [move, column, the victim's track, loss, result] → the chance of no change
    fells: Array  # [move, column, the victim's track, loss]
    here: Array  # [node] → the chance to be there in the state at hand
    returns: Array  # [node] → the chance to reach the round's start again with nothing changed
    spans: Array  # [track] → the lowest and highest loss that a row has any chance at
    totals: Array


@inner
def _row(w: Sheet, loss: int, track: int, node: int) -> Any:
    """Row 0 takes what there is no room for, and the sweep then gives up."""
    if w.row_of[loss, track, node] == 0:
        w.totals[FREE_ROWS] -= 1
        w.row_of[loss, track, node] = w.free[max(0, int(w.totals[FREE_ROWS]))]
    return w.row_of[loss, track, node]


@inner
def _look_ahead(d: Duel, w: Sheet) -> None:
    """Fills `stays` and `fells`."""
    for node in d.nodes:
        if node.striker < 0 or w.fells[node.move, 0, 0, 0] >= 0:
            continue
        victim = 1 - node.striker
        for column in range(4):
            for track in range(d.tracks[victim]):
                for loss in range(d.losses[victim]):
                    fells = 0.0
                    for n in range(
                        d.spans[node.move, column, loss, 0], d.spans[node.move, column, loss, 1]
                    ):
                        outcome = d.outcomes[n]
                        marked = d.marked[victim, track, outcome.harm]
                        if marked != track:
                            fells += outcome.chance * d.topples[victim, marked]
                        elif outcome.loss == loss:
                            w.stays[node.move, column, track, loss, outcome.result] += (
                                outcome.chance
                            )
                    w.fells[node.move, column, track, loss] = fells


@inner
def _sides(d: Duel, n: int, tracks: Any, losses: Any) -> Any:
    """The striker's column, and the victim's track, loss and column."""
    node = d.nodes[n]
    own, track, loss = (
        (tracks[1], tracks[0], losses[0]) if node.striker else (tracks[0], tracks[1], losses[1])
    )
    column = d.columns[node.striker, own] if node.column < 0 else node.column
    return column, track, loss, d.columns[1 - node.striker, track]


@inner
def _circle(d: Duel, w: Sheet, at: Any, tracks: Any, losses: Any) -> None:
    """Rounds that change nothing are a geometric series, summed here into the round's start."""
    inflow = w.here[at.node]
    w.returns[at.node] = 1.0
    for n in range(at.end - 1, at.node, -1):
        column, track, loss, before = _sides(d, n, tracks, losses)
        back = 0.0
        for result in range(4):
            after = d.after[n, result, before]
            if after < at.end:
                back += w.stays[d.nodes[n].move, column, track, loss, result] * w.returns[after]
        w.returns[n] = back
        inflow += w.here[n] * back
    stay = 0.0
    for n in range(at.opening, at.opening + at.openings):
        stay += d.opening_chances[n] * w.returns[d.openings[n]] if d.openings[n] < at.end else 0.0
    if stay > 1 - 1e-12:
        w.totals[STALLED] += inflow
        inflow, stay = 0.0, 0.0
    if stay > 0.5:
        w.totals[LINGERING] += inflow * stay**PATIENCE
    rounds = inflow / (1 - stay)
    w.totals[ROUNDS] += rounds * at.counts
    for n in range(at.opening, at.opening + at.openings):
        w.here[d.openings[n]] += rounds * d.opening_chances[n]


@inner
def _strike(d: Duel, w: Sheet, n: int, tracks: Any, losses: Any) -> None:
    """Passes a node's chance on. What the second fighter's blows change waits for `_spread`."""
    node, chance = d.nodes[n], w.here[n]
    column, track, loss, before = _sides(d, n, tracks, losses)
    fells, both = chance * w.fells[node.move, column, track, loss], 0.0
    if node.answer >= 0:
        both = fells * w.fells[node.answer, before, tracks[node.striker], losses[node.striker]]
    w.totals[DRAW] += both
    w.totals[node.striker] += fells - both
    for result in range(4):
        w.here[d.after[n, result, before]] += (
            chance * w.stays[node.move, column, track, loss, result]
        )
    if node.striker:
        w.pool[_row(w, losses[0], tracks[0], n), tracks[1] * d.losses[1] + losses[1]] = chance
        return
    for at in range(d.spans[node.move, column, loss, 0], d.spans[node.move, column, loss, 1]):
        outcome = d.outcomes[at]
        marked, result, share = (
            d.marked[1, track, outcome.harm],
            np.int64(outcome.result),
            outcome.chance,
        )
        if marked != track:
            result, share = WOUNDED, share * (1 - d.topples[1, marked])
        if share > 0 and (marked != track or outcome.loss != loss):
            row = _row(w, losses[0], tracks[0], d.after[n, result, before])
            w.pool[row, marked * d.losses[1] + outcome.loss] += chance * share


@inner
def _visit(d: Duel, w: Sheet, tracks: Any, losses: Any) -> bool:
    """False if the duel is never in this state."""
    cell, reached = tracks[1] * d.losses[1] + losses[1], False
    for n in range(len(d.nodes)):
        row = w.row_of[losses[0], tracks[0], n]
        w.here[n] = w.pool[row, cell]
        w.pool[row, cell] = 0.0
    for at in d.rounds:
        total = 0.0
        for n in range(at.node, at.end):
            total += w.here[n]
        if total > NEGLIGIBLE:
            reached = True
            _circle(d, w, at, tracks, losses)
            for n in range(at.node + 1, at.end):
                if w.here[n] > NEGLIGIBLE:
                    _strike(d, w, n, tracks, losses)
    return reached


@inner
def _spread(d: Duel, w: Sheet, n: int, track: int, loss: int) -> None:
    """The second fighter's blow does the same at every loss of theirs, so whole runs move at once."""
    node, source = d.nodes[n], w.pool[w.row_of[loss, track, n]]
    for own in range(d.tracks[1]):
        low, high = own * d.losses[1] + w.spans[own, 0], own * d.losses[1] + w.spans[own, 1] + 1
        while low < high and source[low] == 0:
            low += 1
        while low < high and source[high - 1] == 0:
            high -= 1
        if low >= high:
            continue
        column, run = d.columns[1, own] if node.column < 0 else node.column, source[low:high]
        for at in range(d.spans[node.move, column, loss, 0], d.spans[node.move, column, loss, 1]):
            outcome = d.outcomes[at]
            marked, result, share = (
                d.marked[0, track, outcome.harm],
                np.int64(outcome.result),
                outcome.chance,
            )
            if marked != track:
                result, share = WOUNDED, share * (1 - d.topples[0, marked])
            if share > 0 and (marked != track or outcome.loss != loss):
                after = d.after[n, result, d.columns[0, track]]
                target = w.pool[_row(w, np.int64(outcome.loss), marked, after), low:high]
                for cell in range(len(run)):
                    target[cell] += share * run[cell]
        for cell in range(len(run)):
            run[cell] = 0.0


@entry
def sweep(d: Duel, w: Sheet, loss: int) -> None:
    """All the states in which the first fighter has lost `loss` VÉ. Call it for each, from 0 up."""
    if loss == 0:
        _look_ahead(d, w)
    for track in range(d.tracks[0]):
        rows, reached = w.row_of[loss, track], False
        for row in rows:
            reached |= row != 0
        if not reached or w.totals[FREE_ROWS] < 1:
            continue
        for other in range(d.tracks[1]):
            w.spans[other, 0], w.spans[other, 1] = d.losses[1], -1
            for other_loss in range(d.losses[1]):
                if _visit(d, w, (track, other), (loss, other_loss)):
                    w.spans[other, 0] = min(w.spans[other, 0], other_loss)
                    w.spans[other, 1] = other_loss
        for n in range(len(d.nodes)):
            if rows[n] and d.nodes[n].striker == 1:
                _spread(d, w, n, track, loss)
        for row in rows:
            if row and w.totals[FREE_ROWS] >= 1:
                w.free[int(w.totals[FREE_ROWS])] = row
                w.totals[FREE_ROWS] += 1
