"""From a hit to SP, and from SP to boxes."""

from fractions import Fraction

import pytest
from edition_2026.arena import (
    attack,
    boxes,
    dealt,
    defence,
    duel,
    hero,
    ready,
    rolled,
)

import szilank
from support import only, run_json, step
from szilank import commands as do
from szilank import events as ev

MAIL = {"armour": {"structure": "mail"}}


def armed(weapon, strength=0, **more):
    return {"weapon": weapon, "damage": None, "attributes": {"strength": strength}, **more}


@pytest.mark.parametrize(("given", "damage", "pain"), [(None, 17, 6), (4, 16, 3)])
def test_example_longsword_cut(given, damage, pain):
    fight, events = attack(duel(armed("long-sword", 1, damage=given), {"hp": 32}), 16, 7, 11)
    assert (dealt(events), defence(fight)) == (damage, 42)
    assert szilank.sheet(fight, "B").attack.total == 30 - pain


def test_example_greatsword_on_a_one():
    assert dealt(attack(duel(armed("two-handed-sword", 5)), 15, 1)[1]) == 15


@pytest.mark.parametrize(
    ("how", "chance"),
    [(["--weapon", "two-handed-sword", "--strength", 5], "3/4"), (["--bonus", 13], "7/10")],
)
def test_example_greatsword_chance_of_twenty(how, chance):
    odds = run_json("damage", "--edition", "2026", "--odds", *how)["hp_loss"]
    assert sum(Fraction(p) for loss, p in odds.items() if int(loss) >= 20) == Fraction(chance)


def test_example_dagger_through_mail():
    assert dealt(attack(duel(armed("dagger"), MAIL), 15, 13)[1]) == 7


@pytest.mark.parametrize(("total", "bonus"), [(53, 0), (54, 3), (60, 6), (99, 30)])
def test_multiple_hit_has_no_limit(total, bonus):
    fight = duel({"attack": total - 10}, {"defence": 49, "hp": 100})
    assert dealt(attack(fight, 10, 1)[1]) == 1 + 1 + bonus


@pytest.mark.parametrize(
    ("die", "kind", "faces", "kept"),
    [
        (15, "slashing", [4], 4),
        (16, "slashing", [4, 9], 9),
        (19, "slashing", [9, 4], 9),
        (20, "slashing", [4, 2, 9], 9),
        (15, "piercing", [9, 4], 4),  # the longsword's second type
        (16, "piercing", [9], 9),
    ],
)
def test_level_of_the_damage_roll(die, kind, faces, kept):
    _, events = attack(duel(armed("long-sword")), die, *faces, damage_type=kind)
    assert only(events, ev.Damaged).damage.roll.kept == kept


@pytest.mark.parametrize(
    ("weapon", "strength", "bonus"),
    [("rapier", 5, 3 + 3), ("long-sword", 5, 4 + 5), ("jambiya", 4, 0), ("jambiya", -2, -2)],
)
def test_strength_limit(weapon, strength, bonus):
    plain, sheet = hero(weapon=weapon), hero(weapon=weapon, attributes={"strength": strength})
    assert (sheet.damage.total, sheet.attack.total - plain.attack.total) == (bonus, strength)


@pytest.mark.parametrize(
    ("structure", "armour", "bonuses"),
    [
        (None, 0, [3, 1, 2, 0]),
        ("cloth", 2, [3, 1, 1, 0]),
        ("gambeson", 3, [3, 1, 1, 0]),
        ("leather", 7, [3, 0, 0, 0]),
        ("mail", 10, [3, 0, 0, 3]),
        ("scale", 15, [0, 0, 0, 3]),
        ("plate", 20, [0, 0, 0, 3]),
    ],
)
def test_damage_type_against_armour(structure, armour, bonuses):
    target = {"armour": structure and {"structure": structure}, "hp": 100}
    got = [
        dealt(attack(duel({"weapon": weapon, "damage": 10}, target), 15, 15)[1])
        for weapon in ("dagger", "long-sword", "sabre", "one-handed-mace")
    ]
    assert got == [25 - armour + bonus for bonus in bonuses]


@pytest.mark.parametrize(("weapon", "damage"), [("whip", 2), ("gut-ripper", 3)])
def test_curved_bonus_does_not_stack(weapon, damage):
    fight = duel({"weapon": weapon})
    faces = [15, 1] + [6] * (weapon == "gut-ripper")
    assert dealt(attack(fight, *faces)[1]) == 1 + damage


@pytest.mark.parametrize(("penetration", "damage"), [(0, 2), (4, 6), (15, 12)])
def test_penetration_only_lowers_armour(penetration, damage):
    fight = duel({"weapon": {"type": "slashing", "penetration": penetration}}, MAIL)
    assert dealt(attack(fight, 15, 12)[1]) == damage


def test_an_absorbed_hit_costs_three_as_wear():
    fight, _ = attack(duel(b=MAIL), 15, 4)
    health = fight["B"].health
    assert (boxes(fight), health.wear, health.wound_loss) == ((0, 0), 3, 0)


def test_a_wound_costs_three_that_rest_does_not_return():
    health = attack(duel(), 15, 4)[0]["B"].health
    assert (health.wear, health.wound_loss) == (0, 3)


@pytest.mark.parametrize(
    ("hazard", "bonus", "damage"),
    [("accident", 2, 10), ("torch", 0, 7), ("burning-all", 0, 17)],
)
def test_hazards_meet_one_layer_at_most_and_cost_no_defence(hazard, bonus, damage):
    fight, _ = step(ready(b=MAIL), do.Expose("B", hazard, bonus), 8)
    assert (boxes(fight), defence(fight)) == ((damage, 0), 45)


@pytest.mark.parametrize(
    ("kind", "damage"), [("crushing", 25), ("slashing", 16), ("piercing", 8), ("energy", 29)]
)
def test_undead_resist_by_damage_type(kind, damage):
    fight = duel({"weapon": {"type": kind, "penetration": 5}, "damage": 10}, {"undead": True})
    assert dealt(attack(fight, 15, 15)[1]) == damage


@pytest.mark.parametrize(
    ("weapon", "target", "faces", "damage"),
    [
        ("one-handed-harpoon", {}, [5], 10),
        ("one-handed-harpoon", {}, [6], 16),
        ("gut-ripper", MAIL, [16], 10),
        ("gut-ripper", MAIL, [17], 16),
        ("meneth", {"armour": "leather"}, [15], 15 + 4 - 14),
        ("kris", {}, [5], 5 + 3 + 3),
        ("kris", {"armour": "cloth"}, [9, 5], 5 + 0 + 1 - 2),  # it has to cut
    ],
)
def test_special_weapons(weapon, target, faces, damage):
    assert dealt(attack(duel(armed(weapon), target), 15, *faces)[1]) == damage


def test_serpent_sword_thrusts_harder():
    _, events = attack(duel(armed("serpent-sword")), 15, 4, 9, damage_type="piercing")
    assert dealt(events) == 4 + 5 + 3


@pytest.mark.parametrize(
    ("weapon", "k6", "held"),
    [
        ("war-pick", 3, "bare-hand"),
        ("war-pick", 4, "war-pick"),
        ("gut-ripper", 2, "bare-hand"),
        ("gut-ripper", 3, "gut-ripper"),
    ],
)
def test_a_weapon_may_stick(weapon, k6, held):
    assert attack(duel(armed(weapon)), 15, 1, k6)[0]["A"].stance.kit.weapon == held


def test_flail_halves_the_shield():
    _, events = attack(duel(armed("flail"), {"shield": "small-shield"}), 1)
    assert rolled(events).defence.total == 45 - 3 + 1


@pytest.mark.parametrize(("weapon", "left"), [("one-handed-mace", 39), ("bare-hand", 42)])
def test_smallsword_suffers_from_crushing_weapons(weapon, left):
    assert defence(attack(duel({"weapon": weapon}, {"weapon": "smallsword"}), 15, 5)[0]) == left


@pytest.mark.parametrize(("faces", "own"), [([10, 4], 4 + 3 + 2), ([11], 0)])
def test_whip_sword_bites_the_untrained(faces, own):
    assert boxes(attack(duel(armed("whip-sword")), *faces)[0], "A") == (own, 0)
