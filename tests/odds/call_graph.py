"""Which code of the rules a function can lead to, read from the source.

It errs towards too many: `x.name` leads to every method that is called `name`.
"""

import ast
from collections import defaultdict
from pathlib import Path

import szilank

SOURCE = Path(szilank.__file__).parent
RULES = [
    path for part in ("fight", "orders", "characters") for path in (SOURCE / part).rglob("*.py")
]


class Definition:
    """A function, a method, or a constant of a module, which may be a table of functions."""

    def __init__(self, path, name, node, imports):
        self.path, self.name, self.node, self.imports = path, name, node, imports
        self.label = f"{path.stem}.{name}"

    def commands(self):
        """Those that it checks or performs."""
        marks = [ast.unparse(mark) for mark in getattr(self.node, "decorator_list", ())]
        if not {"check.register", "perform.register"} & {*marks}:
            return set()
        return {*map(_last_name, ast.walk(self.node.args.args[0].annotation))} - {None}

    def walk(self, node, missing):
        """Each node that has been run, and a label for each statement at which that ends."""
        yield node
        for field, value in ast.iter_fields(node):
            children = [each for each in _listed(value) if not _is_docstring(each)]
            if field in ("args", "returns") and isinstance(node, ast.FunctionDef):
                continue  # their annotations name much that is not called
            for child in children:
                if isinstance(child, ast.stmt) and child.lineno in missing:
                    if not _is_refusal(children[-1]):
                        yield self._label(node, field, child, child is children[0])
                    break
                yield from self.walk(child, missing)

    def _label(self, parent, field, statement, is_first):
        if is_first and parent is self.node:
            return self.label
        text = ast.unparse(parent if is_first else statement).strip().splitlines()[0]
        return f"{self.label} | {'else of ' * (is_first and field == 'orelse')}{text.rstrip(':')}"


def _listed(value):
    return [
        each
        for each in (value if isinstance(value, list) else [value])
        if isinstance(each, ast.AST)
    ]


def _is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_refusal(last):
    """A block that only says why not."""
    said = isinstance(last, ast.Return) and isinstance(last.value, ast.Call) and last.value.func
    return isinstance(last, ast.Raise) or _last_name(said) in ("IllegalCommand", "Message")


def _last_name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _module(path):
    return ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts)


def _index(paths):
    """By `module.name`, by `.method`, and by `Command()`."""
    index = defaultdict(list)
    for path in paths:
        tree = ast.parse(path.read_text("utf-8"))
        imports = {
            each.asname or each.name: f"{node.module}.{each.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom)
            for each in node.names
        }
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                for method in (each for each in node.body if isinstance(each, ast.FunctionDef)):
                    index[f".{method.name}"].append(Definition(path, method.name, method, imports))
            elif isinstance(node, ast.FunctionDef | ast.Assign | ast.AnnAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node
                name = getattr(node, "name", None) or _last_name(getattr(target, "target", target))
                found = Definition(path, name, node, imports)
                for key in (f"{_module(path)}.{name}", *(f"{c}()" for c in found.commands())):
                    index[key].append(found)
    return index


def _keys(node, within):
    if isinstance(node, ast.Call):
        yield f"{_last_name(node.func)}()"
    elif isinstance(node, ast.Name):
        yield within.imports.get(node.id, f"{_module(within.path)}.{node.id}")
    elif isinstance(node, ast.Attribute):
        module = within.imports.get(getattr(node.value, "id", None))
        yield f"{module}.{node.attr}" if module else f".{node.attr}"


def not_run(paths, root, missing):
    """The blocks that `root` can lead to, and that begin on one of the `missing` lines."""
    index, labels, waiting = _index(paths), set(), [root]
    while waiting:
        for definition in index.pop(waiting.pop(), ()):
            for found in definition.walk(definition.node, missing[definition.path]):
                if isinstance(found, str):
                    labels.add(found)
                else:
                    waiting += _keys(found, definition)
    return labels
