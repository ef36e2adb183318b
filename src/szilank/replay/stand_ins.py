"""What code is given while it is being recorded.

A stand-in looks like a number, a handle or a list. Working with it writes instructions, and asking
it a question writes a test, whose answer comes from the run that the kernel is playing. Whatever
it cannot do rightly, it refuses.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NoReturn, Protocol

from szilank.replay import layout as lay
from szilank.replay.refusals import Unrecordable
from szilank.replay.routines import Group

Source = int | Callable[[], int]


class Writer(Protocol):
    """The recording that is being made. `recording.py` explains each of these."""

    context: Any

    def compute(self, op: int, a: int, b: int = 0, c: int = 0) -> int: ...
    def test(self, op: int, a: int, b: int = 0) -> int: ...
    def number(self, value: Any) -> int: ...
    def operand(self, value: Any) -> int: ...
    def value(self, kind: int, source: Any) -> Any: ...
    def field(self, record: int, path: int) -> Any: ...
    def changed(self, record: int, size: int, fields: Mapping[int, Any]) -> int: ...
    def loop(self, items: "Items", function: Any, result: Callable[[Any], Any] | None) -> int: ...
    def fold(self, items: "Items", function: Any, value: Any) -> Any: ...
    def kind_of_record(self, of: type) -> int: ...
    def path(self, path: str, value: object) -> int | None: ...
    def is_no_name(self, text: str) -> bool: ...


def refusing(what: str, fix: str) -> Any:
    def method(*_: Any) -> NoReturn:
        raise Unrecordable(what, fix)

    return method


class StandIn:
    """A value in a register. It is put there only when something needs it."""

    _writer: Writer
    _source: Source

    def __init__(self, writer: Writer, source: Source) -> None:
        own = self.__dict__  # a record's class is frozen
        own["_writer"], own["_source"] = writer, source

    @property
    def operand(self) -> int:
        source = self._source
        if not isinstance(source, int):
            source = self.__dict__["_source"] = source()
        return source

    def __repr__(self) -> str:
        return f"<recorded {type(self).__name__}>"

    __str__ = __format__ = refusing("Making text of it", "Pass it on as it is, as to a Message.")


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


def _by_value(function: Callable[..., Any]) -> Any:
    return lambda self, *others: function(self._value(), *others)


class Number(StandIn):
    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """For `isinstance(x, int | float)`. The source check forbids telling the two apart."""
        return float

    def _worked_out(self, op: int, a: Any, b: Any = 0) -> "Number":
        writer = self._writer
        return Number(writer, lambda: writer.compute(op, *map(writer.number, (a, b))))

    def _test(self, op: int, a: Any, b: Any) -> bool:
        return bool(self._writer.test(op, *map(self._writer.number, (a, b))))

    def _value(self) -> float:
        """The number itself, which takes a recording for each value that it has."""
        return lay.number_of(self._writer.test(lay.VALUE, self.operand))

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
    __float__, __index__, __hash__ = _by_value(float), _by_value(int), _by_value(hash)
    __pow__, __rpow__ = _by_value(operator.pow), _by_value(lambda power, base: base**power)
    __str__, __format__ = _by_value(str), _by_value(format)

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


_NO_LETTERS = "A recorded name has no letters. Compare it with another, or go by its number."


class Handle(StandIn):
    """The name of one of a roster, which is their place in it."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Handle):
            a, b = sorted((self.operand, other.operand))
            return a == b or bool(self._writer.test(lay.SAME, a, b))
        if isinstance(other, str) and not self._writer.is_no_name(other):
            raise Unrecordable(f"Comparing a name with {other!r}", _NO_LETTERS)
        return False

    def __hash__(self) -> int:
        return 0  # so that a set or a dict has to compare

    def __bool__(self) -> bool:
        return True

    __lt__ = __le__ = __gt__ = __ge__ = refusing("Sorting by name", _NO_LETTERS)
    __len__ = __getitem__ = __contains__ = __add__ = refusing("Reading a name", _NO_LETTERS)


class Items(StandIn):
    """A `Group` whose loops the kernel runs. Knowing its items' kind spares a test of each."""

    def __init__(self, writer: Writer, source: Source, kind: int = lay.ANY) -> None:
        super().__init__(writer, source)
        self.kind = kind

    def _made(self, op: int, other: Callable[[], int], how: int = 0) -> "Items":
        writer, kind = self._writer, lay.ANY if op == lay.JOIN else self.kind
        return Items(writer, lambda: writer.compute(op, self.operand, other(), how), kind)

    def _matching(self, op: int, value: object, path: int) -> "Items":
        return self._made(op, lambda: self._writer.operand(value), path)

    def _by(self, op: int, function: Callable[[Any], Any], result: Callable[[Any], Any]) -> "Items":
        results = self._writer.loop(self, function, result)
        return self._made(op, lambda: results)

    @property
    def size(self) -> Any:
        return Number(self._writer, lambda: self._writer.compute(lay.SIZE, self.operand))

    # Where the kernel cannot compare a field word for word, each item is asked.

    def where(self, path: str, value: object) -> "Items":
        if (quick := self._writer.path(path, value)) is None:
            return self.select(lambda item: operator.attrgetter(path)(item) == value)
        return self._matching(lay.WHERE, value, quick)

    def where_not(self, path: str, value: object) -> "Items":
        if (quick := self._writer.path(path, value)) is None:
            return self.select(lambda item: operator.attrgetter(path)(item) != value)
        return self._matching(lay.WHERE, value, quick | lay.UNEQUAL)

    def holding(self, path: str, value: object) -> "Items":
        if type(value) is not Handle or (quick := self._writer.path(path, ())) is None:
            return self.select(lambda item: value in operator.attrgetter(path)(item))
        return self._matching(lay.HOLDING, value, quick)

    def among(self, others: Group[Any]) -> "Items":
        return self._matching(lay.AMONG, others, 0)

    def without(self, unwanted: Any) -> "Items":
        return self._matching(lay.WHERE, unwanted, lay.UNEQUAL)

    def select(self, test: Callable[[Any], bool]) -> "Items":
        return self._by(lay.FILTER, test, bool)

    def least(self, key: Callable[[Any], Any]) -> "Items":
        return self._by(lay.LEAST, key, _numbers)

    def ranked(self, key: Callable[[Any], Any]) -> "Items":
        return self._by(lay.SORT, key, _numbers)

    def each(self, function: Callable[[Any], Any]) -> "Items":
        return Items(self._writer, self._writer.loop(self, function, None))

    def fold(self, function: Callable[[Any, Any], Any], value: Any) -> Any:
        return self._writer.fold(self, function, value)

    def plus(self, more: Iterable[Any]) -> "Items":
        listed = more if isinstance(more, Items) else list(more)
        return self._made(lay.JOIN, lambda: self._writer.operand(listed))

    def frozen(self) -> "Items":
        return self

    __add__ = plus

    def __radd__(self, first: Iterable[Any]) -> "Items":
        listed = list(first)
        return Items(self._writer, lambda: self._writer.operand(listed)).plus(self)

    def __bool__(self) -> bool:
        return bool(self.size)

    def __len__(self) -> int:
        return int(self.size)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            return list(self)[index]
        if type(index) is int and index < 0:
            index += self.size
        item = self._writer.compute(lay.ITEM, self.operand, self._writer.number(index))
        return self._writer.value(self.kind, item)

    def __iter__(self) -> Iterator[Any]:
        index = 0
        while index < self.size:
            yield self[index]
            index += 1

    def __contains__(self, value: object) -> bool:
        return any(item == value for item in self)

    __eq__ = __ne__ = refusing("Comparing lists", "Compare their sizes, or their items.")
    append = extend = insert = remove = pop = sort = __setitem__ = refusing(
        "Changing a list", "Make a new one with `plus`, `select`, `each` or `fold`."
    )


def _numbers(key: Any, depth: int = 0) -> Any:
    """A key as the kernel compares it: a tuple of numbers, or of tuples of numbers."""
    if isinstance(key, int | float):
        number = int(key) if type(key) is bool else key
        return number if depth else (number,)
    if type(key) is not tuple or not key or depth > 1:
        fix = "A key is a tuple of numbers. To break a tie, use the number and not the name."
        raise Unrecordable(f"Sorting by {key!r}", fix)
    return tuple(_numbers(part, depth + 1) for part in key)
