"""The odds claim no more than they know, and stop when they are told to."""

import json
import os
import signal
import subprocess
import sys
import time
from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest
from fight.scene import NEW, started

import szilank
from support import run
from szilank import commands as do
from szilank.text.translator import Translator


@pytest.mark.parametrize(
    ("chance", "fights", "shown"),
    [(0, 200, "<2%"), (1, 40, ">92%"), (0.125, 200, "12%"), (0, 100_000, "<0.1%")],
)
def test_a_share_is_no_finer_than_its_fights_allow(chance, fights, shown):
    assert Translator().chance(chance, of=fights) == shown


def test_a_variant_that_changes_nothing_gets_a_note():
    varied = ["--vary", "Örs.manoeuvre_base=3..4", "--vary", "Örs.attack=90"]
    notes = run("compare", "duel", *varied, "--fights", 200).stderr
    assert (notes.count("never came into play"), "attack=90" in notes) == (2, False)


def test_the_odds_of_a_manoeuvre():
    fight = started(NEW, A={"manoeuvre_base": 2, "skills": {"sword": 6}}, X={"manoeuvre_base": 1})
    # The execution needs 11 on a k20, with its +4. The contest needs 9 on a k10: 10 + 1 − 2.
    odds = szilank.blow_odds(fight, do.Manoeuvre("A", "X", "disarm", "drop"))
    assert odds.hit == Fraction(10, 20) * Fraction(2, 10)


@pytest.mark.skipif(sys.platform != "linux", reason="This reads Linux's list of processes.")
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_workers_end_with_an_endless_simulation(stop):
    options = ["caravan", "--fights", "1000000", "--workers", "2"]
    command = [sys.executable, "-m", "szilank", "simulate", *options]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, preexec_fn=heed, **pipes) as parent:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        while len(children.read_text().split()) < 3:  # with the resource tracker
            time.sleep(0.1)
        time.sleep(1)
        os.kill(parent.pid, stop)
        parent.communicate(timeout=120)  # the pipe closes only when the workers are gone too
    assert parent.returncode == {signal.SIGKILL: -9, signal.SIGINT: 130}[stop]


def test_a_truncated_cache_of_compiled_code_is_compiled_again(tmp_path):
    command = [sys.executable, "-m", "szilank", "simulate", "ambush", "--fights", "20", "--json"]
    options = {"env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, "capture_output": True}
    first = subprocess.run([*command, "--seed", "1"], check=True, **options)
    files = [*tmp_path.rglob("*.nb?")]
    for file in files:
        file.write_bytes(file.read_bytes()[:50])
    second = subprocess.run([*command, "--seed", "1"], check=True, **options)
    assert files
    assert json.loads(first.stdout)["win"] == json.loads(second.stdout)["win"]
