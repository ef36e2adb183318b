"""Attribute and skill checks. Each chance is exact: every face of every die is played."""

from fractions import Fraction
from math import prod

import pytest
from classic.duels import ready, refusal

import szilank
from support import only, step
from szilank import commands as do
from szilank import events as saw
from szilank.rules import checks

RULES = szilank.load_rules("classic").checks
NIMBLE = {"attributes": {"dexterity": 2}}


def chance(character, attribute="dexterity", skill=None, **options):
    fight, command = ready(character), do.Check("A", attribute, skill, **options)

    def passed(dice):
        return szilank.apply(fight, command, dice)[1][-1].result.passed

    return szilank.distribution(passed).get(True, 0)


def acrobat(level, **more):
    return {**NIMBLE, "skills": {"acrobatics": level}, **more}


def bonus(character, attribute, skill=None):
    _, events = step(ready(character), do.Check("A", attribute, skill), 1)
    return only(events, saw.Checked).result.bonus.total


def test_example_compound_attribute_check():
    targets = checks.compound_targets(RULES, "attribute", 6, 1)
    assert targets == [6, 5]
    assert [chance(NIMBLE, difficulty=n) for n in targets] == [Fraction(1, 2), Fraction(2, 3)]


def test_example_two_attribute_check():
    hero = {"attributes": {"strength": 3, "dexterity": 0}}
    main, other = checks.compound_targets(RULES, "attribute", 6, 1)
    assert chance(hero, "strength", difficulty=main) == Fraction(4, 6)
    assert chance(hero, "dexterity", difficulty=other) == Fraction(2, 6)


@pytest.mark.parametrize(
    ("faces", "mishap", "passed"),
    [((2,), True, False), ((3, 5), False, False), ((3, 6), False, True)],
)
def test_example_risk(faces, mishap, passed):
    command = do.Check("A", "dexterity", "acrobatics", difficulty=15, risk=2)
    result = only(step(ready(acrobat(5)), command, *faces)[1], saw.Checked).result
    assert (result.mishap, result.passed) == (mishap, passed)


@pytest.mark.parametrize(("level", "most"), [(2, 2), (9, 3)])
def test_risk_is_capped_by_the_skill_and_at_three(level, most):
    fight = ready(acrobat(level))
    assert refusal(fight, do.Check("A", "dexterity", "acrobatics", risk=most)) is None
    assert refusal(fight, do.Check("A", "dexterity", "acrobatics", risk=most + 1)) == "risk"


def test_example_compound_skill_check():
    targets = checks.compound_targets(RULES, "skill", 15, 2)
    assert targets == [15, 12, 12]
    chances = [chance(acrobat(7), skill="acrobatics", difficulty=n) for n in targets]
    assert prod(chances) == Fraction(32, 100)


def test_example_substitute_skill():
    assert checks.skill_level(RULES, 2, related=9) == 3


def test_example_extreme_check():
    assert chance(acrobat(10), skill="acrobatics", difficulty=18) == Fraction(5, 10)


def test_example_missing_feat():
    missing = checks.extending_feat(RULES, 0)
    odds = chance(acrobat(8), skill="acrobatics", difficulty=12, modifier=missing)
    assert odds == Fraction(6, 10)
    assert [checks.extending_feat(RULES, rank) for rank in (1, 2, 3)] == [0, 2, 4]


@pytest.mark.parametrize(("target", "expected"), [(3, 1), (9, 0)])
def test_no_face_decides_by_itself(target, expected):
    assert chance(NIMBLE, difficulty=target) == expected


@pytest.mark.parametrize(("skill", "faces"), [("perception", 2), ("acrobatics", 5)])
def test_only_a_mental_skill_is_harder_untrained(skill, faces):
    assert chance({}, skill=skill, difficulty=6) == Fraction(faces, 10)


@pytest.mark.parametrize(("level", "eighths"), [(-2, 1), (-1, 2), (0, 4), (1, 6), (2, 7)])
def test_advantage_and_disadvantage(level, eighths):
    assert chance({}, difficulty=4, advantage=level) == Fraction(eighths, 8)


def test_an_opposed_check_is_not_won_on_a_tie():
    # With a lead of 2, the 10 pairs in which B's die is 2 or more higher do not win.
    assert chance(NIMBLE, against="B") == Fraction(26, 36)


def test_the_mean_of_attributes_rounds_down():
    assert (checks.mean_attribute([2, 3]), checks.mean_attribute([-1, 0])) == (2, -1)


@pytest.mark.parametrize(
    ("wounds", "physical", "other"), [(5, 0, 0), (6, -2, 0), (11, -4, -1), (16, -6, -3)]
)
def test_wounds_hamper_skills_but_not_attributes(wounds, physical, other):
    hurt = {"wounds": wounds}
    assert bonus(hurt, "dexterity", "acrobatics") == physical
    assert bonus(hurt, "sensitivity", "perception") == other
    assert bonus(hurt, "dexterity") == 0


@pytest.mark.parametrize(
    ("gear", "attribute", "skill"),
    [
        ({"armour": "leather"}, 0, -1),  # MGT 9
        ({"armour": "mail"}, 0, -3),  # MGT 15
        ({"shield": "small-shield"}, 0, -1),
        ({"shield": "medium-shield"}, -2, -3),
        ({"shield": "large-shield"}, -4, -6),
        ({"weapons": ["medium-shield"]}, -1, -2),
        ({"weapons": ["large-shield"]}, -3, -4),
    ],
)
def test_gear_hampers_physical_checks(gear, attribute, skill):
    assert (bonus(gear, "dexterity"), bonus(gear, "dexterity", "acrobatics")) == (attribute, skill)
    assert bonus(gear, "sensitivity", "perception") == 0
