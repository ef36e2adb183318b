"""`damage`, `initiative`, `sheet`, `fight` and `rules`, as a user calls them."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from formats.files import ENCOUNTER, put, refusal

from support import EDITIONS, block, run, run_json

KINDS = ("weapons", "armour", "feats", "tactics", "situations", "statuses", "manoeuvres", "options")
ROLLING = [("damage", "--bonus", 3), ("initiative", "duel"), ("fight", "duel")]


def pair(blue=(), red=()):
    sides = {"Kék": [block("Örs") | dict(blue)], "Vörös": [block("Ede") | dict(red)]}
    return put("pair.json", {"sides": sides})


@pytest.mark.parametrize(
    ("options", "sp", "hp_loss", "defence_loss"),
    [
        ("--weapon tőr --sfe 10/7/3 --coverage 60 --dice 13,4", 13 + 1 - 10, 1, 10),
        ("--weapon tőr --sfe 10/7/3 --coverage 60% --dice 13;7", 13 + 1, 6, 15),
        ("--bonus k20+2 --strength −1 --mastery 2 --power-attack 3 --dice 10", 16, 10, 20),
        ("--bonus 0 --margin 45 --dice 4", 4 + 2 * 3, 3, 10),
        ("--bonus 0 --type zúzó --sfe 10/7/3 --dice 9", 9 - 3, 3, 10),
        ("--bonus 0 --sfe 10 --penetration 4 --dice 9", 9 - 6, 1, 10),
        ("--bonus 0 --magic 2 --poison 4 --dice 3", 3 + 2, 1 + 4, 10),
        ("--bonus 0 --charge --dice 3", 3 + 5, 3, 10),
    ],
)
def test_damage(options, sp, hp_loss, defence_loss):
    hit = run_json("damage", *options.split())
    assert (hit["sp"], hit["hp_loss"], hit["defence_loss"]) == (sp, hp_loss, defence_loss)


def test_damage_shows_its_arithmetic():
    shown = run("damage", "--weapon", "dagger", "--sfe", 10, "--dice", 13).stdout
    assert "13 + 1 Dagger − 10 SFÉ = 4 SP" in shown


def test_damage_odds():
    # Faces 1 to 20 less 4: four do nothing, and the rest fall in bands of five.
    arguments = "damage", "--bonus", 0, "--sfe", 4, "--odds"
    odds = run_json(*arguments)
    assert odds["hp_loss"] == {"0": "1/5", "1": "1/4", "3": "1/4", "6": "1/4", "10": "1/20"}
    assert all(sum(map(Fraction, chances.values())) == 1 for chances in odds.values())
    assert "Mean: 3.00" in run(*arguments).stdout


def test_initiative():
    file = pair({"initiative": 8, "attacks": 2}, {"initiative": 6})
    result = run_json("initiative", file, "--dice", "12,4")
    assert [(row["name"], row["total"]) for row in result["order"]] == [("Örs", 20), ("Ede", 10)]
    assert result["attacks"] == ["Örs", "Ede", "Örs"]
    assert "Örs → Ede → Örs" in run("initiative", file, "--dice", "12,4").stdout


@pytest.mark.parametrize(
    ("roll", "dice", "totals"),
    [("side", "1,2", [12, 8, 8, 8]), ("individual", "1,2,3,4", [12, 8, 9, 10])],
)
def test_dice_go_to_sides_or_combatants_as_listed(roll, dice, totals):
    file = put("a.yaml", ENCOUNTER)
    order = run_json("initiative", file, "--set", f"initiative.roll={roll}", "--dice", dice)[
        "order"
    ]
    assert [row["total"] for row in sorted(order, key=lambda row: row["name"])] == totals


def test_sheet_of_several_sources_with_modifiers():
    rows = run_json("sheet", put("a.yaml", ENCOUNTER), "crypt")
    assert {"name", "hp", "initiative", "movement", "armour", "active"} <= rows[0].keys()
    assert rows[0]["active"].keys() >= {"weapon", "attack", "defence", "damage", "attacks"}
    assert rows[0]["armour"].keys() >= {"coverage", "encumbrance", "piercing", "crushing"}
    assert rows[-1]["armour"].keys() >= {"coverage", "encumbrance", "physical", "energy"}
    for row in rows:
        assert sum(part["amount"] for part in row["modifiers"]["attack"]) == row["active"]["attack"]
    assert re.search(r"TÉ +71 +20 base", run("sheet", "a.yaml").stdout)


def test_a_fight_with_real_dice():
    # 60 + 95 reaches VÉ 150; 19 + 10 SP is 21 ÉP and 40 VÉ; the 6 is the dying check.
    result = run_json("fight", pair({"damage": 10}), "--dice", "20,1,95,19,6")
    assert (result["winner"], result["rounds"]) == ("Kék", 1)
    örs, ede = result["combatants"]
    assert (örs["name"], örs["side"], örs["hp"], örs["state"]) == ("Örs", "Kék", 20, "fighting")
    assert (ede["hp"], ede["defence"], ede["state"]) == (0, 150 - 40, "dying")
    assert result["events"]


def test_fight_without_a_file_plays_an_example_to_its_end():
    result = run("fight", "--seed", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Round 1" in result.stdout


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("kind", KINDS)
def test_rules(kind, edition):
    entries = run_json("rules", kind, "--edition", edition)
    assert entries
    assert all(entry["id"] and entry["name"].keys() == {"hu", "en"} for entry in entries)
    assert entries[0]["id"] in run("rules", kind, entries[0]["id"], "--edition", edition).stdout


def test_rules_finds_a_name_however_it_is_typed():
    assert [e["id"] for e in run_json("rules", "fegyverek", "hosszu", "KARD")] == ["long-sword"]
    listing = run("rules").stdout
    assert all(kind in listing for kind in KINDS)


@pytest.mark.parametrize(
    "arguments",
    [
        *((*command, "--seed", 7) for command in ROLLING),
        ("damage", "--weapon", "tőr", "--odds"),
        ("sheet", "crypt"),
        ("rules", "options"),
        ("rules", "tactics"),
    ],
    ids=lambda arguments: "-".join(map(str, arguments)),
)
def test_json_does_not_depend_on_the_language(arguments):
    assert run_json(*arguments, "--lang", "hu") == run_json(*arguments, "--lang", "en")
    assert run(*arguments, "--lang", "hu").exit_code == 0


@pytest.mark.parametrize("command", ROLLING, ids=lambda command: command[0])
def test_a_seed_is_picked_and_printed(command):
    shown = run(*command).stdout
    assert run(*command, "--seed", re.search(r"Seed: (\d+)", shown)[1]).stdout == shown
    data = run_json(*command)
    assert run_json(*command, "--seed", data["seed"]) == data


def test_notices_stay_out_of_the_json():
    result = run("damage", "--bonus", 0, "--dice", "5,17", "--json")
    assert json.loads(result.stdout)["sp"] == 5
    assert "not needed: 17" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("damage --bonus 0 --sfe 5 --coverage 50 --dice 13", "armour k10"),
        ("initiative duel --dice 12", "initiative k20 (Vörös)"),
        ("fight duel --dice 12,4", "attack k100 (Örs)"),
        ("damage --bonus 0 --dice 21", "cannot show 21"),
        ("damage --bonus 0 --dice 1x", '--dice: "1x" is not a number'),
        ("damage", "either a weapon or a bonus"),
        ("damage --weapon dager", 'Did you mean "dagger"'),
        ("damage --bonus 0 --coverage 150", "coverage: This must be at most 100"),
        ("damage --bonus 0 --edition 2025", 'Did you mean "2026"'),
        ("rules wepons", 'Did you mean "weapons"'),
        ("rules feats cleve", 'Did you mean "cleave"'),
        ("fight nincs.yaml", "nincs.yaml: There is no such file"),
        ("fight .", "cannot be read"),
        ("sheet egy.yaml kettő.yaml", "kettő.yaml"),
    ],
)
def test_bad_input_is_a_message_and_status_2(arguments, said):
    assert said in refusal(*arguments.split())
    assert not any(Path().iterdir())
