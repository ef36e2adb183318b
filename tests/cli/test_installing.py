"""Starting on other people's machines."""

import os
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from support import ROOT

SZILANK = [sys.executable, "-m", "szilank"]
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="This uses Linux's devices and signals.")


@pytest.mark.parametrize(
    ("python", "platform", "machine", "compiled"),
    [
        ("3.11", "linux", "x86_64", {"numba>=0.62", "ruamel.yaml.clib>=0.2.15"}),
        ("3.14", "darwin", "arm64", {"numba>=0.62", "ruamel.yaml.clib>=0.2.15"}),
        ("3.13", "darwin", "x86_64", {"numba<0.63,>=0.62", "ruamel.yaml.clib>=0.2.15"}),
        ("3.14", "darwin", "x86_64", {"ruamel.yaml.clib>=0.2.15"}),
        ("3.13", "win32", "ARM64", set()),
        ("3.15", "win32", "AMD64", set()),
    ],
)
def test_what_has_no_wheel_is_left_out(python, platform, machine, compiled):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    system = {"python_version": python, "sys_platform": platform, "platform_machine": machine}
    marked = (each for each in map(Requirement, listed) if each.marker)
    assert {
        f"{each.name}{each.specifier}" for each in marked if each.marker.evaluate(system)
    } == compiled


@LINUX
def test_make_refuses_an_old_python_and_leaves_nothing_behind(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    lie = "import sys; sys.version_info = (3, 9, 0); exec(sys.argv[2])"
    (old := tmp_path / "old").write_text(f'#!/bin/sh\nexec {sys.executable} -c "{lie}" "$@"\n')
    old.chmod(0o755)
    done = subprocess.run(
        ["make", "run", f"PYTHON={old}"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, "Python 3.11 or later" in done.stdout) == (2, True)
    assert not (tmp_path / ".venv").exists()


def test_stray_files_among_the_editions_are_ignored(tmp_path):
    shutil.copytree(
        ROOT / "src/szilank", tmp_path / "szilank", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in (".DS_Store", "classic/.DS_Store", "classic/._weapons.yaml"):
        (tmp_path / "szilank/editions/data" / name).write_bytes(b"\0\5\xff")
    done = subprocess.run([*SZILANK, "rules", "weapons"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@LINUX
@pytest.mark.parametrize("words", [["fight"], ["damage", "--bonus", "1", "--json"]])
def test_output_to_a_full_disk_gives_one_line(words):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*SZILANK, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


@LINUX
def test_redirected_output_is_utf_8_whatever_the_system_uses():
    western = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    printed = subprocess.run([*SZILANK, "sheet", "duel"], env=western, capture_output=True).stdout
    assert "Bűvös" in printed.decode()


@LINUX
def test_ctrl_c_while_a_worker_starts_gives_no_traceback():
    with subprocess.Popen(
        [*SZILANK, "simulate", "caravan", "--fights", "1000000", "--workers", "2"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        while len(children.read_text().split()) < 2:  # the resource tracker, and one worker
            time.sleep(0.01)
        time.sleep(0.05)
        os.killpg(parent.pid, signal.SIGINT)
        told = parent.communicate(timeout=120)[1]
    assert (parent.returncode, "Traceback" in told) == (130, False)
