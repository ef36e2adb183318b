"""`make mutate`: makes small changes to the rules' code, and lists those that no rule test notices.

mutmut leaves decorated functions alone, which every command's handler is. This needs `os.fork`.
Each argument picks the files whose path holds it, as in `make mutate ARGS=fight/attack`.
"""

import ast
import copy
import gc
import json
import os
import random
import signal
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

import coverage
import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).parent.parent
SOURCES = ("fight/**/*.py", "rules/*.py", "orders/*.py", "session/live/visibility.py")
TESTS = ("fight", "classic", "edition_2026")
HARMLESS = Path(__file__).with_name("harmless_mutants.txt")
SECONDS = 30  # for one test
_SWAPS = [(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)]
_SWAPS += [(ast.In, ast.NotIn), (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or)]
_SWAPS += [("min", "max"), ("any", "all"), ("floor", "ceil")]
SWAPPED = dict(_SWAPS) | {new: old for old, new in _SWAPS}


@dataclass(frozen=True)
class Mutant:
    path: Path
    function: ast.FunctionDef
    node: ast.expr | ast.stmt
    changed: ast.AST

    def __str__(self) -> str:
        old, new = (" ".join(ast.unparse(node).split()) for node in (self.node, self.changed))
        return f"{self.path.parent.name}/{self.path.name} {self.function.name}: {old} -> {new}"


def _changed(node: ast.AST, **fields: object) -> ast.AST:
    vars(node := copy.copy(node)).update(fields)
    return node


def variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                yield _changed(node, ops=[*ops[:n], SWAPPED[type(op)](), *ops[n + 1 :]])
        case ast.BoolOp(values=values):
            for n in range(len(values)):
                rest = values[:n] + values[n + 1 :]
                yield _changed(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.BinOp(op=op, left=left):
            yield _changed(node, op=SWAPPED[type(op)]()) if type(op) in SWAPPED else left
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.IfExp(body=one, orelse=other):
            yield from (one, other)
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in SWAPPED:
            yield _changed(node, func=ast.Name(SWAPPED[name], ast.Load()))
            yield from arguments if len(arguments) == 2 else ()
        case ast.Expr(value=ast.Call()):
            yield ast.Pass()


def mutants(path: Path) -> Iterator[Mutant]:
    for top in ast.parse(path.read_text("utf-8")).body:
        for function in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(function, ast.FunctionDef):
                typing = [n.annotation for n in ast.walk(function) if isinstance(n, ast.AnnAssign)]
                skipped = {part for annotation in typing for part in ast.walk(annotation)}
                nodes = (n for line in function.body for n in ast.walk(line) if n not in skipped)
                yield from (Mutant(path, function, n, new) for n in nodes for new in variants(n))


def _inner(code: CodeType) -> Iterator[CodeType]:
    for part in code.co_consts:
        if isinstance(part, CodeType):
            yield part
            yield from _inner(part)


def install(mutant: Mutant, functions: list[FunctionType]) -> None:
    """In place, so that every reference to the function gets the change."""

    class Swap(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return mutant.changed if node is mutant.node else self.generic_visit(node)

    module = ast.fix_missing_locations(ast.Module([Swap().visit(mutant.function)], []))
    code = next(
        c for c in _inner(compile(module, mutant.path, "exec")) if c.co_name == mutant.function.name
    )
    for function in functions:
        old = function.__code__
        if (old.co_filename, old.co_firstlineno) == (str(mutant.path), code.co_firstlineno):
            function.__code__ = code


def passes(test: pytest.Item) -> bool:
    return not any(report.failed for report in runtestprotocol(test, log=False))


def passes_in_time(test: pytest.Item) -> bool:
    signal.alarm(SECONDS)  # an endless loop counts as noticed
    return passes(test)


def tests_by_line(tests: list[pytest.Item], paths: list[Path]) -> dict[str, dict[str, list[str]]]:
    """In a process of its own, since what it leaves in the caches would hide a mutant."""
    with tempfile.TemporaryFile("w+") as file:
        if not os.fork():
            caches = [
                each
                for each in gc.get_objects()
                if type(each).__name__ == "_lru_cache_wrapper" and "szilank.char" in each.__module__
            ]
            tracer = coverage.Coverage(
                data_file=None, include=[*map(str, paths)], config_file=False
            )
            tracer.start()
            for n, test in enumerate(tests):
                for cache in caches:
                    cache.cache_clear()
                tracer.switch_context(str(n))
                if not passes(test):
                    print(f"{test.nodeid} fails without any mutant.", flush=True)
                    os._exit(1)
            tracer.stop()
            json.dump({str(p): tracer.get_data().contexts_by_lineno(str(p)) for p in paths}, file)
            file.flush()
            os._exit(0)
        if os.wait()[1]:
            pytest.exit("The tests must pass first.", 1)
        file.seek(0)
        return dict(json.load(file))


@dataclass
class Plugin:
    paths: list[Path]

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        covering = tests_by_line(session.items, self.paths)
        functions = [each for each in gc.get_objects() if isinstance(each, FunctionType)]
        gc.freeze()
        harmless = set(HARMLESS.read_text("utf-8").splitlines())
        every = [mutant for path in self.paths for mutant in mutants(path)]
        tried = [mutant for mutant in every if str(mutant) not in harmless]
        for mutant in tried:
            lines = range(mutant.node.lineno, (mutant.node.end_lineno or 0) + 1)
            found = {
                int(n) for line in lines for n in covering[str(mutant.path)].get(str(line), ())
            }
            tests = [session.items[n] for n in sorted(found)]
            random.Random(0).shuffle(tests)
            # Those written for mutants come first, since they end most runs soonest.
            tests.sort(key=lambda test: test.path.parent.name != TESTS[0])
            if not os.fork():
                install(mutant, functions)
                os._exit(not all(map(passes_in_time, tests)))
            if not os.wait()[1]:
                session.testsfailed += 1
                print(f"{mutant.node.lineno}: {mutant}", flush=True)
        print(f"{session.testsfailed} survived, of {len(tried)} tried and {len(every)} in all.")
        return True


if __name__ == "__main__":
    files = (p for each in SOURCES for p in sorted((ROOT / "src" / "szilank").glob(each)))
    picked = [p for p in files if any(word in p.as_posix() for word in sys.argv[1:] or [""])]
    folders = [str(ROOT / "tests" / name) for name in TESTS]
    sys.exit(
        pytest.main(["-q", "-s", "--tb=no", "-p", "no:cacheprovider", *folders], [Plugin(picked)])
    )
