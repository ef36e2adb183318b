"""Turns recorded routines into machine code, with the LLVM that comes with Numba.

Each instruction does what it does in `kernel.py`. Where the machine code meets something that it
does not know, it writes down where it is, and the kernel goes on from that instruction.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numpy as np

from szilank.odds.jit import exported
from szilank.odds.replay import heap, kernel
from szilank.odds.replay import layout as lay
from szilank.odds.replay.heap import Memory
from szilank.odds.replay.pointers import keep_loops_plain
from szilank.odds.replay.words import Shape, Words

_WHERE: Any = np.int64(lay.WHERE)
_TAG = -lay.REFERENCES | 3  # the bits that tell a reference's kind
_ARITHMETIC = {lay.ADD: "fadd", lay.SUBTRACT: "fsub", lay.MULTIPLY: "fmul", lay.DIVIDE: "fdiv"}
_DECLARATIONS = [f"declare double @llvm.{name}.f64(double)" for name in ("floor", "fabs", "rint")]
_DECLARATIONS += [
    "declare i64 @szilank_make(ptr, i64, i64, i64, i64)",
    "declare i64 @szilank_where(ptr, i64, i64, i64)",
    "declare i64 @szilank_draw(ptr, i64, i64, i64)",
]


def _make(m: Memory, op: int, record: int, b: int, c: int) -> Any:
    keep_loops_plain()
    return heap.make(m, op, record, b, c) if m[lay.TOP] < m[lay.OVERDRAWN] else lay.STOPPED


def _where(m: Memory, items: int, wanted: int, path: int) -> Any:
    keep_loops_plain()
    return (
        heap.make(m, _WHERE, items, wanted, path) if m[lay.TOP] < m[lay.OVERDRAWN] else lay.STOPPED
    )


def _draw(m: Memory, owner: int, purpose: int, among: int) -> int:
    return kernel.draw(m, owner, purpose, among)


@cache
def _helpers() -> dict[str, Any]:
    """The instructions that are too long to write out each time."""
    helpers = {"make": exported(_make), "where": exported(_where), "draw": exported(_draw)}
    for name, helper in helpers.items():
        llvm.add_symbol(f"szilank_{name}", helper.address)
    return helpers


def _rows(code: Any, first: int) -> Iterator[list[int]]:
    """A routine's instructions, each after its number, one way through it at a time."""
    waiting, done = [first], set[int]()
    while waiting:
        pc = waiting.pop()
        while pc and pc not in done:
            done.add(pc)
            yield (row := [pc, *code[pc].tolist()])
            op, other = row[1], row[-1]
            if op <= lay.STORE and op != lay.JUMP:
                waiting.append(other)
            pc = 0 if op == lay.RETURN else other if op == lay.JUMP else pc + 1


class _Function:
    """The LLVM text of one routine. `%r` points to its registers."""

    def __init__(self, code: Any, words: Words, entry: int) -> None:
        self.words, self.memory = words, words.memory.ctypes.data
        self.lines = [f"define dso_local i64 @r{entry}(ptr %r, i64 %depth) nounwind {{", "start:"]
        self._block, self._stops = "start", {"stop": list[str](), "unwind": list[str]()}
        self.sizes: set[int] = set()  # of the records that it copies
        rows = list(_rows(code, first := int(code[entry, lay.ELSE])))
        self.called = {row[4] for row in rows if row[1] == lay.CALL and code[row[4], lay.ELSE]}
        self.go_on_if(self.let(f"icmp slt i64 %depth, {lay.DEEPEST}"), first)
        targets, is_open = {row[-1] for row in rows if row[1] <= lay.STORE}, True
        for pc, op, *operands in rows:
            if pc in targets:
                self.lines += [f"br label %i{pc}"] * is_open + [f"i{pc}:"]
                self._block = f"i{pc}"
            write = (
                self._test if op <= lay.VALUE else self._control if op <= lay.HALT else self._work
            )
            write(pc, op, *operands)
            is_open = op not in (lay.RETURN, lay.JUMP)
        self._write_exits()

    def let(self, expression: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {expression}")
        return f"%v{len(self.lines) - 1}"

    def cell(self, address: int) -> str:
        return f"inttoptr (i64 {self.memory + 8 * address} to ptr)"

    def place(self, operand: int) -> str:
        return (
            self.cell(-operand)
            if operand < 0
            else self.let(f"getelementptr i64, ptr %r, i64 {operand}")
        )

    def word(self, operand: int) -> str:
        if -operand >= lay.CONSTANTS:
            return str(self.words.memory[-operand])
        return self.let(f"load i64, ptr {self.place(operand)}")

    def number(self, operand: int) -> str:
        return self.let(f"load double, ptr {self.place(operand)}")

    def put(self, to: int, value: str, kind: str = "i64") -> None:
        self.lines.append(f"store {kind} {value}, ptr {self.place(to)}")

    def field(self, record: str, offset: int) -> str:
        """A pointer is four times an address and one, and a word has eight bytes."""
        start = f"inttoptr (i64 {self.memory + 8 * offset - 2} to ptr)"
        return self.let(f"getelementptr i16, ptr {start}, i64 {record}")

    def get(self, record: str, offsets: int) -> str:
        word = self.let(f"load i64, ptr {self.field(record, offsets & 255)}")
        return self.get(word, offsets >> 8) if offsets >> 8 else word

    def item(self, items: str, index: str) -> str:
        return self.let(f"getelementptr i64, ptr {self.field(items, lay.HEADER)}, i64 {index}")

    def is_kind(self, word: str, kind: int) -> str:
        if kind == lay.NUMBER:
            return self.let(f"icmp uge i64 {self.let(f'sub i64 {word}, 1')}, {lay.REFERENCES - 1}")
        if kind == lay.NAME:
            return self.let(f"icmp eq i64 {self.let(f'and i64 {word}, {_TAG}')}, {lay.NAME}")
        if type(self.words.atoms[kind >> 2]) is Shape:
            points = self.let(f"icmp eq i64 {self.let(f'and i64 {word}, {_TAG}')}, {lay.POINTER}")
            header = self.get(self.let(f"select i1 {points}, i64 {word}, i64 {lay.POINTER}"), 0)
            word = self.let(f"select i1 {points}, i64 {header}, i64 {word}")
        return self.let(f"icmp eq i64 {word}, {kind}")

    def go_on_if(self, passes: str, pc: int, other: int = 0, exit_: str = "stop") -> None:
        """Otherwise to `other`, or back to the kernel at `pc`."""
        if not other:
            self._stops[exit_].append(f"[{pc}, %{self._block}]")
        self._block = f"b{len(self.lines)}"
        self.lines.append(
            f"br i1 {passes}, label %{self._block}, label %{f'i{other}' if other else exit_}"
        )
        self.lines.append(f"{self._block}:")

    def _test(self, pc: int, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        if op in (lay.FIELD, lay.INNER_FIELD):
            self.put(to, word := self.get(self.word(a), b))
            passes = self.is_kind(word, c)
        elif op == lay.KIND:
            passes = self.is_kind(self.word(a), c)
        elif op == lay.LESS:
            passes = self.let(
                f"fcmp {'olt' if c else 'uge'} double {self.number(a)}, {self.number(b)}"
            )
        else:
            expected = self.word(c if op == lay.VALUE else b)
            passes = self.let(f"icmp {'eq' if c else 'ne'} i64 {self.word(a)}, {expected}")
        self.go_on_if(passes, pc, other)

    def _control(self, pc: int, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        if op == lay.CALL and b in self.called:
            frame, depth = self.place(a), self.let("add i64 %depth, 2")
            self.put(to, result := self.let(f"call i64 @r{b}(ptr {frame}, i64 {depth})"))
            self.go_on_if(self.let(f"icmp ne i64 {result}, {lay.STOPPED}"), pc, exit_="unwind")
        elif op == lay.CALL:  # of a routine that has not been entered yet
            self.go_on_if("false", pc)
        elif op == lay.RETURN:
            self.lines.append(f"ret i64 {self.word(a)}")
        elif op == lay.JUMP:
            self.lines.append(f"br label %i{other}")
        elif op == lay.AGAIN:
            self.go_on_if(self.let(f"icmp ne i64 {self.word(a)}, {lay.TRUE}"), pc, other)
        else:
            self._loop(pc, op, to, a, b, c, other)

    def _loop(self, pc: int, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        items, counter = self.word(a), self.word(b)
        index = self.let(f"lshr i64 {counter}, 2")
        place = self.item(items, index)
        if op == lay.STORE:
            last = self.let(f"getelementptr i64, ptr {place}, i64 -1")
            self.lines.append(f"store i64 {self.word(c)}, ptr {last}")
        # After the last item this reads one word too many, into a register that is then free.
        self.put(to, self.let(f"load i64, ptr {place}"))
        self.put(b, self.let(f"add i64 {counter}, 4"))
        how = "slt" if op == lay.NEXT else "sge"
        self.go_on_if(self.let(f"icmp {how} i64 {index}, {self.get(items, 1)}"), pc, other)

    def _work(self, pc: int, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        if op in (lay.GET, lay.INNER_GET):
            self.put(to, self.get(self.word(a), b))
        elif op == lay.ITEM:
            index = self.let(f"fptosi double {self.number(b)} to i64")
            self.go_on_if(self.let(f"icmp ult i64 {index}, {self.get(self.word(a), 1)}"), pc)
            index = self.let(f"fptosi double {self.number(b)} to i64")
            self.put(to, self.let(f"load i64, ptr {self.item(self.word(a), index)}"))
        elif op == lay.NAMED:
            listed = self.get(self.word(a), c) if c else self.word(a)
            place = self.item(listed, self.let(f"lshr i64 {self.word(b)}, 2"))
            self.put(to, self.let(f"load i64, ptr {place}"))
        elif op == lay.MOVE:
            for n, operand in enumerate((a, b, c, other)):
                if operand != lay.NOTHING:
                    self.put(to + n, self.word(operand))
        elif op == lay.KEEP_GLOBAL:
            self.put(-b, self.word(a))
        elif op == lay.SET:
            record = self.word(to)
            for offset, operand in {b: a, other: c}.items():
                self.lines.append(
                    f"store i64 {self.word(operand)}, ptr {self.field(record, offset)}"
                )
        elif op >= lay.COPY:
            self.put(to, record := self._made(op, self.word(a), self.word(b), c, other))
            self.go_on_if(self.let(f"icmp ne i64 {record}, {lay.STOPPED}"), pc)
        else:
            self.put(to, self._arithmetic(op, a, b, c), "double")

    def _made(self, op: int, record: str, b: str, c: int, size: int) -> str:
        if op == lay.WITH:
            self.sizes.add(size)
            return self.let(f"call i64 @with{size}(i64 {record}, i64 {b}, i64 {c})")
        if op == lay.WHERE:
            return self._helper("where", (record, b, c))
        return self._helper("make", (op, record, b, self.word(c) if op == lay.PUT else c))

    def _helper(self, name: str, words: tuple[object, ...]) -> str:
        listed = ", ".join(f"i64 {word}" for word in words)
        return self.let(f"call i64 @szilank_{name}(ptr {self.cell(0)}, {listed})")

    def _arithmetic(self, op: int, a: int, b: int, c: int) -> str:
        def of(name: str, x: str, y: str = "") -> str:
            one = f"call double @llvm.{name}.f64(double {x})"
            return self.let(f"{name} double {x}, {y}" if y else one)

        if op == lay.SIZE:
            return self.let(f"sitofp i64 {self.get(self.word(a), 1)} to double")
        if op == lay.ROLL:
            among = self.let(f"fptosi double {self.number(a)} to i64")
            return self.let(
                f"sitofp i64 {self._helper('draw', (self.word(b), c, among))} to double"
            )
        x, y = self.number(a), self.number(b)
        if op in _ARITHMETIC:
            result = of(_ARITHMETIC[op], x, y)
        elif op == lay.ABSOLUTE:
            result = of("fabs", x)
        elif op == lay.ROUND:
            result = of("fdiv", of("rint", of("fmul", x, y)), y)
        else:
            result = of("floor", of("fdiv", x, y))
            result = of("fsub", x, of("fmul", result, y)) if op == lay.MODULO else result
        return result if op in (lay.ADD, lay.SUBTRACT) else of("fadd", result, "0.0")

    def _write_exits(self) -> None:
        """The routine that stops notes its place, and each caller its way back."""
        for name, ways in self._stops.items():
            if not ways:
                continue
            self.lines.append(f"{name}:")
            pc = self.let(f"phi i64 {', '.join(ways)}")
            byte = self.let(f"sub i64 {self.let('ptrtoint ptr %r to i64')}, {self.memory}")
            base = self.let(f"lshr i64 {byte}, 3")
            if name == "stop":
                for address, word in ((lay.PC, pc), (lay.BASE, base), (lay.DEPTH, "%depth")):
                    self.put(-address, word)
            else:
                for n, word in enumerate((pc, base)):
                    place = self.let(f"getelementptr i64, ptr {self.cell(n)}, i64 %depth")
                    self.lines.append(f"store i64 {word}, ptr {place}")
            self.lines.append(f"ret i64 {lay.STOPPED}")
        self.lines.append("}")


def _copier(memory: int, size: int) -> str:
    """WITH, for records of one size."""
    words, top = lay.HEADER + size, f"inttoptr (i64 {memory + 8 * lay.TOP} to ptr)"
    return f"""
define internal i64 @with{size}(i64 %record, i64 %word, i64 %offset) nounwind {{
  %top = load i64, ptr {top}
  %source = getelementptr i16, ptr inttoptr (i64 {memory - 2} to ptr), i64 %record
  %copy = getelementptr i64, ptr inttoptr (i64 {memory} to ptr), i64 %top
  %all = load <{words} x i64>, ptr %source, align 8
  store <{words} x i64> %all, ptr %copy, align 8
  %field = getelementptr i64, ptr %copy, i64 %offset
  store i64 %word, ptr %field
  %overdrawn = load i64, ptr inttoptr (i64 {memory + 8 * lay.OVERDRAWN} to ptr)
  %fits = icmp slt i64 %top, %overdrawn
  %next = add i64 %top, {words}
  store i64 %next, ptr {top}
  %shifted = shl i64 %top, 2
  %pointer = or i64 %shifted, {lay.POINTER}
  %result = select i1 %fits, i64 %pointer, i64 {lay.STOPPED}
  ret i64 %result
}}"""


def compile_routines(code: Any, words: Words, outermost: int) -> object:
    """Compiles all that `outermost` calls. The code lives as long as what this returns."""
    _helpers()
    lines, done, sizes = [*_DECLARATIONS], set[int](), set[int]()
    waiting = _Function(code, words, outermost).called
    while waiting:
        done.add(entry := waiting.pop())
        function = _Function(code, words, entry)
        lines += function.lines
        waiting |= function.called - done
        sizes |= function.sizes
    lines += (_copier(words.memory.ctypes.data, size) for size in sizes)
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        llvm.get_host_cpu_name(),
        llvm.get_host_cpu_features().flatten(),
        opt=0,
        reloc="pic",
        codemodel="small",
        jit=True,
    )
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly("\n".join(lines)), machine)
    engine.finalize_object()
    words.memory[lay.ADDRESSES : lay.CONSTANTS] = 0
    for entry in done:
        words.memory[lay.ADDRESSES + entry] = engine.get_function_address(f"r{entry}")
    return engine
