"""The words, the memory and the instructions that the recorder and the kernel share.

A word has 64 bits. It is a float, or else a small whole number whose two low bits say whether it
points to a record, names a combatant, or stands for an atom: a Python value that never changes.
A record is its kind, its size and its fields.
"""

import struct

POINTER, ATOM, NAME = 1, 2, 3
NUMBER = 0  # the kind of every float; every name has the kind NAME, and an atom is its own kind
ANY = -1  # a kind that has yet to be tested
REFERENCES = 1 << 48  # no float but 0 has bits below this
NONE, FALSE, TRUE = (n << 2 | ATOM for n in range(3))
HEADER = 2
STOPPED = -1  # no value has these bits

# The kernel's own state, at the start of memory.
PC, BASE, DEPTH, TOP, SPACE, LIMIT, GOT, KEY, SLOW_CALLS, OVERDRAWN, DRAWN = range(1, 12)
# What a `Step` holds, and the fight before it. The registers follow.
FIGHT, WOUNDED, ATTACKS, BEFORE, STACK = range(16, 21)
RETURNS = 1 << 17
DEEPEST = RETURNS + (1 << 9)
ROLLS = DEEPEST + (1 << 9)  # how many numbers each stream of chance has given
MARKS = ROLLS + (1 << 14)  # room for a word for each combatant
JOURNAL = MARKS + (1 << 10)  # the streams last drawn from, so that draws can be taken back
OVERDRAFT = 1 << 18  # how far machine code, which cannot collect, goes past the limit
HEAP = JOURNAL + OVERDRAFT
SPACE_SIZE = 1 << 22  # of each of the heap's two halves; a third of it may be in use
LEAST_LIMIT = 1 << 14  # words between two collections, which fit in the processor's cache
ADDRESSES = HEAP + 2 * SPACE_SIZE  # of each routine's machine code, once it has any
MOST_ROUTINES = 1 << 16
CONSTANTS = ADDRESSES + MOST_ROUTINES
MEMORY_SIZE = CONSTANTS + (1 << 22)

# An instruction is a row: what to do, the register for the result, three operands, where else to
# go, and how often it has been gone to.
# An operand from 0 up is a register, and a negative one is an address.
OP, TO, A, B, C, ELSE, USES = range(7)
WIDTH = 7
NOTHING = -12  # an operand that is not needed, at an address that holds 0
CODE_SIZE = 600_000  # the first MOST_ROUTINES rows are a JUMP for each routine

# Tests. One whose result is not C goes to ELSE, and stops if nothing is recorded there yet.
# An INNER instruction reads a field of a field, with a byte of B for each offset.
FIELD, INNER_FIELD, KIND, SAME, LESS, VALUE = range(6)
# Control.
CALL, RETURN, JUMP, AGAIN, NEXT, STORE, HALT = range(6, 13)
# Reading and writing.
GET, INNER_GET, ITEM, NAMED, SIZE, MOVE, KEEP_GLOBAL, SET = range(13, 21)
# Numbers.
ADD, SUBTRACT, MULTIPLY, DIVIDE, FLOOR_DIVIDE, MODULO, ABSOLUTE, ROUND, ROLL = range(21, 30)
# These make a new record.
COPY, WITH, PUT, WHERE, HOLDING, AMONG, FILTER, LEAST, SORT, JOIN = range(30, 40)

UNEQUAL = 1 << 16  # added to the offsets of a WHERE
UNRECORDED, FINISHED, FULL, PAUSED = range(4)  # why the kernel stops


def word_of(number: float) -> int:
    word: int = struct.unpack("q", struct.pack("d", number + 0.0))[0]
    return word


def number_of(word: int) -> float:
    number: float = struct.unpack("d", struct.pack("q", word))[0]
    return int(number) if number.is_integer() else number
