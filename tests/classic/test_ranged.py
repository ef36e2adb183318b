"""Shots and throws."""

from fractions import Fraction

import pytest
from classic.duels import after, damage, figure, finish_round, loss, refusal, rolled

import szilank
from support import begin, block, fight_of, only, sheet_of, step
from szilank import commands as do
from szilank import events as saw
from szilank.rules import ranged

SHOOTER = {
    "name": "A",
    "attributes": {"self_control": 3, "sensitivity": 2},
    "skills": {"crossbows": 4, "archery": 4},
    "hm": {"aim": 15},
    "weapon": "light-crossbow",
}


def aiming(foe=None, **changes):
    return begin(fight_of({**SHOOTER, **changes}, block("B", **(foe or {}))))


def shoot(fight, metres, *faces, **factors):
    return step(fight, do.Shoot("A", "B", metres, factors), *faces)


@pytest.mark.parametrize(
    ("metres", "divisor", "cell"), [(7, 3, 3), (7, 2, 4), (6, 3, 2), (0, 3, 1)]
)
def test_example_cells(metres, divisor, cell):
    assert ranged.cell(metres, divisor) == cell


@pytest.mark.parametrize(("changes", "aim"), [({}, 10), ({"aim": 11}, 11)])
def test_example_ambush(changes, aim):
    fight = aiming(**changes)
    shot = rolled(shoot(fight, 15, 31, 2, target="slow")[1])
    assert (shot.total, shot.defence.total, shot.result) == (aim + 31, 20, "hit")
    assert rolled(shoot(fight, 15, 20 - aim, 2, target="slow")[1]).result == "hit"
    assert rolled(shoot(fight, 15, 19 - aim, target="slow")[1]).result == "miss"


@pytest.mark.parametrize(
    ("movement", "defence", "percent", "per_mille"), [("slow", 60, 52, 156), ("still", 54, 58, 174)]
)
def test_example_pitch_dark(movement, defence, percent, per_mille):
    fight = aiming(hm={"aim": 16})
    factors = {"target": movement, "visibility": "unseen-noisy"}
    shot = rolled(shoot(fight, 10, 8, 2, **factors)[1])
    assert (shot.attack.total, shot.defence.total) == (11, defence)
    hit = szilank.blow_odds(fight, do.Shoot("A", "B", 10, factors)).hit
    assert hit == Fraction(per_mille, 1000) == Fraction(percent, 100) * Fraction(3, 10)
    luck = only(shoot(fight, 10, 7, **factors)[1], saw.Checked).result
    assert (luck.target, luck.passed) == (8, False)


@pytest.mark.parametrize(
    ("factors", "multiplier"),
    [
        ({"target": "erratic", "shooter": "sprinting"}, 25),
        ({"target": "fighting", "light": "dusk"}, 22),
        ({"target": "fast", "size": "coin", "wind": "storm"}, 23),
        ({"target": "still", "size": "rider", "visibility": "faint-noisy"}, 7),
    ],
)
def test_the_multiplier_is_a_sum(factors, multiplier):
    assert rolled(shoot(aiming(), 12, 2, **factors)[1]).defence.total == multiplier * 3


def test_a_shot_gains_nothing_from_its_margin():
    assert loss(damage(shoot(aiming({"armour": 10}), 4, 99, 8)[1])) == (12, 6, 15)


@pytest.mark.parametrize("die", [1, 28])
def test_a_missed_shot_wears_nothing_and_is_not_answered(die):
    fight, events = shoot(aiming(), 50, die)
    assert (rolled(events).actor, figure(fight, "B", "defence")) == ("A", 150)


@pytest.mark.parametrize(
    ("metres", "factors", "rule"),
    [(50, {}, None), (51, {}, "range"), (5, {"wind": "hurricane"}, "impossible")],
)
def test_shots_that_cannot_be_made(metres, factors, rule):
    assert refusal(aiming(), do.Shoot("A", "B", metres, factors)) == rule


@pytest.mark.parametrize(
    ("weapon", "feats", "shots"),
    [
        ("shortbow", [], 4),
        ("shortbow", ["rapid-shot"], 5),
        ("light-crossbow", [], 1),
        ("light-crossbow", ["rapid-reload"], 3),
        ("heavy-crossbow", ["rapid-reload"], 1),
    ],
)
def test_shots_a_round(weapon, feats, shots):
    hero = {"skills": {"archery": 13, "crossbows": 13}, "attributes": {"quickness": 3}}
    assert sheet_of({**hero, "weapon": weapon, "feats": feats}).attacks.total == shots


@pytest.mark.parametrize(
    ("weapon", "rounds", "bonus"),
    [("light-crossbow", 1, 10), ("light-crossbow", 2, 10), ("longbow", 1, 10), ("longbow", 2, -10)],
)
def test_aiming_helps_but_a_bow_tires_the_arm(weapon, rounds, bonus):
    fight = aiming(weapon=weapon, aim=0)
    for _ in range(rounds):
        fight = begin(finish_round(after(fight, do.Begin("A", "tactic.aim"))))
    assert rolled(shoot(fight, 40, 2)[1]).attack.total == bonus


@pytest.mark.parametrize(("faces", "wounds"), [((5, 2), 3), ((6,), 0)])
def test_dodging_a_bolt_from_25_metres_needs_a_six(faces, wounds):
    fight = aiming({"tactics": ["dodge-shot"]})
    fight, _ = shoot(fight, 25, 80, *faces)
    assert fight["B"].health.track.wounds == wounds


def test_the_shadoni_takes_three_rounds_to_reload():
    fight, _ = shoot(aiming(weapon="shadoni-crossbow"), 100, 2)
    for _ in range(3):
        fight = begin(finish_round(fight))
        assert refusal(fight, do.Shoot("A", "B", 10)) == "reload"
        fight = after(fight, do.Reload("A"))
    assert refusal(begin(finish_round(fight)), do.Shoot("A", "B", 10)) is None
