"""Files as people really save them, and mistakes that must be named for what they are."""

import csv
import gzip
import io
import json

import openpyxl
import pytest
from formats.files import CODE, LINK, put

import szilank
from support import DATA, block, fight_of, run, run_json
from szilank.formats.encounter import EXAMPLES

HEAD = "name;attack;defence;hp"


def load(name, content, **more):
    put(name, content)
    return szilank.load_characters(name, **more)


def sheets(name):
    return run_json("sheet", DATA / "workbooks" / name)


def test_a_merged_cell_holds_for_every_row():
    assert [each["armour"]["slashing"] for each in sheets("merged-cells.xlsx")] == [8, 8, 8]


def test_a_formula_that_gives_no_text_is_an_empty_cell():
    assert [each["name"] for each in sheets("blank-formula.xlsx")] == ["A"]


def test_a_percent_sign_that_is_only_printed():
    assert sheets("literal-percent.xlsx")[0]["armour"]["coverage"] == 60


def test_a_hidden_row_gets_a_notice():
    book = openpyxl.Workbook()
    for row in (HEAD.split(";"), ["A", 60, 150, 14], ["B", 60, 150, 14]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(file := io.BytesIO())
    assert [*map(str, load("a.xlsx", file.getvalue()).notices)] == [
        "a.xlsx:3: This row is hidden, but it is read."
    ]


def test_columns_of_ones_own_become_notes():
    encounter = load("a.csv", f"{HEAD};Zsákmány;notes;Remarks\nA;60;150;14;3 arany;sánta;gyáva")
    assert encounter.fight["A"].character.notes == "Zsákmány: 3 arany; sánta; gyáva"
    assert '"Zsákmány" is kept as notes' in str(encounter.notices[0])


@pytest.mark.parametrize("column", ["atacks", "SP (alap)", "lefedetség"])
def test_a_near_miss_of_a_key_stays_an_error(column):
    with pytest.raises(szilank.InputError, match="is unknown"):
        load("a.csv", f"{HEAD};{column}\nA;60;150;14;2")


def test_an_empty_figure_is_named_by_its_cell():
    notices = load("a.csv", "név;TÉ;VÉ;ÉP\nA;60;150;14\nB;60; ;").notices
    assert [str(notice)[:13] for notice in notices] == ["a.csv:3: VÉ: ", "a.csv:3: ÉP: "]


def test_a_fault_is_all_in_hungarian_and_has_the_files_own_label():
    put("a.csv", "név;TÉ;VÉ;Kardvívás\nA;60;16O;sok")
    put("a.yaml", "név: A\nVÉ: 16O")
    put("b.yaml", "név: [A")
    told = run("sheet", "a.csv", "a.yaml", "b.yaml", "--lang", "hu").stderr
    for part in (
        "a.csv:2: VÉ: „16O”",
        "a.csv:2: Kardvívás: „sok”",
        "a.yaml:2: VÉ: „16O”",
        "idézőjel",
    ):
        assert part in told
    assert "expected" not in told


@pytest.mark.parametrize(
    "typed", [LINK, CODE, f"#{CODE}", f"Szia, itt a karakterem: https://{LINK} (még nincs kész)."]
)
def test_a_share_link_however_it_is_pasted(typed):
    assert [each["name"] for each in run_json("sheet", typed)] == ["Réka"]
    assert load("link.txt", typed).fight["Réka"].character.level == 3


@pytest.mark.parametrize(
    ("word", "offered"),
    [("mace", "mace"), ("axe", "battle axe"), ("sword", "Bastard sword"), ("kard", "Kard, hosszú")],
)
def test_a_part_of_a_weapons_name_is_offered_the_entries_that_hold_it(word, offered):
    with pytest.raises(szilank.InputError, match="Did you mean one of") as error:
        fight_of(block("A", weapon=word), block("B"))
    assert offered in str(error.value)


@pytest.mark.parametrize(
    ("keys", "cause"), [({"count": 1_000_000_000}, "at most 500"), ({"armour": "3,5,4"}, "10/7/3")]
)
def test_the_real_cause_is_named(keys, cause):
    with pytest.raises(szilank.InputError, match=cause):
        fight_of(block("A", **keys), block("B"))


def test_a_long_chain_of_files_is_no_circle():
    for n in range(7):
        put(f"{n}.yaml", f"file: {n + 1}.yaml")
    with pytest.raises(szilank.InputError, match="5 deep"):
        szilank.load_characters("0.yaml")


def test_null_takes_away_what_a_reference_brings():
    put(
        "a.json", json.dumps(block("A", ranged="shortbow", weapons=["dagger"], feats={"cleave": 1}))
    )
    fight = fight_of({"file": "a.json", "ranged": None, "feats": None}, block("B"))
    assert fight["A"].character.feats == {}
    assert (szilank.sheet(fight, "A").missile, list(fight["A"].character.items)) == (
        None,
        ["inline", "dagger"],
    )


@pytest.mark.parametrize("packed", [True, False])
def test_an_export_is_read_as_the_fight_where_it_stands(packed):
    content = (DATA / "released" / "1" / "exported.json").read_bytes()
    put("fight.json", gzip.compress(content) if packed else content)
    assert {each["name"]: each["wounds"] for each in run_json("sheet", "fight.json")}[
        "Haramia 1"
    ] == 10
    assert run_json("fight", "fight.json", "--seed", 1)["events"][0]["event"] != "round-began"
    assert szilank.load_encounter("fight.json").fight.round == 2


def save(**session):
    data = json.loads((EXAMPLES / "characters" / "reka.json").read_text("utf-8"))
    return data | {"session": data["session"] | session}


def test_what_a_save_has_that_we_do_not_use_gets_a_notice():
    data = save(narratív_módosítók=[{"szöveg": "Holdtölte", "érték": 1}])
    data["fegyverek"][0]["anyag"] = "mithrill"
    told = " ".join(map(str, szilank.load_characters(data).notices))
    assert ("Holdtölte" in told, "mithrill" in told, "acél" in told) == (True, True, False)


def test_the_apps_wounded_status_follows_the_wounds():
    data = save(sebzések=[{"típus": "V"}] * 20, aktív_státuszok=["Sérült (1)"])
    assert szilank.load_characters(data).fight["Réka"].stance.effects == ()


def test_a_hungarian_csv_has_semicolons_and_decimal_commas():
    run(
        "compare",
        "duel",
        "--vary",
        "Örs.attack=70",
        "--fights",
        500,
        "--seed",
        1,
        "--csv",
        "a.csv",
        "--lang",
        "hu",
    )
    with open("a.csv", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        first = next(csv.DictReader(file, delimiter=";"))
    assert 0.4 < float(first["win"].replace(",", ".")) < 0.7
    assert "." not in first["win"]


def test_a_nul_in_a_note_is_passed_over():
    rows = "".join(f"Ork {n};4;50;140;3;14;\n" for n in range(9))
    put("a.csv", f"name;KÉ;TÉ;VÉ;SP;ÉP;notes\n{rows}Vezér;4;50;140;3;14;ra\0vasz\n")
    assert szilank.load_characters("a.csv").fight["Vezér"].character.notes == "ravasz"


def test_a_house_rule_that_names_a_model_of_positions_opens_with_a_notice():
    put("gaps.yaml", "positions:\n  crowd: 3\n  model: gaps\n")
    sides = {"A": block("A"), "B": block("B")}
    encounter = szilank.load_encounter({"sides": sides}, rules="gaps.yaml")
    assert encounter.fight.rules.positions.crowd == 3
    assert [str(notice) for notice in encounter.notices] == [
        "gaps.yaml:3: positions.model: This is ignored: everybody stands on one line."
    ]
