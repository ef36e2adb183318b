"""Who rolls, who goes first, and passes."""

import pytest
from edition_2026.arena import (
    attack,
    duel,
    end_round,
    ready,
    refusal,
    who,
)

from support import begin, fight_of, step
from szilank import commands as do


def order(fight):
    return "".join(slot.name for slot in fight.queue)


def trio(a=None, b=None, c=None, **top):
    return fight_of(who("A", **a or {}), [who("B", **b or {}), who("C", **c or {})], "2026", **top)


def test_everybody_rolls_every_round():
    fight = begin(trio(a={"initiative": 5}), 6, 12, 10)
    assert order(fight) == "BAC"
    assert order(begin(end_round(fight), 6, 1, 12)) == "CAB"


def test_attacks_go_in_passes():
    assert order(begin(trio({"attacks": 2}, {"attacks": 3}), 15, 5, 10)) == "ACBABB"


@pytest.mark.parametrize(("bonus", "die", "expected"), [(3, 7, "ACB"), (0, 10, "ABC")])
def test_allies_tie_by_initiative_and_then_as_listed(bonus, die, expected):
    assert order(begin(trio(c={"initiative": bonus}), 20, 10, die)) == expected


def test_tied_opponents_may_both_fall():
    fight, _ = attack(begin(ready({"hp": 4}, {"hp": 4}), 9, 9), 15, 9, 15, 9)
    assert (fight["A"].state, fight["B"].state, fight.winner) == ("dying", "dying", None)


@pytest.mark.parametrize(("after", "expected"), [("B", "BAC"), ("C", "BCA"), (None, "BCA")])
def test_delaying(after, expected):
    assert order(step(begin(trio(), 15, 10, 5), do.Delay("A", after))[0]) == expected


def test_of_two_who_delay_to_one_place_the_higher_total_goes_first():
    fight, _ = step(begin(trio(), 15, 10, 5), do.Delay("A", "C"))
    fight, _ = step(fight, do.Delay("B", "C"))
    assert order(fight) == "CAB"
    assert refusal(step(fight, do.Pass("C"))[0], do.Delay("A")) == "delay"


def test_moving_first_is_last_in_each_pass():
    fight = begin(trio({"attacks": 2}, {"attacks": 2}), 15, 10, 5)
    assert order(step(fight, do.Move("A", 2))[0]) == "BCABA"


SHARED = {"rules": {"initiative": {"roll": "shared-npc"}}}


@pytest.mark.parametrize(("die", "shared"), [(7, 9), (18, 20), (20, 20)])
def test_the_shared_npc_roll_is_two_higher_up_to_twenty(die, shared):
    fight = begin(trio(c={"initiative": 4}, **SHARED), 5, die)
    assert [each.turn.total for each in fight] == [5, shared, shared + 4]


def test_an_npc_with_disadvantage_rolls_alone():
    fight = begin(trio(c={"statuses": {"fatigue": 1}}, **SHARED), 5, 7, 15, 3)
    assert [each.turn.total for each in fight] == [5, 9, 3]


def test_the_fallen_lose_their_attacks_and_the_victor_turns_to_another():
    fight, _ = attack(begin(trio({"attacks": 2}, {"hp": 4, "attacks": 2}), 15, 10, 5), 15, 9)
    assert order(fight) == "CA"
    assert refusal(step(fight, do.Pass("C"))[0], do.Attack("A", "C")) is None


def test_one_attack_cannot_be_traded_for_movement():
    fight = duel({"attacks": 2})
    assert refusal(fight, do.MoveAgain("A", 10)) is None
    assert refusal(fight, do.MoveAgain("A", 11)) == "movement"
    fight, _ = step(attack(fight, 1)[0], do.Pass("B"))
    assert refusal(fight, do.MoveAgain("A", 1)) == "one-action"
