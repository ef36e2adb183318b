"""Brings the Hungarian catalogue up to date with the source, and compiles it: `make locale`."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from jinja2 import Environment, nodes

from szilank.text.translator import LOCALE

PACKAGE = LOCALE.parent.parent
PO = LOCALE / "hu" / "LC_MESSAGES" / "szilank.po"
MO = PO.with_suffix(".mo")
# A message, or a call of a Voice by any of the names that one goes by.
CALLS = {"Message", "M", "_", "translator", "self"}


def _in_python(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text)), *_]):
                if name in CALLS:
                    yield text


def _in_template(path: Path) -> Iterator[str]:
    for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        match call:
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=text)]):
                yield text


def in_source() -> Catalog:
    catalogue = Catalog()
    for pattern, messages in (("*.py", _in_python), ("*.html", _in_template)):
        for path in sorted(PACKAGE.rglob(pattern)):
            for text in messages(path):
                catalogue.add(text, locations=[(path.relative_to(PACKAGE).as_posix(), None)])
    return catalogue


def translated() -> Catalog:
    with PO.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(buffer := io.BytesIO(), catalogue)
    return buffer.getvalue()


def main() -> None:
    catalogue = translated()
    catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
    with PO.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True)
    MO.write_bytes(compiled(translated()))
    for message in catalogue:
        if not message.string:
            print(f"Not translated: {message.id}")


if __name__ == "__main__":
    main()
