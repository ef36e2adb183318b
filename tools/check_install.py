"""Installs the package as a user would, outside the checkout, and tries it: `make wheel`."""

import json
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tools.building import ROOT, run


def _expect(part: str, text: str) -> None:
    if part not in text:
        sys.exit(f"{part!r} is missing from:\n{text[:2000]}")


def _try_table(szilank: Path, folder: Path) -> None:
    command = [szilank, "serve", "crypt", "--port", "0", "--data", folder, "--no-browser"]
    opener = build_opener(ProxyHandler({}))

    def get(url: str) -> str:
        with opener.open(Request(url, headers={"accept-language": "hu"}), timeout=60) as reply:
            return str(reply.read().decode())

    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip() if server.stdout else ""
            _expect("1. kör", get(url))
            root = url.partition("/t/")[0]
            _expect("htmx", get(f"{root}/static/htmx.min.js"))
            _expect("/api/fights", get(f"{root}/api/docs"))
        finally:
            server.terminate()


def check(source: str, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--quiet", source, cwd=folder)
    szilank = scripts / "szilank"
    _expect("szilank ", run(szilank, "--version", cwd=folder))
    _expect("1. kör", run(szilank, "fight", "tavern", "--lang", "hu", cwd=folder))
    odds = json.loads(run(szilank, "simulate", "--fights", 100, "--json", cwd=folder))
    _expect("tables", odds["engine"])
    run(szilank, "compare", "duel", "--vary", "battle=true", "--report", "r.html", cwd=folder)
    _try_table(szilank, folder)
    print(f"{source} works")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(sys.executable, "-m", "build", "--outdir", folder, cwd=ROOT)
        check(str(next(folder.glob("*.whl"))), folder / "from-wheel")
        if (ROOT / ".git").exists():
            check(f"git+{ROOT.as_uri()}", folder / "from-git")


if __name__ == "__main__":
    main()
