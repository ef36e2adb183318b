"""The search for best orders, Suggest and the workshop, against the bare Python duel."""

import json
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import szilank
from benchmarks.odds import BASELINE_FIGHTS, MOST_MB, Result, baseline, python, timed

HERE = Path(__file__).parent
JUDGED = 10_000  # fights on fresh dice
# Prints the seconds until the first figures of a job of the table that pass a test, and its last.
_JOB = """
import gc, sys, time
gc.set_threshold(100_000)
import szilank
from szilank.odds.runs import recorded
from szilank.odds.runs.bout import Bout
from szilank.session.jobs import odds, worth
recorded.machine()
fight = szilank.load_encounter(sys.argv[1]).fight
first, started = None, time.perf_counter()
for figures in {job}:
    if figures and {test}:
        first = first or time.perf_counter() - started
print(first, time.perf_counter() - started)
"""


def _job(file: Path, job: str, test: str = "True") -> list[float]:
    return [*map(float, python("-c", _JOB.format(job=job, test=test), file).stdout.split())]


def _searched(file: Path, case: dict[str, Any]) -> dict[str, float]:
    """The orders are put into the file, as a user would, and played anew."""
    found, encounter = timed("orders", file), case["encounter"]
    for entry in encounter["sides"][found["side"]]:
        entry |= found["orders"].get(entry["name"], {})
    odds = szilank.simulate(szilank.load_encounter(encounter).fight, fights=JUDGED, seed=77)
    real = odds.win[found["side"]]
    return {"lead": real - case["party"]["win"], "off": abs(real - found["win"])} | found


def _within(what: str, seconds: float, most: int, duel: float) -> Result:
    return (
        f"{what} (at most {most:,} duels)",
        f"{seconds / duel:,.0f} duels",
        seconds / duel <= most,
    )


def measure() -> Iterator[Result]:
    cases = json.loads((HERE / "contested.json").read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{n}.json") for n in range(len(cases))]
        for file, case in zip(files, cases, strict=True):
            file.write_text(json.dumps(case["encounter"]), "utf-8")
        duel = baseline() / BASELINE_FIGHTS
        runs = [*map(_searched, files, cases)]
        near, lead = (
            sum(run["lead"] > -0.03 for run in runs),
            statistics.mean(r["lead"] for r in runs),
        )
        yield (
            "Orders within 3 points of the file's best (at least 11)",
            f"{near} of {len(runs)}",
            near >= 11,
        )
        yield "Their mean lead over it (at least 1 point)", f"{100 * lead:+.1f}", lead >= 0.01
        off = statistics.mean(run["off"] for run in runs)
        yield (
            "The claimed chance against the real one (within 1.5 points)",
            f"{100 * off:.1f}",
            off <= 0.015,
        )
        yield _within(
            "The median search", statistics.median(r["wall"] for r in runs), 600_000, duel
        )
        memory = max(run["mb"] for run in runs)
        yield f"Its peak memory (under {MOST_MB} MB)", f"{memory:.0f} MB", memory < MOST_MB
        danger = "odds.danger(Bout(fight), {}, False)"
        yield _within(
            "The page's first range", _job(files[0], danger, "figures.best")[0], 120_000, duel
        )
        first, last = _job(files[1], "odds.suggestion(Bout(fight), 'Aba', {})")
        yield _within("Suggest's first answer", first, 60_000, duel)
        yield _within("Its last", last, 250_000, duel)
        first, last = _job(
            files[1], "worth.sharpening(worth.Subject(fight.rules, 'feats', 'cleave'), 8, 0)"
        )
        yield _within("The first figures of a feat's worth", first, 120_000, duel)
        yield _within("Its last", last, 600_000, duel)
        made = python("-m", "szilank", "make", "veteran", "--edition", "2026").stdout
        (character := Path(folder, "veteran.yaml")).write_text(made, "utf-8")
        yield _within("`worth --for`", timed("worth", "--for", character)["wall"], 600_000, duel)
