"""A comparison of variants as table cells, as CSV, and as a report that needs no other file."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from szilank.odds.results import Comparison
from szilank.text.translator import Translator, printable

if TYPE_CHECKING:
    from jinja2 import Template
    from matplotlib.figure import Figure


def headers(_: Translator) -> list[str]:
    return [_("Wins"), _("95% interval"), _("Difference"), _("95% interval"), _("Rounds")]


def cells(_: Translator, row: Comparison, side: str, *, first: bool) -> list[str]:
    """A difference is in percentage points."""
    change, low, high = (
        _.number(100 * n, "+.2f") for n in (row.difference[side], *row.difference_interval[side])
    )
    return [
        _.chance(row.odds.win[side], of=row.odds.fights),
        _.span(row.odds.interval[side]),
        *(("", "") if first else (change, f"{low} … {high}")),
        _.number(row.odds.rounds, ".2f"),
    ]


def notes(_: Translator, labels: Sequence[str], rows: Sequence[Comparison]) -> list[str]:
    """A variant that plays every fight exactly as the first does has changed nothing."""
    said = [_.say(note) for row in rows for note in row.odds.notes]
    idle = (
        label for label, row in zip(labels[1:], rows[1:], strict=True) if row.odds == rows[0].odds
    )
    said += (_("{variant} never came into play in these fights.", variant=label) for label in idle)
    return list(dict.fromkeys(said))


def _inert(text: str) -> str:
    """A spreadsheet takes a leading apostrophe to mean text, whatever follows."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")) else text


def spreadsheet(_: Translator, columns: Sequence[str], lines: Iterable[Sequence[Any]]) -> str:
    """Hungarian Excel wants semicolons between the cells, and a comma in the figures."""
    separator, point = (";", ",") if _.language == "hu" else (",", ".")

    def text(cell: str | float | None) -> str:
        if isinstance(cell, str):
            return '"{}"'.format(_inert(cell).replace('"', '""'))
        return "" if cell is None else str(round(cell, 6)).replace(".", point)

    rows = [columns, *([*map(text, line)] for line in lines)]
    return "".join(separator.join(row) + "\r\n" for row in rows)


def as_csv(_: Translator, labels: Sequence[str], rows: Sequence[Comparison]) -> str:
    columns = (
        "variant side win low high difference difference_low difference_high draw rounds fights"
    )
    lines = (
        [
            *(label, side, win, *row.odds.interval[side]),
            *(row.difference[side], *row.difference_interval[side]),
            *(row.odds.draw, row.odds.rounds, row.odds.fights),
        ]
        for label, row in zip(labels, rows, strict=True)
        for side, win in row.odds.win.items()
    )
    return spreadsheet(_, columns.split(), lines)


def _chart(_: Translator, labels: Sequence[str], rows: Sequence[Comparison], side: str) -> str:
    from szilank.text import charts

    def draw(figure: "Figure") -> None:
        left, right = figure.subplots(1, 2, sharey=True)
        wins = [(row.odds.win[side], *row.odds.interval[side]) for row in rows]
        changes = [(row.difference[side], *row.difference_interval[side]) for row in rows]
        for axes, points in ((left, wins), (right, changes)):
            charts.intervals(
                axes, labels, {side: [(100 * a, 100 * b, 100 * c) for a, b, c in points]}
            )
            axes.xaxis.set_major_formatter(lambda x, _position: _.number(round(x, 4)))
        left.set_xlabel(_("Wins (%)"))
        right.set_xlabel(_("Difference (percentage points)"))
        right.axvline(0, color="#777", linewidth=1, zorder=0)

    return charts.embedded(draw, 9.5, 1 + 0.36 * len(rows))


def template(name: str) -> "Template":
    from jinja2 import Environment, PackageLoader

    return Environment(loader=PackageLoader("szilank.text"), autoescape=True).get_template(name)


def as_html(_: Translator, title: str, labels: Sequence[str], rows: Sequence[Comparison]) -> str:
    sections = [
        (
            printable(side),
            _chart(_, labels, rows, side),
            [(labels[n], cells(_, row, side, first=n == 0)) for n, row in enumerate(rows)],
        )
        for side in rows[0].odds.win
    ]
    return template("report.html").render(
        _=_,
        title=printable(title),
        sections=sections,
        headers=headers(_),
        odds=rows[0].odds,
        seed=rows[0].odds.seed,
        notes=notes(_, labels, rows),
    )
