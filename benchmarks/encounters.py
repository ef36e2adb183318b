"""Ordinary encounters on the fast path."""

import json
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.odds import BASELINE_FIGHTS, MOST_MB, Result, baseline, simulate, timed
from szilank.documents import parse_yaml
from szilank.formats.encounter import EXAMPLES

FIGHTS, MOST_DUELS, LEAST_QUICK = 10_000, 200_000, 23
TURNS = 3
COMPARED_FIGHTS = 4000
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


def _compared(folder: str, count: int) -> dict[str, Any]:
    """The duel with so many initiatives. A feat that counts foes keeps it from the tables."""
    duel = parse_yaml((EXAMPLES / "duel.yaml").read_text("utf-8"), "duel.yaml")
    first = next(iter(duel["sides"].values()))[0]
    first["feats"] = {"all-round-fighting": 1}
    varied = "--vary", f"{first['name']}.initiative=1..{count - 1}"
    options = "--fights", COMPARED_FIGHTS, "--workers", 1
    return timed("compare", _written(folder, "compared", duel), *varied, *options)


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
        dozen, sixty = (_compared(folder, n) for n in (12, 60))
        ratio = sixty["wall"] / dozen["wall"]
        what = f"`compare` of 60 variants against 12 (at most 6×, under {MOST_MB} MB)"
        yield what, f"{ratio:.1f}×, {sixty['mb']:.0f} MB", ratio <= 6 and sixty["mb"] < MOST_MB
