"""The memory that a campaign of 500 played fights takes on its way out and back in."""

import gzip
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import szilank
from benchmarks.table import serving
from szilank.commands import RollInitiative
from szilank.formats.overrides import Overrides
from szilank.session.table import Table
from szilank.storage.campaigns import Change
from szilank.storage.fight_meta import FightMeta, Summary
from szilank.storage.steps import PlayedStep
from szilank.storage.store import Store
from szilank.storage.stored_fight import StoredFight

FIGHTS, MOST_MB = 500, 500


def _played(seed: int) -> tuple[StoredFight, Summary]:
    steps, dice = [PlayedStep.opening(szilank.example("ambush").fight)], szilank.SeededDice(seed)
    while (fight := steps[-1].fight).phase != "over":
        command = szilank.StandingOrders(dice).next_act(fight) if fight.queue else RollInitiative()
        after, events = szilank.apply(fight, command, dice)
        steps.append(steps[-1].then(command, (), events, after))
    meta = FightMeta(title=f"Harc {seed}", position=len(steps) - 1)
    return StoredFight.of(meta, steps), Summary.of(meta, fight, campaign=1)


def _peak_mb(folder: str) -> float:
    """Of the process that serves this folder."""
    own = (
        p for p in Path("/proc").glob("[0-9]*") if folder.encode() in (p / "cmdline").read_bytes()
    )
    return int((next(own) / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def measure() -> Iterator[tuple[str, str, bool]]:
    if sys.platform != "linux":
        return
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store:
            Table(store, szilank.SeededDice(1)).create_campaign("Kaland", Overrides())
            played = [_played(seed) for seed in range(10)]
            for n in range(FIGHTS):
                store.fights.create(*played[n % len(played)], Change("rest", ""))
        with serving(folder) as (url, api):
            started = time.perf_counter()
            file = api.get(f"{url}/campaigns/1/export", timeout=900).raise_for_status().content
            api.post(f"{url}/open", files={"file": file}, timeout=900).raise_for_status()
            seconds, body = (
                time.perf_counter() - started,
                b'{"exported":%b}' % gzip.decompress(file),
            )
            headers = {"content-type": "application/json"}
            api.post("/campaigns", content=body, headers=headers, timeout=900).raise_for_status()
            whole = [each["fights"] for each in api.get("/campaigns").json()] == [FIGHTS] * 3
            peak = _peak_mb(folder)
    what = f"Export and import of {FIGHTS} played fights (at most {MOST_MB} MB)"
    figure = f"{peak:.0f} MB for {len(body) >> 20} MB of JSON, out and in within {seconds:.0f} s"
    yield what, figure, whole and peak <= MOST_MB
