"""Tries the Windows build under Wine, as a game master would: `make wine`.

It needs Debian's wine, wine64 and binutils-mingw-w64-x86-64.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from tools.building import WINDOWS_ZIP, need, run

PATIENCE = 300  # seconds; the first odds compile the kernel


def _expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"This failed under Wine: {what}")
    print(f"ok  {what}", flush=True)


def _prepare(prefix: Path) -> None:
    os.environ.update(
        WINEPREFIX=str(prefix),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml=",
        LC_ALL="C.UTF-8",
    )
    run(need("wine", "for this test"), "winecfg", "-v", "win10")
    # Wine 8 lacks this library of Windows 10, which pydantic-core loads.
    (exports := prefix / "exports.def").write_text(
        "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
    )
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        run(
            need("x86_64-w64-mingw32-ld", "for this test"),
            "--shared",
            "-e",
            "0",
            "-o",
            library,
            exports,
        )


def _started(folder: Path, *words: str) -> "subprocess.Popen[str]":
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(["wine", "cmd", "/c", *words], cwd=folder, encoding="utf-8", **pipes)


@contextmanager
def _table(folder: Path) -> Iterator[httpx.Client]:
    """At its end the table is killed, as when its window is closed."""
    with _started(folder, "Szilank.cmd", "--no-browser", "--port", "0") as window:
        try:
            printed = ""
            while "/t/" not in (line := window.stdout.readline()) and line:
                printed += line
            _expect(line, f"the launcher starts the table{'' if line else ': ' + printed}")
            _expect(
                "zárd be" in printed and "close it" in printed, "its window says how to stop it"
            )
            root, _, token = line.strip().partition("/t/")
            headers = {"authorization": f"Bearer {token}"}
            with httpx.Client(
                base_url=f"{root}/api", headers=headers, timeout=PATIENCE, trust_env=False
            ) as api:
                _expect("Szilánk" in api.get(line.strip()).text, "the first page opens")
                yield api
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)


def _play(api: httpx.Client) -> dict:
    view = api.post("/fights", json={"example": "ambush"}).json()
    fight = f"/fights/{view['id']}"
    roll = {"state": view["state"], "command": {"command": "roll-initiative"}}
    view = api.post(f"{fight}/commands", json=roll).json()
    view = api.post(f"{fight}/play", json={"state": view["state"]}).json()
    _expect(view["round"] == 1 and view["order"], "a fight is played")
    deadline = time.monotonic() + PATIENCE
    while (
        not ((odds := api.get(f"{fight}/odds").json()) and odds["fights"] > 500)
        and time.monotonic() < deadline
    ):
        time.sleep(1)
    _expect(odds and odds["fights"] > 500, "its odds come")
    page = api.base_url.copy_with(path=f"/t/{api.headers['authorization'].split()[1]}{fight}/seats")
    switched = [api.post(page, data={"phones": way}).text for way in ("in", "out")]
    _expect(
        ['aria-checked="true"' in text for text in switched] == [True, False],
        "the phones' switch works",
    )
    return view


def main() -> None:
    if not WINDOWS_ZIP.exists():
        sys.exit("Run `make windows` first.")
    with tempfile.TemporaryDirectory() as name:
        _prepare(prefix := Path(name))
        with zipfile.ZipFile(WINDOWS_ZIP) as archive:
            archive.extractall(place := prefix / "drive_c/Bűvös Ede asztala")
        with _table(place / "Szilank") as api:
            before = _play(api)
        with _table(place / "Szilank") as api:
            after = api.get(f"/fights/{before['id']}").json()
            _expect(
                after["combatants"] == before["combatants"], "the fight is there after a restart"
            )
        for words, engine in (("odds duel", "solver"), ("simulate ambush --fights 3000", "tables")):
            with _started(
                place / "Szilank", "szilank-command.cmd", *words.split(), "--json"
            ) as command:
                printed = command.stdout.read()
            _expect(
                json.loads(printed[printed.index("{") :])["engine"] == engine, f"szilank {words}"
            )
        run("wineserver", "--wait")


if __name__ == "__main__":
    main()
