"""Every stock opponent at every level, against their own self of three levels lower."""

import time
from collections.abc import Iterator

import szilank
from benchmarks.odds import Result, python
from szilank.editions.loader import EDITIONS
from szilank.formats.stock.catalogue import opponents

FIGHTS, TURNS = 200, 5


def _beats_lower_self(edition: str, id_: str, level: int) -> bool:
    sides = {
        s: [{"stock": id_, "name": s, "level": n, "npc": True}]
        for s, n in (("A", level), ("B", level - 3))
    }
    fight = szilank.load_encounter({"edition": edition, "sides": sides}).fight
    win = szilank.simulate(fight, fights=FIGHTS, seed=1).win
    return win["A"] > win["B"]


def _seconds(*arguments: str) -> float:
    started = time.perf_counter()
    python("-m", "szilank", *arguments)
    return time.perf_counter() - started


def measure() -> Iterator[Result]:
    make, sheet = (
        min(_seconds(*each) for _ in range(TURNS))
        for each in (("make", "veteran"), ("sheet", "ambush"))
    )
    yield "`make` against `sheet` (at most 1×)", f"{make / sheet:.2f}×", make <= sheet
    for edition in EDITIONS:
        cases = [(id_, level) for id_ in opponents(edition) for level in range(4, 22)]
        failed = [case for case in cases if not _beats_lower_self(edition, *case)]
        figure = f"{len(cases) - len(failed)} of {len(cases)} {failed or ''}"
        yield f"Three levels more win, in {edition} (all)", figure, not failed
