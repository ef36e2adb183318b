"""A new line of the rules must be run by a fight that the kernel is compared on."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent


def counts(text):
    rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return Counter({name: int(count) for name, count in rows})


def test_no_more_lines_go_unchecked_than_are_listed():
    # In a process of its own, since what earlier tests have cached would not be run again.
    command = [sys.executable, "-m", "odds.reach"]
    same = os.environ | {"PYTHONHASHSEED": "0"}
    run = subprocess.run(
        command, cwd=HERE.parent, env=same, capture_output=True, text=True, check=True
    )
    found, listed = counts(run.stdout), counts((HERE / "unreached.txt").read_text("utf-8"))
    assert found and not found - listed
