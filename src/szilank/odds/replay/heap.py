"""The kernel's records and lists. Nothing changes a record once it has been made."""

from typing import Any

from szilank.odds.jit import inlined
from szilank.odds.replay import layout as lay
from szilank.odds.replay.layout import HEADER, POINTER, REFERENCES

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
def where(m: Memory, source: int, top: int, wanted: int, test: int) -> None:
    """`test` holds a byte each for two offsets to follow, and for how to compare."""
    first, second, how, size = test & 255, test >> 8 & 255, test >> 16, 0
    for n in range(m[source + 1]):
        item = word = m[source + HEADER + n]
        if first:
            word = m[(word >> 2) + first]
        if second:
            word = m[(word >> 2) + second]
        passes = (word == wanted) == (how == lay.EQUAL)
        if how == lay.HOLDING:
            passes = False
            for at in range(m[(word >> 2) + 1] if has_tag(word, POINTER) else 0):
                passes |= m[(word >> 2) + HEADER + at] == wanted
        m[top + HEADER + size] = item
        size += passes
    m[top], m[top + 1] = m[source], size


@inlined
def keep(m: Memory, source: int, top: int, verdicts: int) -> None:
    _begin_list(m, source, top)
    for n in range(m[source + 1]):
        if m[verdicts + HEADER + n] == lay.TRUE:
            _append(m, top, m[source + HEADER + n])


@inlined
def _compare(m: Memory, f: Memory, one: int, other: int) -> int:
    """Two keys, which are tuples of numbers of one length."""
    for n in range(HEADER, HEADER + m[(one >> 2) + 1]):
        if f[(one >> 2) + n] != f[(other >> 2) + n]:
            return -1 if f[(one >> 2) + n] < f[(other >> 2) + n] else 1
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
def collect(m: Memory, roots_end: int) -> Any:
    """Cheney's collector: moves what the registers reach to the other half. Returns the top."""
    start = m[lay.SPACE] = 2 * lay.HEAP + lay.SPACE_SIZE - m[lay.SPACE]
    top = scan = start
    for at in range(lay.FIGHT, roots_end):
        top = _rescue(m, at, top)
    while scan < top:
        for n in range(m[scan + 1]):
            top = _rescue(m, scan + HEADER + n, top)
        scan += HEADER + m[scan + 1]
    m[lay.LIMIT] = top + max(lay.LEAST_LIMIT, 4 * (top - start))
    return top
