"""Records one way through one routine, by running its real code on stand-ins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import CellType, FunctionType
from typing import TYPE_CHECKING, Any

from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, Message
from szilank.fight.step import Step
from szilank.odds.replay import layout as lay
from szilank.odds.replay.layout import ANY
from szilank.odds.replay.records import stand_in
from szilank.odds.replay.stand_ins import Items, Name, Number, StandIn
from szilank.odds.replay.step import RecordedDice, RecordedStep
from szilank.odds.replay.words import Shape
from szilank.routines import RECORDER

if TYPE_CHECKING:
    from szilank.odds.replay.program import Program

_REFUSED = Shape(IllegalCommand)  # what a requirement returns in place of raising
_PASSING = (Shape(Step), Shape(RecordedDice))  # arguments that need no register
Answers = tuple["Answers", int] | None  # to the tests so far, with the last on the outside


@dataclass(frozen=True, slots=True)
class Routine:
    """A function with the kinds of its arguments: those of its closure, then the call's."""

    function: Any
    rules: Ruleset
    kinds: tuple[int, ...]
    keywords: tuple[str, ...] = ()
    result: Callable[[Any], Any] | None = None  # what is done to the value that it returns
    raises: bool = False


class Recording:
    """Code that is already recorded is gone through with `answers`, and writes nothing."""

    def __init__(self, program: "Program", routine: Routine, answers: Sequence[int] = ()) -> None:
        self.program, self.words, self.routine = program, program.words, routine
        self.dice = RecordedDice(self)
        self.step = RecordedStep(self)
        self._replayed = list(reversed(answers))
        self._answers: Answers = None
        self._registers = 0
        self._known: dict[tuple[Any, ...], Any] = {}  # so that nothing is worked out twice
        self._stored: dict[int, tuple[Any, StandIn]] = {}  # by id, which the value keeps in use

    def record(self) -> None:
        routine, function = self.routine, self.routine.function
        registers = [self.register() if self._is_passed(kind) else 0 for kind in routine.kinds]
        values = [self.value(*each) for each in zip(routine.kinds, registers, strict=True)]
        if cells := len(function.__code__.co_freevars):
            closure = tuple(map(CellType, values[:cells]))
            function = FunctionType(function.__code__, function.__globals__, closure=closure)
        named = len(values) - len(routine.keywords)
        keywords = dict(zip(routine.keywords, values[named:], strict=True))
        outer = RECORDER.set(self)
        try:
            result = function(*values[cells:named], **keywords)
            result = routine.result(result) if routine.result else result
        except IllegalCommand:
            if not routine.raises:
                raise
            result = _REFUSED
        finally:
            RECORDER.reset(outer)
        self.step.write_back()
        self.write(lay.RETURN, 0, self.operand(result))

    # Instructions

    def register(self) -> int:
        self._registers += 1
        return self._registers - 1

    def write(
        self, op: int, to: int = 0, a: int = 0, b: int = 0, c: int = 0, other: int = 0
    ) -> int:
        return 0 if self._replayed else self.program.write(op, to, a, b, c, other)

    def compute(self, op: int, a: int, b: int = 0, c: int = 0) -> int:
        """The register of an instruction that hangs on its operands alone."""
        if (key := (op, a, b, c)) not in self._known:
            self._known[key] = self.register()
            self.write(op, self._known[key], a, b, c)
        return int(self._known[key])

    def test(self, op: int, a: int, b: int = 0, to: int = 0) -> int:
        """What the test says in the fight that is being played."""
        if (key := (op, a, b)) in self._known:
            return int(self._known[key])
        if not self._replayed:
            answer = self.program.ask(op, to, a, b, self.routine, self._answers)
        else:
            answer = self._replayed.pop()
            if not self._replayed:
                self.program.branch(op, to, a, b, answer, self.routine, self._answers)
        self._answers, self._known[key] = (self._answers, answer), answer
        return answer

    # From values to registers

    def number(self, value: Any) -> int:
        return value.operand if type(value) is Number else self.words.constant(lay.word_of(value))

    def operand(self, value: Any) -> int:
        if issubclass(type(value), StandIn):
            return int(value.operand)
        if id(value) not in self._stored:
            self._stored[id(value)] = value, StandIn(self, self._store(value))
        return self._stored[id(value)][1].operand

    def _store(self, value: Any) -> int:
        if (word := self.words.word(value)) is not None:
            return self.words.constant(word)
        parts = self.words.parts(value)
        assert not isinstance(parts, int)
        words = [self.words.word(item) for item in parts[1]]
        blank = self.words.record(parts[0], [word or 0 for word in words])
        rest = {lay.HEADER + n: item for n, item in enumerate(parts[1]) if words[n] is None}
        return self.changed(self.words.constant(blank), len(words), rest)

    def changed(self, record: int, size: int, fields: Mapping[int, Any]) -> int:
        """A copy of a record, with other values at these offsets."""
        (offset, first), *rest = [(at, self.operand(value)) for at, value in fields.items()]
        self.write(lay.WITH, to := self.register(), record, first, offset, size)
        for pair in (rest[n : n + 2] for n in range(0, len(rest), 2)):
            self.write(lay.SET, to, pair[0][1], pair[0][0], pair[-1][1], pair[-1][0])
        return to

    # From registers to values

    def _is_passed(self, kind: int) -> bool:
        if kind in (ANY, lay.NUMBER, lay.NAME):
            return True
        shape = self.words.atoms[kind >> 2]
        return type(shape) is Shape and shape not in _PASSING

    def value(self, kind: int, source: Any) -> Any:
        if kind == ANY:
            return self.look_at(source)
        if kind in (lay.NUMBER, lay.NAME):
            return (Number if kind == lay.NUMBER else Name)(self, source)
        shape = self.words.atoms[kind >> 2]
        if type(shape) is not Shape:
            return shape
        if shape.of is IllegalCommand:
            raise IllegalCommand("recorded", Message("{name} forbids it.", name=""))
        if shape in _PASSING:
            return self.step if shape.of is Step else self.dice
        if shape.of not in (tuple, dict):
            return (Items if shape.of is list else stand_in(shape.of))(self, source)
        whole = StandIn(self, source)
        items = (
            self.value(item, lambda at=at: self.compute(lay.GET, whole.operand, at))
            for at, item in enumerate(shape.items, lay.HEADER)
        )
        value = tuple(items) if shape.of is tuple else dict(zip(shape.keys, items, strict=True))
        self._stored[id(value)] = value, whole
        return value

    def look_at(self, register: int) -> Any:
        if (key := ("value", register)) not in self._known:
            self._known[key] = self.value(self.test(lay.KIND, register), register)
        return self._known[key]

    def field(self, record: int, offsets: int) -> Any:
        if (key := ("field", record, offsets)) not in self._known:
            op, to = lay.INNER_FIELD if offsets >> 8 else lay.FIELD, self.register()
            self._known[key] = self.value(self.test(op, record, offsets, to), to)
        return self._known[key]

    # Calls

    def _prepare(
        self, function: Any, values: Sequence[Any], last: Sequence[int] = (), **more: Any
    ) -> tuple[int, list[int], bool]:
        """Where the routine starts, its operands, and whether it can change anything."""
        kinds, operands, changes = [], [], False
        values = [*(cell.cell_contents for cell in function.__closure__ or ()), *values]
        for value in values:
            if value is self.step or value is self.dice:
                kinds.append(self.words.atom(_PASSING[value is self.dice]))
                changes = True
            elif self._is_passed(kind := self.words.kind(value)):
                kinds.append(kind)
                operands.append(self.operand(value))
            else:
                kinds.append(kind)
        if any(value is self.step for value in values):
            self.step.write_back()
        routine = Routine(function, self.routine.rules, (*kinds, *last), **more)
        return self.program.entry(routine), operands, changes

    def move(self, to: int, operands: Sequence[int]) -> None:
        """Four at a time, so that the registers after them must be free."""
        for n in range(0, len(operands), 4):
            self.write(lay.MOVE, to + n, *[*operands[n:], *[lay.NOTHING] * 3][:4])

    def call(self, function: Any, args: Any, kwargs: Any, raises: bool) -> Any:
        values = (*args, *kwargs.values())
        entry, operands, changes = self._prepare(
            function, values, keywords=tuple(kwargs), raises=raises
        )
        if changes or (key := ("call", entry, *operands)) not in self._known:
            key, to = ("call", entry, *operands), self.register()
            self.move(self._registers, operands)
            self.write(lay.CALL, to, self._registers, entry, len(operands))
            self._known[key] = to
        returns = function.__annotations__["return"]
        if returns in (None, int, float) and not raises:
            return returns and Number(self, self._known[key])
        return self.look_at(self._known[key])

    def repeat(self, function: Callable[[], bool]) -> None:
        entry, operands, _ = self._prepare(function, (), result=bool)
        result = self.register()
        self.move(self._registers, operands)
        first = self.write(lay.CALL, result, self._registers, entry, len(operands))
        self.write(lay.AGAIN, 0, result, other=first)

    def _begin_loop(self, operands: list[int]) -> tuple[int, int, int]:
        """Three registers for as long as the loop runs: a counter, a result and the frame."""
        counter = self._registers
        self.move(counter, [self.number(0), self.number(0), *operands])
        return counter, counter + 1, counter + 2

    def loop(self, items: Items, function: Any, result: Callable[[Any], Any] | None) -> int:
        """The register of a list with `function`'s result for each item."""
        source = items.operand
        entry, operands, _ = self._prepare(function, (), [items.kind], result=result)
        self.write(lay.COPY, results := self.register(), source, lay.NOTHING)
        counter, one, frame = self._begin_loop(operands)
        top = self.program.size
        self.write(lay.NEXT, item := frame + len(operands), results, counter, other=top + 3)
        self.write(lay.CALL, one, frame, entry, len(operands) + 1)
        self.write(lay.STORE, item, results, counter, one, top + 1)
        return results

    def fold(self, items: Items, function: Any, value: Any) -> Any:
        source, first = items.operand, self.operand(value)
        entry, operands, _ = self._prepare(function, (), [ANY, items.kind])
        self.move(so_far := self.register(), [first])
        counter, _, frame = self._begin_loop(operands)
        top, last = self.program.size, frame + len(operands)
        self.move(last, [so_far])
        self.write(lay.NEXT, last + 1, source, counter, other=top + 4)
        self.write(lay.CALL, so_far, frame, entry, len(operands) + 2)
        self.write(lay.JUMP, 0, so_far, other=top)  # with the register that the loop changes
        return self.look_at(so_far)
