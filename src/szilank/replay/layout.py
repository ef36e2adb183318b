"""The words, the memory and the instructions that the recorder and the kernel share.

A word has 64 bits. It is a float, or else a small whole number whose two low bits say whether it
points to a record, is the handle of one of a roster, or stands for an atom: a Python value that
never changes.
A record is its kind, its size and its fields.
"""

import struct

TAG_BITS, TAG = 2, 3
POINTER, ATOM, HANDLE = 1, 2, 3
NUMBER = 0  # the kind of every float; every handle has the kind HANDLE, and an atom is its own kind
ANY = -1  # a kind that has yet to be tested
REFERENCES = 1 << 48  # no float but 0 has bits below this
NONE, FALSE, TRUE = (n << 2 | ATOM for n in range(3))
SIZE_AT, HEADER = 1, 2
STOPPED = -1  # no value has these bits

# The kernel's own state, at the start of memory.
PC, BASE, DEPTH, TOP, SPACE, LIMIT, GOT, KEY, SLOW_CALLS, OVERDRAWN, DRAWN = range(1, 12)
HALF = 13  # the size of each of the heap's two halves; a third of it may be in use
HEAP_END = 14  # the loaded states follow, and then the constants
# The state that routines share. The registers follow.
SHARED, SHARED_SIZE = 16, 4
STACK = SHARED + SHARED_SIZE
RETURNS = 1 << 16
DEEPEST = RETURNS + (1 << 9)
ROLLS = DEEPEST + (1 << 9)  # how many numbers each stream of chance has given
MARKS = ROLLS + (1 << 14)  # room for a word for each handle
JOURNAL = MARKS + (1 << 10)  # the streams last drawn from, so that draws can be taken back
OVERDRAFT = 1 << 18  # how far machine code, which cannot collect, goes past the limit
ADDRESSES = JOURNAL + OVERDRAFT  # of each routine's machine code, once it has any
MOST_ROUTINES = 1 << 16
HEAP = ADDRESSES + MOST_ROUTINES
LEAST_LIMIT = 1 << 14  # words between two collections, which fit in the processor's cache
MOST_CONSTANTS = 1 << 22

# An instruction is a row: what to do, the register for the result, three operands, where else to
# go, and how often it has been gone to.
# An operand from 0 up is a register, and a negative one is an address.
OP, TO, A, B, C, ELSE, USES = range(7)
WIDTH = 7
NOTHING = -12  # an operand that is not needed, at an address that holds 0
MOST_CODE = 1_500_000  # the first MOST_ROUTINES rows are a JUMP for each routine

# Tests. One whose result is not C goes to ELSE, and stops if nothing is recorded there yet.
# An INNER instruction reads a field of a field, by the path in B.
FIELD, INNER_FIELD, KIND, SAME, LESS, VALUE = range(6)
# Control.
CALL, RETURN, JUMP, AGAIN, NEXT, STORE, HALT = range(6, 13)
# Reading and writing.
GET, INNER_GET, ITEM, NAMED, SIZE, MOVE, KEEP_GLOBAL, SET = range(13, 21)
# Numbers.
ADD, SUBTRACT, MULTIPLY, DIVIDE, FLOOR_DIVIDE, MODULO, ABSOLUTE, ROUND, ROLL = range(21, 30)
# These make a new record.
COPY, WITH, PUT, WHERE, HOLDING, AMONG, FILTER, LEAST, SORT, JOIN = range(30, 40)

PATH_BITS = 8  # a path holds up to two offsets, with the first in the low bits
UNEQUAL = 1 << 2 * PATH_BITS  # added to the path of a WHERE
UNRECORDED, FINISHED, FULL, PAUSED = range(4)  # why the kernel stops


def tagged(number: int, tag: int) -> int:
    return number << TAG_BITS | tag


def untagged(word: int) -> int:
    """The address of a pointer, or the number of an atom or a handle."""
    return word >> TAG_BITS


def path_of(first: int, second: int = 0) -> int:
    return first | second << PATH_BITS


def offsets_of(path: int) -> list[int]:
    second, first = divmod(path % UNEQUAL, 1 << PATH_BITS)
    return [offset for offset in (first, second) if offset]


def word_of(number: float) -> int:
    word: int = struct.unpack("q", struct.pack("d", number + 0.0))[0]
    return word


def number_of(word: int) -> float:
    number: float = struct.unpack("d", struct.pack("q", word))[0]
    return int(number) if number.is_integer() else number
