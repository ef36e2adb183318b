"""Writes a page of the docs from its template in this folder."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

HERE = Path(__file__).parent


def write_page(name: str, **context: object) -> None:
    templates = Environment(
        loader=FileSystemLoader(HERE),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    text = templates.get_template(f"{name}.md.jinja").render(context)
    (HERE.parent / "docs" / f"{name}.md").write_text(text, "utf-8", newline="\n")
