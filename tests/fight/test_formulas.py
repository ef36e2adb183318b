"""Corners of the rules' functions that no command reaches."""

from fight.scene import ready

import szilank
from szilank.fight.engine import tactic_choices
from szilank.rules import checks, damage, initiative, ranged

RULES = szilank.load_rules("classic")


def test_the_later_rolls_of_a_compound_check_may_be_two_steps_easier():
    assert checks.compound_targets(RULES.checks, "skill", 15, 2, steps=2) == [15, 9, 9]


def test_falling_short_is_no_negative_multiple_hit():
    assert damage.multiple_hit(RULES.damage, -30) == 0


def test_rows_past_the_table_are_five_sp_wide():
    assert [damage.band(RULES.damage, sp).up_to for sp in (51, 58)] == [55, 60]


def test_a_place_with_no_acts_still_has_a_turn():
    assert len(initiative.slots(RULES.initiative, initiative.Placing("A", 5, 10, acts=0))) == 1


def test_a_volley_that_falls_far_short_has_no_hits():
    assert ranged.volley_hits(szilank.load_rules("2026").ranged.volley, 1, 12) == 0


def test_a_tactic_that_takes_the_action_is_no_choice_to_declare():
    fight = ready(A={"ranged": "shortbow"})
    assert not any("aim" in choice for choice in tactic_choices(fight, fight["A"]))
