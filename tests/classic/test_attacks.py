"""TÉ and VÉ, the attack roll, and what a miss costs."""

from fractions import Fraction

import pytest
from classic.duels import after, attack, boxes, damage, duel, figure, finish_round, loss, rolled

import szilank
from support import begin, sheet_of
from szilank import commands as do
from szilank import events as saw

PLATE = {"armour": {"physical": 15, "coverage": 60}}


def wear(die, a=None, b=None, **top):
    return 150 - figure(attack(duel(a, b, **top), die)[0], "B", "defence")


def blade(length):
    return {"weapon": {"blade": length}}


def test_a_sheet_adds_up():
    sheet = sheet_of(
        {
            "level": 5,
            "attributes": {"strength": 3, "dexterity": 1, "quickness": 2, "toughness": 3},
            "skills": {"sword": 7},
            "hm": {"attack": 15, "defence": 12},
            "feats": {"weapon-mastery": {"long-sword": 1}},
            "weapon": "long-sword",
        }
    )
    assert sheet.attack.total == 20 + 12 + 12 + 15 + 3 + 12
    assert sheet.defence.total == 120 + 6 + 12 + 12 + 3 + 12
    assert (sheet.damage.total, sheet.hp.total, sheet.movement.total) == (8, 18, 7)


@pytest.mark.parametrize(("level", "bonus"), [(0, -30), (2, -10), (3, 0), (4, 3), (15, 36)])
def test_style_bonus(level, bonus):
    sheet = sheet_of({"skills": {"sword": level}, "weapon": "long-sword"})
    assert (sheet.attack.total, sheet.defence.total) == (32 + bonus, 132 + bonus)


@pytest.mark.parametrize(
    ("style", "quickness", "attacks"),
    [(4, 3, 2), (2, 3, 1), (8, 3, 2), (9, 3, 3), (15, 3, 4), (0, -5, 1)],
)
def test_example_number_of_attacks(style, quickness, attacks):
    hero = {"skills": {"sword": style}, "attributes": {"quickness": quickness}}
    assert sheet_of({**hero, "weapon": "long-sword"}).attacks.total == attacks


def test_each_later_attack_is_ten_worse():
    fight, seen = duel({"attacks": 3}), []
    for _ in range(3):
        fight, events = attack(fight, 22)
        seen.append(rolled(events).attack.total)
        if fight.current == "B":
            fight = after(fight, do.Pass("B"))
    assert seen == [60, 50, 40]


@pytest.mark.parametrize(("faces", "result"), [((89,), "miss"), ((90, 5), "hit")])
def test_equalling_the_defence_hits(faces, result):
    assert rolled(attack(duel(), *faces)[1]).result == result


def test_example_multiple_hit():
    _, events = attack(duel({"attack": 100}, {"defence": 100}), 75, 2)
    assert (rolled(events).total, damage(events).sp) == (175, 2 + 9)


@pytest.mark.parametrize(("kind", "expected"), [(None, 60), ("piercing", 50), ("crushing", 40)])
def test_damage_type_costs_attack(kind, expected):
    _, events = attack(duel({"weapon": "long-sword"}), 22, damage_type=kind)
    assert rolled(events).attack.total == expected


@pytest.mark.parametrize(
    ("longer", "shorter", "wears"),
    [
        ("long-sword", "long-sword", (8, 8)),
        ("long-sword", "short-sword", (8, 8)),
        ("long-sword", "dagger", (8, 5)),
        ("bastard-sword", "dagger", (8, 5)),
        ("two-handed-sword", "dagger", (9, 5)),
        ("spear", "short-sword", (9, 5)),
    ],
)
def test_example_wear_on_a_58(longer, shorter, wears):
    one, other = {"weapon": longer}, {"weapon": shorter}
    assert (wear(58, one, other), wear(58, other, one)) == wears


@pytest.mark.parametrize(
    ("die", "zero", "large", "small"), [(70, 10, 10, 7), (4, 10, 10, 4), (70, 0, 7, 0)]
)
def test_the_zero_digit(die, zero, large, small):
    rules = {"attack": {"zero_digit": zero}}
    assert (wear(die, rules=rules), wear(die, blade(0), rules=rules)) == (large, small)


@pytest.mark.parametrize(
    ("length", "cornered", "expected"),
    [(3, "A", 5), (0, "B", 8), (3, "B", 9), (0, "AB", 8)],
)
def test_being_cornered_outranks_the_blades(length, cornered, expected):
    a, b = ({"situations": ["cramped"] * (name in cornered)} for name in "AB")
    assert rolled(attack(duel({**a, **blade(length)}, b), 58)[1]).wear == expected


def test_wear_lasts_across_rounds():
    fight, _ = attack(duel(), 58)
    fight, _ = attack(begin(finish_round(fight)), 23)
    assert figure(fight, "B", "defence") == 150 - 8 - 3


def test_defence_stops_at_zero():
    assert figure(after(duel(), do.Hurt("B", defence=200)), "B", "defence") == 0


def test_00_that_hits_adds_five_and_ignores_armour():
    _, events = attack(duel(b=PLATE), 0, 7)
    assert (rolled(events).total, loss(damage(events))) == (160, (12, 6, 15))


def test_00_that_falls_short_grazes():
    fight, events = attack(duel({"damage": 9}, {**PLATE, "defence": 200}), 100)
    assert (loss(damage(events)), figure(fight, "B", "defence")) == ((5, 1, 10), 190)


def test_01_misses_and_gives_a_free_attack():
    fight, events = attack(duel({"attack": 200}), 1, 95, 7)
    fumble, answer = (event for event in events if isinstance(event, saw.Attacked))
    assert (fumble.result, answer.kind, answer.attack.total) == ("fumble", "free", 60)
    assert (figure(fight, "B", "defence"), boxes(fight, "A")) == (150, (3, 0))
    # It used nothing up.
    assert rolled(attack(fight, 22, by="B", on="A")[1]).attack.total == 60


def test_01_on_the_free_attack_gives_no_other():
    _, events = attack(duel(), 1, 1)
    assert [e.result for e in events if isinstance(e, saw.Attacked)] == ["fumble", "fumble"]


@pytest.mark.parametrize(("value", "percent"), [(60, 11), (300, 99), (0, 1)])
def test_chance_to_hit(value, percent):
    odds = szilank.blow_odds(duel({"attack": value}), do.Attack("A", "B"))
    assert odds.hit == Fraction(percent, 100)
