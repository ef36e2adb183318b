"""The words, the memory and the instructions that the recorder and the kernel share.

A word has 64 bits. It is a float, or else a small whole number whose two low bits say whether it
points to a record, names a combatant, or stands for an atom: a Python value that never changes.
A record is its kind, its size and its fields.
"""

import struct

POINTER, ATOM, NAME = 1, 2, 3
NUMBER = 0  # the kind of every float; every name has the kind NAME, and an atom is its own kind
REFERENCES = 1 << 48  # no float but 0 has bits below this
NONE, FALSE, TRUE = (n << 2 | ATOM for n in range(3))
HEADER = 2

# The kernel's own state, at the start of memory.
PC, BASE, DEPTH, TOP, SPACE, LIMIT, GOT, KEY = range(1, 9)
# What a `Step` holds, and the fight before it. The registers follow.
FIGHT, WOUNDED, ATTACKS, BEFORE, STACK = range(16, 21)
RETURNS = 1 << 17
ROLLS = RETURNS + (1 << 10)  # how many numbers each stream of chance has given
HEAP = ROLLS + (1 << 14)
SPACE_SIZE = 1 << 22  # of each of the heap's two halves; a third of it may be in use
LEAST_LIMIT = 1 << 14  # words between two collections, which fit in the processor's cache
CONSTANTS = HEAP + 2 * SPACE_SIZE
MEMORY_SIZE = CONSTANTS + (1 << 22)

# An instruction is a row: what to do, the register for the result, three operands, and where else
# to go. An operand from 0 up is a register, and a negative one is an address.
OP, TO, A, B, C, ELSE = range(6)
WIDTH = 6
CODE_SIZE = 1_000_000

# Tests. One whose result is not C goes to ELSE, and stops if nothing is recorded there yet.
FIELD, KIND, SAME, LESS, VALUE = range(5)
# Control.
CALL, RETURN, JUMP, AGAIN, NEXT, STORE, HALT = range(5, 12)
# Reading and writing.
GET, ITEM, NAMED, SIZE, MOVE, KEEP_GLOBAL, SET = range(12, 19)
# Numbers.
ADD, SUBTRACT, MULTIPLY, DIVIDE, FLOOR_DIVIDE, MODULO, ABSOLUTE, ROUND, ROLL = range(19, 28)
# These make a new record.
COPY, WITH, PUT, WHERE, FILTER, LEAST, SORT, JOIN = range(28, 36)

EQUAL, UNEQUAL, HOLDING = range(3)  # how WHERE compares
UNRECORDED, FINISHED, FULL = range(3)  # why the kernel stops


def word_of(number: float) -> int:
    word: int = struct.unpack("q", struct.pack("d", number + 0.0))[0]
    return word


def number_of(word: int) -> float:
    number: float = struct.unpack("d", struct.pack("q", word))[0]
    return int(number) if number.is_integer() else number
