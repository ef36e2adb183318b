"""What the engine's code is given while it is being recorded.

A stand-in looks like a number, a name or a list. Working with it writes instructions, and asking
it a question writes a test, whose answer comes from the fight that the kernel is playing.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, SupportsIndex

from szilank.errors import Message
from szilank.odds.replay import layout as lay
from szilank.odds.unsupported import Unsupported
from szilank.routines import Group

if TYPE_CHECKING:
    from szilank.odds.replay.recording import Recording

Source = int | Callable[[], int]


def unrecordable(what: object) -> Unsupported:
    return Unsupported(Message("a rule that cannot be recorded ({what})", what=str(what)))


class StandIn:
    """A value in a register. It is put there only when something needs it."""

    _recording: "Recording"
    _source: Source

    def __init__(self, recording: "Recording", source: Source) -> None:
        own = self.__dict__  # a record's class is frozen
        own["_recording"], own["_source"] = recording, source

    @property
    def operand(self) -> int:
        source = self._source
        if not isinstance(source, int):
            source = self.__dict__["_source"] = source()
        return source

    def __repr__(self) -> str:
        return "<recorded>"


def _arithmetic(op: int, *, swapped: bool = False, neutral: int | None = None) -> Any:
    def method(self: "Number", other: Any) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        if type(other) is int and other == neutral:
            return self
        return self._worked_out(op, *((other, self) if swapped else (self, other)))

    return method


def _comparison(*, swapped: bool, holds: bool) -> Any:
    def method(self: "Number", other: Any) -> bool:
        return self._test(lay.LESS, *((other, self) if swapped else (self, other))) == holds

    return method


class Number(StandIn):
    @property  # type: ignore[misc]
    def __class__(self) -> type:  # so that `isinstance` takes it for one
        return float

    def _worked_out(self, op: int, a: Any, b: Any = 0) -> "Number":
        recording = self._recording
        return Number(recording, lambda: recording.compute(op, *map(recording.number, (a, b))))

    def _test(self, op: int, a: Any, b: Any) -> bool:
        return bool(self._recording.test(op, *map(self._recording.number, (a, b))))

    def _value(self) -> float:
        """The number itself, which takes a recording for each value that it has."""
        return lay.number_of(self._recording.test(lay.VALUE, self.operand))

    __add__ = __radd__ = _arithmetic(lay.ADD, neutral=0)
    __sub__ = _arithmetic(lay.SUBTRACT, neutral=0)
    __rsub__ = _arithmetic(lay.SUBTRACT, swapped=True)
    __mul__ = __rmul__ = _arithmetic(lay.MULTIPLY, neutral=1)
    __truediv__ = _arithmetic(lay.DIVIDE)
    __rtruediv__ = _arithmetic(lay.DIVIDE, swapped=True)
    __floordiv__ = _arithmetic(lay.FLOOR_DIVIDE)
    __rfloordiv__ = _arithmetic(lay.FLOOR_DIVIDE, swapped=True)
    __mod__ = _arithmetic(lay.MODULO)
    __rmod__ = _arithmetic(lay.MODULO, swapped=True)
    __lt__ = _comparison(swapped=False, holds=True)
    __gt__ = _comparison(swapped=True, holds=True)
    __le__ = _comparison(swapped=True, holds=False)
    __ge__ = _comparison(swapped=False, holds=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | float) and self._test(lay.SAME, self, other)

    def __bool__(self) -> bool:
        return not self._test(lay.SAME, self, 0)

    def __neg__(self) -> "Number":
        return self._worked_out(lay.SUBTRACT, 0, self)

    def __abs__(self) -> "Number":
        return self._worked_out(lay.ABSOLUTE, self)

    def __round__(self, digits: int = 0) -> "Number":
        return self._worked_out(lay.ROUND, self, 10**digits)

    def __floor__(self) -> Any:
        return self // 1

    def __ceil__(self) -> Any:
        return -(-self // 1)

    def __divmod__(self, other: Any) -> tuple[Any, Any]:
        return self // other, self % other

    def __float__(self) -> float:
        return float(self._value())

    def __index__(self) -> int:
        return int(self._value())

    def __hash__(self) -> int:
        return hash(self._value())


class Name(StandIn):
    """Of a combatant. It can be compared with another, and has no letters."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Name):
            return False
        a, b = sorted((self.operand, other.operand))
        return a == b or bool(self._recording.test(lay.SAME, a, b))

    def __hash__(self) -> int:
        return 0  # so that a set or a dict has to compare


class Items(StandIn, Group[Any]):
    """A `Group` whose loops the kernel runs. Knowing its items' kind spares a test of each."""

    def __init__(self, recording: "Recording", source: Source, kind: int = lay.ANY) -> None:
        super().__init__(recording, source)
        self.kind = kind

    def _made(self, op: int, other: Callable[[], int], how: int = 0) -> "Items":
        recording, kind = self._recording, lay.ANY if op == lay.JOIN else self.kind
        return Items(recording, lambda: recording.compute(op, self.operand, other(), how), kind)

    def _where(self, op: int, path: str, value: object, how: int = 0) -> "Items":
        recording = self._recording
        return self._made(op, lambda: recording.operand(value), recording.words.path(path) | how)

    def _by(self, op: int, function: Callable[[Any], Any], result: Callable[[Any], Any]) -> "Items":
        results = self._recording.loop(self, function, result)
        return self._made(op, lambda: results)

    @property
    def size(self) -> Any:
        return Number(self._recording, lambda: self._recording.compute(lay.SIZE, self.operand))

    def where(self, path: str, value: object) -> "Items":
        return self._where(lay.WHERE, path, value)

    def where_not(self, path: str, value: object) -> "Items":
        return self._where(lay.WHERE, path, value, lay.UNEQUAL)

    def holding(self, path: str, value: object) -> "Items":
        return self._where(lay.HOLDING, path, value)

    def among(self, others: Group[Any]) -> "Items":
        return self._where(lay.AMONG, "", others)

    def without(self, unwanted: Any) -> "Items":
        return self._where(lay.WHERE, "", unwanted, lay.UNEQUAL)

    def select(self, test: Callable[[Any], bool]) -> "Items":
        return self._by(lay.FILTER, test, bool)

    def least(self, key: Callable[[Any], Any]) -> "Items":
        return self._by(lay.LEAST, key, _numbers)

    def ranked(self, key: Callable[[Any], Any]) -> "Items":
        return self._by(lay.SORT, key, _numbers)

    def each(self, function: Callable[[Any], Any]) -> "Items":
        return Items(self._recording, self._recording.loop(self, function, None))

    def fold(self, function: Callable[[Any, Any], Any], value: Any) -> Any:
        return self._recording.fold(self, function, value)

    def plus(self, more: Iterable[Any]) -> "Items":
        return self._made(lay.JOIN, lambda: self._recording.operand(more))

    def after(self, first: Group[Any]) -> "Items":
        return Items(self._recording, lambda: self._recording.operand(first)).plus(self)

    def __bool__(self) -> bool:
        return bool(self.size)

    def __len__(self) -> int:
        return int(self.size)

    def __getitem__(self, index: SupportsIndex) -> Any:  # type: ignore[override]
        recording = self._recording
        item = recording.compute(lay.ITEM, self.operand, recording.number(index))
        return recording.value(self.kind, item)

    def __iter__(self) -> Iterator[Any]:
        index = 0
        while index < self.size:
            yield self[index]
            index += 1

    def __contains__(self, value: object) -> bool:
        return any(item == value for item in self)

    def __eq__(self, other: object) -> bool:
        raise unrecordable("comparing lists")

    __ne__ = __eq__


def _numbers(key: tuple[Any, ...]) -> tuple[Any, ...]:
    """A truth value is an atom, which the kernel cannot sort by."""
    return tuple(int(part) if type(part) is bool else part for part in key)
