// Python for the odds, with the simulator's kernel. Both work in Python's memory.
import { startPython } from "./python.js";

const STACK_BYTES = 1 << 16;

export async function startOdds() {
  const compiled = fetch("kernel.wasm").then((reply) => reply.arrayBuffer());
  const python = await startPython("table", "odds"), { memory, _malloc } = python._module;
  const { instance } = await WebAssembly.instantiate(await compiled, {
    env: {
      __linear_memory: memory,
      __indirect_function_table: new WebAssembly.Table({ element: "anyfunc", initial: 0 }),
      __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, _malloc(STACK_BYTES) + STACK_BYTES),
    },
  });
  python.pyimport("szilank.odds.runs.recorded").use_kernel(instance.exports.run);
  return python;
}
