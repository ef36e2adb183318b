"""Runs recorded instructions. It knows records, numbers and dice, and no rule of the game."""

from typing import Any

import numpy as np

from szilank.odds.jit import compiled, fraction, inlined, pointer
from szilank.odds.replay import heap
from szilank.odds.replay import layout as lay
from szilank.odds.replay.heap import Memory
from szilank.odds.replay.layout import ELSE, HEADER, OP, POINTER, TO, WIDTH, A, B, C
from szilank.odds.streams import PURPOSE_BITS, STREAM_BITS

_whole: Any = np.int64


@inlined
def _at(base: int, operand: int) -> int:
    return base + operand if operand >= 0 else -operand


@inlined
def _draw(m: Memory, owner: int, purpose: int, among: float) -> Any:
    """As `StreamDice` does."""
    stream = ((owner >> 2) + 1 if heap.has_tag(owner, lay.NAME) else 0) << PURPOSE_BITS | purpose
    m[lay.ROLLS + stream] += 1
    return np.floor(fraction(m[lay.KEY] + (m[lay.ROLLS + stream] << STREAM_BITS) + stream) * among)


@compiled
def run(instructions: Any, words: Any, floats: Any) -> int:
    """Goes on from where it last stopped, and says why it stops now."""
    code, m, f = pointer(instructions), pointer(words), pointer(floats)
    pc, base, depth, top = m[lay.PC], m[lay.BASE], m[lay.DEPTH], m[lay.TOP]
    got, stop = 0, lay.UNRECORDED
    # One flat chain, which the compiler turns into a single jump.
    while True:
        row = pc * WIDTH
        op, to = code[row + OP], base + code[row + TO]
        a, b, c = _at(base, code[row + A]), _whole(code[row + B]), _whole(code[row + C])
        if op == lay.FIELD:
            m[to] = m[(m[a] >> 2) + b]
            got = heap.kind_of(m, m[to])
            passes = got == c
        elif op == lay.KIND:
            got = heap.kind_of(m, m[a])
            passes = got == c
        elif op == lay.SAME:
            got = _whole(m[a] == m[_at(base, b)])
            passes = got == c
        elif op == lay.LESS:
            got = _whole(f[a] < f[_at(base, b)])
            passes = got == c
        elif op == lay.VALUE:
            got = m[a]
            passes = got == m[-c]
        elif op == lay.CALL:  # A is where the new frame starts, B the routine, C its arguments
            m[to] = 0
            if top > m[lay.LIMIT]:
                top = heap.collect(m, a + c)
            if a > lay.RETURNS // 2 or depth + 2 > lay.ROLLS:
                stop = lay.FULL
                break
            m[depth], m[depth + 1] = pc, base
            pc, base, depth, passes = b, a, depth + 2, False
        elif op == lay.RETURN:
            depth -= 2
            pc, base = m[depth], m[depth + 1]
            m[base + code[pc * WIDTH + TO]], passes = m[a], True
        elif op == lay.JUMP:
            passes = False
        elif op == lay.AGAIN:
            passes = m[a] != lay.TRUE
        elif op == lay.NEXT:  # register B counts the items of list A
            passes = f[base + b] < m[(m[a] >> 2) + 1]
            if passes:
                m[to] = m[(m[a] >> 2) + HEADER + int(f[base + b])]
                f[base + b] += 1
        elif op == lay.STORE:  # C, as the result for that item
            m[(m[a] >> 2) + HEADER + int(f[base + b]) - 1], passes = m[base + c], False
        elif op == lay.HALT:
            got, stop = m[a], lay.FINISHED
            break
        else:
            pc += 1
            if op == lay.GET:
                m[to] = m[(m[a] >> 2) + b]
            elif op == lay.ITEM:
                if not 0 <= f[_at(base, b)] < m[(m[a] >> 2) + 1]:
                    stop = lay.FULL
                    break
                m[to] = m[(m[a] >> 2) + HEADER + int(f[_at(base, b)])]
            elif op == lay.NAMED:
                m[to] = m[(m[a] >> 2) + HEADER + (m[_at(base, b)] >> 2)]
            elif op == lay.SIZE:
                f[to] = m[(m[a] >> 2) + 1]
            elif op == lay.MOVE:
                m[to], m[to + 1], m[to + 2] = m[a], m[_at(base, b)], m[_at(base, c)]
                m[to + 3] = m[_at(base, code[row + ELSE])]
            elif op == lay.KEEP_GLOBAL:
                m[b] = m[a]
            elif op == lay.SET:  # two fields of the record that has just been made
                m[(m[to] >> 2) + b] = m[a]
                m[(m[to] >> 2) + code[row + ELSE]] = m[_at(base, c)]
            elif op == lay.ADD:
                f[to] = f[a] + f[_at(base, b)]
            elif op == lay.SUBTRACT:
                f[to] = f[a] - f[_at(base, b)]
            elif op == lay.MULTIPLY:  # adding 0 turns −0 into 0, which has other bits
                f[to] = f[a] * f[_at(base, b)] + 0.0
            elif op == lay.DIVIDE:
                f[to] = f[a] / f[_at(base, b)] + 0.0
            elif op == lay.FLOOR_DIVIDE:
                f[to] = np.floor(f[a] / f[_at(base, b)]) + 0.0
            elif op == lay.MODULO:
                f[to] = f[a] - np.floor(f[a] / f[_at(base, b)]) * f[_at(base, b)]
            elif op == lay.ABSOLUTE:
                f[to] = abs(f[a])
            elif op == lay.ROUND:
                f[to] = np.rint(f[a] * f[_at(base, b)]) / f[_at(base, b)] + 0.0
            elif op == lay.ROLL:
                f[to] = _draw(m, m[_at(base, b)], c, f[a])
            else:
                if top > m[lay.SPACE] + lay.SPACE_SIZE // 3:
                    stop = lay.FULL
                    break
                _make(m, f, op, m[a] >> 2, top, m[_at(base, b)], c, base)
                m[to] = top << 2 | POINTER
                top += HEADER + m[top + 1]
            continue
        if passes:
            pc += 1
        elif code[pc * WIDTH + ELSE]:
            pc = _whole(code[pc * WIDTH + ELSE])
        else:
            break
    m[lay.PC], m[lay.BASE], m[lay.DEPTH], m[lay.TOP], m[lay.GOT] = pc, base, depth, top, got
    return stop


@inlined
def _make(m: Memory, f: Memory, op: int, source: int, top: int, b: int, c: int, base: int) -> None:
    """A new record at `top`, from the one at `source`."""
    if op == lay.WITH:
        heap.copy(m, source, top)
        m[top + c] = b
    elif op == lay.WHERE:
        heap.where(m, source, top, b, c)
    elif op == lay.PUT:
        heap.copy(m, source, top)
        m[top + HEADER + (b >> 2)] = m[_at(base, c)]
    elif op == lay.COPY:
        heap.copy(m, source, top)
    elif op == lay.FILTER:
        heap.keep(m, source, top, b >> 2)
    elif op == lay.LEAST:
        heap.least(m, f, source, top, b >> 2)
    elif op == lay.SORT:
        heap.sort(m, f, source, top, b >> 2)
    else:
        heap.join(m, source, top, b >> 2)
