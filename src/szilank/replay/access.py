"""The kernel's names for reading words and records. Each is inlined, so it costs nothing."""

from typing import Any

from szilank.replay import layout as lay
from szilank.replay.jit import inlined
from szilank.replay.layout import HEADER, POINTER, SIZE_AT

Memory = Any  # a pointer to words, or to the same as floats


@inlined
def untagged(word: int) -> Any:
    """The address of a pointer, or the number of an atom or a handle."""
    return word >> lay.TAG_BITS


@inlined
def pointer_to(address: int) -> Any:
    return address << lay.TAG_BITS | POINTER


@inlined
def has_tag(word: int, tag: int) -> bool:
    return 0 < word < lay.REFERENCES and word & lay.TAG == tag


@inlined
def field(m: Memory, record: int, offset: int) -> Any:
    return m[untagged(record) + offset]


@inlined
def set_field(m: Memory, record: int, offset: int, word: int) -> None:
    m[untagged(record) + offset] = word


@inlined
def size(m: Memory, record: int) -> Any:
    return field(m, record, SIZE_AT)


@inlined
def item(m: Memory, items: int, index: int) -> Any:
    return field(m, items, HEADER + index)


@inlined
def set_item(m: Memory, items: int, index: int, word: int) -> None:
    set_field(m, items, HEADER + index, word)


@inlined
def kind_of(m: Memory, word: int) -> Any:
    if not 0 < word < lay.REFERENCES:
        return lay.NUMBER
    if word & lay.TAG == POINTER:
        return field(m, word, 0)
    return word if word & lay.TAG == lay.ATOM else lay.HANDLE


@inlined
def _offsets(path: int) -> tuple[Any, Any]:
    mask = (1 << lay.PATH_BITS) - 1
    return path & mask, path >> lay.PATH_BITS & mask


@inlined
def inner_field(m: Memory, record: int, path: int) -> Any:
    first, second = _offsets(path)
    return field(m, field(m, record, first), second)


@inlined
def follow(m: Memory, word: int, path: int) -> Any:
    """Along a path of no, one or two offsets."""
    first, second = _offsets(path)
    word = field(m, word, first) if first else word
    return field(m, word, second) if second else word
