"""How code is cut into pieces that can be recorded and replayed.

In ordinary use a routine is a plain function, and a group is a plain list. The recorder records
each way through a routine once, and a loop over a group as one loop. Unmarked code is recorded
as part of its caller, which gives the same results but can take many more recordings.
"""

from collections.abc import Callable, Iterable
from contextvars import Context, ContextVar
from functools import cache, lru_cache, partial, wraps
from inspect import CO_VARKEYWORDS
from operator import attrgetter
from typing import Any, ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R")
Key = Callable[[T], tuple[float | tuple[int, ...], ...]]

Raises = tuple[type[Exception], ...]


class Recorder(Protocol):
    def call(self, function: Callable[..., Any], args: Any, kwargs: Any, raises: Raises) -> Any: ...

    def repeat(self, function: Callable[[], bool]) -> None: ...


RECORDER: ContextVar[Recorder | None] = ContextVar("recorder", default=None)


_MARKED = """
def marked({parameters}):
    if (recorder := current()) is None:
        return function({arguments})
    return recorder.call(function, ({positional},), {{{named}}}, raises)
"""


def _marked(function: Callable[P, R], raises: Raises) -> Callable[P, R]:
    """The wrapper has the function's own parameters, since passing `*args` on is slow."""
    code = function.__code__
    positional = code.co_varnames[: code.co_argcount]
    named = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    more = ["**more"] * bool(code.co_flags & CO_VARKEYWORDS)
    source = _MARKED.format(
        parameters=", ".join([*positional, *["*"] * bool(named), *named, *more]),
        arguments=", ".join([*positional, *(f"{name}={name}" for name in named), *more]),
        positional=", ".join(positional),
        named=", ".join([*(f"{name!r}: {name}" for name in named), *more]),
    )
    scope: dict[str, Any] = {"current": RECORDER.get, "function": function, "raises": raises}
    exec(source, scope)
    marked = scope["marked"]
    marked.__defaults__, marked.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
    return cast("Callable[P, R]", wraps(function)(marked))


def routine(function: Callable[P, R]) -> Callable[P, R]:
    """Marks a function that hangs on its arguments alone, and changes only shared state.

    Its caller must not change the result, which recordings share.
    """
    return _marked(function, ())


def raising(error: type[Exception]) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Marks a routine that may raise `error`. A recording keeps only that it was raised."""
    return partial(_marked, raises=(error,))


def precomputed(function: Callable[P, R]) -> Callable[P, R]:
    """Marks a function of constants alone. It is worked out once, and never recorded."""
    remembered = lru_cache(maxsize=256)(
        lambda *args, **kwargs: Context().run(function, *args, **kwargs)
    )
    return cast("Callable[P, R]", remembered)


def repeat(function: Callable[[], bool]) -> None:
    """Calls `function` until it returns False."""
    if recorder := RECORDER.get():
        recorder.repeat(function)
    else:
        while function():
            pass


_getter = cache(attrgetter)


class _Filters(dict[tuple[str, str], Callable[[Any, object], "Group[Any]"]]):
    """A loop for each path, since reading a field by its name is three times as slow."""

    def __missing__(self, key: tuple[str, str]) -> Callable[[Any, object], "Group[Any]"]:
        scope: dict[str, Any] = {"Group": Group}
        exec(_FILTER.format(*key), scope)
        return self.setdefault(key, scope["kept"])


_FILTER = """
def kept(items, value):
    found = Group()
    for item in items:
        if item.{} {} value:
            found.append(item)
    return found
"""
_FILTERS = _Filters()


class Group(list[T]):
    """A list whose loops can be recorded. A function that is passed to a method is a routine."""

    __slots__ = ()

    @property
    def size(self) -> int:
        """Unlike `len`, this needs no recording for each length."""
        return len(self)

    def where(self, path: str, value: object) -> "Group[T]":
        """Those whose field, such as `health.state`, is `value`."""
        return _FILTERS[path, "=="](self, value) if self else Group()

    def where_not(self, path: str, value: object) -> "Group[T]":
        return _FILTERS[path, "!="](self, value) if self else Group()

    def holding(self, path: str, value: object) -> "Group[T]":
        """Those whose field is a tuple with `value` in it."""
        get = _getter(path)
        return Group([item for item in self if value in get(item)])

    def among(self, others: "Group[Any]") -> "Group[T]":
        """Those who share their name with one of `others`."""
        name = _getter("name")
        names = set(map(name, others))
        return Group([item for item in self if name(item) in names])

    def without(self, unwanted: T) -> "Group[T]":
        return Group([item for item in self if item is not unwanted])

    def select(self, test: Callable[[T], bool]) -> "Group[T]":
        return Group(filter(test, self))

    def each(self, function: Callable[[T], R]) -> "Group[R]":
        return Group([function(item) for item in self])

    def fold(self, function: Callable[[R, T], R], value: R) -> R:
        for item in self:
            value = function(value, item)
        return value

    def least(self, key: Key[T]) -> "Group[T]":
        """All who share the lowest key."""
        keys = [key(item) for item in self]
        lowest = min(keys, default=None)
        return Group([item for item, each in zip(self, keys, strict=True) if each == lowest])

    def ranked(self, key: Key[T]) -> "Group[T]":
        return Group(sorted(self, key=key))

    def plus(self, more: Iterable[T]) -> "Group[T]":
        if RECORDER.get() and hasattr(more, "__radd__"):
            return cast("Group[T]", more.__radd__(self))
        return Group([*self, *more])

    def frozen(self) -> tuple[T, ...]:
        """For a field of a frozen record. `group` turns it back."""
        return cast("tuple[T, ...]", self) if RECORDER.get() else tuple(self)


class Indexed(Group[T]):
    """A large group that is asked about many values of one field, and never changed."""

    def __init__(self, items: Iterable[T]) -> None:
        super().__init__(items)
        self._indices: dict[tuple[str, bool], dict[object, list[T]]] = {}

    def _index(self, path: str, *, of_items: bool) -> dict[object, list[T]]:
        if (path, of_items) not in self._indices:
            index: dict[object, list[T]] = {}
            for item, held in zip(self, map(_getter(path), self), strict=True):
                for value in set(held) if of_items else (held,):
                    index.setdefault(value, []).append(item)
            self._indices[path, of_items] = index
        return self._indices[path, of_items]

    def where(self, path: str, value: object) -> Group[T]:
        return Group(self._index(path, of_items=False).get(value, ()))

    def holding(self, path: str, value: object) -> Group[T]:
        return Group(self._index(path, of_items=True).get(value, ()))


def group(items: Iterable[T]) -> Group[T]:
    """A group's stand-in is no `Group`, so this goes by its methods."""
    return cast("Group[T]", items) if hasattr(items, "where") else Group(items)
