"""What is stored cannot change by accident. Some tests show it on an edited copy of the source."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from storage.evening import recorded

import szilank
from support import ROOT
from tools import stored_schema

UNCHANGED = "The stored schema has changed. It needs a new version: see docs/storage.md."
SCHEMA = "from tools import stored_schema as s; print(json.dumps(s.current()))"


def test_the_schema_is_the_one_recorded_for_this_version():
    assert stored_schema.current() == json.loads(stored_schema.recorded_path().read_text()), (
        UNCHANGED
    )


def records(node):
    if isinstance(node, dict):
        yield node
    for part in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from records(part)


@pytest.mark.parametrize("key", ["state", "round", "wounds", "marks", "npc_bonus", "penetration"])
@pytest.mark.parametrize("change", ["dropped", "doubled"])
def test_a_missing_key_and_an_unknown_one_are_errors(key, change):
    data = szilank.dump_fight(szilank.example("duel").fight)
    record = next(record for record in records(data) if key in record)
    record.pop(key) if change == "dropped" else record.update({f"{key}_too": record[key]})
    with pytest.raises(szilank.InputError):
        szilank.read_fight(data)


@pytest.fixture
def edited(tmp_path):
    """Runs code on a copy of the package with some patterns replaced."""

    def run(edits, code, given=None):
        package = tmp_path / "szilank"
        shutil.copytree(
            Path(szilank.__file__).parent,
            package,
            dirs_exist_ok=True,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
        for file, old, new in edits:
            text, count = re.subn(old, new, (package / file).read_text("utf-8"))
            assert count
            (package / file).write_text(text, "utf-8")
        return subprocess.run(
            [sys.executable, "-c", f"import json, sys, szilank; {code}"],
            input=json.dumps(given),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))},
            capture_output=True,
            text=True,
        )

    return run


def test_a_changed_default_changes_new_fights_and_no_stored_one(edited):
    stored = [recorded("dumps")[0]["dump"], szilank.dump_fight(szilank.example("duel").fight)]
    result = edited(
        [("editions/ruleset.py", "faint_target: Whole = 12", "faint_target: Whole = 15")],
        "rules = [szilank.read_fight(data).rules for data in json.load(sys.stdin)];"
        "print([each.wounds.faint_target for each in (*rules, szilank.load_rules())])",
        stored,
    )
    assert result.stdout == "[12, 12, 15]\n", result.stderr


RENAMED = ("fight/state.py", r"\breloaded\b", "reload_rounds")


def test_a_renamed_field_that_keeps_its_key_reads_what_was_stored(edited):
    data = szilank.dump_fight(szilank.example("duel").fight)
    data["state"]["combatants"]["Örs"]["reloaded"] = 2
    edits = [
        RENAMED,
        (
            "storage/codec.py",
            r"= \{Stance:",
            "= {Combatant: {'reload_rounds': 'reloaded'}, Stance:",
        ),
        ("storage/codec.py", r"\nJson =", "\nfrom szilank.fight.state import Combatant\nJson ="),
    ]
    read = "print(next(iter(szilank.read_fight(json.load(sys.stdin)))).reload_rounds);"
    rounds, schema = edited(edits, read + SCHEMA, data).stdout.splitlines()
    assert (rounds, json.loads(schema)) == ("2", stored_schema.current())


@pytest.mark.parametrize(
    "edits",
    [
        [RENAMED],
        [("fight/state.py", "fired: int", "fired: float")],
        [("storage/database.py", "summary TEXT", "digest TEXT")],
    ],
    ids=["key", "type", "column"],
)
def test_a_changed_schema_is_caught(edited, edits):
    assert json.loads(edited(edits, SCHEMA).stdout) != stored_schema.current()


NEW_FIELD = """
from szilank.formats.characters.describe import describe
from szilank.fight.between_fights import out_of_fight
from szilank.text.translator import Translator
from szilank.web.pages.editor_fields import Fields, names_in
fight = szilank.load_characters({"name": "Örs", "gold": "+12"}).fight
fight, _ = szilank.apply(fight, szilank.edit(fight, "Örs", {"hp": 9}), szilank.TypedDice())
who = out_of_fight(fight.rules, szilank.read_fight(szilank.dump_fight(fight))["Örs"])
form = Fields(Translator("en", fight.rules), fight.rules, {}, in_fight=False).sections()
print(who.character.gold, describe(fight.rules, who)["gold"], "gold" in names_in(form))
"""


def test_one_line_gives_a_character_a_new_field_in_files_storage_and_the_editor(edited):
    line = '    gold: Annotated[int, FileKey(Message("Gold"))] = 0\n'
    result = edited([("characters/character.py", r"(?=    notes: )", line)], f"exec({NEW_FIELD!r})")
    assert result.stdout == "12 12 True\n", result.stderr
