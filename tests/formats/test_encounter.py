"""The encounter file, its references, and what a person types into it."""

import json
import unicodedata
from pathlib import Path

import pytest
from formats.files import ENCOUNTER, ROWS, csv_of, faults, one, put, refusal, sheets

import szilank
from support import block, fight_of, run, run_json
from szilank.documents import parse_yaml
from szilank.formats.encounter import EXAMPLES, read_encounter
from szilank.formats.overrides import Overrides
from szilank.formats.reading.input_file import InputFile

HUNGARIAN = """\
Kiadás: klasszikus
szabályok:
  kezdeményezés: {dobás: individual}
oldalak:
  Várőrség:
    - Név: Kont
      szint: 5
      tulajdonsagok: {Erő: 3, EDZETTSÉG: 3, ugyesseg: 1, Gyorsaság: 1, intelligencia: 1}
      képzettségek: {Kardvívás: 7, fájdalomtűrés: 8}
      HM: {TÉ: 9, ve: 6}
      fortélyok: {Gyors kezdeményezés: 1, Mesterfegyver: {hosszú kard: 1}}
      fegyver: Kard, hosszú
      taktika: {Támadó: 5}
  Orvvadászok:
    - nev: Orvvadász
      darab: 3
      KÉ: 6
      té: 62
      VE: 150
      SP: k20+3
      támadások: 1
      ÉP: 14
      tulajdonságok: {edzettség: 1}
      képzettségek: {Fájdalomtűrés: 3}
      fegyver: {típus: vágó, penge: 1, átütés: 0}
      páncél: {szúró: 6, vágó: 8, zúzó: 5, lefedettség: 50%}
"""


def loaded(content, name="a.yaml"):
    return szilank.dump_fight(szilank.load_encounter(put(name, content)).fight)


def test_a_full_character_is_derived():
    kont = sheets(ENCOUNTER)[0]
    assert (kont["hp"], kont["initiative"], kont["movement"]) == (12 + 6, 5 + 1 + 1 + 4, 5 + 1)
    # Base, attributes, style, HM, weapon, mastery and tactic.
    assert kont["active"]["attack"] == 20 + 10 + 12 + 9 + 12 + 3 + 5
    assert kont["active"]["defence"] == 120 + 4 + 12 + 6 + 12 + 3 - 10
    assert kont["active"]["damage"] == 4 + 3 + 1


def test_a_stat_block_is_taken_as_given_and_its_count_numbered():
    rows = sheets(ENCOUNTER)[1:]
    assert [row["name"] for row in rows] == ["Orvvadász 1", "Orvvadász 2", "Orvvadász 3"]
    given = {"attack": 62, "defence": 150, "damage": 3, "attacks": 1}
    assert given.items() <= rows[2]["active"].items()
    armour = {"piercing": 6, "slashing": 8, "crushing": 5, "coverage": 50}
    assert armour.items() <= rows[2]["armour"].items()


def test_a_given_figure_already_holds_its_gear_but_not_its_tactic():
    row = one("attack: 62\nweapon: long-sword\nattributes: {strength: 3}\ntactics: {offensive: 5}")
    assert (row["active"]["attack"], row["active"]["damage"]) == (62 + 5, 4 + 3)


def test_defaults():
    fight = fight_of({"name": "A"}, block("B", armour=5))
    a, b = fight["A"].character, fight["B"].character
    assert (fight.rules.edition, a.npc, b.npc) == ("classic", False, True)
    assert (a.kit.weapon, b.inline.types, b.inline.blade) == ("bare-hand", ("slashing",), 1)
    assert (one("")["initiative"], one("")["hp"]) == (1, 12)
    assert one("armour: 5")["armour"]["coverage"] == 100
    assert one("armour: mail") == one(
        "armour: {structure: mail, metal: steel, quality: 0, pieces: [cuirass]}"
    )


def test_2026_armour_given_outright():
    row = one("armour: {structure: mail, physical: 10, energy: 7}", "--edition", "2026")
    assert (row["armour"]["physical"], row["armour"]["energy"]) == (10, 7)


def test_a_broken_rule_of_creation_is_a_notice():
    result = run("sheet", put("a.yaml", "name: Ede\nhm: {attack: 40}"), "--json")
    assert json.loads(result.stdout)[0]["active"]["attack"] == one("")["active"]["attack"] + 40
    assert "HM" in result.stderr


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(HUNGARIAN, id="Hungarian"),
        pytest.param(unicodedata.normalize("NFD", HUNGARIAN), id="decomposed"),
        pytest.param(HUNGARIAN.replace("\n", "  \r\n"), id="CRLF"),
        pytest.param(HUNGARIAN.replace(" ", "\xa0"), id="no-break spaces"),
        *(
            pytest.param(HUNGARIAN.encode(encoding), id=encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1250")
        ),
        pytest.param(json.dumps(parse_yaml(ENCOUNTER, ""), indent="\t"), id="JSON"),
    ],
)
def test_the_same_encounter_in_another_form(content):
    assert loaded(content) == loaded(ENCOUNTER)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("weapon: '  KARD,  HOSSZÚ '", "weapon: long-sword"),
        ("weapon: hosszu kard", "weapon: long-sword"),
        ("damage: +3", "damage: 3"),
        ("damage: −2", "damage: -2"),
        ("damage: K20 – 2", "damage: -2"),
        ("damage: k20", "damage: 0"),
        ("attack: 010", "attack: 10"),
        ("armour: 10 / 7 / 3", "armour: {piercing: 10, slashing: 7, crushing: 3}"),
        ("armour: {piercing: 1, coverage: 60 %}", "armour: {piercing: 1, coverage: 60}"),
        ("tactics: támadó 5, kiváró", "tactics: {offensive: 5, wait: 1}"),
        ("tactics: [offensive 5]", "tactics: {offensive: 5}"),
        ("attributes: Erő −1, Ügyesség 2", "attributes: {strength: -1, dexterity: 2}"),
        ("situations: prone", "situations: [prone]"),
        ("undead: nem", "undead: false"),
    ],
)
def test_what_a_person_types(typed, plain):
    assert one(typed) == one(plain)


@pytest.mark.parametrize("name", ["no", "1.10", "007", "1:30"])
def test_yaml_does_not_reinterpret_a_name(name):
    assert sheets(f"name: {name}")[0]["name"] == name


def test_looking_up_a_line_does_not_change_json_data():
    assert "Ork 🐗" in fight_of(block("Ork 🐗"), block("B"), rules={"battle": False}).combatants


def test_anchors_and_merges():
    rows = sheets("- &ork {name: Ork, hp: 14, attack: 50}\n- {<<: *ork, name: Főnök, hp: 20}")
    assert [(row["hp"], row["active"]["attack"]) for row in rows] == [(14, 50), (20, 50)]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("weapon: hoszú kard", '2: weapon "hoszú kard" is unknown. Did you mean "Kard, hosszú"?'),
        ("atack: 3", '2: key "atack" is unknown. Did you mean "attack"?'),
        ("hp: sok", '2: hp: "sok" is not a number'),
        ("hp: 1.000", '2: hp: "1.000" is not a number'),
        ("hp: 2,5", '2: hp: "2,5" is not a whole number'),
        ("hp: 0", "2: hp: This must be at least 1"),
        ("damage: 2k6", '2: damage: "2k6" is not a number'),
        ("armour:\n  piercing: 1\n  coverage: 0.5", "4: armour.coverage: "),
        ("armour: 2010-07-03", "2: armour: A spreadsheet seems to have turned this into a date"),
        ("attributes: {strength: }", "2: attributes.strength: "),
        ("skills: [sword]", "2: skills: "),
        ("hp: 3\nhp: 4", '3: The key "hp" is given twice'),
        ("hp: 3\nÉP: 4", '3: The key "hp" is given twice'),
        ("attributes: {strength: 1, erő: 2}", "2: attributes: One of these is given twice"),
        ("hm:\n\tattack: 3", "3: A tab is used for indentation"),
        ("tactics: {offensive: 16}", "2: tactics: Offensive has ranks 1 to 15"),
        ("hm: {attack: 3", "2: This is not valid YAML"),
        ("---\nname: Örs", "3: A file holds one document"),
    ],
)
def test_a_fault_names_its_line_field_and_cause(lines, said):
    (fault,) = faults(f"name: Ede\n{lines}").splitlines()
    assert fault.startswith(f"a.yaml:{said}")


def test_all_the_faults_of_a_file_come_together_in_order():
    text = ENCOUNTER + "distanse: 3\n"
    for right, wrong in [("individual", "each"), ("sword: 7", "swrod: 7"), ("62", "x")]:
        text = text.replace(right, wrong)
    lines = refusal("fight", put("a.yaml", text)).splitlines()
    assert [line.split(":")[1] for line in lines] == ["3", "9", "18", "27"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"name": "A",\n"hp": "x"}', "a.json:2: hp: "),
        ('{"name": "A",\n"hp": 1,\n"hp": 2}', 'a.json:3: The key "hp" is given twice'),
        ('{"name": "A",\n"hp": }', "a.json:2: This is not valid JSON"),
        ('{"name": "A", "hp": "\\ud800"}', "a.json:"),
    ],
)
def test_json_faults_have_lines(text, said):
    assert faults(text, "a.json").startswith(said)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sides: {A: [{name: X}]}", "two sides"),
        ("sides: {A: [{name: X}], B: []}", "needs a list of combatants"),
        ("sides: {A: [{name: X}], B: [{name: X}]}", 'Two combatants are called "X"'),
        ("sides: {A: [{name: Örs}], B: [{name: X, target: Örsi}]}", 'Did you mean "Örs"'),
        ("edition: 2025\nsides: {A: [{name: X}]}", 'Did you mean "2026"'),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0", "not a text file"),
    ],
)
def test_an_encounter_that_cannot_be_fought(text, said):
    assert said in refusal("fight", put("a.yaml", text))


def test_a_path_is_relative_to_the_file_that_names_it():
    Path("camp/folk").mkdir(parents=True)
    put("camp/folk/base.json", {"name": "Ilka", "hp": 11, "attack": 40})
    put("camp/folk/ilka.yaml", "file: base.json\nattack: 45")
    put("camp/orkok.csv", csv_of(ROWS))
    text = "sides:\n  A: [{file: folk\\ilka.yaml, hp: 17}]\n  B: [{roster: orkok.csv}]"
    rows = sheets(text, "camp/a.yaml")
    assert [row["name"] for row in rows] == ["Ilka", "Ork őr 1", "Ork őr 2", "Bűvölő"]
    assert (rows[0]["hp"], rows[0]["active"]["attack"]) == (17, 45)


def test_faults_of_references():
    put("b.yaml", "name: B\nhp: x")
    said = faults("- file: b.yaml\n- file: nincs.yaml")
    assert "b.yaml:2: hp: " in said
    assert "a.yaml:2: file: nincs.yaml: There is no such file" in said
    assert "name each other" in faults("- file: a.yaml\n" * 50)


@pytest.mark.parametrize(
    "text", ["sides: {A: [{file: b.yaml}]}", "sides: {A: [{roster: b.yaml}]}", "rules: b.yaml"]
)
def test_an_upload_may_name_no_file(text):
    put("b.yaml", "name: B")
    with pytest.raises(szilank.InputError, match="may not name other files"):
        read_encounter(InputFile("upload.yaml", text.encode()), Overrides())


def test_an_official_save_is_a_2026_character():
    put("reka.json", (EXAMPLES / "characters" / "reka.json").read_bytes())
    assert run_json("sheet", "reka.json")[0]["edition"] == "2026"
    assert "2026 character" in faults("sides: {A: [{file: reka.json}]}")


def test_a_stray_space_in_a_save_does_not_lose_its_mastery():
    text = (EXAMPLES / "characters" / "reka.json").read_text("utf-8")
    spaced = text.replace('"spec_elem": "Kard, h', '"spec_elem": " Kard,\xa0h')
    assert spaced != text
    assert sheets(spaced, "a.json") == sheets(text, "a.json")
