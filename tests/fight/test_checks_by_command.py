"""The game master's check, with a related skill, an extending feat and easier rolls."""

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
