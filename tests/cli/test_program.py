"""The program in a process of its own: consoles, completion and what it imports."""

import json

import pytest
from formats.files import process

import szilank
from support import run

# All in one process, because starting one is what takes the time.
EVERY_COMMAND = """
import sys
from szilank.cli import app
for line in ("damage --bonus 1", "damage --bonus 1 --odds", "initiative", "sheet tavern",
             "fight duel", "rules weapons", "schema"):
    assert not app(line.split(), standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def test_version():
    assert run("--version").stdout == f"szilank {szilank.__version__}\n"


def test_the_plain_commands_import_nothing_heavy():
    result = process("--version", before=EVERY_COMMAND)
    imported = set(result.stderr.decode().split())
    assert (result.returncode, "szilank.orders.play" in imported) == (0, True)
    assert not imported & {"numba", "numpy", "fastapi", "matplotlib"}


@pytest.mark.parametrize(("typed", "offered"), [("da", "damage"), ("fight --see", "--seed")])
def test_shell_completion(typed, offered):
    shell = {"COMP_WORDS": f"szilank {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = process(_SZILANK_COMPLETE="complete_bash", **shell)
    assert result.stdout.decode().split() == [offered]


@pytest.mark.parametrize(("encoding", "name"), [("cp852", "Bűvös Ede"), ("ascii", "Buvos Ede")])
def test_a_console_that_is_not_utf8(encoding, name):
    result = process("fight", "duel", "--seed", "1", PYTHONIOENCODING=encoding)
    shown = result.stdout.decode(encoding)
    assert (result.returncode, name in shown, "?" in shown) == (0, True, False)


def test_json_errors_and_help_on_an_ascii_console():
    rows = json.loads(process("sheet", "duel", "--json", PYTHONIOENCODING="ascii").stdout)
    assert rows[1]["name"] == "Bűvös Ede"
    error = process("damage", "--weapon", "hoszu kard", PYTHONIOENCODING="ascii")
    assert (error.returncode, b"Kard, hosszu" in error.stderr) == (2, True)
    assert process("damage", "--help", PYTHONIOENCODING="ascii").returncode == 0
