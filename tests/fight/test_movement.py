"""Movement, reach and the run-up of a charge. A plain block moves 5 m."""

import pytest
from fight.scene import MISS, NEW, after, gap, order, ready, refusal, started, told, until

from support import step
from szilank import commands as do
from szilank import events as saw

CHARGER = {"tactics": ["charge"], "attacks": 2}
STRIKE = do.Attack("A", "X")


@pytest.mark.parametrize(("direction", "left"), [("closer", 7), ("away", 13), ("aside", 10)])
@pytest.mark.parametrize(("kind", "deed"), [(do.Move, "moved"), (do.MoveAgain, "moved-again")])
def test_a_move_changes_the_gap_by_its_direction(kind, deed, direction, left):
    fight, events = step(started(distance=10), kind("A", 3, direction))
    assert (gap(fight), events) == (left, (saw.Did("A", deed, 3),))


def test_the_gap_counts_the_movement_of_both():
    fight = after(started(distance=7), do.Move("A", 3))
    assert refusal(fight, do.Attack("X", "A")) == "reach"
    fight = after(fight, do.MoveAgain("X", 4))
    assert (gap(fight, "A", "X"), gap(fight, "X", "A"), refusal(fight, STRIKE)) == (0, 0, None)


def test_nobody_goes_past_the_enemy():
    fight = after(after(started(distance=2), do.Move("A", 5)), do.MoveAgain("X", 3, "away"))
    assert gap(fight) == 3


def test_two_who_overshoot_each_other_are_in_reach():
    fight = after(after(started(distance=6), do.Move("A", 5)), do.Move("X", 5))
    assert gap(fight) == 0


def test_setting_the_distance_before_the_fight_is_reported():
    fight, events = step(ready(), do.SetDistance(8))
    assert (gap(fight), events) == (8, (saw.DistanceSet(8),))
    assert [refusal(fight, do.SetDistance(n)) for n in (0, -1)] == [None, "amount"]


def test_a_new_distance_holds_also_for_those_who_have_moved():
    fight = after(after(started(distance=10), do.Move("A", 3)), do.SetDistance(20))
    assert gap(fight) == 20


def test_an_ally_is_in_reach_when_the_enemy_is_not():
    assert refusal(started(B={}, distance=10), do.Attack("A", "B")) is None


@pytest.mark.parametrize(
    ("own", "command", "rule"),
    [
        ({}, do.Move("A", 0), "movement"),
        ({}, do.Move("A", 5), None),
        ({}, do.Move("A", 6), "movement"),
        ({}, do.Move("X", 1), "not-your-turn"),
        ({}, do.MoveAgain("A", 10), None),
        ({}, do.MoveAgain("A", 11), "movement"),
        ({"situations": ["rooted"], "initiative": 30}, do.MoveAgain("A"), "movement"),
    ],
)
def test_how_far_one_may_move(own, command, rule):
    assert refusal(started(A=own, distance=30), command) == rule


def test_what_is_left_of_a_second_movement_can_be_used_later():
    fight = after(started(distance=30), do.MoveAgain("A", 3))
    assert [refusal(fight, do.Move("A", n)) for n in (7, 8)] == [None, "movement"]


def test_movement_left_over_is_lost_by_falling_or_with_the_fight():
    fight = after(started(B={}), do.Pass("A"))
    assert refusal(fight, do.Move("A", 1)) is None
    assert refusal(after(fight, do.Impose("A", "status.unconscious")), do.Move("A", 1)) == "fallen"
    assert refusal(after(fight, do.Remove("X")), do.Move("A", 1)) == "over"


def test_one_who_is_slowed_after_moving_still_gets_a_full_second_movement():
    fight = until(after(started(NEW, distance=30), do.Move("A", 5)), "A")
    fight = after(fight, do.Impose("A", "status.slowed"))
    assert [refusal(fight, do.MoveAgain("A", n)) for n in (3, 4)] == [None, "movement"]


@pytest.mark.parametrize(
    ("edition", "distance", "run_up", "rule"),
    [
        ("classic", 0, 4, "run-up"),
        ("classic", 8, 7, "reach"),
        ("classic", 10, None, None),
        ("classic", 11, None, "movement"),
        (NEW, 5, None, None),
        (NEW, 6, None, "movement"),
    ],
)
def test_a_charge_runs_five_metres_at_least(edition, distance, run_up, rule):
    fight = started(edition, A=CHARGER, distance=distance)
    assert refusal(fight, do.Attack("A", "X", run_up=run_up)) == rule


@pytest.mark.parametrize(("distance", "left"), [(5, "XA"), (6, "X")])
def test_a_charge_closes_the_gap_and_a_long_one_is_the_whole_action(distance, left):
    fight = after(started(A=CHARGER, distance=distance), STRIKE, MISS)
    assert (gap(fight), order(fight)) == (0, left)
    assert refusal(fight, do.Move("A", 1, "aside")) == "movement"


def test_only_the_first_attack_of_a_charge_runs():
    fight = until(after(started(A=CHARGER, distance=5), STRIKE, MISS), "X")
    assert len(told(until(fight, "A"), STRIKE, MISS)) == 1
    assert refusal(after(fight, do.MoveAgain("X", 3, "away"), MISS), STRIKE) == "reach"
