"""House rules from a file, from an encounter and from `--set`."""

import pytest
from formats.files import ENCOUNTER, HOUSE_RULE, one, put, refusal, sheets

import szilank
from support import run_json


@pytest.fixture
def house():
    return "--rules", put("house.yaml", HOUSE_RULE)


def test_a_new_weapon_and_sp_table(house):
    hit = run_json("damage", "--weapon", "Csephadaro", "--dice", 4, *house)
    assert (hit["sp"], hit["hp_loss"], hit["defence_loss"]) == (4 + 6, 4, 7)
    assert hit["damage_type"] == "crushing"


def test_a_new_feat(house):
    assert one("feats: {vasbőr: 2}", *house)["hp"] == 12 + 2 * 3


def test_a_new_tactic(house):
    active = one("attack: 50\ndefence: 150\ntactics: [vakmerő]", *house)["active"]
    assert (active["attack"], active["defence"]) == (50 + 25, 150 - 9)


def test_new_armour():
    put("r.yaml", "armour: {structures: {kitin: {protection: {piercing: 9, slashing: 4}}}}")
    armour = one("armour: Kitin", "--rules", "r.yaml")["armour"]
    assert (armour["piercing"], armour["slashing"]) == (9, 4)


def test_a_change_leaves_the_rest_and_the_edition_alone():
    changed = szilank.load_rules(rules={"Fegyverek": {"Tőr": {"SP": "k20+7"}}}).weapons["dagger"]
    plain = szilank.load_rules().weapons["dagger"]
    assert (changed.damage, plain.damage, changed.attack) == (7, 1, plain.attack)


def test_an_encounter_names_its_house_rule(house):
    assert sheets("rules: house.yaml\nsides: {A: [{name: X, feats: [iron-skin]}]}")[0]["hp"] == 15


def test_a_setting_beats_a_file_which_beats_the_encounter():
    def roll(**more):
        return szilank.load_encounter(put("a.yaml", ENCOUNTER), **more).fight.rules.initiative.roll

    once = {"initiative": {"roll": "once"}}
    assert (roll(), roll(rules=once)) == ("individual", "once")
    assert roll(rules=once, settings={"initiative.roll": "side"}) == "side"


def test_set_takes_yaml_and_repeats():
    settings = "--set", "initiative.quick_bonus=[5, 10, 15]", "--set", "ede.szint=+3"
    assert one("feats: {quick-initiative: 2}", *settings)["initiative"] == 3 + 10


@pytest.mark.parametrize(
    ("setting", "hps"),
    [
        ("Orvvadász.hp=9", [18, 9, 9, 9]),
        ("Orvvadász 2.ÉP=9", [18, 14, 9, 14]),
        ("Várőrség.attributes.toughness=1", [14, 14, 14, 14]),
    ],
)
def test_set_changes_combatants(setting, hps):
    assert [row["hp"] for row in sheets(ENCOUNTER, "a.yaml", "--set", setting)] == hps


@pytest.mark.parametrize("yes", ["yes", "igen", 1])
def test_any_word_for_true_brings_the_battle_rules(yes):
    assert szilank.load_rules(settings={"battle": yes}).attack.round_to == 10


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("initiative.roll", "is not KEY=VALUE"),
        ("initiative.roll=onec", 'initiative.roll: "onec" must be one of: side, individual, once'),
        ("initiative.rol=once", 'Did you mean "roll"'),
        ("initative.roll=once", 'Did you mean "initiative"'),
        ("weapons.dager.damage=5", 'Did you mean "dagger"'),
        ("Kontt.hp=5", 'Did you mean "Kont"'),
        ("Kont.hp=sok", '"sok" is not a number'),
        ("initiative.quick_bonus=[1,", "not valid YAML"),
    ],
)
def test_a_bad_setting(setting, said):
    message = refusal("fight", put("a.yaml", ENCOUNTER), "--set", setting)
    assert message.startswith("--set")
    assert said in message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "weapons:\n  Tőr:\n    atack: 3\n    speed: x",
            ["4: weapons.Tőr.speed", "3: weapons.Tőr"],
        ),
        ("weapons:\n  tőr: {attack: 1}\n  dagger: {attack: 2}", ["3: weapons.dagger"]),
        ("feats:\n  új:\n    effects:\n      - {stat: hp, add: 1, per: rnak}", ["4: feats.új"]),
        ("damage:\n  table: [{up_to: 5, hp: 1, defence: 1}, {up_to: 5}]", ["2: "] * 2),
        ("edition: 2026", ["1: edition: This is written for 2026"]),
    ],
)
def test_the_faults_of_a_house_rule_have_their_lines(text, said):
    lines = refusal("rules", "--edition", "classic", "--rules", put("r.yaml", text)).splitlines()
    assert len(lines) == len(said)
    assert all(line.startswith(f"r.yaml:{start}") for line, start in zip(lines, said, strict=True))


def test_a_name_of_its_own_lets_a_new_entry_resemble_an_old_one():
    rules = szilank.load_rules(rules={"weapons": {"dagger2": {"name": "Díszes tőr"}}})
    assert rules.weapons["dagger2"].name.hu == "Díszes tőr"
