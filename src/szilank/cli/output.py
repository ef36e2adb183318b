"""Where a command's words go: results to standard output, notices and errors to standard error."""

import codecs
import json
import locale
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn

import typer

from szilank.dice import Dice, TypedDice
from szilank.errors import InputError, Message, SzilankError
from szilank.names import Language

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table

BAD_INPUT = 2
_PLAIN = dict(zip("−–·×…■▨□│█≥≤±", "--*x.#/.|#><~", strict=True)) | {
    "→": "->",
    "≥": ">=",
    "≤": "<=",
}


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """What a console cannot show becomes the nearest thing that it can."""
    assert isinstance(error, UnicodeEncodeError)
    near = (
        _PLAIN.get(c) or unicodedata.normalize("NFKD", c)[0]
        for c in error.object[error.start : error.end]
    )
    return "".join(c if c.isascii() else "?" for c in near), error.end


def prepare_streams() -> None:
    codecs.register_error("szilank.plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # A file or a pipe would get the system's code page, which may lack ő and ű.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            reconfigure(encoding=None if chosen else "utf-8", errors="szilank.plainly")


def give_up_on_output(error: OSError) -> NoReturn:
    from szilank.text.translator import Translator

    message = Message("The output could not be written: {reason}.", reason=error.strerror)
    with suppress(OSError):
        print(Translator(system_language()).say(message), file=sys.stderr, flush=True)
    os._exit(1)  # an ordinary exit would try to write the rest again


def system_language() -> Language:
    names = [os.environ.get(key) for key in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    return "hu" if next(filter(None, names), "").lower().startswith("hu") else "en"


class Output:
    def __init__(self, language: Language | None, as_json: bool) -> None:
        from szilank.text.translator import Translator

        self.chosen_language = language
        self.translator, self.as_json = Translator(language or system_language()), as_json

    @cached_property
    def console(self) -> "Console":
        from rich.console import Console

        # Without markup a name such as [bold] stays a name.
        width = None if sys.stdout.isatty() or "COLUMNS" in os.environ else 120
        return Console(markup=False, emoji=False, highlight=False, width=width)

    def show(self, *things: "RenderableType", style: str | None = None) -> None:
        self.console.print(*things, style=style)

    def line(self, text: str, *, bold: bool = False, dim: bool = False) -> None:
        """A plain line, which does not wait for Rich to load."""
        typer.secho(text, bold=bold or None, dim=dim or None, file=sys.stdout)

    def table(self, *headers: str, left: int = 1) -> "Table":
        """The first `left` columns hold words, and the others figures."""
        from rich.box import SIMPLE_HEAD
        from rich.table import Table

        table = Table(box=SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for n, header in enumerate(headers):
            table.add_column(header, justify="left" if n < left else "right", overflow="fold")
        return table

    def json(self, data: Any) -> None:
        # Escaped, it reads the same through any console's encoding.
        print(json.dumps(data, indent=2))

    def notice(self, message: object) -> None:
        print(self.translator("Note: {what}", what=message), file=sys.stderr)

    def chance_used(self, dice: Dice, seed: int | None) -> None:
        if isinstance(dice, TypedDice) and dice.unused:
            self.notice(self.translator("These dice were not needed: {faces}.", faces=dice.unused))
        self.seed(seed)

    def seed(self, seed: int | None) -> None:
        if seed is not None and not self.as_json:
            self.line(self.translator("Seed: {seed}", seed=seed), dim=True)


@contextmanager
def output(language: Language | None, as_json: bool) -> Iterator[Output]:
    out = Output(language, as_json)
    try:
        yield out
    except SzilankError as error:
        for fault in error.faults if isinstance(error, InputError) else [error.message]:
            print(out.translator.say(fault), file=sys.stderr)
        raise typer.Exit(BAD_INPUT) from None
