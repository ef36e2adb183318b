"""Each line of the rules that a simulated fight can reach is run by a compared fight."""

import os
import subprocess
import sys
from pathlib import Path

from odds import call_graph

from szilank.documents import parse_yaml

HERE = Path(__file__).parent


def test_what_no_compared_fight_runs_is_what_no_simulated_fight_can():
    # In a process of its own, since what earlier tests have cached would not be run again.
    command = [sys.executable, "-m", "odds.reach"]
    same = os.environ | {"PYTHONHASHSEED": "0"}
    run = subprocess.run(
        command, cwd=HERE.parent, env=same, capture_output=True, text=True, check=True
    )
    reasons = parse_yaml((HERE / "not_played.yaml").read_text("utf-8"), "not_played.yaml")
    assert set(run.stdout.splitlines()) == {each for listed in reasons.values() for each in listed}


def test_a_rule_that_is_called_and_not_run_is_found():
    path, root = call_graph.SOURCE / "fight/harm.py", "szilank.fight.acts.attack.perform_attack"
    missing = dict.fromkeys(call_graph.RULES, ()) | {path: range(1000)}
    found = call_graph.not_run(call_graph.RULES, root, missing)
    assert "harm.wear_down" in found and "harm.follow_track" not in found
