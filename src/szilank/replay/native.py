"""Turns the much used parts of the recordings into machine code, with the LLVM that Numba brings.

Where the machine code meets a way that it does not have, it gives up and returns STOPPED. The
kernel then takes back its dice, and makes the same call by itself.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numpy as np

from szilank.replay import heap, kernel
from szilank.replay import layout as lay
from szilank.replay.access import Memory
from szilank.replay.encoder import Encoder
from szilank.replay.jit import exported
from szilank.replay.llvm_text import DECLARATIONS, Function, copier, wrapper
from szilank.replay.pointers import keep_loops_plain

_WHERE: Any = np.int64(lay.WHERE)


def _make(m: Memory, op: int, record: int, b: int, c: int) -> Any:
    keep_loops_plain()
    return heap.make(m, op, record, b, c) if m[lay.TOP] < m[lay.OVERDRAWN] else lay.STOPPED


def _where(m: Memory, items: int, wanted: int, path: int) -> Any:
    keep_loops_plain()
    full = m[lay.TOP] >= m[lay.OVERDRAWN]
    return lay.STOPPED if full else heap.make(m, _WHERE, items, wanted, path)


def _draw(m: Memory, owner: int, purpose: int, among: int) -> int:
    return kernel.draw(m, owner, purpose, among)


@cache
def load_helpers() -> list[Any]:
    """The instructions that are too long to write out each time."""
    helpers = {"make": exported(_make), "where": exported(_where), "draw": exported(_draw)}
    for name, helper in helpers.items():
        llvm.add_symbol(f"szilank_{name}", helper.address)
    return list(helpers.values())


def compile_routines(code: Any, words: Encoder, outermost: Iterable[int]) -> object:
    """Compiles what `outermost` call. The code lives as long as the object that this returns."""
    functions: dict[int, Function] = {}

    def add(entry: int, arguments: int, callers: frozenset[int]) -> Function:
        function = Function(code, words, entry, arguments, callers := callers | {entry})
        for callee, count in function.called.items():
            if callee not in functions:
                functions[callee] = add(callee, count, callers)
        return function

    load_helpers()
    for entry in outermost:  # these stay with the kernel, which collects between their calls
        add(entry, 8, frozenset())
    sizes = {size for function in functions.values() for size in function.sizes}
    lines = [DECLARATIONS, *(copier(words, size) for size in sizes)]
    for entry, function in functions.items():
        lines += [*function.lines, wrapper(entry, function.arguments)]
    triple = llvm.get_process_triple()
    if "windows" in triple and not triple.endswith("-elf"):  # MCJIT cannot load Windows' own format
        triple += "-elf"
    machine = llvm.Target.from_triple(triple).create_target_machine(
        llvm.get_host_cpu_name(),
        llvm.get_host_cpu_features().flatten(),
        opt=0,  # any more takes seconds
        reloc="static",
        codemodel="large",  # in a long-lived process, code and data may land over 2 GB apart
        jit=True,
    )
    module = llvm.parse_assembly("\n".join(lines))
    module.triple = triple
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    words.memory[lay.ADDRESSES : lay.HEAP] = 0
    for entry in functions:
        words.memory[lay.ADDRESSES + entry] = engine.get_function_address(f"enter{entry}")
    return engine
