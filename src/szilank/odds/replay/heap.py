"""The kernel's records and lists. Nothing changes a record once it has been made."""

from typing import Any

from szilank.odds.jit import inlined
from szilank.odds.replay import layout as lay
from szilank.odds.replay.layout import HEADER, POINTER, REFERENCES
from szilank.odds.replay.pointers import as_floats

Memory = Any  # a pointer to words, or to the same as floats


@inlined
def has_tag(word: int, tag: int) -> bool:
    return 0 < word < REFERENCES and word & 3 == tag


@inlined
def kind_of(m: Memory, word: int) -> Any:
    if not 0 < word < REFERENCES:
        return lay.NUMBER
    if word & 3 == POINTER:
        return m[word >> 2]
    return word if word & 3 == lay.ATOM else lay.NAME


@inlined
def copy(m: Memory, source: int, top: int) -> None:
    for n in range(HEADER + m[source + 1]):
        m[top + n] = m[source + n]


@inlined
def _begin_list(m: Memory, source: int, top: int) -> None:
    m[top], m[top + 1] = m[source], 0


@inlined
def _append(m: Memory, top: int, word: int) -> None:
    m[top + HEADER + m[top + 1]] = word
    m[top + 1] += 1


@inlined
def _follow(m: Memory, word: int, path: int) -> Any:
    """`path` holds a byte each for up to two offsets."""
    word = m[(word >> 2) + (path & 255)] if path & 255 else word
    return m[(word >> 2) + (path >> 8 & 255)] if path >> 8 & 255 else word


@inlined
def where(m: Memory, source: int, top: int, wanted: int, path: int) -> None:
    size, equal = 0, path < lay.UNEQUAL
    for n in range(source + HEADER, source + HEADER + m[source + 1]):
        m[top + HEADER + size] = m[n]
        size += (_follow(m, m[n], path) == wanted) == equal
    m[top], m[top + 1] = m[source], size


@inlined
def holding(m: Memory, source: int, top: int, wanted: int, path: int) -> None:
    _begin_list(m, source, top)
    for n in range(source + HEADER, source + HEADER + m[source + 1]):
        held = _follow(m, m[n], path)
        for at in range(m[(held >> 2) + 1] if has_tag(held, POINTER) else 0):
            if m[(held >> 2) + HEADER + at] == wanted:
                _append(m, top, m[n])
                break


@inlined
def among(m: Memory, source: int, top: int, others: int) -> None:
    """A name is the first field. A fresh mark for each name saves comparing every pair."""
    size, m[lay.MARKS] = 0, m[lay.MARKS] + 1
    for n in range(others + HEADER, others + HEADER + m[others + 1]):
        m[lay.MARKS + 1 + (m[(m[n] >> 2) + HEADER] >> 2)] = m[lay.MARKS]
    for n in range(source + HEADER, source + HEADER + m[source + 1]):
        m[top + HEADER + size] = m[n]
        size += m[lay.MARKS + 1 + (m[(m[n] >> 2) + HEADER] >> 2)] == m[lay.MARKS]
    m[top], m[top + 1] = m[source], size


@inlined
def keep(m: Memory, source: int, top: int, verdicts: int) -> None:
    _begin_list(m, source, top)
    for n in range(m[source + 1]):
        if m[verdicts + HEADER + n] == lay.TRUE:
            _append(m, top, m[source + HEADER + n])


@inlined
def _compare(m: Memory, f: Memory, one: int, other: int) -> int:
    """Two keys of one shape: tuples of numbers, or of tuples of numbers."""
    for n in range(HEADER, HEADER + m[(one >> 2) + 1]):
        a, b, size = (one >> 2) + n, (other >> 2) + n, 1
        if has_tag(m[a], POINTER):
            a, b, size = (m[a] >> 2) + HEADER, (m[b] >> 2) + HEADER, m[(m[a] >> 2) + 1]
        for at in range(size):
            if f[a + at] != f[b + at]:
                return -1 if f[a + at] < f[b + at] else 1
    return 0


@inlined
def least(m: Memory, f: Memory, source: int, top: int, keys: int) -> None:
    _begin_list(m, source, top)
    lowest = m[keys + HEADER]
    for n in range(m[source + 1]):
        order = _compare(m, f, m[keys + HEADER + n], lowest)
        if order < 0:
            lowest, m[top + 1] = m[keys + HEADER + n], 0
        if order <= 0:
            _append(m, top, m[source + HEADER + n])


@inlined
def sort(m: Memory, f: Memory, source: int, top: int, keys: int) -> None:
    """Stable. The keys are sorted too, since nothing else reads them."""
    copy(m, source, top)
    for n in range(HEADER + 1, HEADER + m[top + 1]):
        item, key, at = m[top + n], m[keys + n], n
        while at > HEADER and _compare(m, f, key, m[keys + at - 1]) < 0:
            m[top + at], m[keys + at] = m[top + at - 1], m[keys + at - 1]
            at -= 1
        m[top + at], m[keys + at] = item, key


@inlined
def join(m: Memory, source: int, top: int, more: int) -> None:
    copy(m, source, top)
    for n in range(m[more + 1]):
        _append(m, top, m[more + HEADER + n])


@inlined
def make(m: Memory, op: int, record: int, b: int, c: int) -> Any:
    """Carries out an instruction that makes a new record from `record`."""
    source, top = record >> 2, m[lay.TOP]
    if op == lay.WITH:
        copy(m, source, top)
        m[top + c] = b
    elif op == lay.WHERE:
        where(m, source, top, b, c)
    elif op == lay.PUT:
        copy(m, source, top)
        m[top + HEADER + (b >> 2)] = c
    elif op == lay.COPY:
        copy(m, source, top)
    elif op == lay.HOLDING:
        holding(m, source, top, b, c)
    elif op == lay.AMONG:
        among(m, source, top, b >> 2)
    elif op == lay.FILTER:
        keep(m, source, top, b >> 2)
    elif op == lay.LEAST:
        least(m, as_floats(m), source, top, b >> 2)
    elif op == lay.SORT:
        sort(m, as_floats(m), source, top, b >> 2)
    else:
        join(m, source, top, b >> 2)
    m[lay.TOP] = top + HEADER + m[top + 1]
    return top << 2 | POINTER


@inlined
def _rescue(m: Memory, at: int, top: int) -> Any:
    """Moves what the word at `at` points to, if it is in the old half. Returns the new top."""
    source = m[at] >> 2
    if not has_tag(m[at], POINTER) or source >= lay.CONSTANTS:
        return top
    if m[source] & 3 != POINTER:  # else it has been moved, and says where
        copy(m, source, top)
        m[source] = top << 2 | POINTER
        top += HEADER + m[top + 1]
    m[at] = m[source]
    return top


@inlined
def collect(m: Memory, roots_end: int) -> None:
    """Cheney's collector: moves what the registers reach to the other half."""
    start = m[lay.SPACE] = 2 * lay.HEAP + lay.SPACE_SIZE - m[lay.SPACE]
    top = scan = start
    for at in range(lay.FIGHT, roots_end):
        top = _rescue(m, at, top)
    while scan < top:
        for n in range(m[scan + 1]):
            top = _rescue(m, scan + HEADER + n, top)
        scan += HEADER + m[scan + 1]
    m[lay.TOP], m[lay.LIMIT] = top, top + max(lay.LEAST_LIMIT, 4 * (top - start))
    m[lay.OVERDRAWN] = min(m[lay.LIMIT] + lay.OVERDRAFT, start + lay.SPACE_SIZE // 3)
