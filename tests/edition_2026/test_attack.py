"""The k20 attack, advantage, wear, and the number of attacks."""

import pytest
from edition_2026.arena import (
    attack,
    dealt,
    defence,
    duel,
    figures,
    hero,
    ready,
    refusal,
    rolled,
    who,
)

from support import begin, fight_of, step
from szilank import commands as do


@pytest.mark.parametrize(
    ("against", "faces", "result"),
    [
        (45, [14], "miss"),
        (45, [15, 1], "hit"),
        (31, [1, 1], "hit"),  # a 1 is no fumble
        (51, [20], "miss"),  # and a 20 no sure hit
    ],
)
def test_reaching_the_defence_hits(against, faces, result):
    assert rolled(attack(duel(b={"defence": against}), *faces)[1]).result == result


@pytest.mark.parametrize(
    ("situations", "faces", "kept"),
    [
        (["higher-ground"], [3, 12], 12),
        (["higher-ground", "foe-cornered"], [3, 12, 7], 12),
        (["higher-ground", "foe-cornered", "from-behind"], [3, 7, 12], 12),
        (["slippery"], [12, 3], 3),
        (["prone", "slippery"], [12, 3, 7], 3),
        (["higher-ground", "slippery"], [9], 9),
        # +3 - 1 is +2; clamping before the sum would leave +1.
        (["airborne", "foe-cornered", "slippery"], [3, 7, 12], 12),
    ],
)
def test_advantage_is_summed_and_then_clamped(situations, faces, kept):
    assert rolled(attack(duel({"situations": situations}), *faces)[1]).total == 30 + kept


@pytest.mark.parametrize(("die", "tens"), [(5, 0), (9, 0), (10, 1), (16, 1), (19, 1), (20, 2)])
@pytest.mark.parametrize(
    ("own", "other", "flat"),
    [
        ("dagger", "long-sword", 0),
        ("long-sword", "long-sword", 1),
        ("bastard-sword", "long-sword", 1),
        ("short-sword", "long-sword", 1),
        ("long-sword", "dagger", 2),
        ("halberd", "long-sword", 2),
    ],
)
def test_a_miss_wears_by_the_tens_of_the_die_and_the_blades(own, other, flat, die, tens):
    fight, _ = attack(duel({"weapon": own}, {"weapon": other, "defence": 60}), die)
    assert defence(fight) == 60 - flat - tens


def test_wear_counts_at_once_and_adds_up():
    fight, _ = attack(duel({"attacks": 3}), 10)
    fight, _ = step(fight, do.Pass("B"))
    fight, _ = attack(fight, 12)
    _, events = attack(fight, 11, 1)
    assert (rolled(events).defence.total, rolled(events).result) == (41, "hit")


def test_wear_is_read_from_the_kept_die():
    assert defence(attack(duel({"situations": ["slippery"]}), 20, 9)[0]) == 44


def test_defence_never_falls_below_zero():
    assert defence(ready(b={"wear": 60})) == 0


@pytest.mark.parametrize(("level", "bonus"), [(0, -9), (1, -6), (2, -3), (3, 0), (6, 3)])
def test_style_bonus(level, bonus):
    sheet = hero(weapon="long-sword", skills={"sword": level})
    assert figures(sheet) == (14 + bonus, 34 + bonus, 4, 1)


def test_every_term_of_the_combat_values():
    sheet = hero(
        level=4,
        attributes={"strength": 3, "dexterity": 2, "quickness": 1, "intelligence": 4},
        skills={"sword": 5},
        hm={"attack": 7, "defence": 11},
        feats={"weapon-mastery": {"long-sword": 1}},
        weapon="long-sword",
    )
    assert figures(sheet) == (10 + 6 + 7 + 2 + 4 + 1, 30 + 3 + 11 + 2 + 4 + 1, 4 + 3 + 1, 1)
    assert (sheet.initiative.total, sheet.movement.total) == (9, 6)


@pytest.mark.parametrize(
    ("style", "quickness", "attacks"), [(5, 1, 1), (5, 2, 2), (5, 3, 2), (11, 3, 3), (15, 6, 4)]
)
def test_the_frame_buys_attacks_at_speed_seven(style, quickness, attacks):
    sheet = hero(weapon="long-sword", skills={"sword": style}, attributes={"quickness": quickness})
    assert (sheet.frame.total, sheet.attacks.total) == (style + quickness, attacks)


@pytest.mark.parametrize(("tactics", "totals"), [({}, [31] * 3), ({"single-attack": 1}, [34])])
def test_several_attacks_are_each_three_lower(tactics, totals):
    # 10 + Quickness 3 + HM 9 + style 8 + sword 4 is 34.
    fencer = {
        "name": "A",
        "weapon": "long-sword",
        "skills": {"sword": 11},
        "attributes": {"quickness": 3},
        "hm": {"attack": 9},
        "tactics": tactics,
    }
    fight, made = begin(fight_of(fencer, who("B"), "2026")), []
    while fight.phase == "act":
        if fight.current == "B":
            fight, _ = step(fight, do.Pass("B"))
        else:
            fight, events = attack(fight, 1)
            made.append(rolled(events).attack.total)
    assert made == totals


BATTLE = {"rules": {"battle": True}}


def test_battle_rules_add_attack_and_damage_and_cost_no_defence():
    fight, events = attack(duel(**BATTLE), 8, 4)
    assert (rolled(events).total, dealt(events), defence(fight)) == (45, 4 + 1 + 5, 45)


def test_battle_rules_have_no_wear():
    assert defence(attack(duel(**BATTLE), 7)[0]) == 45


def test_battle_rules_have_no_manoeuvres():
    fencer, disarm = {"skills": {"sword": 5}}, do.Manoeuvre("A", "B", "disarm")
    assert refusal(duel(fencer), disarm) is None
    assert refusal(duel(fencer, **BATTLE), disarm)
