"""Runs recorded instructions. It knows records, numbers and dice, and no rule of the game."""

from typing import Any

import numpy as np

from szilank.odds.jit import compiled, fraction, inlined
from szilank.odds.replay import heap
from szilank.odds.replay import layout as lay
from szilank.odds.replay.heap import Memory
from szilank.odds.replay.layout import ELSE, HEADER, OP, TO, WIDTH, A, B, C
from szilank.odds.replay.pointers import as_floats, call_routine, keep_loops_plain, pointer
from szilank.odds.streams import PURPOSE_BITS, STREAM_BITS

_whole: Any = np.int64


@inlined
def _at(base: int, operand: int) -> int:
    return base + operand if operand >= 0 else -operand


@inlined
def draw(m: Memory, owner: int, purpose: int, among: int) -> int:
    """As `StreamDice` does."""
    stream = ((owner >> 2) + 1 if heap.has_tag(owner, lay.NAME) else 0) << PURPOSE_BITS | purpose
    m[lay.ROLLS + stream] += 1
    m[lay.JOURNAL + m[lay.DRAWN] % lay.OVERDRAFT] = stream
    m[lay.DRAWN] += 1
    return int(fraction(m[lay.KEY] + (m[lay.ROLLS + stream] << STREAM_BITS) + stream) * among)


@inlined
def _try_machine_code(m: Memory, address: int, frame: int, to: int) -> bool:
    """If it gives up, all is as it was. The records that it has made are only garbage."""
    fight, wounded, attacks, drawn = m[lay.FIGHT], m[lay.WOUNDED], m[lay.ATTACKS], m[lay.DRAWN]
    result = call_routine(address, m, frame)
    if result != lay.STOPPED:
        m[to] = result
        return True
    m[lay.FIGHT], m[lay.WOUNDED], m[lay.ATTACKS] = fight, wounded, attacks
    for n in range(drawn, m[lay.DRAWN]):
        m[lay.ROLLS + m[lay.JOURNAL + n % lay.OVERDRAFT]] -= 1
    m[lay.DRAWN] = drawn
    return False


@compiled
def run(instructions: Any, words: Any) -> int:
    """Goes on from where it last stopped, and says why it stops now."""
    keep_loops_plain()
    code, m = pointer(instructions), pointer(words)
    pc, base, depth, stop, f = m[lay.PC], m[lay.BASE], m[lay.DEPTH], lay.UNRECORDED, as_floats(m)
    collections = 0
    # One flat chain, which the compiler turns into a single jump.
    while True:
        row = pc * WIDTH
        op, to, a = code[row + OP], base + code[row + TO], _at(base, code[row + A])
        b, c = _whole(code[row + B]), _whole(code[row + C])
        passes = True
        if op == lay.FIELD:
            m[to] = word = m[(m[a] >> 2) + b]
            passes = word == c or _answer(m, heap.kind_of(m, word)) == c
        elif op == lay.INNER_FIELD:
            m[to] = word = m[(m[(m[a] >> 2) + (b & 255)] >> 2) + (b >> 8)]
            passes = word == c or _answer(m, heap.kind_of(m, word)) == c
        elif op == lay.KIND:
            passes = m[a] == c or _answer(m, heap.kind_of(m, m[a])) == c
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
                if collections == 1000:  # so that Python sees a Ctrl-C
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
            passes = _next_item(m, m[a] >> 2, base + b, to)
        elif op == lay.STORE:  # the last result, over its item in list A; and back if more are left
            m[(m[a] >> 2) + HEADER + (m[base + b] >> 2) - 1] = m[base + c]
            passes = not _next_item(m, m[a] >> 2, base + b, to)
        elif op == lay.HALT:
            m[lay.GOT], stop = m[a], lay.FINISHED
            break
        elif op == lay.GET:
            m[to] = m[(m[a] >> 2) + b]
        elif op == lay.INNER_GET:
            m[to] = m[(m[(m[a] >> 2) + (b & 255)] >> 2) + (b >> 8)]
        elif op == lay.ITEM:
            if not 0 <= f[_at(base, b)] < m[(m[a] >> 2) + 1]:
                stop = lay.FULL
                break
            m[to] = m[(m[a] >> 2) + HEADER + int(f[_at(base, b)])]
        elif op == lay.NAMED:  # of list A, or of the list in its field C
            listed = m[(m[a] >> 2) + c] if c else m[a]
            m[to] = m[(listed >> 2) + HEADER + (m[_at(base, b)] >> 2)]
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
            f[to] = draw(m, m[_at(base, b)], c, int(f[a]))
        elif m[lay.TOP] > m[lay.SPACE] + lay.SPACE_SIZE // 3:
            stop = lay.FULL
            break
        else:
            m[to] = heap.make(m, op, m[a], m[_at(base, b)], m[_at(base, c)] if op == lay.PUT else c)
        if passes:
            pc += 1
        elif code[pc * WIDTH + ELSE]:
            pc = _whole(code[pc * WIDTH + ELSE])
            code[pc * WIDTH + lay.USES] += code[pc * WIDTH + lay.USES] < 1000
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
    """A counter goes up in fours, so that the collector cannot take it for a pointer."""
    if m[counter] >> 2 >= m[items + 1]:
        return False
    m[to] = m[items + HEADER + (m[counter] >> 2)]
    m[counter] += 4
    return True
