"""Runs recorded instructions. It knows records, lists, numbers and random draws."""

from typing import Any

import numpy as np

from szilank.replay import heap
from szilank.replay import layout as lay
from szilank.replay.access import (
    Memory,
    field,
    has_tag,
    inner_field,
    item,
    kind_of,
    set_field,
    set_item,
    size,
    untagged,
)
from szilank.replay.chance import PURPOSE_BITS, STREAM_BITS
from szilank.replay.jit import compiled, fraction, inlined
from szilank.replay.layout import ELSE, OP, TO, WIDTH, A, B, C
from szilank.replay.pointers import as_floats, call_routine, keep_loops_plain, pointer

_whole: Any = np.int64
MOST_COUNTED = 1000  # uses of a way; collections between two looks for a Ctrl-C


@inlined
def _at(base: int, operand: int) -> int:
    return base + operand if operand >= 0 else -operand


@inlined
def draw(m: Memory, owner: int, purpose: int, among: int) -> int:
    """As `chance.draw` does."""
    stream = (untagged(owner) + 1 if has_tag(owner, lay.HANDLE) else 0) << PURPOSE_BITS | purpose
    m[lay.ROLLS + stream] += 1
    m[lay.JOURNAL + m[lay.DRAWN] % lay.OVERDRAFT] = stream
    m[lay.DRAWN] += 1
    return int(fraction(m[lay.KEY] + (m[lay.ROLLS + stream] << STREAM_BITS) + stream) * among)


@inlined
def _try_machine_code(m: Memory, address: int, frame: int, to: int) -> bool:
    """If it gives up, all is as it was. The records that it has made are only garbage."""
    shared = m[lay.SHARED], m[lay.SHARED + 1], m[lay.SHARED + 2], m[lay.SHARED + 3]
    drawn = m[lay.DRAWN]
    result = call_routine(address, m, frame)
    if result != lay.STOPPED:
        m[to] = result
        return True
    m[lay.SHARED], m[lay.SHARED + 1], m[lay.SHARED + 2], m[lay.SHARED + 3] = shared
    for n in range(drawn, m[lay.DRAWN]):
        m[lay.ROLLS + m[lay.JOURNAL + n % lay.OVERDRAFT]] -= 1
    m[lay.DRAWN] = drawn
    return False


@compiled
def run(code: Any, memory: Any) -> int:
    """Goes on from where it last stopped, and says why it stops now."""
    keep_loops_plain()
    return interpret(pointer(code), pointer(memory))


@inlined
def interpret(code: Memory, m: Memory) -> int:
    pc, base, depth, stop, f = m[lay.PC], m[lay.BASE], m[lay.DEPTH], lay.UNRECORDED, as_floats(m)
    collections = 0
    # One flat chain, which the compiler turns into a single jump.
    while True:
        row = pc * WIDTH
        op, to, a = code[row + OP], base + code[row + TO], _at(base, code[row + A])
        b, c = _whole(code[row + B]), _whole(code[row + C])
        passes = True
        if op == lay.FIELD:
            m[to] = word = field(m, m[a], b)
            passes = word == c or _answer(m, kind_of(m, word)) == c
        elif op == lay.INNER_FIELD:
            m[to] = word = inner_field(m, m[a], b)
            passes = word == c or _answer(m, kind_of(m, word)) == c
        elif op == lay.KIND:
            passes = m[a] == c or _answer(m, kind_of(m, m[a])) == c
        elif op == lay.SAME:
            passes = _answer(m, m[a] == m[_at(base, b)]) == c
        elif op == lay.LESS:
            passes = _answer(m, f[a] < f[_at(base, b)]) == c
        elif op == lay.VALUE:
            passes = _answer(m, m[a]) == m[-c]
        elif op == lay.CALL:  # A is where the new frame starts, B the routine, C its arguments
            m[to] = 0
            if m[lay.TOP] > m[lay.LIMIT]:
                heap.collect(m, a + c)
                collections += 1
                if collections == MOST_COUNTED:
                    stop = lay.PAUSED
                    break
            if a > lay.RETURNS // 2 or depth >= lay.DEEPEST:
                stop = lay.FULL
                break
            if not (m[lay.ADDRESSES + b] and _try_machine_code(m, m[lay.ADDRESSES + b], a, to)):
                m[depth], m[depth + 1] = pc, base
                pc, base, depth, passes = b, a, depth + 2, False
                m[lay.SLOW_CALLS] += 1
        elif op == lay.RETURN:
            depth -= 2
            pc, base = m[depth], m[depth + 1]
            m[base + code[pc * WIDTH + TO]] = m[a]
        elif op == lay.JUMP:
            passes = False
        elif op == lay.AGAIN:
            passes = m[a] != lay.TRUE
        elif op == lay.NEXT:  # register B counts the items of list A
            passes = _next_item(m, m[a], base + b, to)
        elif op == lay.STORE:  # the last result, over its item in list A; and back if more are left
            set_item(m, m[a], untagged(m[base + b]) - 1, m[base + c])
            passes = not _next_item(m, m[a], base + b, to)
        elif op == lay.HALT:
            m[lay.GOT], stop = m[a], lay.FINISHED
            break
        elif op == lay.GET:
            m[to] = field(m, m[a], b)
        elif op == lay.INNER_GET:
            m[to] = inner_field(m, m[a], b)
        elif op == lay.ITEM:
            if not 0 <= f[_at(base, b)] < size(m, m[a]):
                stop = lay.FULL
                break
            m[to] = item(m, m[a], int(f[_at(base, b)]))
        elif op == lay.NAMED:  # of list A, or of the list in its field C
            listed = field(m, m[a], c) if c else m[a]
            m[to] = item(m, listed, untagged(m[_at(base, b)]))
        elif op == lay.SIZE:
            f[to] = size(m, m[a])
        elif op == lay.MOVE:
            m[to], m[to + 1], m[to + 2] = m[a], m[_at(base, b)], m[_at(base, c)]
            m[to + 3] = m[_at(base, code[row + ELSE])]
        elif op == lay.KEEP_GLOBAL:
            m[b] = m[a]
        elif op == lay.SET:  # two fields of the record that has just been made
            set_field(m, m[to], b, m[a])
            set_field(m, m[to], code[row + ELSE], m[_at(base, c)])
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
            f[to] = draw(m, m[_at(base, b)], c, int(f[a]))
        elif m[lay.TOP] > m[lay.SPACE] + m[lay.HALF] // 3:
            stop = lay.FULL
            break
        else:
            m[to] = heap.make(m, op, m[a], m[_at(base, b)], m[_at(base, c)] if op == lay.PUT else c)
        if passes:
            pc += 1
        elif code[pc * WIDTH + ELSE]:
            pc = _whole(code[pc * WIDTH + ELSE])
            code[pc * WIDTH + lay.USES] = min(code[pc * WIDTH + lay.USES] + 1, MOST_COUNTED)
        else:
            break
    m[lay.PC], m[lay.BASE], m[lay.DEPTH] = pc, base, depth
    return stop


@inlined
def _answer(m: Memory, answer: Any) -> Any:
    """The recorder reads it if the test stops."""
    m[lay.GOT] = answer
    return m[lay.GOT]


@inlined
def _next_item(m: Memory, items: int, counter: int, to: int) -> bool:
    """A counter leaves the tag's bits clear, so that the collector cannot take it for a pointer."""
    if untagged(m[counter]) >= size(m, items):
        return False
    m[to] = item(m, items, untagged(m[counter]))
    m[counter] += 1 << lay.TAG_BITS
    return True
