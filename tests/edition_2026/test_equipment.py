"""Armour, weapon quality and the four grips."""

import pytest
from edition_2026.arena import (
    attack,
    dealt,
    defence,
    duel,
    figures,
    hero,
    refusal,
    rolled,
)

import szilank
from szilank import commands as do

PIECES = ["upper-arms", "forearms", "helmet", "thighs", "shins"]
TRAINED = {"sword": 3, "close": 3}


def suit(structure, pieces=0, **more):
    return {"structure": structure, "pieces": ["cuirass", *PIECES[:pieces]], **more}


POOR_MAIL = suit("mail", 2, quality=-1, workmanship="awful")
BRONZE = suit("plate", 5, metal="bronze", quality=-3, workmanship="awful")


@pytest.mark.parametrize(
    ("worn", "strength", "expected"),
    [
        # The book's examples
        (suit("plate", 5, workmanship="master"), 3, (20, 8, 100, 12)),
        (suit("mail", 1), 0, (10, 10, 60, 9)),
        (POOR_MAIL, 0, (9, 9, 70, 12)),
        (suit("mail", 3), 2, (10, 10, 80, 9)),
        (BRONZE, 1, (12, 0, 100, 26)),
        (suit("plate", 1, workmanship="awful"), 0, (20, 8, 60, 10 + 3)),
        (suit("plate", 1, workmanship="master"), 0, (20, 8, 60, 10 + 1)),
        # The rest of the tables
        (suit("cloth", 1), 0, (2, 4, 60, 3)),
        (suit("cloth"), 5, (2, 4, 50, 0)),
        (suit("cloth", damage=5), 0, (0, 0, 50, 2)),
        (suit("gambeson", 2, workmanship="awful"), 0, (3, 5, 70, 5)),
        (suit("leather", 5, workmanship="master", fit="bad"), 0, (7, 10, 100, 8)),
        (suit("mail", 5, workmanship="master", metal="mithrill"), 0, (20, 20, 100, 6)),
        (suit("scale", 2, metal="abbit-steel", fit="awful"), 0, (20, 15, 70, 16)),
    ],
)
def test_armour_figures(worn, strength, expected):
    sheet = hero(armour=worn, attributes={"strength": strength})
    protection = sheet.armour["physical"].total, sheet.armour["energy"].total
    assert (*protection, sheet.coverage, sheet.encumbrance.total) == expected


@pytest.mark.parametrize(
    ("worn", "rank", "attack_", "defence_", "frame"),
    [
        (suit("mail", 4), 0, 0, 0, 3),
        (suit("plate", 1), 0, -12, 0, 3),
        (suit("plate", 1), 2, -2, 0, 3),
        (suit("plate", 1), 3, 0, 0, 3),
        (suit("plate", 2), 3, 0, 3, 1),
    ],
)
def test_encumbrance(worn, rank, attack_, defence_, frame):
    sheet = hero(weapon="sabre", skills={"sword": 15}, armour=worn, feats={"rigid-armour": rank})
    assert (*figures(sheet)[:2], sheet.frame.total) == (26 + attack_, 46 + defence_, frame)


@pytest.mark.parametrize(("load", "penalty"), [(None, 0), (3, 0), (5, 2)])
def test_load(load, penalty):
    sheet = hero(weapon="sabre", skills=TRAINED, attributes={"strength": 1}, load=load)
    assert (sheet.attack.total, sheet.frame.total) == (15 - penalty, 3 - penalty)


@pytest.mark.parametrize(
    ("idea", "attack_", "defence_"),
    list(
        zip(
            range(-5, 6),
            [-3, -2, -2, -1, -1, 0, 1, 1, 2, 2, 3],
            [-2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2],
            strict=True,
        )
    ),
)
def test_weapon_quality(idea, attack_, defence_):
    armed = {"weapon": {"id": "long-sword", "quality": idea}}
    _, events = attack(duel(armed), 15 - attack_, *[10] * (1 + (attack_ < 0)))
    assert (rolled(events).attack.total, dealt(events)) == (30 + attack_, 11 + idea)
    assert rolled(attack(duel(b=armed), 1)[1]).defence.total == 45 + defence_


def test_a_hand_and_a_half_sword_shares_its_mastery_between_grips():
    fencer = {"skills": TRAINED, "attributes": {"strength": 4}, "weapon": "bastard-sword"}
    fencer["feats"] = {"weapon-mastery": {"bastard-sword": 1}, "shield-use": 1}
    assert figures(hero(**fencer)) == (21, 36, 10, 1)
    assert figures(hero(**fencer, shield="small-shield")) == (19, 34 + 3, 8, 1)


@pytest.mark.parametrize(
    ("shield", "by_rank"),
    [
        ("small-shield", [(3, -3), (3, 0), (3, 0), (5, 0)]),
        ("medium-shield", [(10, -6), (10, -3), (10, 0), (12, 0)]),
        ("large-shield", [(16, -9), (16, -6), (16, -3), (18, 0)]),
    ],
)
def test_shield_table(shield, by_rank):
    bearer = {"weapon": "short-sword", "skills": TRAINED, "shield": shield}
    sheets = [hero(**bearer, feats={"shield-use": rank}) for rank in range(4)]
    assert [(s.defence.total - 32, s.attack.total - 13) for s in sheets] == by_rank


def test_the_shield_as_the_only_weapon():
    sheet = hero(weapon="medium-shield", skills=TRAINED, feats={"shield-use": 3})
    assert figures(sheet) == (14, 43, 3, 1)


@pytest.mark.parametrize(("rank", "rule"), [(1, "shield-strike"), (2, None)])
def test_striking_with_the_shield(rank, rule):
    fight = duel({"shield": "small-shield", "feats": {"shield-use": rank}})
    assert refusal(fight, do.Attack("A", "B", using="shield")) == rule


@pytest.mark.parametrize(
    ("weapon", "penalty"), [("dagger", 0), ("short-sword", 0), ("sabre", 3), ("slan-sword", 6)]
)
def test_a_large_shield_hinders_a_long_blade(weapon, penalty):
    _, events = attack(duel({"weapon": weapon, "shield": "large-shield"}), 1)
    assert rolled(events).attack.total == 30 - penalty


@pytest.mark.parametrize(
    ("situations", "left"), [({"from-behind": 1}, 35), ({"surprise": 1}, 45), ({"surprise": 2}, 35)]
)
def test_a_shield_covers_only_its_own_side(situations, left):
    _, events = attack(duel({"situations": situations}, {"shield": "medium-shield"}), 1, 1)
    assert rolled(events).defence.total == left


@pytest.mark.parametrize(
    ("feats", "bonus"),
    [
        ({}, 0),
        ({"parrying-weapon": 1}, 3),
        ({"parrying-weapon": 1, "weapon-mastery": {"parrying-dagger": 2}}, 5),
    ],
)
def test_parrying_weapon(feats, bonus):
    sheet = hero(weapon="rapier", off_hand="parrying-dagger", skills=TRAINED, feats=feats)
    assert figures(sheet) == (14, 34 + bonus, 3, 1)


@pytest.mark.parametrize(("weapon", "left"), [("long-sword", 45), ("bastard-sword", 42)])
def test_a_cloak_does_not_parry_a_long_blade(weapon, left):
    cloaked = {"off_hand": "parrying-cloak", "feats": {"parrying-weapon": 1}}
    assert rolled(attack(duel({"weapon": weapon}, cloaked), 1)[1]).defence.total == left


@pytest.mark.parametrize(
    ("rank", "expected", "frame"),
    [
        (0, (11, 31, 3, 1), 1 - 2),
        (1, (16, 35, 3, 1), 2 - 2),
        (2, (18, 37, 5, 1), 3 - 2),
        (3, (19, 38, 6, 1), 4 - 2),  # the book's example
    ],
)
def test_sabre_and_dagger(rank, expected, frame):
    feats = {"two-weapon-fighting": rank, "weapon-mastery": {"sabre": 2, "dagger": 1}}
    sheet = hero(weapon="sabre", off_hand="dagger", skills=TRAINED | {"close": 9}, feats=feats)
    assert (figures(sheet), sheet.frame.total) == (expected, 3 + frame)


@pytest.mark.parametrize(("either_hand", "bonus"), [(0, 3), (1, 4)])
def test_example_two_daggers(either_hand, bonus):
    feats = {"two-weapon-fighting": 2, "ambidexterity": either_hand}
    sheet = hero(weapon="dagger", off_hand="dagger", skills={"close": 6}, feats=feats)
    assert sheet.frame.total == 6 + bonus


def test_the_longer_weapon_sets_the_style_and_the_main_hand_the_damage():
    feats, skills = {"two-weapon-fighting": 1}, {"sword": 5, "close": 3}
    sheet = hero(weapon="dagger", off_hand="sabre", skills=skills, feats=feats)
    assert figures(sheet) == (18, 37, 1, 1)


@pytest.mark.parametrize(("off", "values"), [("short-sword", (18, 35)), ("sabre", (10, 30))])
def test_more_than_two_blades_give_no_weapon_values(off, values):
    feats = {"two-weapon-fighting": 1}
    sheet = hero(weapon="slan-sword", off_hand=off, skills=TRAINED, feats=feats)
    assert figures(sheet)[:2] == values


def test_two_weapons_wear_with_their_summed_length():
    assert defence(attack(duel({"weapon": "sabre", "off_hand": "sabre"}), 1)[0]) == 43


@pytest.mark.parametrize(
    "kit",
    [
        {"weapon": "halberd", "shield": "small-shield"},
        {"weapon": "sabre", "off_hand": "dagger", "shield": "small-shield"},
        {"weapon": "sabre", "off_hand": "bare-hand"},
        {"weapon": "sabre", "off_hand": "dagger", "grip": "parrying"},
    ],
)
def test_impossible_grips(kit):
    with pytest.raises(szilank.InputError, match="weapon"):
        hero(**kit)
