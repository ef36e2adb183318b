"""Writes dist/szilank-windows.zip, with a Python of its own: `make windows`."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from tools.building import (
    BUILDS,
    DIST,
    ROOT,
    WINDOWS_ZIP,
    build_wheel,
    install,
    licence_files,
    need,
    pack,
    remove,
    run,
)

MOST_MB = 150
UNUSED = (
    "**/*.pdb **/__pycache__ conda-meta include libs Library Scripts Tools share lib etc "
    "Lib/test Lib/idlelib Lib/tkinter Lib/turtledemo Lib/ensurepip Lib/lib2to3 DLLs/_tkinter.pyd "
    "DLLs/_test*.pyd Lib/site-packages/**/tests Lib/site-packages/**/*.pyi"
)


def _python(folder: Path, licences: Path) -> None:
    micromamba = need("micromamba", "to fetch Python for Windows")
    options = "--platform", "win-64", "--override-channels", "-c", "conda-forge", "--no-deps"
    pins = BUILDS / "windows-python.txt"
    run(micromamba, "create", "-y", "--always-copy", "-p", folder, *options, "-f", pins)
    for path in folder.glob("conda-meta/*.json"):
        package = json.loads(path.read_text("utf-8"))
        if (texts := Path(package["extracted_package_dir"], "info/licenses")).exists():
            shutil.copytree(texts, licences / package["name"])
        else:  # SQLite is in the public domain
            (licences / f"{package['name']}.txt").write_text(f"Licence: {package['license']}")
    # Beside python.exe, Windows finds them with nothing added to the PATH.
    for library in folder.glob("Library/bin/*.dll"):
        shutil.copy(library, folder)


def _packages(folder: Path, licences: Path, wheel: Path) -> None:
    install(folder, "win_amd64", "3.11", "-r", BUILDS / "windows-packages.txt", wheel)
    for package in folder.glob("*.dist-info"):
        # A package that has no file for it names its licence in its metadata.
        for path in licence_files(package.rglob("*")) or [package / "METADATA"]:
            copy = licences / package.stem / "-".join(path.relative_to(package).parts[-2:])
            copy.parent.mkdir(exist_ok=True)
            shutil.copy(path, copy)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        top = shutil.copytree(BUILDS / "windows", work / "zip/Szilank")
        for path in top.iterdir():
            path.write_text(path.read_text("utf-8"), "utf-8", newline="\r\n")
        (licences := top / "licences").mkdir()
        for own in ("LICENSE", "NOTICE"):
            shutil.copy(ROOT / own, licences / f"{own}.txt")
        _python(top / "python", licences)
        _packages(top / "python/Lib/site-packages", licences, build_wheel(work))
        remove(top / "python", *UNUSED.split())
        DIST.mkdir(exist_ok=True)
        pack(work / "zip", WINDOWS_ZIP)
    size = WINDOWS_ZIP.stat().st_size / 1e6
    print(f"dist/{WINDOWS_ZIP.name} is ready: {size:.0f} MB")
    sys.exit(f"That is over {MOST_MB} MB." if size > MOST_MB else 0)


if __name__ == "__main__":
    main()
