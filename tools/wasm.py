"""Compiles the kernel to WebAssembly for the web build, from the very code that Numba runs."""

import re
from typing import Any

import llvmlite.binding as llvm
import numba

from szilank.replay import kernel
from szilank.replay.pointers import keep_loops_plain

TRIPLE = "wasm32-unknown-unknown"


def _run(code: Any, memory: Any) -> int:
    keep_loops_plain()
    return kernel.interpret(code, memory)


def kernel_module() -> bytes:
    """It exports `run`, and imports the memory that its two pointers point into."""
    signature = numba.int32(numba.types.CPointer(numba.int32), numba.types.CPointer(numba.int64))
    function = numba.cfunc(signature, _nrt=False, error_model="numpy")(_run)
    entry = rf'(define [^@\n]*@"?{re.escape(function.native_name)}"?\([^{{\n]*)\{{'
    text = re.sub(entry, r'\1"wasm-export-name"="run" {', function.inspect_llvm())
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(opt=3)
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    # No linker places data, so there must be none: it would land on Python's own.
    for each in (*module.global_variables, *module.functions):
        if each.name != function.native_name and not each.is_declaration:
            each.linkage = "internal"
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
    if data := [each.name for each in module.global_variables]:
        raise SystemExit(f"The kernel has data of its own, which WebAssembly cannot place: {data}")
    return bytes(machine.emit_object(module))
