"""KP and the limits of creation, by the rulebook's figures."""

import json

import pytest

import szilank
from support import block, run, run_json
from szilank.building.purchases import open_purchases

FIGHTER = {
    "name": "A",
    "level": 8,
    "attributes": {
        "strength": 3,
        "toughness": 3,
        "dexterity": 3,
        "intelligence": 1,
        "quickness": 2,
    },
    "skills": {"sword": 8, "close": 6, "pain_tolerance": 6, "riding": 9},
    "hm": {"attack": 9, "defence": 7, "aim": 2},
    "feats": {"weapon-mastery": 2, "sprint": 1},
    "weapon": "long-sword",
}


def sheet(tmp_path, character, *options):
    (path := tmp_path / "a.json").write_text(json.dumps(character))
    return run_json("sheet", path, *options)[0]


@pytest.mark.parametrize(("edition", "a_point"), [("2026", 6), ("classic", 2)])
def test_the_sums(tmp_path, edition, a_point):
    own = sheet(tmp_path, FIGHTER, "--edition", edition)
    parts = {
        "hm": 18 * a_point,
        "skills": 31 + 18 + 18,
        "feats": 12,
    }  # riding and sprint are secondary
    assert own["kp"] == {"budget": 8 * 51, "spent": sum(parts.values()), **parts}
    assert own["attribute_points"] == {"budget": 68, "spent": 3 * 11 + 6 + 8 + 3 * 5}


def test_a_stat_block_has_none_and_a_house_rule_changes_a_price(tmp_path):
    assert (own := sheet(tmp_path, block("A")))["kp"] is own["attribute_points"] is None
    assert sheet(tmp_path, FIGHTER, "--set", "creation.feat_cost=10")["kp"]["feats"] == 20


def notices(edition="2026", **changes):
    loaded = szilank.load_characters(FIGHTER | changes, edition=edition)
    return [str(notice.message) for notice in loaded.notices]


@pytest.mark.parametrize(
    ("edition", "changes", "said"),
    [
        ("2026", {"hm": {"attack": 9, "defence": 8}}, "17 HM is more than the 16 allowed."),
        ("classic", {"hm": {"attack": 25, "defence": 24}}, "49 HM is more than the 48 allowed."),
        ("2026", {"hm": {"attack": 5}}, "HM for TÉ and for VÉ may differ by 4 at most."),
        ("classic", {"hm": {"attack": 25}}, "HM for TÉ and for VÉ may differ by 24 at most."),
        ("2026", {"hm": {"aim": 17}}, "17 CM is more than the 16 allowed."),
        ("classic", {"hm": {"aim": 33}}, "33 CM is more than the 32 allowed."),
        ("2026", {"skills": {"sword": 9, "close": 6}}, "Swordsmanship may be 8 at most."),
        ("2026", {"skills": {"sword": 8, "close": 6, "riding": 12}}, "Riding may be 11 at most."),
        (
            "2026",
            {"attributes": {"strength": 7, "toughness": 1}},
            "The attributes cost 69 points, and level 8 has 68.",
        ),
        (
            "2026",
            {"attack": 50, "hm": {"attack": 1}},
            "HM on TÉ changes nothing, since TÉ is given outright.",
        ),
    ],
)
def test_each_limit(edition, changes, said):
    assert (notices(edition), notices(edition, **changes)) == ([], [said])


def test_too_many_kp_and_the_exemption_of_the_game_masters_characters():
    assert "540 KP are spent, and level 3 has 153." in notices(
        level=3, hm={"attack": 45, "defence": 45}, skills={}, feats={}
    )
    assert notices(npc=True, skills={"sword": 12, "close": 6}) == []


def test_only_what_is_legal_can_be_bought():
    fight = szilank.load_characters(FIGHTER, edition="2026").fight
    open_ = {
        (each.kind, each.id): each for each in open_purchases(fight.rules, fight["A"].character)
    }
    assert not open_.keys() & {("hm", "attack"), ("skills", "sword"), ("feats", "weapon-mastery")}
    assert (open_["skills", "close"].price, open_["feats", "cleave"].keys) == (
        6,
        {"feats": {"cleave": 1}},
    )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["bandit", "--level", 22], "1 to 21"),
        (["bandit", "--level", "x"], "not a number"),
        (["bandt"], "Did you mean"),
    ],
)
def test_a_bad_level_or_kind(arguments, said):
    result = run("make", *arguments)
    assert result.exit_code == 2 and said in result.output
