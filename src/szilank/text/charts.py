"""Charts as SVG, in one style."""

import base64
import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

COLOURS = ("#1f6f8b", "#b5452b", "#5b7f2b", "#7a5aa6", "#b8860b")
_STYLE: Any = {
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e4e0d8",
    "svg.hashsalt": "szilank",  # the same figures give the same file
    "text.parse_math": False,  # a $ in a name is a dollar sign
}
Point = tuple[float, float, float]  # a figure, and the ends of its interval


@contextmanager
def _styled() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def svg(draw: Callable[[Figure], None], width: float, height: float) -> str:
    """Letters are drawn as shapes, so no text in a chart can be taken for markup."""
    with _styled():
        figure, file = Figure((width, height), layout="constrained"), io.StringIO()
        draw(figure)
        figure.savefig(
            file, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return file.getvalue()


def intervals(axes: Axes, labels: Sequence[str], series: dict[str, Sequence[Point]]) -> None:
    """A row for each label, with a dot and a whisker for each series."""
    for n, (name, points) in enumerate(series.items()):
        rows = [row + (n - (len(series) - 1) / 2) * 0.7 / len(series) for row in range(len(labels))]
        reach = [
            [max(0, x - low) for x, low, _ in points],
            [max(0, high - x) for x, _, high in points],
        ]
        figures, colour = [x for x, _, _ in points], COLOURS[n % len(COLOURS)]
        axes.errorbar(figures, rows, xerr=reach, fmt="osD^v"[n % 5], color=colour, label=name, ms=5)
    axes.set_yticks(range(len(labels)), [t if len(t) <= 42 else t[:41] + "…" for t in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(axis="x")


def embedded(draw: Callable[[Figure], None], width: float, height: float) -> str:
    """As Base64, for a report that needs no other file."""
    return base64.b64encode(svg(draw, width, height).encode()).decode()
