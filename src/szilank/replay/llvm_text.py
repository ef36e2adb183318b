"""A recorded routine as LLVM's assembly text. Each instruction does what it does in `kernel.py`."""

from collections.abc import Iterator
from typing import Any

from szilank.replay import layout as lay
from szilank.replay.encoder import Encoder, Shape

LEAST_USES = 3  # a way that has been taken less often is not worth compiling
DECLARATIONS = """
declare double @llvm.floor.f64(double)
declare double @llvm.fabs.f64(double)
declare double @llvm.rint.f64(double)
declare i64 @szilank_make(ptr, i64, i64, i64, i64)
declare i64 @szilank_where(ptr, i64, i64, i64)
declare i64 @szilank_draw(ptr, i64, i64, i64)
"""
_TAG = -lay.REFERENCES | lay.TAG  # the bits that tell what a reference is
_OPERATORS = {lay.ADD: "fadd", lay.SUBTRACT: "fsub", lay.MULTIPLY: "fmul", lay.DIVIDE: "fdiv"}


def _address(words: Encoder, byte: int) -> str:
    return f"inttoptr (i64 {words.memory.ctypes.data + byte} to ptr)"


def _listed(words: Any) -> str:
    return ", ".join(f"i64 {word}" for word in words)


def wrapper(entry: int, arguments: int) -> str:
    """For the kernel, which has the arguments in a frame."""
    loads = "".join(
        f"%p{n} = getelementptr i64, ptr %frame, i64 {n}\n%a{n} = load i64, ptr %p{n}\n"
        for n in range(arguments)
    )
    call = f"%result = call i64 @r{entry}({_listed(f'%a{n}' for n in range(arguments))})"
    return f"define i64 @enter{entry}(ptr %frame) nounwind {{\n{loads}{call}\nret i64 %result\n}}"


def copier(words: Encoder, size: int) -> str:
    """WITH, for records of one size."""
    length, top = lay.HEADER + size, _address(words, 8 * lay.TOP)
    return f"""
define internal i64 @with{size}(i64 %record, i64 %word, i64 %offset) nounwind {{
  %top = load i64, ptr {top}
  %source = getelementptr i16, ptr {_address(words, -2)}, i64 %record
  %copy = getelementptr i64, ptr {_address(words, 0)}, i64 %top
  %all = load <{length} x i64>, ptr %source, align 8
  store <{length} x i64> %all, ptr %copy, align 8
  %field = getelementptr i64, ptr %copy, i64 %offset
  store i64 %word, ptr %field
  %overdrawn = load i64, ptr {_address(words, 8 * lay.OVERDRAWN)}
  %fits = icmp slt i64 %top, %overdrawn
  %next = add i64 %top, {length}
  store i64 %next, ptr {top}
  %shifted = shl i64 %top, 2
  %pointer = or i64 %shifted, {lay.POINTER}
  %result = select i1 %fits, i64 %pointer, i64 {lay.STOPPED}
  ret i64 %result
}}"""


def _rows(code: Any, first: int) -> Iterator[list[int]]:
    """A routine's instructions, each after its number, one way through it at a time."""
    waiting, done = [first], set[int]()
    while waiting:
        pc = waiting.pop()
        while pc and pc not in done:
            done.add(pc)
            op, *operands, other, _ = code[pc].tolist()
            while op <= lay.VALUE and other and code[other, lay.USES] < LEAST_USES:
                other = int(code[other, lay.ELSE])  # the same test, for the next answer
            yield [pc, op, *operands, other]
            if op <= lay.STORE and op != lay.JUMP:
                waiting.append(other)
            pc = 0 if op == lay.RETURN else other if op == lay.JUMP else pc + 1


class Function:
    """A call of one of `callers` is left to the kernel, which limits how deep calls go."""

    def __init__(
        self, code: Any, words: Encoder, entry: int, arguments: int, callers: frozenset[int]
    ) -> None:
        rows = list(_rows(code, int(code[entry, lay.ELSE])))
        calls = ((row[4], row[5]) for row in rows if row[1] == lay.CALL)
        self.called = {b: c for b, c in calls if code[b, lay.ELSE] and b not in callers}
        self.sizes: set[int] = set()  # of the records that it copies
        self.arguments, self._words = arguments, words
        self._memory = words.memory.ctypes.data
        self._values = {n: f"%a{n}" for n in range(arguments)}  # of the registers, on this way
        self._ways: dict[int, dict[int, str]] = {}  # the same at the start of each other way
        self.lines = [
            f"define internal i64 @r{entry}({_listed(self._values.values())}) nounwind {{"
        ]
        # A register that a loop changes needs a place in memory.
        self._variables = {n for row in rows if row[1] == lay.NEXT for n in (row[2], row[4])}
        self._variables |= {row[3] for row in rows if row[1] == lay.JUMP and row[3]}
        self.lines += [f"%s{n} = alloca i64" for n in self._variables]
        for register, value in self._values.items():
            self._put(register, value)
        self._write(rows)

    def _write(self, rows: list[list[int]]) -> None:
        targets, is_open = {row[-1] for row in rows if row[1] <= lay.STORE}, True
        for n, (pc, op, *operands) in enumerate(rows):
            if not is_open:
                self._values = self._ways[pc]
            if pc in targets:
                self.lines += [f"br label %i{pc}", f"i{pc}:"] if is_open else [f"i{pc}:"]
            write = (
                self._test if op <= lay.VALUE else self._control if op <= lay.HALT else self._work
            )
            write(op, *operands)
            is_open = (
                op != lay.RETURN
                and rows[n + 1 : n + 2] != []
                and rows[n + 1][0] == (operands[-1] if op == lay.JUMP else pc + 1)
            )
            if op == lay.JUMP and not is_open:
                self.lines.append(f"br label %i{operands[-1]}")
        self.lines += ["stop:", f"ret i64 {lay.STOPPED}", "}"]

    def _let(self, expression: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {expression}")
        return f"%v{len(self.lines) - 1}"

    def _word(self, operand: int) -> str:
        if -operand >= self._words.first_constant:
            return str(self._words.memory[-operand])
        if operand < 0:
            return self._let(f"load i64, ptr {_address(self._words, -8 * operand)}")
        if operand in self._variables:
            return self._let(f"load i64, ptr %s{operand}")
        return self._values[operand]

    def _number(self, operand: int) -> str:
        return self._let(f"bitcast i64 {self._word(operand)} to double")

    def _put(self, register: int, word: str) -> None:
        self._values[register] = word
        if register in self._variables:
            self.lines.append(f"store i64 {word}, ptr %s{register}")

    def _field(self, record: str, offset: int) -> str:
        """A pointer is four times an address and one, and a word has eight bytes."""
        start = f"inttoptr (i64 {self._memory + 8 * offset - 2} to ptr)"
        return self._let(f"getelementptr i16, ptr {start}, i64 {record}")

    def _get(self, word: str, path: int) -> str:
        for offset in lay.offsets_of(path) or [0]:
            word = self._let(f"load i64, ptr {self._field(word, offset)}")
        return word

    def _item(self, items: str, index: str, start: int = lay.HEADER) -> str:
        return self._let(f"getelementptr i64, ptr {self._field(items, start)}, i64 {index}")

    def _go_on_if(self, passes: str, other: int = 0) -> None:
        """Otherwise to the instruction `other`, or else give up."""
        if other:
            self._ways.setdefault(other, dict(self._values))
        here, there = f"b{len(self.lines)}", f"i{other}" if other else "stop"
        self.lines += [f"br i1 {passes}, label %{here}, label %{there}", f"{here}:"]

    def _is_kind(self, word: str, kind: int) -> str:
        if kind == lay.NUMBER:
            return self._let(
                f"icmp uge i64 {self._let(f'sub i64 {word}, 1')}, {lay.REFERENCES - 1}"
            )
        if kind == lay.HANDLE:
            return self._let(f"icmp eq i64 {self._let(f'and i64 {word}, {_TAG}')}, {lay.HANDLE}")
        if type(self._words.value_of(kind)) is Shape:
            points = self._let(f"icmp eq i64 {self._let(f'and i64 {word}, {_TAG}')}, {lay.POINTER}")
            header = self._get(self._let(f"select i1 {points}, i64 {word}, i64 {lay.POINTER}"), 0)
            word = self._let(f"select i1 {points}, i64 {header}, i64 {word}")
        return self._let(f"icmp eq i64 {word}, {kind}")

    def _test(self, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        if op in (lay.FIELD, lay.INNER_FIELD):
            self._put(to, word := self._get(self._word(a), b))
            passes = self._is_kind(word, c)
        elif op == lay.KIND:
            passes = self._is_kind(self._word(a), c)
        elif op == lay.LESS:
            how = "olt" if c else "uge"
            passes = self._let(f"fcmp {how} double {self._number(a)}, {self._number(b)}")
        else:
            expected = self._word(c if op == lay.VALUE else b)
            passes = self._let(f"icmp {'eq' if c else 'ne'} i64 {self._word(a)}, {expected}")
        self._go_on_if(passes, other)

    def _call(self, to: int, function: str, *words: object, memory: bool = False) -> None:
        first = f"ptr {_address(self._words, 0)}, " if memory else ""
        self._put(to, result := self._let(f"call i64 @{function}({first}{_listed(words)})"))
        self._go_on_if(self._let(f"icmp ne i64 {result}, {lay.STOPPED}"))

    def _control(self, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        if op == lay.CALL and b in self.called:
            self._call(to, f"r{b}", *map(self._word, range(a, a + c)))
        elif op == lay.CALL:
            self._put(to, "0")
            self._go_on_if("false")
        elif op == lay.RETURN:
            self.lines.append(f"ret i64 {self._word(a)}")
        elif op == lay.AGAIN:
            self._go_on_if(self._let(f"icmp ne i64 {self._word(a)}, {lay.TRUE}"), other)
        elif op != lay.JUMP:
            items, index = self._word(a), self._word(b)
            if op == lay.STORE:
                last = self._item(items, index, lay.HEADER - 1)
                self.lines.append(f"store i64 {self._word(c)}, ptr {last}")
            # After the last item this reads one word too many, which nothing uses.
            self._put(to, self._let(f"load i64, ptr {self._item(items, index)}"))
            self._put(b, self._let(f"add i64 {index}, 1"))
            how = "slt" if op == lay.NEXT else "sge"
            self._go_on_if(
                self._let(f"icmp {how} i64 {index}, {self._get(items, lay.SIZE_AT)}"), other
            )

    def _work(self, op: int, to: int, a: int, b: int, c: int, other: int) -> None:
        if op in (lay.GET, lay.INNER_GET):
            self._put(to, self._get(self._word(a), b))
        elif op == lay.ITEM:
            index = self._let(f"fptosi double {self._number(b)} to i64")
            self._go_on_if(
                self._let(f"icmp ult i64 {index}, {self._get(self._word(a), lay.SIZE_AT)}")
            )
            self._put(to, self._let(f"load i64, ptr {self._item(self._word(a), index)}"))
        elif op == lay.NAMED:
            listed = self._get(self._word(a), c) if c else self._word(a)
            place = self._item(listed, self._let(f"lshr i64 {self._word(b)}, 2"))
            self._put(to, self._let(f"load i64, ptr {place}"))
        elif op == lay.MOVE:
            for n, word in enumerate([self._word(x) for x in (a, b, c, other) if x != lay.NOTHING]):
                self._put(to + n, word)
        elif op == lay.KEEP_GLOBAL:
            self.lines.append(f"store i64 {self._word(a)}, ptr {_address(self._words, 8 * b)}")
        elif op == lay.SET:
            for offset, operand in {b: a, other: c}.items():
                place = self._field(self._word(to), offset)
                self.lines.append(f"store i64 {self._word(operand)}, ptr {place}")
        elif op >= lay.COPY:
            self._make(op, to, self._word(a), self._word(b), c, other)
        else:
            self._put(to, self._let(f"bitcast double {self._arithmetic(op, a, b, c)} to i64"))

    def _make(self, op: int, to: int, record: str, b: str, c: int, size: int) -> None:
        if op == lay.WITH:
            self.sizes.add(size)
            self._call(to, f"with{size}", record, b, c)
        elif op == lay.WHERE:
            self._call(to, "szilank_where", record, b, c, memory=True)
        else:
            last = self._word(c) if op == lay.PUT else c
            self._call(to, "szilank_make", op, record, b, last, memory=True)

    def _arithmetic(self, op: int, a: int, b: int, c: int) -> str:
        def of(name: str, x: str, y: str = "") -> str:
            return self._let(
                f"{name} double {x}, {y}" if y else f"call double @llvm.{name}.f64(double {x})"
            )

        if op == lay.SIZE:
            return self._let(f"sitofp i64 {self._get(self._word(a), lay.SIZE_AT)} to double")
        if op == lay.ROLL:
            words = self._word(b), c, self._let(f"fptosi double {self._number(a)} to i64")
            face = self._let(
                f"call i64 @szilank_draw(ptr {_address(self._words, 0)}, {_listed(words)})"
            )
            return self._let(f"sitofp i64 {face} to double")
        x, y = self._number(a), self._number(b)
        if op in _OPERATORS:
            result = of(_OPERATORS[op], x, y)
        elif op == lay.ABSOLUTE:
            result = of("fabs", x)
        elif op == lay.ROUND:
            result = of("fdiv", of("rint", of("fmul", x, y)), y)
        else:
            result = of("floor", of("fdiv", x, y))
            result = of("fsub", x, of("fmul", result, y)) if op == lay.MODULO else result
        return result if op in (lay.ADD, lay.SUBTRACT) else of("fadd", result, "0.0")
