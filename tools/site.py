"""Writes the web build: `make site`. It is the same Python, run by Pyodide in a web worker."""

import hashlib
import json
import shutil
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from jinja2 import Template
from PIL import Image, ImageDraw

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
from tools.wasm import kernel_module

PYODIDE, PYTHON, PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
MARKUPSAFE = "markupsafe==3.0.4"  # it has no wheel for Pyodide, and works without its C part
ICON = {"#f7efe0": (22, 4, 9, 17, 11, 28, 22, 15), "#e0b98a": (22, 4, 11, 28, 22, 15)}


def _runtime(work: Path) -> Path:
    name = run(need("npm", "to fetch Pyodide"), "pack", f"pyodide@{PYODIDE}", cwd=work).split()[-1]
    with tarfile.open(work / name) as package:
        package.extractall(work, filter="data")
    return work / "package"


def _licences(packages: Path) -> str:
    parts = [(ROOT / name).read_text("utf-8") for name in ("NOTICE", "LICENSE")]
    parts.append(
        f"Pyodide {PYODIDE} is under the Mozilla Public License 2.0. That and its source are "
        "at https://github.com/pyodide/pyodide. It holds CPython, whose licence follows."
    )
    parts.append(
        Path(sys.base_prefix, "lib", f"python3.{sys.version_info[1]}", "LICENSE.txt").read_text()
    )
    for path in licence_files(packages.glob("*/*.dist-info/**/*")):
        parts.append(f"{path.relative_to(packages)}\n\n{path.read_text('utf-8', 'replace')}")
    return f"\n\n{'=' * 80}\n\n".join(parts)


def _python(work: Path, site: Path, wheel: Path) -> None:
    runtime, packages = _runtime(work), work / "packages"
    install(packages / "table", PLATFORM, PYTHON, "-r", BUILDS / "site-table.txt", wheel)
    install(packages / "table", "win_amd64", PYTHON, MARKUPSAFE)
    install(packages / "odds", PLATFORM, PYTHON, "-r", BUILDS / "site-odds.txt")
    (site / "licences.txt").write_text(_licences(packages), "utf-8")
    shutil.copytree(packages / "table/szilank/web/static", site / "static")
    unused = (
        "szilank/cli",
        "numpy/f2py",
        "numpy/_core/include",
        "*.dist-info/RECORD",
    )
    remove(
        packages,
        *(f"*/{name}" for name in unused),
        "**/tests",
        "**/*.py[di]",
        "**/*.[ach]",
        "**/*.po",
    )
    with zipfile.ZipFile(runtime / "python_stdlib.zip") as library:
        library.extractall(packages / "library")
    run(need("node", "to compile for Pyodide"), BUILDS / "precompile.mjs", runtime, packages)
    (site / "pyodide").mkdir()
    for name in RUNTIME:
        shutil.copy(runtime / name, site / "pyodide")
    pack(packages / "library", site / "pyodide/python_stdlib.zip")
    for name in ("table", "odds"):
        pack(packages / name, site / f"{name}.zip")


def _icons(site: Path) -> None:
    """`icon.svg`, for systems that want a picture. They round its corners themselves."""
    picture = Image.new("RGB", (2048, 2048), "#9b2c22")
    for colour, corners in ICON.items():
        ImageDraw.Draw(picture).polygon([64 * n for n in corners], colour)
    for size in (192, 512):
        picture.resize((size, size), Image.Resampling.LANCZOS).save(site / f"icon-{size}.png")


def kept_files(site: Path) -> list[Path]:
    """Those that a first visit downloads."""
    others = "service.js", WINDOWS_ZIP.name
    return sorted(
        p for p in site.rglob("*") if p.is_file() and p.name not in others and p.suffix != ".whl"
    )


def seal(site: Path) -> None:
    """Writes the service worker, with the files to keep and a version that follows from them."""
    files = kept_files(site)
    version = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
    sizes = {path.relative_to(site).as_posix(): path.stat().st_size for path in files}
    script = (BUILDS / "site/service.js").read_text("utf-8")
    filled = script.replace("BUILD;", json.dumps({"version": version, "files": sizes}) + ";")
    (site / "service.js").write_text(filled, "utf-8")


def build(site: Path, windows: Path | None = None) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(BUILDS / "site", site)
    with tempfile.TemporaryDirectory() as work:
        _python(Path(work), site, wheel := build_wheel(site))
    (site / "kernel.wasm").write_bytes(kernel_module())
    _icons(site)
    if windows:
        shutil.copy(windows, site)
    page = Template((site / "install.html").read_text("utf-8"))
    (site / "install.html").write_text(
        page.render(wheel=wheel.name, windows=windows and WINDOWS_ZIP.name), "utf-8"
    )
    seal(site)


if __name__ == "__main__":
    build(DIST / "site", WINDOWS_ZIP if WINDOWS_ZIP.exists() else None)
    print("dist/site is ready. To try it: python -m http.server --bind 127.0.0.1 -d dist/site")
