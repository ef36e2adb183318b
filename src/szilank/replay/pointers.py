"""What Numba has no words for: bare pointers, and calling machine code at an address."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

_Pointer: Any = numba.types.CPointer
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


@_intrinsic
def pointer(_: Any, array: Any) -> Any:
    """An array's data, whose indices are not tested for counting from the end."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(signature.args[0])(context, builder, arguments[0]).data

    return _Pointer(array.dtype)(array), build


@_intrinsic
def as_floats(_: Any, words: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))

    return _Pointer(numba.float64)(words), build


@_intrinsic
def call_routine(_: Any, address: Any, words: Any, base: Any) -> Any:
    """Calls a routine that `native.py` has compiled."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        at, memory, frame = arguments
        kind = ir.FunctionType(frame.type, [memory.type])
        function = builder.inttoptr(at, kind.as_pointer())
        return builder.call(function, [builder.gep(memory, [frame])])

    return numba.int64(numba.int64, words, numba.int64), build


@_intrinsic
def keep_loops_plain(_: Any) -> Any:
    """Where every loop is short, unrolling and vectorising cost more than they gain."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.function.attributes.add("optsize")
        return context.get_dummy_value()

    return numba.types.none(), build
