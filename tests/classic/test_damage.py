"""The damage roll and the SP table."""

from fractions import Fraction

import pytest
from classic.duels import attack, boxes, damage, duel, figure, loss

import szilank
from support import begin, block, fight_of, run_json

RULES = szilank.load_rules("classic")
# Lowest SP, highest SP, ÉP, VÉ. The last two rows carry the pattern past the printed table.
BANDS = [
    (1, 5, 1, 10),
    (6, 10, 3, 10),
    (11, 15, 6, 15),
    (16, 20, 10, 20),
    (21, 25, 15, 30),
    (26, 30, 21, 40),
    (31, 35, 28, 50),
    (36, 40, 36, 60),
    (41, 45, 45, 70),
    (46, 50, 55, 80),
    (51, 55, 66, 90),
    (96, 100, 210, 180),
]


def roll(*faces, **figures):
    dice = szilank.TypedDice(faces)
    blow = szilank.hit(RULES, **figures).roll(dice)
    assert not dice.unused
    return loss(blow)


def test_example_1_long_sword_on_an_unarmoured_victim():
    victim = {"name": "B", "attributes": {"toughness": 2}}
    fight = begin(fight_of({"name": "A", "weapon": "long-sword"}, victim))
    assert (figure(fight, "B", "hp"), figure(fight, "B", "defence")) == (16, 80)
    fight, events = attack(fight, 80, 7)
    assert loss(damage(events)) == (11, 6, 15)
    assert (boxes(fight, "B"), figure(fight, "B", "defence")) == ((6, 0), 65)


@pytest.mark.parametrize(
    ("die", "expected"), [(1, (1, 1, 10)), (2, (15, 6, 15)), (7, (20, 10, 20)), (8, (21, 15, 30))]
)
def test_example_2_two_handed_sword(die, expected):
    assert roll(die, weapon="two-handed-sword", strength=5) == expected


def test_example_2_costs_15_hp_or_more_on_13_faces():
    odds = szilank.hit(RULES, weapon="two-handed-sword", strength=5).odds()["hp_loss"]
    faces = {1: 1, 6: 1, 10: 5, 15: 5, 21: 5, 28: 3}
    assert odds == {hp: Fraction(n, 20) for hp, n in faces.items()}
    assert sum(chance for hp, chance in odds.items() if hp >= 15) == Fraction(13, 20)


@pytest.mark.parametrize(("armour_die", "expected"), [(4, (4, 1, 10)), (7, (14, 6, 15))])
def test_example_3_dagger_against_mail(armour_die, expected):
    suit = {"piercing": 10, "slashing": 7, "crushing": 3, "coverage": 60}
    victim = {"name": "B", "defence": 150, "attributes": {"toughness": 1}, "armour": suit}
    fight = begin(fight_of(block("A", weapon="dagger", damage=1), victim))
    assert figure(fight, "B", "hp") == 14
    assert loss(damage(attack(fight, 95, 13, armour_die)[1])) == expected


def test_example_3_on_the_command_line():
    shown = run_json(
        "damage", "--weapon", "dagger", "--sfe", "10/7/3", "--coverage", 60, "--dice", "13,4"
    )
    assert (shown["sp"], shown["hp_loss"], shown["defence_loss"]) == (4, 1, 10)


@pytest.mark.parametrize(
    ("sp", "hp", "defence"), [(sp, hp, ve) for *edges, hp, ve in BANDS for sp in edges]
)
def test_both_edges_of_each_band(sp, hp, defence):
    assert roll(10, bonus=sp - 10) == (sp, hp, defence)


@pytest.mark.parametrize("figures", [{"bonus": -10}, {"bonus": -15}, {"bonus": 0, "sfe": 30}])
def test_nothing_getting_through_still_costs_defence(figures):
    assert roll(10, **figures) == (0, 0, 10)


def test_a_hit_adds_no_wear_to_the_table():
    fight, _ = attack(duel(), 99, 11)
    assert figure(fight, "B", "defence") == 135


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ({"bonus": 30, "margin": 60, "charge": True}, (1, 1, 10)),
        ({"bonus": 10, "sfe": 10}, (1, 1, 10)),
        ({"bonus": 9, "sfe": 10}, (0, 0, 10)),
        ({"bonus": 10, "magic": 5}, (6, 3, 10)),
        ({"bonus": 0, "magic": 5, "sfe": 4}, (2, 1, 10)),
        ({"bonus": 10, "poison": 4}, (1, 5, 10)),
        ({"bonus": 10, "magic": 10, "poison": 4}, (11, 10, 15)),
        ({"bonus": 0, "poison": 4, "sfe": 5}, (0, 0, 10)),
    ],
)
def test_a_natural_one_caps_all_but_magic_and_poison(figures, expected):
    assert roll(1, **figures) == expected


def test_magic_is_sp_and_poison_is_hp():
    assert roll(8, bonus=0, magic=3, poison=2) == (11, 8, 15)


@pytest.mark.parametrize(
    ("coverage", "die", "sp"),
    [(50, 5, 5), (50, 6, 15), (60, 6, 5), (60, 7, 15), (70, 7, 5), (55, 6, 15), (90, 10, 15)],
)
def test_the_armour_roll(coverage, die, sp):
    assert roll(15, die, bonus=0, sfe=10, coverage=coverage)[0] == sp


@pytest.mark.parametrize(("coverage", "sp"), [(0, 15), (100, 5)])
def test_no_armour_die_when_the_result_is_certain(coverage, sp):
    assert roll(15, bonus=0, sfe=10, coverage=coverage)[0] == sp


@pytest.mark.parametrize(("kind", "sp"), [("piercing", 5), ("slashing", 8), ("crushing", 12)])
def test_armour_meets_the_damage_type(kind, sp):
    assert roll(15, bonus=0, sfe="10/7/3", type=kind)[0] == sp


@pytest.mark.parametrize(("penetration", "sp"), [(0, 7), (3, 10), (8, 15), (20, 15)])
def test_penetration_cancels_armour_and_no_more(penetration, sp):
    assert roll(15, bonus=0, sfe=8, penetration=penetration)[0] == sp


@pytest.mark.parametrize(
    ("margin", "bonus"), [(0, 0), (19, 0), (20, 3), (39, 3), (40, 6), (59, 6), (60, 9), (200, 9)]
)
def test_multiple_hit(margin, bonus):
    assert roll(10, bonus=0, margin=margin)[0] == 10 + bonus


@pytest.mark.parametrize(
    ("figures", "bonus"),
    [
        ({"mastery": 1}, 1),
        ({"mastery": 3}, 3),
        ({"strength": 5}, 5),
        ({"strength": -2}, -2),
        ({"power_attack": 3}, 3),
        ({"power_attack": 6}, 6),
        ({"charge": True}, 5),
        ({"mastery": 2, "strength": 3, "charge": True, "margin": 45}, 16),
    ],
)
def test_modifiers_and_bonuses(figures, bonus):
    assert roll(10, weapon="long-sword", **figures)[0] == 14 + bonus


@pytest.mark.parametrize(
    ("weapon", "figures", "sp"),
    [
        ("smallsword", {"strength": 3}, 12),
        ("smallsword", {"strength": -3}, 12),
        ("shortbow", {"strength": 5}, 13),
        ("longbow", {"strength": 5}, 16),
        ("recurve-bow", {"strength": 5}, 18),
        ("light-crossbow", {"strength": 5}, 16),
        ("sabre", {}, 15),
        ("sabre", {"sfe": 1}, 12),
        ("serpent-sword", {"type": "piercing"}, 17),
        ("kris", {}, 13),
        ("kris", {"type": "slashing"}, 10),
        ("kris", {"sfe": 1}, 0),
        ("gut-ripper", {}, 16),
        ("gut-ripper", {"sfe": 1}, 10),
        ("armour-piercing-dagger", {"strength": 2, "sfe": 10}, 10),
        ("bastard-sword", {"strength": -1}, 12),
        ("sling", {"sfe": 3}, 4),
    ],
)
def test_weapons_with_their_own_damage_rule(weapon, figures, sp):
    assert roll(10, weapon=weapon, **figures)[0] == sp
