"""The game master's check, with a related skill, an extending feat and easier rolls."""

import pytest
from fight.scene import NEW, checks, ready, refusal, told

from support import block, fight_of, step
from szilank import commands as do

FIGHT = fight_of(block("A", skills={"stealth": 2, "acrobatics": 9}), block("B"))


def results(faces, **fields):
    command = do.Check("A", "dexterity", "stealth", 12, **fields)
    return [
        (e.result.bonus.total, e.result.target, e.result.passed)
        for e in step(FIGHT, command, *faces)[1]
    ]


def test_a_third_of_a_related_skill_stands_in():
    assert results([9]) == [(2, 12, False)]
    assert results([9], related="acrobatics") == [(3, 12, True)]


def test_an_extending_feat_adds_two_for_each_rank_above_the_first():
    assert results([6], feat_rank=3) == [(6, 12, True)]


def test_easier_rolls_follow_until_one_fails():
    assert results([10, 7, 6], easier=3) == [(2, 12, True), (2, 9, True), (2, 9, False)]


def test_an_easier_attribute_roll_is_one_lower():
    events = told(FIGHT, do.Check("A", "dexterity", difficulty=4, easier=1), 4, 3)
    assert checks(events) == [("A", "dexterity", 0, 4, True), ("A", "dexterity", 0, 3, True)]


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"skill": "juggling"}, "unknown"),
        ({"skill": "Stealth"}, "unknown"),
        ({"easier": 5}, None),
        ({"easier": 6}, "amount"),
        ({"against": "Nobody"}, "nobody"),
        ({"skill": "acrobatics", "risk": 3}, None),
        ({"skill": "acrobatics", "risk": 4}, "risk"),
    ],
)
def test_checks_that_cannot_be_asked_for(fields, rule):
    assert refusal(FIGHT, do.Check("A", "dexterity", **fields)) == rule


def test_an_opposed_check_must_beat_the_rival_who_rolls_first():
    events = told(FIGHT, do.Check("A", "dexterity", "stealth", against="B"), 6, 4)
    assert checks(events) == [
        ("B", "skill.stealth", 0, 0, True),
        ("A", "skill.stealth", 2, 7, False),
    ]


@pytest.mark.parametrize(
    ("strength", "faces", "target", "passed"),
    [(2, [], 2, True), (0, [], 2, False), (1, [3, 4], 5, True)],
)
def test_opposed_strength_is_rolled_only_between_equals(strength, faces, target, passed):
    fight = ready(A={"attributes": {"strength": strength}}, X={"attributes": {"strength": 1}})
    events = told(fight, do.Check("A", "strength", against="X"), *faces)
    assert checks(events)[-1] == ("A", "strength", strength, target, passed)


def test_a_rival_who_cannot_roll_sets_no_target():
    fight = ready(NEW, X={"wounds": 40}, Y={})
    assert checks(told(fight, do.Check("A", "dexterity", against="X"), 1))[-1][-1]
