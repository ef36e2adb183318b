"""The whole table of what things are worth, as a designer would ask for it."""

from collections.abc import Iterator

from benchmarks.odds import Result, timed

MOST_MINUTES = 15


def measure() -> Iterator[Result]:
    minutes = timed("worth", "--edition", "2026", "--workers", "2")["wall"] / 60
    what = f"The whole table of 2026 on two cores (at most {MOST_MINUTES} minutes)"
    yield what, f"{minutes:.1f}", minutes <= MOST_MINUTES
