"""Armour, shields, special weapons and two weapons."""

import pytest
from classic.duels import attack, damage, duel, rolled

import szilank
from support import sheet_of

RULES = szilank.load_rules("classic").armour
ARMS = ("cuirass", "upper-arms", "forearms")
ALL = (*ARMS, "helmet", "thighs", "shins")
MAIL = {"structure": "mail", "workmanship": "poor"}
BRONZE = {"structure": "plate", "metal": "bronze", "workmanship": "awful", "pieces": ALL}


def values(character):
    sheet = sheet_of(character)
    return sheet.attack.total, sheet.defence.total


def change(character, **extra):
    """What `extra` does to TÉ and VÉ."""
    return tuple(b - a for a, b in zip(values(character), values(character | extra), strict=True))


def pair(main, off, rank, strength=2, **feats):
    return {
        "attributes": {"strength": strength},
        "skills": {"sword": 9, "close": 9},
        "feats": {"two-weapon-fighting": rank, **feats},
        "weapon": main,
        "off_hand": off,
    }


@pytest.mark.parametrize(
    ("suit", "strength", "coverage", "protection", "encumbrance"),
    [
        ({"structure": "plate", "pieces": ARMS}, 0, 70, (15, 18, 10, 20), 27),
        ({"structure": "plate", "pieces": ARMS, "fit": 2}, 0, 70, (15, 18, 10, 20), 33),
        ({**MAIL, "quality": -1, "pieces": ARMS}, 0, 70, (7, 12, 4, 14), 22),
        ({**MAIL, "pieces": (*ARMS, "thighs")}, 2, 80, (8, 13, 5, 15), 21),
        ({**BRONZE, "quality": -4}, 1, 100, (6, 9, 1, 11), 52),
        ({**BRONZE, "quality": -2}, 1, 100, (8, 11, 3, 13), 52),
    ],
)
def test_example_suits(suit, strength, coverage, protection, encumbrance):
    sheet = sheet_of({"armour": suit, "attributes": {"strength": strength}})
    kinds = ("piercing", "slashing", "crushing", "energy")
    assert tuple(sheet.armour[kind].total for kind in kinds) == protection
    assert (sheet.coverage, sheet.encumbrance.total) == (coverage, encumbrance)


@pytest.mark.parametrize(
    ("pieces", "highest"), [(["cuirass"], 5), (["cuirass", "helmet"], 6), (ARMS, 7)]
)
def test_example_coverage(pieces, highest):
    fight = duel(b={"armour": {"structure": "leather", "pieces": pieces}})
    assert [damage(attack(fight, 95, 10, die)[1]).sp for die in (highest, highest + 1)] == [2, 10]


@pytest.mark.parametrize(
    ("suit", "strength", "encumbrance"),
    [
        (None, -3, 0),
        ({"structure": "cloth"}, 5, 0),
        ({"structure": "leather", "workmanship": "good"}, 0, 8),
        ({"structure": "plate", "pieces": ["helmet"]}, 0, 3),
    ],
)
def test_encumbrance_rulings(suit, strength, encumbrance):
    hero = {"attributes": {"strength": strength}, **({"armour": suit} if suit else {})}
    assert sheet_of(hero).encumbrance.total == encumbrance


@pytest.mark.parametrize(
    ("suit", "by_rank"),
    [
        ({"structure": "brigandine", "pieces": ALL}, [(-17, -17), (-2, -2), (0, 0), (0, 0)]),
        ({"structure": "gambeson"}, [(-30, -30), (-15, -15), (0, 0), (0, 0)]),
        ({"structure": "plate"}, [(-30, -30), (-21, -21), (0, 0), (0, 5)]),
        ({"structure": "plate", "pieces": ALL}, [(-36, -36), (-36, -36), (-6, -6), (-1, 9)]),
        ({"structure": "plate", "pieces": ["shins"]}, [(-3, -3)] * 4),
    ],
)
def test_armour_penalty_by_feat_rank(suit, by_rank):
    assert [change({"feats": {"armour-use": n}}, armour=suit) for n in range(4)] == by_rank


@pytest.mark.parametrize(
    ("shield", "by_rank"),
    [
        ("small-shield", [(-10, 5), (0, 10), (0, 10)]),
        ("medium-shield", [(-15, 15), (-5, 30), (0, 30)]),
        ("large-shield", [(-20, 25), (-10, 50), (0, 50)]),
    ],
)
def test_shields_by_feat_rank(shield, by_rank):
    hero = {"attributes": {"strength": 2}, "weapon": "long-sword"}
    seen = [change({**hero, "feats": {"shield-use": n}}, shield=shield) for n in range(3)]
    assert seen == by_rank


@pytest.mark.parametrize(
    ("attacker", "defence"),
    [
        ({"weapon": "flail"}, 135),
        ({"situations": ["surprise"]}, 120),
        ({"situations": ["from-behind"]}, 120),
        ({"situations": {"from-half-behind": 1}}, 120),
        ({"situations": {"from-half-behind": 2}}, 150),
    ],
)
def test_getting_round_a_shield(attacker, defence):
    fight = duel(attacker, {"shield": "medium-shield", "feats": {"shield-use": 2}})
    assert rolled(attack(fight, 22)[1]).defence.total == defence


@pytest.mark.parametrize(("weapon", "defence"), [("smallsword", 160), ("cudgel", 142)])
def test_a_smallsword_depends_on_what_it_meets(weapon, defence):
    fight = duel({"weapon": weapon}, {"weapon": "smallsword"})
    assert rolled(attack(fight, 22)[1]).defence.total == defence


@pytest.mark.parametrize(("level", "expected"), [(8, (32, 132)), (9, (36, 136))])
def test_a_special_weapon_needs_its_training(level, expected):
    hero = {"weapon": "lagoss", "skills": {"sword": 3, "headhunter_tradition": level}}
    assert values(hero) == expected


def test_too_heavy_a_weapon_is_refused():
    with pytest.raises(szilank.InputError, match="Knight sword"):
        sheet_of({"weapon": "knight-sword", "attributes": {"strength": 1}})


@pytest.mark.parametrize(("rank", "gain"), [(0, 0), (1, 10)])
def test_a_parrying_dagger_needs_the_feat(rank, gain):
    hero = {"weapon": "rapier", "attributes": {"dexterity": 1}, "feats": {"parrying-weapon": rank}}
    assert change(hero, off_hand="parrying-dagger") == (0, gain)


@pytest.mark.parametrize(("die", "held"), [(3, "bare-hand"), (4, "war-pick")])
def test_a_war_pick_sticks_half_the_time(die, held):
    fight, _ = attack(duel({"weapon": "war-pick"}), 95, 5, die)
    assert szilank.sheet(fight, "A").weapon_id == held


@pytest.mark.parametrize(
    ("weapon", "rank", "bonus"),
    [("dagger", 1, 3), ("dagger", 2, 6), ("sabre", 1, -1), ("sabre", 2, 2), ("dagger", 0, 1)],
)
def test_example_two_weapon_frame(weapon, rank, bonus):
    assert sheet_of(pair(weapon, weapon, rank)).frame.total == 9 + bonus


@pytest.mark.parametrize(("rank", "gain"), [(0, 12 - 10), (1, 16), (2, 16 + 6), (3, 16 + 9)])
def test_two_weapon_values_by_rank(rank, gain):
    hero = pair("long-sword", "dagger", rank, **{"weapon-mastery": {"long-sword": 2, "dagger": 1}})
    assert values(hero) == (20 + 4 + 18 + gain, 120 + 18 + gain)


def test_two_full_blades_are_useless_without_the_strength():
    hero = pair("sabre", "sabre", 2, strength=1)
    assert (values(hero), sheet_of(hero).frame.total) == ((20 + 2 + 18, 120 + 18), 9)


@pytest.mark.parametrize(
    ("main", "bonus", "die", "sp"),
    [
        ("long-sword", 4, 2, 10),
        ("long-sword", 4, 3, 14),
        ("dagger", 1, 3, 10),
        ("dagger", 1, 4, 11),
    ],
)
def test_a_k6_picks_the_weapon_that_lands(main, bonus, die, sp):
    fight = duel({**pair(main, "knife", 1, strength=0), "damage": bonus})
    assert damage(attack(fight, 95, die, 10)[1]).sp == sp
