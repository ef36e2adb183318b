"""No name is ever taken for markup, a control code or a formula."""

import csv
import html
import io
import re
from types import SimpleNamespace

import pytest
from formats.files import put

from support import block, run
from szilank.text import comparison
from szilank.text.translator import Translator

MARKUP = "[/b][red]:smile:{0}"
CONTROLS = "X\x1b[2J\x07\x9b\u202e"
OBEYED = re.compile("[\x1b\x07\x9b\u202e]")


def encounter(name):
    """The name is a combatant's, a side's, a weapon's, a tactic's and the title."""
    rules = {"tactics": {"odd": {"name": name, "effects": [{"stat": "attack", "add": 1}]}}}
    odd = block(name, attack=99, weapon={"name": name}, tactics=["odd"], hm={"attack": 50})
    sides = {name: [odd], "B": [block("Ede")]}
    return put("a.json", {"title": name, "rules": rules, "sides": sides})


@pytest.mark.parametrize("command", ["sheet", "initiative --seed 1", "fight --seed 1"])
def test_the_terminal(command):
    assert MARKUP in run(*command.split(), encounter(MARKUP)).stdout
    result = run(*command.split(), encounter(CONTROLS))
    assert "X\N{REPLACEMENT CHARACTER}[2J" in result.stdout
    assert not OBEYED.search(result.stdout + result.stderr)


@pytest.mark.parametrize("kind", ["weapons", "feats"])
def test_the_entries_of_a_house_rule(kind):
    text = MARKUP + CONTROLS
    file = put("r.json", {kind: {"odd": {"name": text, "note": text}}})
    shown = run("rules", kind, "odd", "--rules", file).stdout
    assert MARKUP in shown
    assert not OBEYED.search(shown)


@pytest.mark.parametrize("fault", [{"weapon": MARKUP + CONTROLS}, {MARKUP + CONTROLS: 1}])
def test_error_messages(fault):
    said = run("sheet", put("a.json", block("Ede") | fault)).stderr
    assert MARKUP in said
    assert not OBEYED.search(said)


def compared(side):
    """Made-up figures, so that no kernel has to be compiled."""
    half, span = {side: 0.5}, {side: (0.4, 0.6)}
    odds = SimpleNamespace(
        win=half, interval=span, draw=0, rounds=3, fights=9, seed=1, notes=[side]
    )
    return [SimpleNamespace(odds=odds, difference=half, difference_interval=span)]


def test_the_report_holds_no_html_of_a_name():
    name = '"><script>$x^$</script>'
    page = comparison.as_html(Translator(), name, [name], compared(name))
    assert "<script" not in page
    assert name in html.unescape(page)


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", '=A1","=B1'])
def test_an_exported_csv_holds_no_formula(name):
    _, row = csv.reader(io.StringIO(comparison.as_csv(Translator(), [name], compared(name))))
    assert row[:2] == [f"'{name}"] * 2
