"""The web build against the installed table. It measures what `make site` last wrote."""

import gzip
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Frame, Page, sync_playwright

from tools.building import DIST
from tools.file_host import FileHost
from tools.site import kept_files
from tools.web_odds import played

MOST_MB, MOST_START, MOST_CLICK, STARTS, CLICKS = 25, 5, 3, 5, 30
FIGHTS = 2000
# The clock stops at the first frame after the new board is in the page.
_TIMED_CLICK = """() => new Promise((done) => {
  const start = performance.now(), stop = () => done(performance.now() - start);
  board.addEventListener("htmx:afterSettle", ({ detail }) => {
    if (detail.target === board) requestAnimationFrame(() => setTimeout(stop));
  });
  document.querySelector("#roll, [data-post=play]").click();
})"""


@contextmanager
def _installed(data: str) -> Iterator[tuple[str, float]]:
    """The game master's link, and the seconds until it was printed."""
    command = [sys.executable, "-m", "szilank", "serve", "--port", "0", "--no-browser", "--json"]
    started = time.perf_counter()
    with subprocess.Popen([*command, "--data", data], stdout=subprocess.PIPE, text=True) as server:
        printed = ""
        while not printed.endswith("}\n"):
            printed += server.stdout.readline()
        yield json.loads(printed)["url"], time.perf_counter() - started
        server.terminate()


def _click(frame: Frame) -> float:
    frame.page.bring_to_front()  # a tab out of sight is painted once a second
    time.sleep(0.3)
    return float(frame.evaluate(_TIMED_CLICK))


def _kernel(page: Page, url: str) -> Iterator[tuple[str, str, bool]]:
    page.goto(f"{url}install.html")
    fast = played("caravan", FIGHTS, page=page)
    slow = played("caravan", FIGHTS // 20, "by_engine", page)
    ratio = 20 * slow["seconds"] / fast["seconds"]
    what = f"{FIGHTS:,} fights of `caravan` against the ordinary engine (at least 10×)"
    yield what, f"{ratio:.1f}× ({fast['seconds']:.1f} s, {fast['mb']:.0f} MB)", ratio >= 10
    same = fast["reports"] == played("caravan", FIGHTS)["reports"]
    yield "Their reports against the installed kernel's", "the same" if same else "differ", same


def measure() -> Iterator[tuple[str, str, bool]]:
    site = DIST / "site"
    if not site.exists():
        sys.exit("Run `make site` first.")
    size = sum(len(gzip.compress(path.read_bytes())) for path in kept_files(site)) / 1e6
    yield f"The download, compressed (at most {MOST_MB} MB)", f"{size:.1f} MB", size <= MOST_MB
    host = FileHost(site)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch_persistent_context(
            f"{data}/profile", executable_path=path
        )
        browser.set_default_timeout(120_000)
        page, turns = browser.new_page(), []
        for _ in range(STARTS + 1):
            page.goto("about:blank")
            with _installed(data) as (_, serving):
                pass
            started = time.perf_counter()
            page.goto(host.url)
            page.frame_locator("iframe").locator("#start").wait_for()
            turns.append((time.perf_counter() - started, serving))
        web, own = (statistics.median(each) for each in zip(*turns[1:], strict=True))
        figure = f"{web / own:.1f}× ({web:.1f} s against {own:.1f} s)"
        yield (
            f"A second visit against `serve` (at most {MOST_START}×)",
            figure,
            web <= MOST_START * own,
        )
        with _installed(data) as (url, _):
            (other := browser.new_page()).goto(url)
            frames = [page.frames[1], other.main_frame]
            for frame in frames:
                frame.click("button[value=ambush]")
                frame.wait_for_selector("#roll")
            clicks = [[*map(_click, frames)] for _ in range(CLICKS)]
        web, own = (statistics.median(each) for each in zip(*clicks, strict=True))
        figure = f"{web / own:.1f}× ({web:.0f} ms against {own:.0f} ms)"
        yield (
            f"A click against the installed table's (at most {MOST_CLICK}×)",
            figure,
            web <= MOST_CLICK * own,
        )
        yield from _kernel(browser.new_page(), host.url)
        browser.close()
    host.stop()
