"""The simulator and the solver against a bare Python loop. Each figure has a process of its own."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from szilank.formats.encounter import EXAMPLES

BASELINE_FIGHTS = 50_000
TURNS = 5
ICEPOOL_SECONDS = 60
MOST_MB = 500
Result = tuple[str, str, bool]
_WITH_MEMORY = """
import atexit, resource, sys
from szilank.cli import main
unit = 2**20 if sys.platform == "darwin" else 2**10
atexit.register(lambda: print(resource.getrusage(0).ru_maxrss / unit, file=sys.stderr))
main()
"""


def python(*arguments: object, **options: Any) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, **options)


def timed(*arguments: object) -> dict[str, Any]:
    """The command's JSON, with its peak memory in `mb` and its whole time in `wall`."""
    started = time.perf_counter()
    done = python("-c", _WITH_MEMORY, *arguments, "--seed", 1, "--json")
    wall = time.perf_counter() - started
    data = json.loads(done.stdout)
    return dict(
        {"rows": data} if isinstance(data, list) else data,
        mb=float(done.stderr.split()[-1]),
        wall=wall,
    )


def simulate(file: object, fights: int, workers: int = 1) -> dict[str, Any]:
    return timed("simulate", file, "--fights", fights, "--workers", workers)


def baseline() -> float:
    """Seconds for its fights."""
    output = python("-m", "benchmarks.baseline", BASELINE_FIGHTS).stdout
    return float(BASELINE_FIGHTS / json.loads(output)["fights_per_second"])


def _crowd(folder: str, times: int) -> Path:
    """The duel's two, as 4 against 6 so many times over."""
    text, path = (EXAMPLES / "duel.yaml").read_text("utf-8"), Path(folder, f"{times}.yaml")
    for name, count in (("Örs", 4), ("Bűvös Ede", 6)):
        text = text.replace(f"name: {name}\n", f"name: {name}\n      count: {count * times}\n")
    path.write_text(text, "utf-8")
    return path


def _turn(small: Path, large: Path) -> dict[str, dict[str, Any]]:
    return {
        "baseline": {"seconds": baseline(), "mb": 0},
        "one": simulate("duel", 3_000_000),
        "two": simulate("duel", 3_000_000, 2),
        "exact": timed("odds", "duel"),
        "few": simulate(small, 400_000),
        "many": simulate(large, 40_000),
    }


def _figures(turns: list[dict[str, dict[str, Any]]]) -> dict[str, float]:
    """From the quickest turn of each, since other work on the machine only ever adds time."""
    quickest = (min((turn[key] for turn in turns), key=itemgetter("seconds")) for key in turns[0])
    plain, one, two, exact, few, many = quickest
    yardstick = plain["seconds"]
    # The baseline plays the same duel, so it makes as many attacks in a fight.
    attack = yardstick / BASELINE_FIGHTS / (one["attacks"] / one["fights"])
    return {
        "baseline": yardstick,
        "rate": one["fights"] / one["seconds"],
        "duel": one["fights"] / one["seconds"] / (BASELINE_FIGHTS / yardstick),
        "workers": one["seconds"] / two["seconds"],
        "group": attack / (few["seconds"] / few["attacks"]),
        "crowd": (many["seconds"] / many["attacks"]) / (few["seconds"] / few["attacks"]),
        "exact": exact["seconds"] / yardstick,
        "exact_mb": exact["mb"],
        "mb": max(run["mb"] for run in (one, two, few, many)),
    }


def _icepool() -> str:
    try:
        win = python("-m", "benchmarks.icepool_duel", timeout=ICEPOOL_SECONDS).stdout.split()[-1]
    except subprocess.TimeoutExpired as cut:
        rounds = (cut.stdout or b"").split()
        decided = float(rounds[-1]) if rounds else 0
        return f"unfinished, at round {len(rounds) + 1} with {decided:.0%} of the duels decided"
    return f"finished, with {float(win):.2%} for Örs"


def measure() -> Iterator[Result]:
    timed("odds", "duel")  # compiles, if it must
    simulate("duel", 1)
    with tempfile.TemporaryDirectory() as folder:
        turns = [_turn(_crowd(folder, 1), _crowd(folder, 10)) for _ in range(TURNS)]
    of = _figures(turns)
    rates = f"{of['rate']:,.0f} against {BASELINE_FIGHTS / of['baseline']:,.0f} fights a second"
    yield "The duel on one core (at least 30×)", f"{of['duel']:.0f}×, {rates}", of["duel"] >= 30
    yield "Two workers against one (at least 1.7×)", f"{of['workers']:.2f}×", of["workers"] >= 1.7
    yield "Attacks a second, 4 against 6 (at least 20×)", f"{of['group']:.0f}×", of["group"] >= 20
    yield "Cost of an attack at 40 against 60 (at most 2×)", f"{of['crowd']:.2f}×", of["crowd"] <= 2
    seconds = f"{of['exact']:.2f}× of {of['baseline']:.1f} s; icepool in {ICEPOOL_SECONDS} s is "
    yield "The exact duel against the baseline (under 1×)", seconds + _icepool(), of["exact"] < 1
    memory = f"{of['mb']:.0f} MB simulating, {of['exact_mb']:.0f} MB solving"
    yield f"Peak memory (under {MOST_MB} MB)", memory, max(of["mb"], of["exact_mb"]) < MOST_MB
    growth = simulate("duel", 10_000_000, 2)["mb"] / simulate("duel", 100_000, 2)["mb"]
    yield "Memory for 100 times the fights (under 1.1×)", f"{growth:.2f}×", growth < 1.1
