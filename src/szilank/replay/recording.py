"""Records one way through one routine, by running its real code on stand-ins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import CellType, FunctionType
from typing import Any, Protocol

from szilank.replay import layout as lay
from szilank.replay.encoder import Encoder, Shape
from szilank.replay.layout import ANY
from szilank.replay.records import quick_path, stand_in
from szilank.replay.refusals import Full, Unrecordable
from szilank.replay.routines import RECORDER, Raises
from szilank.replay.stand_ins import Handle, Items, Number, StandIn

Answers = tuple["Answers", int] | None  # to the tests so far, with the last on the outside


@dataclass(frozen=True, slots=True)
class Routine:
    """A function with the kinds of its arguments: those of its closure, then the call's.

    `context` is a constant that everything under one start is recorded for.
    """

    function: Any
    context: Any
    kinds: tuple[int, ...]
    keywords: tuple[str, ...] = ()
    result: Callable[[Any], Any] | None = None  # what is done to the value that it returns
    raises: Raises = ()


class Code(Protocol):
    """Where the instructions go. `program.py` explains each of these."""

    encoder: Encoder
    size: int
    no_names: frozenset[str]

    def write(self, *row: int) -> int: ...
    def entry(self, routine: Routine) -> int: ...
    def ask(self, op: int, to: int, a: int, b: int, routine: Routine, answers: Answers) -> int: ...
    def branch(
        self, op: int, to: int, a: int, b: int, answer: int, routine: Routine, answers: Answers
    ) -> None: ...


class Shared:
    """An argument that needs no register, since any routine finds its state in the kernel."""

    has_state = True  # false for one that only draws random numbers

    def __init__(self, recording: "Recording") -> None:
        self.recording = recording

    @staticmethod
    def word(n: int, kind: Callable[["Recording", int], Any]) -> Any:
        """An attribute that is the n-th of the kernel's shared words."""

        def read(own: Shared) -> Any:
            return own.recording.shared_word(lay.SHARED + n, kind)

        def write(own: Shared, value: Any) -> None:
            own.recording.set_shared_word(lay.SHARED + n, value)

        return property(read, write)


class Recording:
    """Code that is already recorded is gone through with `answers`, and writes nothing."""

    def __init__(self, program: Code, routine: Routine, answers: Sequence[int] = ()) -> None:
        self.program, self.encoder, self.routine = program, program.encoder, routine
        self.context = routine.context
        self._replayed = list(reversed(answers))
        self._answers: Answers = None
        self._registers = 0
        self._known: dict[tuple[Any, ...], Any] = {}  # so that nothing is worked out twice
        self._stored: dict[int, tuple[Any, StandIn]] = {}  # by id, which the value keeps in use
        self._held: dict[int, Any] = {}  # the shared words that have been read or changed
        self._unwritten: dict[int, Any] = {}

    def record(self) -> None:
        outer = RECORDER.set(self)
        try:
            result = self._run()
            self._write_back()
            self.write(lay.RETURN, 0, self.operand(result))
        except (Full, Unrecordable):
            raise
        except Exception as error:
            fix = "Use only what docs/replay.md lists on a stand-in."
            raise Unrecordable(f"What raised {error!r}", fix) from error
        finally:
            RECORDER.reset(outer)

    def _run(self) -> Any:
        routine, function = self.routine, self.routine.function
        registers = [self.register() if self._is_passed(kind) else 0 for kind in routine.kinds]
        values = [self.value(*each) for each in zip(routine.kinds, registers, strict=True)]
        if cells := len(function.__code__.co_freevars):
            closure = tuple(map(CellType, values[:cells]))
            function = FunctionType(function.__code__, function.__globals__, closure=closure)
        named = len(values) - len(routine.keywords)
        keywords = dict(zip(routine.keywords, values[named:], strict=True))
        try:
            result = function(*values[cells:named], **keywords)
        except routine.raises as error:
            return Shape(type(error))
        try:
            return routine.result(result) if routine.result else result
        except Unrecordable as refusal:
            refusal.code = function.__code__
            raise

    # Shared state

    def shared_word(self, address: int, kind: Callable[["Recording", int], Any]) -> Any:
        if address not in self._held:
            self.move(to := self.register(), [-address])
            self._held[address] = kind(self, to)
        return self._held[address]

    def set_shared_word(self, address: int, value: Any) -> None:
        self._held[address] = self._unwritten[address] = value

    def _write_back(self) -> None:
        for address, value in self._unwritten.items():
            self.write(lay.KEEP_GLOBAL, 0, self.operand(value), address)
        self._held, self._unwritten = {}, {}

    def draw(self, owner: object, purpose: int, among: int) -> Any:
        """A random number from 0 to below `among`."""
        operands = self.number(among), self.operand(owner), purpose
        self.write(lay.ROLL, to := self.register(), *operands)
        return Number(self, to)

    # What stand-ins ask about

    path = staticmethod(quick_path)

    def kind_of_record(self, of: type) -> int:
        return self.encoder.atom(Shape(of))

    def is_no_name(self, text: str) -> bool:
        return text in self.program.no_names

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
        """What the test says in the run that the kernel is playing."""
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
        return value.operand if type(value) is Number else self.encoder.constant(lay.word_of(value))

    def operand(self, value: Any) -> int:
        if issubclass(type(value), StandIn):
            return int(value.operand)
        if id(value) not in self._stored:
            self._stored[id(value)] = value, StandIn(self, self._store(value))
        return self._stored[id(value)][1].operand

    def _store(self, value: Any) -> int:
        if (word := self.encoder.word(value)) is not None:
            return self.encoder.constant(word)
        parts = self.encoder.parts(value)
        assert not isinstance(parts, int)
        words = [self.encoder.word(item) for item in parts[1]]
        blank = self.encoder.record(parts[0], [word or 0 for word in words])
        rest = {lay.HEADER + n: item for n, item in enumerate(parts[1]) if words[n] is None}
        return self.changed(self.encoder.constant(blank), len(words), rest)

    def changed(self, record: int, size: int, fields: Mapping[int, Any]) -> int:
        """A copy of a record, with other values at these offsets."""
        (offset, first), *rest = [(at, self.operand(value)) for at, value in fields.items()]
        self.write(lay.WITH, to := self.register(), record, first, offset, size)
        for pair in (rest[n : n + 2] for n in range(0, len(rest), 2)):
            self.write(lay.SET, to, pair[0][1], pair[0][0], pair[-1][1], pair[-1][0])
        return to

    # From registers to values

    def _is_passed(self, kind: int) -> bool:
        if kind in (ANY, lay.NUMBER, lay.HANDLE):
            return True
        shape = self.encoder.value_of(kind)
        return type(shape) is Shape and not issubclass(shape.of, Shared)

    def value(self, kind: int, source: Any) -> Any:
        if kind == ANY:
            return self.look_at(source)
        if kind in (lay.NUMBER, lay.HANDLE):
            return (Number if kind == lay.NUMBER else Handle)(self, source)
        shape = self.encoder.value_of(kind)
        if type(shape) is not Shape:
            return shape
        if issubclass(shape.of, Exception):
            raise Exception.__new__(shape.of)
        if issubclass(shape.of, Shared):
            return shape.of(self)
        if (of := shape.of) not in (tuple, dict):
            return (Items if of is list else stand_in(of))(self, source)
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

    def field(self, record: int, path: int) -> Any:
        if (key := ("field", record, path)) not in self._known:
            op, to = lay.INNER_FIELD if lay.offsets_of(path)[1:] else lay.FIELD, self.register()
            self._known[key] = self.value(self.test(op, record, path, to), to)
        return self._known[key]

    # Calls

    def _prepare(
        self, function: Any, values: Sequence[Any], last: Sequence[int] = (), **more: Any
    ) -> tuple[int, list[int], bool]:
        """Where the routine starts, its operands, and whether it can change anything."""
        if type(function) is not FunctionType:
            raise Unrecordable(f"Calling {function!r} for each item", "Wrap it in a lambda.")
        kinds, operands, changes = [], [], False
        values = [*(cell.cell_contents for cell in function.__closure__ or ()), *values]
        for value in values:
            if issubclass(type(value), Shared):
                kinds.append(self.kind_of_record(type(value)))
                changes = True
            elif self._is_passed(kind := self.encoder.kind(value)):
                kinds.append(kind)
                operands.append(self.operand(value))
            else:
                kinds.append(kind)
        if any(getattr(type(value), "has_state", False) for value in values):
            self._write_back()
        routine = Routine(function, self.context, (*kinds, *last), **more)
        return self.program.entry(routine), operands, changes

    def move(self, to: int, operands: Sequence[int]) -> None:
        """Four at a time, so that the registers after them must be free."""
        for n in range(0, len(operands), 4):
            self.write(lay.MOVE, to + n, *[*operands[n:], *[lay.NOTHING] * 3][:4])

    def call(self, function: Any, args: Any, kwargs: Any, raises: Raises) -> Any:
        values = (*args, *kwargs.values())
        entry, operands, changes = self._prepare(
            function, values, keywords=tuple(kwargs), raises=raises
        )
        if changes or (key := ("call", entry, *operands)) not in self._known:
            key, to = ("call", entry, *operands), self.register()
            self.move(self._registers, operands)
            self.write(lay.CALL, to, self._registers, entry, len(operands))
            self._known[key] = to
        returns = function.__annotations__.get("return", Any)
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
