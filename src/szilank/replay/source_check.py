"""Finds what would be recorded wrongly, but gives a stand-in no chance to refuse.

Python has no hook for `is`, for `type`, or for a change to a variable that a function has closed
over. A statement, function or class that is right all the same has the comment `# replay:` and the
reason on its first line.
"""

import ast
from collections.abc import Collection, Iterator, Mapping

_LOOPS = {"each", "select", "fold", "least", "ranked", "repeat"}
_CHANGES = {"append", "extend", "insert", "add", "update", "remove", "discard", "pop", "setdefault"}
Function = ast.FunctionDef | ast.Lambda
Finding = tuple[ast.expr | ast.stmt, str]


def faults(
    source: str, unknown: Mapping[str, str], shared: Collection[str]
) -> Iterator[tuple[int, str]]:
    """Each line's number, with the fix.

    `unknown` has the fix for each attribute that recordings lack, and `shared` the names of the
    variables that routines may change.
    """
    tree, lines = ast.parse(source), source.splitlines()
    excused = {
        number
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and "# replay:" in lines[node.lineno - 1]
        for number in range(node.lineno, (_end_of(node) or 0) + 1)
    }
    for node, fix in (*_in_expressions(tree, unknown), *_in_loops(tree, shared)):
        if node.lineno not in excused:
            yield node.lineno, fix


def _end_of(node: ast.stmt) -> int | None:
    """The mark on an `if` is for its test alone."""
    return node.test.end_lineno if isinstance(node, ast.If) else node.end_lineno


def _is_constant(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or (isinstance(node, ast.Name) and node.id.isupper())


def _in_expressions(tree: ast.AST, unknown: Mapping[str, str]) -> Iterator[Finding]:
    for node in ast.walk(tree):
        match node:
            case ast.Compare(ops=[ast.Is() | ast.IsNot()], comparators=[other]):
                if not _is_constant(other):
                    yield node, "Two stand-ins of one thing are two objects. Compare their names."
            case ast.Call(func=ast.Name("isinstance"), args=[_, kinds]):
                named = {each.id for each in ast.walk(kinds) if isinstance(each, ast.Name)}
                if len(named & {"int", "float"}) == 1 or named & {"str", "list"}:
                    yield node, "A stand-in is no int, str or list. Go by None, or by its value."
            case ast.Call(func=ast.Name("type" | "id")):
                yield node, "This would be the stand-in's own. Use `isinstance`, or the name."
            case ast.Nonlocal() | ast.Global():
                yield node, "This would be changed only while recording. Use `fold`."
            case ast.Attribute():
                for path, fix in unknown.items():
                    if f".{ast.unparse(node)}".endswith(f".{path}"):
                        yield node, fix


def _recorded_apart(tree: ast.AST) -> Iterator[Function]:
    """The functions that are given to a loop, and those that are marked as routines."""
    named = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    yield from (
        f for f in named if {"routine", "requirement"} & {*map(ast.unparse, f.decorator_list)}
    )
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in _LOOPS:
            for argument in node.args[:1]:
                yield from [argument] if isinstance(argument, ast.Lambda) else ()
                yield from (f for f in named if f.name == ast.unparse(argument))


def _in_loops(tree: ast.AST, shared: Collection[str]) -> Iterator[Finding]:
    fix = "This would be changed only while recording. Return the value, with `each` or `fold`."
    for function in _recorded_apart(tree):
        names = (node for node in ast.walk(function) if isinstance(node, ast.Name))
        own = {*shared, *(name.id for name in names if isinstance(name.ctx, ast.Store))}
        for node in ast.walk(function):
            match node:
                case ast.Call(func=ast.Attribute(ast.Name(name), method)) if method in _CHANGES:
                    yield from [(node, fix)] if name not in own else ()
                case ast.Subscript(ast.Name(name), ctx=ast.Store()) if name not in own:
                    yield node, fix
