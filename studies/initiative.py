"""Writes docs/initiative-study.md and its charts: `make study`."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import mean
from typing import TypeVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from matplotlib.figure import Figure

from studies.initiative_fights import (
    FIGURES,
    SCENES,
    SEED,
    WAYS,
    Gain,
    choices,
    feat_worth,
    lead_worth,
)
from szilank.text import charts

HERE = Path(__file__).parent
DOCS = HERE.parent / "docs"
RANKS = (1, 2, 3)
T = TypeVar("T")
ByScene = Mapping[str, T]
Worth = Mapping[tuple[tuple[int, ...], int], tuple[Gain, float]]


def named(figures: Iterable[int]) -> str:
    return "/".join(map(str, figures))


def draw_feat(figure: Figure, worth: ByScene[Worth]) -> None:
    panels = figure.subplots(1, len(worth), sharey=True)
    for axes, (surroundings, cases) in zip(panels, worth.items(), strict=True):
        axes.plot(RANKS, RANKS, "--", color="#777", label="the same KP spent on TÉ")
        for figures, colour, marker in zip(FIGURES, charts.COLOURS, "osD^", strict=False):
            points = [cases[figures, rank][1] for rank in RANKS]
            axes.plot(RANKS, points, color=colour, marker=marker, ms=5, label=named(figures))
        axes.set(title=surroundings, xticks=RANKS, xlabel="Rank", ylim=(0, 4))
        axes.grid(axis="y")
    panels[0].set_ylabel("TÉ that gains as much")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=5)


def draw_ways(figure: Figure, leads: ByScene[Mapping[str, Gain]]) -> None:
    axes = figure.subplots()
    series = {s: [(g.points, g.low, g.high) for g in gains.values()] for s, gains in leads.items()}
    charts.intervals(axes, list(WAYS), dict(series))
    axes.set(xlabel="What +8 KÉ adds to the chance to win, in percentage points", xlim=(0, None))
    axes.legend(loc="upper right")


def main() -> None:
    worth = {surroundings.name: feat_worth(surroundings) for surroundings in SCENES}
    leads = {surroundings.name: lead_worth(surroundings) for surroundings in SCENES}
    chosen = {surroundings.name: choices(surroundings) for surroundings in SCENES}
    per_rank = {f: mean(cases[f, 3][1] for cases in worth.values()) / 3 for f in FIGURES}
    gains = [gain for each in (*leads.values(), *chosen.values()) for gain in each.values()]
    gains += (gain for cases in worth.values() for gain, _ in cases.values())
    templates = Environment(
        loader=FileSystemLoader(HERE),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"named": named, "signed": lambda n: f"{n:+.1f}".replace("-", "−")}
    text = templates.get_template("initiative.md.jinja").render(
        scenes=SCENES,
        seed=SEED,
        figures=FIGURES,
        worth=worth,
        leads=leads,
        chosen=chosen,
        per_rank=per_rank,
        fairest=min(FIGURES, key=lambda figures: abs(per_rank[figures] - 1)),
        error=max(gain.high - gain.points for gain in gains),
    )
    files = {
        "initiative-study.md": text,
        "images/quick-initiative.svg": charts.svg(lambda f: draw_feat(f, worth), 9, 3.4),
        "images/ways-of-rolling.svg": charts.svg(lambda f: draw_ways(f, leads), 9, 4.2),
    }
    for name, content in files.items():
        (DOCS / name).write_text(content, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
