"""What the web build and the Windows build share."""

import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILDS, DIST = ROOT / "builds", ROOT / "dist"
WINDOWS_ZIP = DIST / "szilank-windows.zip"


def need(program: str, purpose: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is needed {purpose}, and was not found.")


def run(*command: object, cwd: Path = ROOT) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build_wheel(folder: Path) -> Path:
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("szilank-*.whl"))


def install(target: Path, platform: str, python: str, *packages: object) -> None:
    """Wheels for another system, and only those that are named."""
    options = "--no-deps", "--no-compile", "--only-binary=:all:", "--ignore-requires-python"
    system = "--platform", platform, "--python-version", python
    run(sys.executable, "-m", "pip", "install", "--target", target, *options, *system, *packages)
    remove(target, "bin")


def licence_files(paths: Iterable[Path]) -> list[Path]:
    words = "LICEN", "COPYING", "NOTICE"
    return sorted(p for p in paths if p.is_file() and any(w in p.name.upper() for w in words))


def remove(folder: Path, *patterns: str) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def pack(folder: Path, archive: Path) -> None:
    """The same files give the same bytes."""
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix(), (2020, 1, 1, 0, 0, 0))
            entry.external_attr = 0o100755 << 16
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
