"""Carries a duel's probability forward through its states, visiting each once.

A fighter's state is a wound track and the VÉ lost, and neither ever goes back. States with the
same two tracks and the same sum of losses cannot lead to each other, so they are worked side by
side, as the lanes of one row: the lane is the first fighter's loss. There is a row for each node
of the turn order. Rows come from a pool, and go back once their chance has been passed on.
"""

from typing import Any, NamedTuple

from szilank.odds.tables.layout import WOUNDED, Array, record
from szilank.replay.jit import compiled, inlined

NEGLIGIBLE = 1e-13  # the chances that are dropped move a result by about 1e-8
LONG_STAY = 200  # rounds in one state, at which the round limit begins to matter
STRIDE = 24  # sums of losses for one pair of tracks at a time, which keeps their rows in cache
DRAW, ROUNDS, STALLED, LINGERING, FREE_ROWS = range(2, 7)  # the totals, after each one's win

NODE = record(whole="striker move column answer")
ROUND = record(whole="node end opening openings counts")
OPENING = record(whole="node", real="chance")
# One outcome of a move, with its chance at each place from `low` up to `high`.
# `least` is the lowest loss among those, and strips are in its order.
STRIP = record(whole="harm loss result low high chances least")


class Duel(NamedTuple):
    """A place is the first fighter's loss counted up, or the second's counted down."""

    nodes: Array  # NODE: a round's start, then its blows, each before those it leads to
    after: Array  # [node, result, the victim's column] → node
    rounds: Array  # ROUND, each before those it leads to
    openings: Array  # OPENING
    spans: Array  # [move, the striker's column] → bounds of its strips, then of those free of loss
    strips: Array  # STRIP
    chances: Array
    fells: Array  # [move, the striker's column, the victim's track, place]
    marked: Array  # [side, track, harm] → track
    fall_chance: Array  # [side, track]
    columns: Array  # [side, track]
    losses: tuple[int, int]


class Work(NamedTuple):
    pool: Array  # [row, lane]
    free: Array  # the rows that are not in use
    row_of: Array  # [sum of losses, one track, the other, node] → row, or 0 for none
    returns: Array  # [node, lane] → the chance to reach the round's start with nothing changed
    inflow: Array  # [lane]
    stay: Array  # [lane]
    totals: Array


class Position(NamedTuple):
    """The states at hand: those from lane `low` up to `high`."""

    loss: int
    tracks: tuple[int, int]
    low: int
    high: int


@inlined
def _row(w: Work, loss: int, tracks: Any, node: int) -> Any:
    """Row 0 takes what there is no room for, and the solver then gives up."""
    rows = w.row_of[loss, tracks[0], tracks[1]]
    if rows[node] == 0:
        w.totals[FREE_ROWS] -= 1
        rows[node] = w.free[max(0, int(w.totals[FREE_ROWS]))]
    return rows[node]


@inlined
def _add(target: Any, source: Any, chances: Any, factor: float, count: int) -> None:
    for n in range(count):
        target[n] += source[n] * chances[n] * factor


@inlined
def _shift(d: Duel, at: Position, victim: int) -> Any:
    """From a lane to the victim's place."""
    return victim * (d.losses[1] - 1 - at.loss)


@inlined
def _column(d: Duel, node: Any, at: Position) -> Any:
    return d.columns[node.striker, at.tracks[node.striker]] if node.column < 0 else node.column


@inlined
def _overlap(d: Duel, strip: Any, at: Position, victim: int) -> tuple[int, int, int]:
    """The first lane that a strip has a chance in, how many, and where their chances start."""
    shift = _shift(d, at, victim)
    low = max(at.low, strip.low - shift)
    count = min(at.high, strip.high - shift) - low
    return low, count, strip.chances + low + shift - strip.low


@inlined
def _trace_returns(d: Duel, w: Work, at: Position, round_: Any) -> None:
    for lane in range(at.low, at.high):
        w.returns[round_.node, lane] = 1.0
    for n in range(round_.end - 1, round_.node, -1):
        node, returns = d.nodes[n], w.returns[n]
        victim, span = 1 - node.striker, d.spans[node.move, _column(d, node, at)]
        track, lanes = at.tracks[victim], returns[at.low : at.high]
        for lane in range(len(lanes)):
            lanes[lane] = 0.0
        for strip in d.strips[span[1] : span[2]]:
            after = d.after[n, strip.result, d.columns[victim, track]]
            if after < round_.end and d.marked[victim, track, strip.harm] == track:
                low, count, chances = _overlap(d, strip, at, victim)
                _add(returns[low:], w.returns[after, low:], d.chances[chances:], 1.0, count)


@inlined
def _open(d: Duel, w: Work, at: Position, round_: Any) -> None:
    """Rounds that change nothing are a geometric series, summed here into the round's start."""
    _trace_returns(d, w, at, round_)
    rows, count = w.row_of[at.loss, at.tracks[0], at.tracks[1]], at.high - at.low
    inflow, stay = w.inflow[:count], w.stay[:count]
    for lane in range(count):
        inflow[lane] = stay[lane] = 0.0
    for n in range(round_.node, round_.end):
        if rows[n]:
            _add(inflow, w.pool[rows[n], at.low :], w.returns[n, at.low :], 1.0, count)
    openings = d.openings[round_.opening : round_.opening + round_.openings]
    always = w.returns[round_.node, at.low :]
    for opening in openings:
        if opening.node < round_.end:
            _add(stay, w.returns[opening.node, at.low :], always, opening.chance, count)
    rounds = 0.0
    for lane in range(count):
        if stay[lane] > 1 - 1e-12:
            w.totals[STALLED] += inflow[lane]
            inflow[lane] = stay[lane] = 0.0
        elif stay[lane] > 0.5:
            w.totals[LINGERING] += inflow[lane] * stay[lane] ** LONG_STAY
        inflow[lane] /= 1 - stay[lane]
        rounds += inflow[lane]
    w.totals[ROUNDS] += rounds * round_.counts
    for opening in openings:
        target = w.pool[_row(w, at.loss, at.tracks, opening.node)]
        _add(target[at.low :], inflow, always, opening.chance, count)


@inlined
def _fell(d: Duel, w: Work, at: Position, node: Any, source: Any) -> None:
    striker, victim = node.striker, 1 - node.striker
    track, lanes = at.tracks[victim], source[at.low : at.high]
    fells = d.fells[node.move, _column(d, node, at), track, at.low + _shift(d, at, victim) :]
    won = both = 0.0
    for lane in range(len(lanes)):
        won += lanes[lane] * fells[lane]
    if node.answer >= 0:
        place = at.low + _shift(d, at, striker)
        answered = d.fells[node.answer, d.columns[victim, track], at.tracks[striker], place:]
        for lane in range(len(lanes)):
            both += lanes[lane] * fells[lane] * answered[lane]
    w.totals[striker] += won - both
    w.totals[DRAW] += both


@inlined
def _strike(d: Duel, w: Work, at: Position, n: int, source: Any) -> None:
    node = d.nodes[n]
    _fell(d, w, at, node, source)
    victim, span = 1 - node.striker, d.spans[node.move, _column(d, node, at)]
    track = at.tracks[victim]
    most = at.loss - at.low if victim else at.high - 1
    for strip in d.strips[span[0] : span[1]]:
        if strip.least > most:
            break
        low, count, chances = _overlap(d, strip, at, victim)
        if count <= 0:
            continue
        marked, result, survives = d.marked[victim, track, strip.harm], strip.result, 1.0
        if marked != track:
            result, survives = WOUNDED, 1 - d.fall_chance[victim, marked]
        if survives > 0:
            tracks = (at.tracks[0], marked) if victim else (marked, at.tracks[1])
            after = d.after[n, result, d.columns[victim, track]]
            target = w.pool[_row(w, at.loss + strip.loss, tracks, after)]
            lane = low + node.striker * strip.loss
            _add(target[lane:], source[low:], d.chances[chances:], survives, count)


@inlined
def _lanes(d: Duel, w: Work, loss: int, rows: Any) -> tuple[int, int]:
    """The lanes in which any of `rows` has a chance that is not negligible."""
    first, end = max(0, loss - d.losses[1] + 1), min(d.losses[0], loss + 1)
    low, high = end, first
    for row in rows:
        if row:
            lane = first
            while lane < low and w.pool[row, lane] <= NEGLIGIBLE:
                lane += 1
            low, lane = lane, end
            while lane > high and w.pool[row, lane - 1] <= NEGLIGIBLE:
                lane -= 1
            high = lane
    return low, high


@inlined
def _release(w: Work, rows: Any) -> None:
    for row in rows:
        if row and w.totals[FREE_ROWS] >= 1:
            lanes = w.pool[row]
            for lane in range(len(lanes)):
                lanes[lane] = 0.0
            w.free[int(w.totals[FREE_ROWS])] = row
            w.totals[FREE_ROWS] += 1


@inlined
def _visit(d: Duel, w: Work, loss: int, tracks: Any) -> None:
    rows = w.row_of[loss, tracks[0], tracks[1]]
    for round_ in d.rounds:
        low, high = _lanes(d, w, loss, rows[round_.node : round_.end])
        if low < high and w.totals[FREE_ROWS] >= 1:
            _open(d, w, Position(loss, tracks, low, high), round_)
            for n in range(round_.node + 1, round_.end):
                low, high = _lanes(d, w, loss, rows[n : n + 1])
                if low < high:
                    _strike(d, w, Position(loss, tracks, low, high), n, w.pool[rows[n]])
    _release(w, rows)


@compiled
def sweep(d: Duel, w: Work, first: int) -> None:
    """The states whose losses add up to `first`, and to the rest of its STRIDE."""
    for one in range(w.row_of.shape[1]):
        for other in range(w.row_of.shape[2]):
            for loss in range(first, min(first + STRIDE, len(w.row_of))):
                _visit(d, w, loss, (one, other))
