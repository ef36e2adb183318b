"""All that has been recorded. It runs the kernel, and records on where the kernel stops."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from szilank.replay import layout as lay
from szilank.replay.chance import PURPOSE_BITS
from szilank.replay.encoder import Encoder, Shape
from szilank.replay.layout import ANY
from szilank.replay.recording import Answers, Recording, Routine, Shared
from szilank.replay.refusals import Full

# Compiling an instruction costs about as much as interpreting this many calls.
CALLS_TO_COMPILE = 70
MOST_AHEAD = 2  # compiling any sooner would leave out ways that prove to be common


@dataclass(frozen=True, slots=True)
class Machine:
    """One build of the kernel, with `kernel.run` and perhaps `native.compile_routines`."""

    run: Callable[[Any, Any], int]
    compile: Callable[[Any, Encoder, Iterable[int]], object] | None = None


def numba_machine() -> Machine:
    from szilank.replay import kernel, native

    halt = np.array([[lay.HALT] + [0] * (lay.WIDTH - 1)], np.int32)
    kernel.run(halt, np.zeros(lay.STACK, np.int64))  # compiles it, or reads it from the cache
    native.load_helpers()
    return Machine(kernel.run, native.compile_routines)


class Program:
    """Each routine is a tree of tests. A branch is joined to it only once it is whole.

    `half` is the size of each half of the heap. No handle stands for one of `no_names`.
    """

    def __init__(self, machine: Machine, half: int, no_names: Iterable[str] = ()) -> None:
        self.machine, self.encoder, self.no_names = machine, Encoder(half), frozenset(no_names)
        self.code = np.zeros((2 * lay.MOST_ROUTINES, lay.WIDTH), np.int32)
        self.size = lay.MOST_ROUTINES
        self._entries: dict[Hashable, int] = {}
        self._outermost: set[int] = set()
        self._routines = 1  # 0 stands for nowhere
        self._machine_code: object = None
        self._patience = CALLS_TO_COMPILE
        self._places: dict[int, tuple[Routine, Answers]] = {}  # how each test is reached

    def write(self, *row: int) -> int:
        if self.size >= lay.MOST_CODE:
            raise Full
        if self.size == len(self.code):
            self.code = np.concatenate([self.code, np.zeros_like(self.code)])
        self.code[self.size, : lay.USES] = row
        self.size += 1
        return self.size - 1

    def entry(self, routine: Routine) -> int:
        """Where calls of it go. It is recorded when the first one comes."""
        key = (
            routine.function.__code__,
            routine.context,
            routine.kinds,
            routine.keywords,
            routine.result,
        )
        if key not in self._entries:
            if self._routines == lay.MOST_ROUTINES:
                raise Full
            self._entries[key], self._places[self._routines] = self._routines, (routine, None)
            self.code[self._routines, lay.OP] = lay.JUMP
            self._routines += 1
        return self._entries[key]

    def _expected(self, op: int, answer: int) -> int:
        return self.encoder.constant(answer) if op == lay.VALUE else answer

    def ask(self, op: int, to: int, a: int, b: int, routine: Routine, answers: Answers) -> int:
        """Writes a test that cannot pass, and plays on as far as it to learn its answer."""
        impossible = self._expected(op, lay.HANDLE if op == lay.VALUE else -1)
        test = self.write(op, to, a, b, impossible, 0)
        after = self.write(lay.JUMP, 0, 0, 0, 0, 0)
        self._play(until=test)
        answer = int(self.encoder.memory[lay.GOT])
        self.code[test, lay.C], self._places[test] = self._expected(op, answer), (routine, answers)
        if self.size == after + 1:
            self.size = after
        else:  # other routines have been recorded on the way
            self.code[after, lay.ELSE] = self.size
        return answer

    def branch(
        self, op: int, to: int, a: int, b: int, answer: int, routine: Routine, answers: Answers
    ) -> None:
        """Writes a test once more, for an answer that it has not had before."""
        test = self.write(op, to, a, b, self._expected(op, answer), 0)
        self._places[test] = routine, answers

    def _play(self, until: int = 0) -> None:
        while (stop := self.machine.run(self.code, memory := self.encoder.memory)) != lay.FINISHED:
            if stop == lay.FULL:
                raise Full
            if stop == lay.PAUSED:
                continue
            if (stopped := int(memory[lay.PC])) == until:
                return
            routine, earlier = self._places[stopped]
            answers = [] if stopped < self._routines else [int(memory[lay.GOT])]
            while earlier:
                earlier, answer = earlier
                answers.append(answer)
            memory[lay.PC] = start = self.size
            Recording(self, routine, answers[::-1]).record()
            self.code[stopped, lay.ELSE] = start

    def start_of(
        self, function: Callable[..., Any], context: Any, shared: type[Shared], count: int
    ) -> int:
        """Code that calls `function` with a `shared` object and so many loaded values."""
        kinds = (self.encoder.atom(Shape(shared)), *[ANY] * count)
        entry = self.entry(Routine(function, context, kinds))
        if (key := ("start", entry)) not in self._entries:
            self._entries[key] = self.write(lay.CALL, 0, 1, entry, count, 0)
            self.write(lay.HALT, 0, 0, 0, 0, 0)
            self._outermost.add(entry)
        return self._entries[key]

    def compile(self) -> None:
        if self.machine.compile:
            self._machine_code = self.machine.compile(self.code, self.encoder, self._outermost)
        self.encoder.memory[lay.SLOW_CALLS] = 0
        self._patience = 3 * CALLS_TO_COMPILE  # compiling again gains only the rare ways

    def compile_if_worthwhile(self, ahead: float) -> None:
        """`ahead` is how many runs are still to come for each one that has been played."""
        calls = self.encoder.memory[lay.SLOW_CALLS] * min(ahead, MOST_AHEAD)
        if calls > self._patience * (self.size - lay.MOST_ROUTINES):
            self.compile()

    def empty_heap(self) -> None:
        memory = self.encoder.memory
        memory[lay.SPACE] = memory[lay.TOP] = lay.HEAP
        memory[lay.LIMIT] = lay.HEAP + lay.LEAST_LIMIT
        memory[lay.OVERDRAWN] = lay.HEAP + min(
            lay.LEAST_LIMIT + lay.OVERDRAFT, memory[lay.HALF] // 3
        )

    def shared_word(self, n: int) -> int:
        """As the last run has left it. It holds until the heap is emptied."""
        return int(self.encoder.memory[lay.SHARED + n])

    def run(self, start: int, shared: int, arguments: Sequence[int], key: int, handles: int) -> Any:
        """The list of numbers that the code at `start` returns. It holds until the next run.

        `shared` is the first of the shared words, and the others start as 0.
        """
        memory = self.encoder.memory
        memory[lay.ROLLS : lay.ROLLS + (handles + 1 << PURPOSE_BITS)] = 0
        memory[lay.SHARED : lay.STACK + 1 + len(arguments)] = shared, 0, 0, 0, 0, *arguments
        memory[lay.PC : lay.TOP], memory[lay.KEY] = (start, lay.STACK, lay.RETURNS), key
        memory[lay.DRAWN] = 0
        self._play()
        memory = self.encoder.memory
        first = lay.untagged(int(memory[lay.GOT])) + lay.HEADER
        return memory[first : first + memory[first - lay.HEADER + lay.SIZE_AT]].view(np.float64)
