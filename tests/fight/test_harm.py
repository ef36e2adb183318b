"""Wounds, falling and getting up, hazards, and what the log says of them."""

import pytest
from fight.scene import (
    FELL,
    FRAIL,
    NEW,
    after,
    asked,
    boxes,
    checks,
    defence,
    every,
    ready,
    shifts,
    started,
    told,
)

from support import only, step
from szilank import commands as do
from szilank import events as saw

TOUGH = {"toughness": 2}


def states(events):
    return [event.state for event in every(events, saw.StateChanged)]


def test_a_wound_is_reported_with_the_track_afterwards():
    events = told(ready(X={"wounds": 2, "stun": 5}), do.Hurt("X", 3, defence=10))
    assert events == (saw.Wounded("X", 3, 10, 5, 2, (5, 5, 5, 5)),)


@pytest.mark.parametrize(("die", "fall"), [(5, ["dying"]), (4, ["dying", "dead"])])
def test_the_last_box_brings_a_dying_check(die, fall):
    events = told(ready(), do.Hurt("X", 20), die)
    assert (states(events), checks(events)) == (fall, [("X", "dying", 0, 5, die == 5)])


def test_stun_does_not_kill_the_dying_and_a_wound_does():
    fight = after(ready(), do.Hurt("X", 20), 6)
    assert after(fight, do.Hurt("X", stun=5))["X"].state == "dying"
    assert after(fight, do.Hurt("X", 1))["X"].state == "dead"


def test_healing_reports_the_boxes_cleared():
    events = told(ready(X={"wounds": 5, "stun": 4}), do.Heal("X", 2, 3))
    assert events == (saw.Healed("X", 2, 3),)


def test_healing_a_box_raises_the_dying():
    fight = after(ready(Y={}), do.Hurt("X", 20), 6)
    assert states(told(fight, do.Heal("X", 1))) == ["fighting"]


def test_one_who_fainted_stays_out_when_healed_even_from_dying():
    fight = after(ready(Y={}), do.Hurt("X", 16), 1)
    assert after(fight, do.Heal("X", 10))["X"].state == "unconscious"
    fight = after(fight, do.Hurt("X", 4), 6)
    assert after(fight, do.Heal("X", 10))["X"].state == "unconscious"


@pytest.mark.parametrize(("hp", "left"), [(3, 39), (4, 42), (8, 42)])
def test_in_2026_each_wound_that_cost_ve_gives_it_back_as_it_closes(hp, left):
    fight = ready(NEW)
    # The first is like a fall: it costs no VÉ, so it has none to give back.
    for hurt in (do.Hurt("X", 2), do.Hurt("X", 4, defence=3), do.Hurt("X", 5, defence=3)):
        fight = after(fight, hurt)
    assert defence(after(fight, do.Heal("X", hp)), "X") == left


@pytest.mark.parametrize(("lost", "gain", "left"), [(15, 10, 141), (3, 7, 150)])
def test_a_victory_gives_back_wear_and_what_wounds_cost_up_to_the_fresh_ve(lost, gain, left):
    fight = after(started(A={"wear": 4}, X=FRAIL), do.Hurt("A", 1, defence=lost))
    fight, events = step(fight, do.Attack("A", "X"), *FELL)
    assert (shifts(events), defence(fight, "A")) == ([("A", gain, "victory")], left)


@pytest.mark.parametrize(
    ("hurt", "faces", "track", "state"),
    [
        (do.Hurt("A", 21), [10, 6], (20, 0), "dying"),
        (do.Hurt("A", 20), [10, 6], (20, 0), "dying"),
        (do.Hurt("A", 5, 16), [10], (5, 15), "unconscious"),
    ],
)
def test_when_a_frenzy_ends_the_marks_must_fit_the_shorter_track(hurt, faces, track, state):
    fight = ready(A={"feats": ["battle-frenzy"], "statuses": ["frenzy"], "attributes": TOUGH}, B={})
    fight = after(after(fight, hurt, faces[0]), do.Lift("A", "status.frenzy"), *faces[1:])
    assert (boxes(fight, "A"), fight["A"].state) == (track, state)


def test_a_modifier_that_takes_boxes_away_can_fell():
    fight = after(ready(X={"wounds": 10}, Y={}), do.Modify("X", "hp", -12), 6)
    assert (boxes(fight, "X"), fight["X"].state) == ((8, 0), "dying")


def test_a_modifier_that_ends_with_the_round_takes_its_boxes_along():
    fight = after(started(B={}), do.Modify("A", "hp", 20, "Aid", rounds=1))
    fight = after(after(after(fight, do.Hurt("A", 22)), do.Pass("A")), do.Pass("B"))
    assert after(fight, do.Pass("X"), 6)["A"].state == "dying"


@pytest.mark.parametrize(
    ("victim", "hazard", "bonus", "sp"),
    [
        ({}, "burning-top", 2, 5 + 5 + 2),
        ({"armour": "mail"}, "torch", 0, 5 - 1),
        ({"armour": "mail"}, "accident", 3, 5 + 3),
        ({"undead": True}, "torch", 0, 5 + 4),
        ({"undead": True}, "fall", 0, 5),
    ],
)
def test_a_hazard_meets_one_layer_of_armour_only_if_it_burns(victim, hazard, bonus, sp):
    fight, events = step(ready(NEW, X=victim), do.Expose("X", hazard, bonus), 5)
    assert (only(events, saw.Damaged).damage.sp, defence(fight, "X")) == (sp, 45)


def test_the_victim_of_a_hazard_rolls_it_and_no_armour_is_struck():
    assert asked(ready(), do.Expose("X", "fall")) == "damage k20 (X)"
    assert not only(told(ready(), do.Expose("X", "fall"), 5), saw.Damaged).damage.armour_struck
