"""How loading grows with the number of combatants, and how soon a short command is done."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import szilank

FEW, MANY = 50, 500
MOST_RATIO = 13  # ten, with room for noise
MOST_SECONDS = 0.5


# Every combatant differs, so that no cache can stand in for the work.
def _yaml(count: int) -> str:
    return "sides:\n" + "".join(
        f"  {side}:\n"
        + "".join(
            f"    - {{name: {side} {n}, attack: {n}, defence: 150, hp: 14, weapon: long-sword,"
            " attributes: {toughness: 1}, armour: 6/8/5}\n"
            for n in range(count // 2)
        )
        for side in ("Ember", "Ork")
    )


def _csv(count: int) -> str:
    rows = (f"Ork {n};{n};150;14;Kard, hosszú;1;6/8/5\n" for n in range(count))
    return "név;TÉ;VÉ;ÉP;fegyver;Edzettség;SFÉ\n" + "".join(rows)


def _seconds(job: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    job(*arguments)
    return perf_counter() - start


def _growth(kind: str, write: Callable[[int], str]) -> tuple[str, str, bool]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{count}.{kind.lower()}") for count in (FEW, MANY)]
        for path, count in zip(paths, (FEW, MANY), strict=True):
            path.write_text(write(count), encoding="utf-8")
        # Taken in turns, so that a busy spell of the machine slows both alike.
        turns = [[_seconds(szilank.load_characters, path) for path in paths] for _ in range(7)]
    few, many = map(median, zip(*turns, strict=True))
    return (
        f"Loading {MANY} combatants against {FEW}, {kind} (at most {MOST_RATIO}×)",
        f"{many / few:.1f}× ({many * 1000:.0f} ms against {few * 1000:.0f} ms)",
        many / few <= MOST_RATIO,
    )


def _damage() -> float:
    command = [sys.executable, "-m", "szilank", "damage", "--weapon", "dagger", "--sfe", "10/7/3"]
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode, even where the environment forbids writing any.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        start = partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL, env=env)
        start()
        return median(_seconds(start) for _ in range(11))


def measure() -> list[tuple[str, str, bool]]:
    """What was measured, the figure, and whether its target holds."""
    wall = _damage()
    return [
        _growth("YAML", _yaml),
        _growth("CSV", _csv),
        (
            f"`szilank damage`, start to exit (under {MOST_SECONDS} s)",
            f"{wall:.2f} s",
            wall < MOST_SECONDS,
        ),
    ]


if __name__ == "__main__":
    for what, figure, holds in measure():
        print(f"{what}: {figure}{'' if holds else ' MISSED'}")
