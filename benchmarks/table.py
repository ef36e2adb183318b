"""From a click to the updated page, in Chromium, with 30 combatants and 8 open pages."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from statistics import median, quantiles
from typing import Any

import httpx
from playwright.sync_api import Page, sync_playwright

CLICKS, PHONES, EARLY, LATE = 60, 7, 20, 2000
PAUSES = (500, 900, 1400)  # ms; the forecast starts after 600, so it runs during most clicks
MOST_MS, MOST_SLOWING = 100, 1.2
# The clock stops at the first frame after the new board is in the page.
_TIMED_CLICK = """() => new Promise((done) => {
  const buttons = document.querySelectorAll("#roll, .blow[data-do]"), start = performance.now();
  const stop = () => done(performance.now() - start);
  const painted = () => requestAnimationFrame(() => setTimeout(stop));
  new MutationObserver((_, self) => { self.disconnect(); painted(); })
    .observe(document.querySelector("#state"), { attributes: true });
  buttons[Number(document.querySelector("#state").value) % buttons.length].click();
})"""


def _encounter() -> dict[str, Any]:
    """All differ, so that no cache stands in for the work, and none falls in 2,000 steps."""

    def fighter(side: str, n: int) -> dict[str, Any]:
        figures = {"initiative": n, "attack": 60 + n, "defence": 150 + n, "damage": n % 5, "hp": 20}
        lasting = {"regeneration": {"hp": 20, "defence": "all"}, "armour": "8/13/5"}
        return {"name": f"{side} {n}", "attacks": 1 + n % 2, **figures, **lasting}

    return {"sides": {side: [fighter(side, n) for n in range(15)] for side in ("Ember", "Ork")}}


@contextmanager
def serving(data: str = "") -> Iterator[tuple[str, httpx.Client]]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--data", data or folder, "--no-browser", "--seed", "1", "--json"]
        command = [sys.executable, "-m", "szilank", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                told = json.loads("".join(iter(server.stdout.readline, "}\n")) + "}")
                headers = {"authorization": f"Bearer {told['token']}"}
                yield told["url"], httpx.Client(base_url=told["api"], headers=headers, timeout=60)
            finally:
                server.terminate()


def _played(api: httpx.Client, steps: int) -> int:
    """A new fight, so many steps in. The fallen are healed, to keep 30 on their feet."""
    view = api.post("/fights", json={"encounter": _encounter()}).raise_for_status().json()
    path = f"/fights/{view['id']}"
    while int(view["state"]) < steps:
        body = {"state": view["state"]}
        if view["phase"] == "act":
            view = api.post(f"{path}/play", json=body).raise_for_status().json()
            continue
        command: dict[str, Any] = {"command": "roll-initiative"}
        if fallen := [row["name"] for row in view["combatants"] if row["condition"] == "down"]:
            command = {"command": "heal", "target": fallen[0], "hp": 20, "wake": True}
        view = api.post(f"{path}/commands", json=body | {"command": command}).json()
    return int(view["id"])


def _clicks(pages: list[Page], url: str, api: httpx.Client, fight: int, count: int) -> list[float]:
    gm, *phones = pages
    gm.goto(f"{url}/fights/{fight}")
    for page, seat in zip(phones, api.get(f"/fights/{fight}/seats").json(), strict=False):
        page.goto(f"{url.rpartition('/')[0]}/{seat['token']}")
    times = []
    for pause in islice(cycle(PAUSES), count):
        gm.wait_for_timeout(pause)
        times.append(gm.evaluate(_TIMED_CLICK))
    return times


def measure() -> Iterator[tuple[str, str, bool]]:
    with serving() as (url, api), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        sizes = [(1366, 768), *[(390, 844)] * PHONES]
        pages = [browser.new_page(viewport={"width": w, "height": h}) for w, h in sizes]
        fights = [_played(api, steps) for steps in (EARLY, LATE)]
        early, late = list[float](), list[float]()
        for _ in range(2):  # in turns, so that a busy spell of the machine slows both alike
            for times, fight in zip((early, late), fights, strict=True):
                times += _clicks(pages, url, api, fight, CLICKS // 2)
    slowest, slowing = quantiles(early + late, n=20)[-1], median(late) / median(early)
    yield (
        f"Click to page, 95th percentile (under {MOST_MS} ms)",
        f"{slowest:.0f} ms",
        slowest < MOST_MS,
    )
    yield (
        f"The median from step {LATE:,} against from step {EARLY} (at most {MOST_SLOWING}×)",
        f"{slowing:.2f}× ({median(late):.0f} ms against {median(early):.0f} ms)",
        slowing <= MOST_SLOWING,
    )
