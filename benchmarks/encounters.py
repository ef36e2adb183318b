"""Ordinary encounters on the fast path, and the ordinary engine against release 1."""

import io
import json
import os
import statistics
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.odds import BASELINE_FIGHTS, MOST_MB, Result, baseline, python, simulate

FIGHTS, MOST_DUELS, LEAST_QUICK = 10_000, 200_000, 23
TURNS = 3
RELEASE_1 = "67805a9"
HERE = Path(__file__).parent


def _in_duels(files: list[Any], fights: int) -> Iterator[tuple[float, float]]:
    """The time of each in duels of the baseline, run just before and after, and its MB."""
    before = baseline()
    for file in files:
        run, after = simulate(file, fights), baseline()
        yield run["seconds"] / ((before + after) / 2) * BASELINE_FIGHTS, run["mb"]
        before = after


def _written(folder: str, name: object, encounter: object) -> Path:
    (path := Path(folder, f"{name}.json")).write_text(json.dumps(encounter), "utf-8")
    return path


def _all_different(count: int) -> dict[str, Any]:
    def block(n: int) -> dict[str, Any]:
        return {"name": f"N{n}", "attack": 50 + n % 31, "defence": 140 + n % 23, "hp": 12 + n % 7}

    sides = {side: [block(n) for n in range(first, count, 2)] for first, side in enumerate("AB")}
    return {"distance": 10, "sides": sides}


def _against_release_1(folder: str) -> float:
    archive = subprocess.run(["git", "archive", RELEASE_1, "src"], check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as source:
        source.extractall(folder, filter="data")
    old = os.environ | {"PYTHONPATH": f"{folder}/src"}
    turns = [
        [float(python(HERE / "plain_play.py", env=env).stdout) for env in (old, None)]
        for _ in range(TURNS)
    ]
    then, now = map(min, zip(*turns, strict=True))
    return float(then / now)


def measure() -> Iterator[Result]:
    simulate("ambush", 20)  # compiles, if it must
    with tempfile.TemporaryDirectory() as folder:
        listed = json.loads((HERE / "encounters.json").read_text("utf-8"))
        files = [_written(folder, n, each) for n, each in enumerate(listed)]
        duels, sizes = zip(*_in_duels(files, FIGHTS), strict=True)
        quick = sum(each <= MOST_DUELS for each in duels)
        spread = (
            f"median {statistics.median(duels):,.0f}, from {min(duels):,.0f} to {max(duels):,.0f}"
        )
        what = f"{FIGHTS:,} fights within {MOST_DUELS:,} duels (at least {LEAST_QUICK})"
        yield what, f"{quick} of {len(duels)}; {spread}", quick >= LEAST_QUICK
        ordered, size = min(_in_duels(["caravan"] * TURNS, FIGHTS))
        yield "The same with orders and spells", f"{ordered:,.0f} duels", ordered <= MOST_DUELS
        crowds = [_written(folder, f"crowd{n}", _all_different(n)) for n in (10, 100)]
        (few, _), (many, most) = (min(_in_duels([each] * TURNS, 100)) for each in crowds)
        what = "100 fights of 100 different combatants against 10 (at most 20×)"
        yield what, f"{many / few:.1f}×", many <= 20 * few
        most = max(*sizes, size, most)
        yield f"Peak memory (under {MOST_MB} MB)", f"{most:.0f} MB", most < MOST_MB
        ratio = _against_release_1(folder)
        yield "The ordinary engine against release 1 (at least 3×)", f"{ratio:.1f}×", ratio >= 3
