"""Shots, reloading, dodging and volleys."""

import pytest
from edition_2026.arena import (
    boxes,
    checked,
    dealt,
    defence,
    duel,
    end_round,
    hero,
    marks,
    refusal,
    rolled,
)

import szilank
from support import begin, step
from szilank import commands as do
from szilank import events as ev
from szilank.rules import ranged

RULES = szilank.load_rules("2026").ranged
CROSSBOW = {"ranged": "light-crossbow", "hm": {"aim": 5}, "skills": {"crossbows": 5}}
BOW = {
    "ranged": "shortbow",
    "hm": {"aim": 6},
    "skills": {"archery": 6},
    "feats": {"weapon-mastery": {"shortbow": 1}},
}
NOVICE = CROSSBOW | {"skills": {"crossbows": 4}}
HARD = {"shooter": "walking", "size": "dwarf", "visibility": "blurred", "wind": "strong"}


def aiming(shooter, target=None):
    return duel({"attributes": {"self_control": 3, "sensitivity": 2}} | shooter, target)


def shoot(fight, metres, *faces, **factors):
    return step(fight, do.Shoot("A", "B", metres, factors), *faces)


@pytest.mark.parametrize(
    ("shooter", "metres", "factors", "aim", "against", "needed"),
    [
        (CROSSBOW, 20, {}, 0, 8, 8),
        (BOW, 12, HARD, 1, 21, 20),
        (BOW, 12, HARD | {"wind": "light"}, 1, 18, 17),
        (NOVICE, 10, {"visibility": "unseen-noisy"}, -1, 14, 15),
        (NOVICE, 10, {"visibility": "unseen-noisy", "target": "still"}, -1, 12, 13),
    ],
)
def test_examples(shooter, metres, factors, aim, against, needed):
    luck = [8] * (shooter is NOVICE)
    command = do.Shoot("A", "B", metres, {"target": "slow"} | factors)
    for die, result in ((needed - 1, "miss"), (needed, "hit")):
        dice = szilank.TypedDice([*luck, die, 1, 1, 1])
        shot = rolled(szilank.apply(aiming(shooter), command, dice)[1])
        assert (shot.attack.total, shot.defence.total, shot.result) == (aim, against, result)


def test_example_a_shot_in_the_dark_first_needs_an_eight():
    _, events = shoot(aiming(NOVICE), 10, 7, visibility="unseen-noisy")
    assert (checked(events).target, checked(events).passed) == (8, False)


@pytest.mark.parametrize(
    ("metres", "divisor", "cell"), [(7, 3, 3), (7, 2, 4), (6, 3, 2), (0, 3, 1)]
)
def test_example_cells(metres, divisor, cell):
    assert ranged.cell(metres, divisor) == cell


@pytest.mark.parametrize(
    ("feats", "metres", "factors", "against"),
    [
        ({}, 20, {"target": "still", "size": "giant"}, 4 - 2),
        ({}, 20, {"target": "erratic", "shooter": "jogging", "size": "head"}, 8 * 4),
        ({"moving-target": 1}, 20, {"target": "erratic"}, 3 * 4),
        ({"running-shot": 1}, 20, {"shooter": "jogging"}, 3 * 4),
        ({"sharpshooter": 1}, 20, {}, 2 * 4),
        ({"sharpshooter": 1}, 21, {}, 2 * 4),
    ],
)
def test_ranged_defence(feats, metres, factors, against):
    _, events = shoot(aiming(CROSSBOW | {"feats": feats}), metres, 1, **factors)
    assert rolled(events).defence.total == against


def test_a_miss_does_not_wear_and_a_hit_has_no_margin():
    fight = aiming(CROSSBOW | {"wounds": 35}, {"armour": "mail", "shield": "large-shield"})
    assert defence(shoot(fight, 20, 7)[0]) == 45
    fight, events = shoot(fight, 5, 15, 4)
    assert (rolled(events).total, dealt(events), defence(fight)) == (15, 4 + 6 + 3 - (10 - 8), 42)


@pytest.mark.parametrize(
    ("metres", "factors", "rule"),
    [(50, {}, None), (51, {}, "range"), (5, {"wind": "hurricane"}, "impossible")],
)
def test_impossible_shots(metres, factors, rule):
    assert refusal(aiming(CROSSBOW), do.Shoot("A", "B", metres, factors)) == rule


@pytest.mark.parametrize(
    ("weapon", "strength", "damage", "reach"),
    [
        ("javelin", 4, 7, 17),
        ("longbow", 5, 6, 120),
        ("elven-bow", 5, 4, 120),
        ("light-crossbow", -2, 6, 50),
        ("stone", 2, -10, 30),
    ],
)
def test_strength(weapon, strength, damage, reach):
    missile = hero(ranged=weapon, attributes={"strength": strength}).missile
    assert (missile.damage.total, missile.range) == (damage, reach)


@pytest.mark.parametrize(("level", "feat", "attacks"), [(5, 0, 1), (5, 1, 2), (12, 0, 3)])
def test_shots_a_round_ignore_armour(level, feat, attacks):
    sheet = hero(
        **BOW | {"skills": {"archery": level}, "feats": {"rapid-shot": feat}}, armour="plate"
    )
    assert sheet.missile.attacks.total == attacks


def test_a_magic_missile_aims_by_level_and_wits():
    attributes = {"quickness": 1, "intelligence": 3, "self_control": 5}
    sheet = hero(ranged="spell-range-ii", level=6, attributes=attributes, skills={"magic_aim": 4})
    assert sheet.missile.aim.total == -15 + 6 + 1 + 3 + 1 + 2


@pytest.mark.parametrize(("feat", "rule"), [(0, "reload"), (1, None)])
def test_a_crossbow_needs_reloading(feat, rule):
    fight, _ = shoot(aiming(CROSSBOW | {"feats": {"fast-reload": feat}}), 20, 1)
    assert refusal(begin(end_round(fight)), do.Shoot("A", "B", 20)) == rule


@pytest.mark.parametrize(
    ("shooter", "rounds", "aim"),
    [
        (BOW, 1, 1 + 3),
        (BOW, 2, 1 - 3),
        (CROSSBOW, 2, 3),
        (CROSSBOW | {"feats": {"improved-aim": 1}}, 1, 7),
    ],
)
def test_held_aim(shooter, rounds, aim):
    fight = aiming(shooter)
    for _ in range(rounds):
        fight = begin(end_round(step(fight, do.Begin("A", "tactic.held-aim"))[0]))
    assert rolled(shoot(fight, 50, 1)[1]).attack.total == aim


@pytest.mark.parametrize(
    ("divisor", "metres", "needed"),
    [(1, 1, 15), (2, 1, 18), (3, 7, 12), (4, 5, 21), (4, 31, 6), (6, 50, 9), (4, 0, 9)],
)
def test_dodge_table(divisor, metres, needed):
    assert ranged.dodge_target(RULES.dodge, divisor, metres) == needed


def test_a_dodge_cancels_the_shot_or_makes_a_fast_target():
    fight = aiming(CROSSBOW, {"tactics": ["dodge-shot"], "skills": {"acrobatics": 9}})
    assert not any(isinstance(event, ev.Attacked) for event in shoot(fight, 20, 9)[1])
    assert rolled(shoot(fight, 20, 8, 1)[1]).defence.total == 3 * 4


def test_volley():
    needed = ranged.volley_target(RULES.volley, 45, [6, 7, 5, 6], "medium-shield")
    assert needed == 10 + 2 - 2 - 4 + 6
    assert [ranged.volley_hits(RULES.volley, die, needed) for die in (11, 12, 14, 15)] == [
        0,
        1,
        1,
        2,
    ]


def test_a_net_holds_without_harm():
    fight, _ = shoot(aiming({"ranged": "net", "aim": 10}), 2, 5)
    assert (marks(fight), boxes(fight)) == ({"netted": 1}, (0, 0))
