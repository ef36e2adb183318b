"""Who rolls initiative, and the order of turns."""

import pytest
from fight.scene import (
    FELL,
    FRAIL,
    MISS,
    NEW,
    TRAINED,
    after,
    asked,
    next_round,
    order,
    ready,
    refusal,
    started,
    told,
    until,
)

from support import step
from szilank import commands as do
from szilank import events as saw

STRIKE = do.Attack("A", "X")
CASTER = {"casting": {"initiative": 20, "acts": 2}}
DUAL = {"initiative": {"dual": True}}
POINTS = {"initiative": {"action_points": 5}}


@pytest.mark.parametrize(("roll", "who"), [("side", "Blue"), ("individual", "A")])
def test_an_initiative_die_says_whose_it_is(roll, who):
    fight = ready(rules={"initiative": {"roll": roll}})
    assert asked(fight, do.RollInitiative()) == f"initiative k20 ({who})"


def test_one_with_no_attacks_still_has_a_turn():
    assert order(next_round(after(ready(), do.Modify("A", "attacks", -1)))) == "AX"


def test_those_who_delay_to_one_place_keep_the_order_of_their_totals():
    # B has the higher KÉ and the lower total.
    fight = after(ready(NEW, B={"initiative": 12}, Y={}), do.RollInitiative(), 15, 10, 10, 10)
    assert order(after(after(fight, do.Delay("A", "X")), do.Delay("B", "X"))) == "XABY"


def test_the_fallen_lose_their_turns():
    assert order(after(started(X=FRAIL | {"attacks": 2}, Y={}), STRIKE, *FELL)) == "Y"


def test_two_situations_put_one_no_further_ahead_or_behind_than_one():
    first = started(A={"situations": ["surprise"]}, X={"situations": ["surprise", "unnoticed"]})
    late = {"situations": ["unprepared"]}
    last = started(A=late | {"tactics": ["wait"]}, X=late)
    assert (order(first), order(last)) == ("AX", "AX")


def test_moving_first_puts_one_last_in_every_pass():
    fight = started(A={"attacks": 2}, X={"attacks": 2}, distance=10)
    assert order(after(fight, do.Move("A", 1))) == "XAXA"


def casting(own=CASTER, **more):
    fight = ready(A=own | more.pop("A", {}), rules=DUAL, **more)
    return next_round(after(fight, do.Declare("A", casting=True)))


def test_the_chosen_ke_sets_the_number_of_acts():
    assert order(casting()) == "AXA"
    assert order(started(A=CASTER, rules=DUAL)) == "AX"


def test_a_casting_ke_is_moved_by_situations():
    assert order(casting(A={"situations": ["dazed"]}, X={"initiative": 11})) == "XAA"


@pytest.mark.parametrize(
    "command", [STRIKE, do.Manoeuvre("A", "X", "herd"), do.Shoot("A", "X", 10)]
)
def test_opening_with_the_other_kind_of_act_drops_to_the_lower_ke(command):
    fight = casting(A=TRAINED | {"ranged": "shortbow"}, X={"initiative": 12})
    fight, events = step(fight, command)
    assert (events, fight.current) == ((saw.Did("A", "lowered", 19),), "X")


def test_equal_kes_cost_no_place():
    events = told(casting({"casting": {"initiative": 9}}), STRIKE, MISS)
    assert [event.event for event in events] == ["attacked"]


def test_a_caster_mixes_spells_and_attacks_as_far_as_each_kind_allows():
    for attacks, rule in ((1, "no-acts-left"), (2, None)):
        fight = until(after(casting(A={"attacks": attacks}), do.Cast("A")), "A")
        assert refusal(fight, STRIKE) == rule
        assert refusal(fight, do.UseSkill("A")) == "one-action"
    assert len(told(fight, STRIKE, MISS)) == 1


def test_without_the_dual_ke_a_caster_casts_once():
    assert order(after(started(A=CASTER | {"attacks": 2}), do.Cast("A"))) == "X"


@pytest.mark.parametrize(
    ("command", "faces", "left"),
    [(STRIKE, [MISS], "XAXAX"), (do.Cast("A"), [], "XXX"), (do.UseSkill("A"), [], "XXX")],
)
def test_action_points_are_left_only_after_an_attack(command, faces, left):
    assert order(after(started(rules=POINTS), command, *faces)) == left


def test_nobody_has_a_total_before_the_roll():
    assert (ready()["A"].turn.total, started()["A"].turn.total) == (None, 19)


def test_the_dual_ke_is_only_for_casters():
    assert refusal(ready(rules=DUAL), do.Declare("A", casting=True)) == "no-casting"


def test_leaving_a_grapple_for_free_does_not_cost_a_caster_their_place():
    held = {"weapon": "dagger", "situations": ["close-combat"]}
    fight = after(casting(A=held, X=held | {"initiative": 30}), do.Attack("X", "A"), 1, 90, 2)
    events = told(fight, do.Manoeuvre("A", "X", "leave-close-combat"))
    assert not any(isinstance(event, saw.Did) for event in events)


def test_a_bow_gives_no_second_spell():
    archer = {"ranged": "shortbow", "skills": {"archery": 5}}
    assert order(after(started(A=archer), do.Cast("A"))) == "X"


@pytest.mark.parametrize(("command", "left"), [(do.Cast("A"), "XA"), (do.UseSkill("A"), "X")])
def test_on_the_fighting_ke_an_attack_can_follow_a_spell_but_not_a_skill(command, left):
    fight = started(A={"casting": {"initiative": 20}, "attacks": 2}, rules=DUAL)
    assert order(after(fight, command)) == left


@pytest.mark.parametrize(
    ("rules", "command", "faces"), [({}, do.Cast("A"), []), (DUAL, STRIKE, [MISS])]
)
def test_ke_lost_after_the_roll_costs_no_place(rules, command, faces):
    fight = after(
        started(A=CASTER if rules else {}, rules=rules), do.Impose("A", "situation.prone")
    )
    assert order(after(fight, command, *faces)) == "X"
