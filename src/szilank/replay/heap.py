"""The kernel's records and lists. Nothing changes a record once it has been made.

Each function that makes one is given `new`, a pointer to the free room at the top of the heap.
"""

from typing import Any

from szilank.replay import layout as lay
from szilank.replay.access import (
    Memory,
    field,
    follow,
    has_tag,
    item,
    pointer_to,
    set_field,
    set_item,
    size,
    untagged,
)
from szilank.replay.jit import inlined
from szilank.replay.layout import HEADER, POINTER, SIZE_AT
from szilank.replay.pointers import as_floats


@inlined
def _copy(m: Memory, source: int, new: int) -> None:
    for offset in range(HEADER + size(m, source)):
        set_field(m, new, offset, field(m, source, offset))


@inlined
def _end_list(m: Memory, source: int, new: int, count: int) -> None:
    set_field(m, new, 0, field(m, source, 0))
    set_field(m, new, SIZE_AT, count)


@inlined
def _offer(m: Memory, new: int, count: int, word: int, wanted: bool) -> int:
    """Returns the new count. A word that is not wanted is written over by the next."""
    set_item(m, new, count, word)
    return count + 1 if wanted else count


@inlined
def _where(m: Memory, source: int, new: int, wanted: int, path: int) -> None:
    count, equal = 0, path < lay.UNEQUAL
    for n in range(size(m, source)):
        each = item(m, source, n)
        count = _offer(m, new, count, each, (follow(m, each, path) == wanted) == equal)
    _end_list(m, source, new, count)


@inlined
def _contains(m: Memory, items: int, wanted: int) -> bool:
    """An empty tuple is an atom."""
    for n in range(size(m, items) if has_tag(items, POINTER) else 0):
        if item(m, items, n) == wanted:
            return True
    return False


@inlined
def _holding(m: Memory, source: int, new: int, wanted: int, path: int) -> None:
    count = 0
    for n in range(size(m, source)):
        each = item(m, source, n)
        count = _offer(m, new, count, each, _contains(m, follow(m, each, path), wanted))
    _end_list(m, source, new, count)


@inlined
def _mark_of(m: Memory, record: int) -> Any:
    """The address of the mark of the handle that is its first field."""
    return lay.MARKS + 1 + untagged(item(m, record, 0))


@inlined
def _among(m: Memory, source: int, new: int, others: int) -> None:
    """A fresh mark for each handle saves comparing every pair."""
    count, mark = 0, m[lay.MARKS] + 1
    m[lay.MARKS] = mark
    for n in range(size(m, others)):
        m[_mark_of(m, item(m, others, n))] = mark
    for n in range(size(m, source)):
        each = item(m, source, n)
        count = _offer(m, new, count, each, m[_mark_of(m, each)] == mark)
    _end_list(m, source, new, count)


@inlined
def _filter(m: Memory, source: int, new: int, verdicts: int) -> None:
    count = 0
    for n in range(size(m, source)):
        count = _offer(m, new, count, item(m, source, n), item(m, verdicts, n) == lay.TRUE)
    _end_list(m, source, new, count)


@inlined
def _compare_part(m: Memory, one: int, other: int, first: int, count: int) -> int:
    """So many numbers of two records, from the `first` on."""
    for n in range(first, first + count):
        a, b = item(as_floats(m), one, n), item(as_floats(m), other, n)
        if a != b:
            return -1 if a < b else 1
    return 0


@inlined
def _compare(m: Memory, one: int, other: int) -> int:
    """Two keys of one shape: tuples of numbers, or of tuples of numbers."""
    for n in range(size(m, one)):
        a, b, first, count = one, other, n, 1
        if has_tag(item(m, one, n), POINTER):
            a, b, first, count = item(m, one, n), item(m, other, n), 0, size(m, item(m, one, n))
        order = _compare_part(m, a, b, first, count)
        if order:
            return order
    return 0


@inlined
def _least(m: Memory, source: int, new: int, keys: int) -> None:
    count, lowest = 0, item(m, keys, 0)
    for n in range(size(m, source)):
        order = _compare(m, item(m, keys, n), lowest)
        if order < 0:
            count, lowest = 0, item(m, keys, n)
        count = _offer(m, new, count, item(m, source, n), order <= 0)
    _end_list(m, source, new, count)


@inlined
def _sort(m: Memory, source: int, new: int, keys: int) -> None:
    """By insertion, which is stable. The keys are sorted too, since nothing else reads them."""
    _copy(m, source, new)
    for n in range(1, size(m, new)):
        each, key, at = item(m, new, n), item(m, keys, n), n
        while at and _compare(m, key, item(m, keys, at - 1)) < 0:
            set_item(m, new, at, item(m, new, at - 1))
            set_item(m, keys, at, item(m, keys, at - 1))
            at -= 1
        set_item(m, new, at, each)
        set_item(m, keys, at, key)


@inlined
def _join(m: Memory, source: int, new: int, more: int) -> None:
    _copy(m, source, new)
    for n in range(size(m, more)):
        set_item(m, new, size(m, source) + n, item(m, more, n))
    set_field(m, new, SIZE_AT, size(m, source) + size(m, more))


@inlined
def make(m: Memory, op: int, source: int, b: int, c: int) -> Any:
    """Carries out an instruction that makes a new record from `source`."""
    new = pointer_to(m[lay.TOP])
    if op == lay.WITH:
        _copy(m, source, new)
        set_field(m, new, c, b)
    elif op == lay.WHERE:
        _where(m, source, new, b, c)
    elif op == lay.PUT:
        _copy(m, source, new)
        set_item(m, new, untagged(b), c)
    elif op == lay.COPY:
        _copy(m, source, new)
    elif op == lay.HOLDING:
        _holding(m, source, new, b, c)
    elif op == lay.AMONG:
        _among(m, source, new, b)
    elif op == lay.FILTER:
        _filter(m, source, new, b)
    elif op == lay.LEAST:
        _least(m, source, new, b)
    elif op == lay.SORT:
        _sort(m, source, new, b)
    else:
        _join(m, source, new, b)
    m[lay.TOP] += HEADER + size(m, new)
    return new


@inlined
def _rescue(m: Memory, at: int, top: int) -> Any:
    """Moves what the word at `at` points to, if it is in the old half. Returns the new top."""
    old = m[at]
    if not has_tag(old, POINTER) or untagged(old) >= m[lay.HEAP_END]:
        return top
    if not has_tag(field(m, old, 0), POINTER):  # else it has been moved, and says where
        _copy(m, old, pointer_to(top))
        set_field(m, old, 0, pointer_to(top))
        top += HEADER + size(m, old)
    m[at] = field(m, old, 0)
    return top


@inlined
def collect(m: Memory, roots_end: int) -> None:
    """Cheney's collector: moves what the shared state and the registers reach to the other half."""
    start = m[lay.SPACE] = lay.HEAP + m[lay.HALF] if m[lay.SPACE] == lay.HEAP else lay.HEAP
    top = scan = start
    for at in range(lay.SHARED, roots_end):
        top = _rescue(m, at, top)
    while scan < top:
        for n in range(m[scan + SIZE_AT]):
            top = _rescue(m, scan + HEADER + n, top)
        scan += HEADER + m[scan + SIZE_AT]
    m[lay.TOP], m[lay.LIMIT] = top, top + max(lay.LEAST_LIMIT, 4 * (top - start))
    m[lay.OVERDRAWN] = min(m[lay.LIMIT] + lay.OVERDRAFT, start + m[lay.HALF] // 3)
