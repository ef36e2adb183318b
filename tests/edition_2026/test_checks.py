"""Attribute and skill checks."""

from fractions import Fraction
from math import prod

import pytest
from edition_2026.arena import (
    checked,
    ready,
)

import szilank
from support import step
from szilank import commands as do
from szilank.rules import checks

RULES = szilank.load_rules("2026").checks
NIMBLE = {"attributes": {"dexterity": 2}, "skills": {"acrobatics": 7}}


def chance(character, *check, **how):
    fight, command = ready(character), do.Check("A", *check, **how)
    odds = szilank.distribution(lambda dice: checked(szilank.apply(fight, command, dice)[1]).passed)
    return odds.get(True, 0)


def test_example_combined_attribute_check():
    targets = checks.compound_targets(RULES, "attribute", 6, 1)
    chances = [chance(NIMBLE, "dexterity", difficulty=target) for target in targets]
    assert (targets, chances) == ([6, 5], [Fraction(1, 2), Fraction(2, 3)])


def test_example_extended_skill_check():
    targets = checks.compound_targets(RULES, "skill", 15, 2)
    chances = [chance(NIMBLE, "dexterity", "acrobatics", target) for target in targets]
    assert (targets, chances[0], prod(chances)) == ([15, 12, 12], Fraction(1, 2), Fraction(8, 25))


@pytest.mark.parametrize(
    ("k10", "k6", "passed", "mishap"),
    [(6, 3, True, False), (6, 2, True, True), (5, 1, False, True)],
)
def test_example_gamble(k10, k6, passed, mishap):
    fight = ready(NIMBLE | {"skills": {"acrobatics": 5}})
    result = checked(step(fight, do.Check("A", "dexterity", "acrobatics", 15, risk=2), k10, k6)[1])
    assert (result.bonus.total, result.passed, result.mishap) == (9, passed, mishap)


def test_example_related_skill():
    assert checks.skill_level(RULES, 0, related=9) == 3


@pytest.mark.parametrize(("skill", "tenths"), [("perception", 2), ("acrobatics", 5)])
def test_untrained_is_three_harder_unless_physical(skill, tenths):
    assert chance({}, "dexterity", skill, 6) == Fraction(tenths, 10)


def mail(encumbrance):
    return {"armour": {"structure": "mail", "encumbrance": encumbrance}}


@pytest.mark.parametrize(
    ("character", "expected"),
    [
        ({"wounds": 20}, "1/2"),
        ({"wounds": 21}, "1/4"),
        ({"wounds": 31}, "1/8"),
        (mail(7), "1/2"),
        (mail(8), "1/4"),
        (mail(11), "1/8"),
        (mail(14), "0"),
        (mail(11) | {"feats": {"rigid-armour": 1}}, "1/8"),
        ({"armour": "plate"}, "1/4"),
        ({"armour": "plate", "feats": {"rigid-armour": 1}}, "1/2"),
    ],
)
def test_wounds_and_armour_hinder_a_physical_check(character, expected):
    assert chance(character, "dexterity", difficulty=4) == Fraction(expected)
