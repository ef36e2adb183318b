"""The undead, the battle rules, and harm that has no attacker."""

import pytest
from classic.duels import (
    after,
    attack,
    boxes,
    damage,
    duel,
    figure,
    finish_round,
    loss,
    ready,
    rolled,
)

from support import begin, step
from szilank import commands as do

UNDEAD = {"undead": True}


def battle(a=None, b=None):
    return duel(a, b, rules={"battle": True})


@pytest.mark.parametrize(
    ("kind", "armour", "sp"),
    [("piercing", 0, 4), ("slashing", 0, 10), ("crushing", 0, 21), ("slashing", 6, 7)],
)
def test_the_undead_divide_sp_last(kind, armour, sp):
    # k20 14, weapon +4 and Strength +3, which a thrust loses.
    hero = {"damage": 7, "attributes": {"strength": 3}, "weapon": {"type": kind}}
    fight = duel(hero, {**UNDEAD, "armour": armour})
    assert damage(attack(fight, 90, 14)[1]).sp == sp


def test_the_undead_feel_no_pain_and_regain_all_defence():
    fight, _ = attack(duel({"weapon": {"type": "crushing"}}, {**UNDEAD, "hp": 12}), 90, 20)
    fight = after(fight, do.Hurt("B", defence=7))
    assert (figure(fight, "B", "attack"), figure(fight, "B", "defence")) == (60, 123)
    assert figure(begin(finish_round(fight)), "B", "defence") == 150


def test_the_undead_are_destroyed_at_zero():
    assert after(ready(UNDEAD), do.Hurt("A", hp=20))["A"].state == "dead"


@pytest.mark.parametrize(
    ("value", "defence", "faces", "expected"),
    [
        (65, 155, (65,), (140, 150, "miss")),
        (65, 155, (66, 5), (150, 150, "hit")),
        (66, 156, (66, 5), (160, 160, "hit")),
    ],
)
def test_battle_adds_twenty_and_rounds_to_tens(value, defence, faces, expected):
    swing = rolled(attack(battle({"attack": value}, {"defence": defence}), *faces)[1])
    assert (swing.total, swing.defence.total, swing.result) == expected


@pytest.mark.parametrize(
    ("sp", "hp"), [(0, 0), (1, 6), (10, 6), (11, 12), (20, 12), (21, 20), (30, 20)]
)
def test_the_battle_table_costs_no_defence(sp, hp):
    assert loss(damage(attack(battle({"damage": sp - 10}, {"hp": 40}), 70, 10)[1])) == (sp, hp, 0)


@pytest.mark.parametrize("sp", [31, 60])
def test_in_battle_a_great_blow_kills(sp):
    assert attack(battle({"damage": sp - 10}, {"hp": 99}), 70, 10)[0]["B"].state == "dead"


def test_in_battle_a_miss_wears_nothing():
    assert figure(attack(battle(), 58)[0], "B", "defence") == 150


@pytest.mark.parametrize(("coverage", "sp"), [(50, 4), (40, 12)])
def test_in_battle_half_coverage_always_counts(coverage, sp):
    fight = battle(b={"armour": {"physical": 8, "coverage": coverage}})
    assert damage(attack(fight, 70, 12)[1]).sp == sp


def test_in_battle_only_a_true_00_is_critical():
    assert [damage(attack(battle(), die, 5)[1]).sp for die in (99, 100)] == [8, 13]


# Classic has no figures for hazards, so it takes the later book's and looks SP up in its table.
@pytest.mark.parametrize(
    ("hazard", "bonus", "armour", "expected"),
    [
        ("fall", 4, "plate", (14, 6, 0)),
        ("torch", 0, "none", (10, 3, 0)),
        ("burning-limb", 0, "none", (12, 6, 0)),
        ("burning-top", 0, "none", (15, 6, 0)),
        ("burning-all", 0, "plate", (19, 10, 0)),
    ],
)
def test_falls_and_fire(hazard, bonus, armour, expected):
    fight, events = step(ready({"armour": armour}), do.Expose("A", hazard, bonus), 10)
    assert (loss(damage(events)), boxes(fight, "A")) == (expected, (expected[1], 0))


@pytest.mark.parametrize(("rank", "lost"), [(0, 0), (1, 0), (2, 2), (3, 4)])
def test_a_wound_bleeds_only_at_the_game_masters_word(rank, lost):
    fight = after(ready({"statuses": {"bleeding": rank}}), do.Hurt("A", hp=6))
    for _ in range(4):
        fight = finish_round(begin(fight))
    assert boxes(fight, "A") == (6 + lost, 0)
