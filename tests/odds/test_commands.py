"""`odds`, `simulate`, `compare` and `advise` on the command line."""

import csv
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from support import block, run, run_json
from szilank.odds.runs.engines import BUDGETS

SIDES = ["Kék", "Vörös"]
VARY = ("--vary", "initiative.roll=once", "--vary", "Örs.attack=70", "--fights", 5000, "--seed", 1)
BLEEDING = ("--set", "Örs.statuses={bleeding: 3}")


def written(folder, blue, red):
    path = folder / "fight.json"
    path.write_text(json.dumps({"edition": "2026", "sides": {"Blue": blue, "Red": red}}))
    return path


@pytest.fixture
def rout(tmp_path, monkeypatch):
    """Red can win only by a long run of luck."""
    monkeypatch.setitem(BUDGETS, "tables", 5000)
    return written(tmp_path, block("A", "2026", attack=60, damage=9), block("B", "2026", hp=8))


def test_odds_json():
    odds = run_json("odds", "duel")
    assert (odds["method"], list(odds["win"])) == ("exact", SIDES)
    assert odds["win"]["Kék"] == pytest.approx(0.547, abs=0.002)
    assert sum(odds["win"].values()) + odds["draw"] == pytest.approx(1)
    assert odds["rounds"] > 1


def test_the_odds_of_a_group_are_simulated():
    odds = run_json("odds", "duel", "--set", "Örs.count=2", "--fights", 100, "--seed", 1)
    assert (odds["method"], odds["engine"], odds["fights"]) == ("simulated", "tables", 100)
    assert [each["name"] for each in odds["combatants"]] == ["Örs 1", "Örs 2", "Bűvös Ede"]


def test_simulate_json_repeats_from_its_seed_in_any_language():
    odds = run_json("simulate", "duel", "--error", 0.005)
    assert (odds["method"], list(odds["interval"])) == ("simulated", SIDES)
    for side, (low, high) in odds["interval"].items():
        assert low < odds["win"][side] < high <= low + 0.01
    assert odds["combatants"][0]["falls"] == pytest.approx(odds["win"]["Vörös"] + odds["draw"])
    again = run_json(
        "simulate", "duel", "--fights", odds["fights"], "--seed", odds["seed"], "--lang", "hu"
    )
    assert odds["seconds"] > 0
    assert again | {"seconds": 0} == odds | {"seconds": 0}


def test_a_fall_back_is_told_on_standard_error():
    result = run("odds", "duel", *BLEEDING, "--fights", 2, "--seed", 1, "--json")
    assert json.loads(result.stdout)["engine"] == "ordinary"
    assert re.search(r"not solved.*Bleeding \(Örs\)", result.stderr)


@pytest.mark.parametrize(
    "arguments", [["odds"], ["simulate"], ["compare", "--vary", "A.hp=50"], ["advise", "A"]]
)
def test_what_is_not_certain_is_never_0_or_100_percent(rout, arguments):
    shown = run(arguments[0], rout, *arguments[1:], "--fights", 8000, "--seed", 1).stdout
    assert ">99.9" in shown
    assert not re.search(r"(?<![\d.])(0|100)(\.0+)?%", shown)
    assert not re.search(r"(\S+%) … \1", shown)


def test_what_is_certain_is_0_or_100_percent(tmp_path):
    path = written(tmp_path, block("A", "2026"), block("B", "2026", wounds=40))
    assert re.search(r"Blue +100%.*\n *Red +0%", run("odds", path).stdout)


def test_compare_json():
    rows = run_json("compare", "duel", *VARY)
    assert [row["variant"] for row in rows] == [{}, {"initiative.roll": "once"}, {"Örs.attack": 70}]
    assert all(list(row["win"]) == list(row["interval"]) == SIDES for row in rows)
    alone = run_json("simulate", "duel", "--set", *VARY[3:])
    assert rows[2]["win"] == alone["win"]
    assert rows[2]["difference"]["Kék"] == pytest.approx(
        alone["win"]["Kék"] - rows[0]["win"]["Kék"]
    )


def test_compare_writes_a_table_and_a_report_that_stands_alone(tmp_path):
    table, report = tmp_path / "out.csv", tmp_path / "out.html"
    rows = run_json("compare", "duel", *VARY, "--csv", table, "--report", report)
    lines = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [(line["variant"], line["side"], float(line["win"])) for line in lines] == [
        (label, side, row["win"][side])
        for label, row in zip(("", VARY[1], VARY[3]), rows, strict=True)
        for side in SIDES
    ]
    page = report.read_text("utf-8")
    assert "Örs.attack=70" in page
    assert f"{rows[2]['win']['Kék']:.1%}" in page
    assert re.findall(r'(?:src|href)="([^;"]*)', page) == ["data:image/svg+xml"] * 2


def test_compare_writes_nothing_unless_it_can_write_all(tmp_path):
    files = "--csv", tmp_path / "out.csv", "--report", tmp_path / "missing/out.html"
    result = run("compare", "duel", *VARY, *files)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "cannot be written" in result.stderr


def test_advise_json(rout):
    ranked = run_json("advise", rout, "b", "--set", "A.attack=25", "--fights", 500, "--seed", 1)
    wins = [each["win"] for each in ranked]
    assert {each["fights"] for each in ranked} == {500}
    assert wins == sorted(wins, reverse=True)
    assert wins[0] > 0
    assert all(each["interval"][0] <= ranked[0]["win"] for each in ranked)
    assert next(each["win"] for each in ranked if each["tactics"] == {"full-defence": 1}) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["compare", "duel"], "at least one variant"),
        (["compare", "duel", "--vary", "initiative.rol=once"], '"roll"'),
        (["advise", "duel", "Őrsi"], '"Örs"'),
        (["simulate", "duel", "--error", "0"], "The error must be"),
        (["simulate", "duel", "--error", "nan"], "The error must be"),
    ],
)
def test_bad_input(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


# The command itself, which also says when its second batch is in.
ANNOUNCING = """
import sys
from szilank.cli import main
from szilank.odds.runs.run import Run

def steps(*arguments, steps=Run.steps):
    for n, step in enumerate(steps(*arguments)):
        if n == 1:
            print("under way", file=sys.stderr, flush=True)
        yield step

Run.steps = steps
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("changes", [(), BLEEDING], ids=["threads", "processes"])
def test_ctrl_c_gives_the_odds_so_far(changes):
    arguments = ["simulate", "duel", *changes, "--fights", "10000000000", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, "-c", ANNOUNCING, *arguments, "--json", "--lang", "en"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # A test run in the background would hand down a SIGINT that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "under way\n" in process.stderr
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
            printed, told = process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode == 130
    assert "Stopped early." in told
    assert "Traceback" not in told
    odds = json.loads(printed)
    assert odds["engine"] == ("kernel" if changes else "tables")
    assert 0 < odds["fights"] < 10**10
