"""All that has been recorded. It runs the kernel, and records on where the kernel stops."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from szilank.editions.ruleset import Ruleset
from szilank.fight.step import Step
from szilank.odds.replay import kernel, native
from szilank.odds.replay import layout as lay
from szilank.odds.replay.layout import ANY
from szilank.odds.replay.recording import Answers, Recording, Routine
from szilank.odds.replay.words import Full, Shape, Words
from szilank.odds.streams import PURPOSE_BITS

# Compiling an instruction costs about as much as interpreting this many calls.
CALLS_TO_COMPILE = 70
MOST_AHEAD = 2  # compiling any sooner would leave out ways that prove to be common


class Program:
    """Each routine is a tree of tests. A branch is joined to it only once it is whole."""

    def __init__(self) -> None:
        self.words = Words()
        self.code = np.zeros((lay.CODE_SIZE, lay.WIDTH), np.int32)
        self.size = lay.MOST_ROUTINES
        self._memory = self.words.memory
        self._floats = self._memory.view(np.float64)
        self._entries: dict[Hashable, int] = {}
        self._outermost: set[int] = set()
        self._routines = 1  # 0 stands for nowhere
        self._machine_code: object = None
        self._patience = CALLS_TO_COMPILE
        self._places: dict[int, tuple[Routine, Answers]] = {}  # how each test is reached

    def write(self, *row: int) -> int:
        if self.size == lay.CODE_SIZE:
            raise Full
        self.code[self.size, : lay.USES] = row
        self.size += 1
        return self.size - 1

    def entry(self, routine: Routine) -> int:
        key = (
            routine.function.__code__,
            routine.rules,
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
        return self.words.constant(answer) if op == lay.VALUE else answer

    def ask(self, op: int, to: int, a: int, b: int, routine: Routine, answers: Answers) -> int:
        """Writes a test, and plays on as far as it to learn its answer."""
        test = self.write(op, to, a, b, self._expected(op, lay.NAME if op == lay.VALUE else -1), 0)
        after = self.write(lay.JUMP, 0, 0, 0, 0, 0)
        self._play(until=test)
        answer = int(self._memory[lay.GOT])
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
        memory = self._memory
        while (stop := kernel.run(self.code, memory)) != lay.FINISHED:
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

    def start_of(self, function: Callable[..., Any], rules: Ruleset, args: Sequence[Any]) -> int:
        """Code that calls `function` with a step, the fight before it, and `args`."""
        words = self.words
        routine = Routine(function, rules, (words.atom(Shape(Step)), ANY, *[ANY] * len(args)))
        if (key := (self.entry(routine), *args)) not in self._entries:
            operands = [-lay.BEFORE, *(words.constant(words.word(arg) or 0) for arg in args)]
            self._entries[key] = self.size
            self._outermost.add(key[0])
            for n, operand in enumerate(operands, 1):
                self.write(lay.MOVE, n, operand, 0, 0, 0)
            self.write(lay.CALL, 0, 1, key[0], len(operands), 0)
            self.write(lay.HALT, 0, 0, 0, 0, 0)
        return self._entries[key]

    def compile(self) -> None:
        self._machine_code = native.compile_routines(self.code, self.words, self._outermost)
        self._memory[lay.SLOW_CALLS] = 0
        self._patience = 3 * CALLS_TO_COMPILE  # compiling again gains only the rare ways

    def compile_if_worthwhile(self, ahead: float) -> None:
        """`ahead` is how many fights are still to come for each one that has been played."""
        calls = self._memory[lay.SLOW_CALLS] * min(ahead, MOST_AHEAD)
        if calls > self._patience * (self.size - lay.MOST_ROUTINES):
            self.compile()

    def play(self, start: int, fight: int, key: int, combatants: int, *, first: bool) -> Any:
        """The list of numbers that the code at `start` returns. It holds until the next call."""
        memory = self._memory
        if first:
            memory[lay.FIGHT], memory[lay.SPACE], memory[lay.TOP] = lay.NONE, lay.HEAP, lay.HEAP
            memory[lay.LIMIT] = lay.HEAP + lay.LEAST_LIMIT
            memory[lay.OVERDRAWN] = lay.HEAP + lay.LEAST_LIMIT + lay.OVERDRAFT
        memory[lay.ROLLS : lay.ROLLS + (combatants + 1 << PURPOSE_BITS)] = 0
        memory[lay.FIGHT : lay.STACK] = fight, 0, 0, memory[lay.FIGHT]
        memory[lay.PC : lay.TOP], memory[lay.KEY] = (start, lay.STACK, lay.RETURNS), key
        memory[lay.DRAWN] = 0
        self._play()
        at = int(memory[lay.GOT]) >> 2
        return self._floats[at + lay.HEADER : at + lay.HEADER + memory[at + 1]]
