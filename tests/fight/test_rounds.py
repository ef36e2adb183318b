"""Declaring, the start of a round, the order of turns, and the end of a fight."""

import pytest
from fight.scene import (
    FELL,
    FRAIL,
    MISS,
    NEW,
    after,
    boxes,
    defence,
    marks,
    next_round,
    order,
    ready,
    refusal,
    shifts,
    started,
    told,
    until,
)

from support import only, step
from szilank import commands as do
from szilank import events as saw

STRIKE = do.Attack("A", "X")
ROLL = do.RollInitiative()
CHARGER = {"tactics": ["charge"], "attacks": 2}
CASTER = {"casting": {"initiative": 20, "acts": 2}}
DUAL = {"initiative": {"dual": True}}
ONCE = {"initiative": {"roll": "once"}}
POINTS = {"initiative": {"action_points": 5}}


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (do.Declare("B"), "fallen"),
        (do.Declare("A", {"dancing": 1}), "unknown"),
        (do.Declare("A", target="A"), "self"),
        (do.Declare("A", reroll=True), "no-reroll"),
        (do.Declare("A", casting=True), "no-casting"),
    ],
)
def test_what_cannot_be_declared(command, rule):
    assert refusal(until(started(B={"statuses": ["unconscious"]})), command) == rule


def test_there_is_no_die_to_roll_anew_before_the_first_round():
    assert refusal(ready(rules=ONCE), do.Declare("A", reroll=True)) == "no-reroll"


def test_a_declaration_is_reported():
    assert told(ready(), do.Declare("A", {"offensive": 3})) == (
        saw.Declared("A", {"offensive": 3}),
    )


@pytest.mark.parametrize(
    ("own", "rules", "command", "rule"),
    [
        ({}, {}, do.Declare("A", {"touch": 1}), None),
        ({}, {}, do.Declare("X", {"touch": 1}), "not-your-turn"),
        ({}, {}, do.Declare("A", {"touch": 1, "seize-initiative": 1}), "fixed"),
        (CHARGER, {}, do.Declare("A"), "fixed"),
        (CASTER, DUAL, do.Declare("A", casting=True), "fixed"),
        ({}, ONCE, do.Declare("A", reroll=True), "fixed"),
        ({}, POINTS, do.Declare("A"), None),
        ({}, POINTS, do.Declare("A", {"charge": 1}), "fixed"),
    ],
)
def test_what_can_change_after_the_roll(own, rules, command, rule):
    assert refusal(started(A=own, rules=rules), command) == rule


@pytest.mark.parametrize(("tactic", "rule"), [("charge", None), ("offensive", "fixed")])
def test_any_tactic_may_follow_a_charge_but_only_one(tactic, rule):
    fight = until(after(started(A={"tactics": [tactic], "attacks": 2}), STRIKE, MISS), "A")
    assert refusal(fight, do.Declare("A", {"defensive": 1})) == rule
    if not rule:
        fight = after(fight, do.Declare("A", {"defensive": 1}))
        assert refusal(fight, do.Declare("A", {"offensive": 1})) == "fixed"


def test_a_switchable_tactic_still_switches_after_a_charge():
    fight = until(after(started(A=CHARGER), STRIKE, MISS), "A")
    assert refusal(after(fight, do.Declare("A", {"touch": 1})), do.Declare("A")) is None


def test_a_charge_given_up_for_an_action_point_leaves_no_penalty():
    fight = after(started(A=CHARGER, rules=POINTS), do.Declare("A"))
    assert defence(fight, "A") == 150


def test_an_extra_attack_costs_three_ve_each_round():
    fight, events = step(ready(NEW, A={"tactics": ["extra-attack"]}), ROLL, 10, 10)
    assert (shifts(events), order(fight)) == ([("A", -3, "toll")], "AXA")
    fight = after(fight, do.Declare("A", {"extra-attack": 1, "touch": 1}))
    assert (defence(fight, "A"), defence(next_round(fight), "A")) == (42, 39)


def test_an_extra_attack_taken_after_a_charge_is_paid_for_and_made():
    fight = until(after(started(NEW, A=CHARGER), STRIKE, 2), "A")
    fight, events = step(fight, do.Declare("A", {"extra-attack": 1}))
    assert (shifts(events), order(fight)) == ([("A", -3, "toll")], "AA")


def test_a_tactic_that_is_no_longer_legal_is_dropped_at_the_roll():
    fight = ready(A={"tactics": ["wait"]}, Y={}, aims={"X": "A", "Y": "A"})
    fight, events = step(fight, ROLL, 10, 10)
    assert (marks(fight, "A"), only(events, saw.Declared)) == (set(), saw.Declared("A", {}))


@pytest.mark.parametrize(("die", "attack"), [(7, 65), (6, 60)])
def test_waiting_pays_only_after_winning_initiative_and_a_tie_is_no_win(die, attack):
    fight = until(after(ready(A={"tactics": ["wait"]}), ROLL, die, 10), "A")
    assert only(told(fight, STRIKE, MISS), saw.Attacked).attack.total == attack


@pytest.mark.parametrize(("target", "attack"), [("X", 65), ("Y", 60), (None, 60)])
def test_initiative_is_won_against_ones_target_or_else_the_quickest_enemy(target, attack):
    fight = after(ready(Y={"initiative": 12}), do.Declare("A", {"wait": 1}, target))
    events = told(until(next_round(fight), "A"), STRIKE, MISS)
    assert only(events, saw.Attacked).attack.total == attack


def test_a_round_begins_with_everybodys_total_in_order():
    began = told(ready(A={"attacks": 2}), ROLL, 2, 12)[0]
    assert (began.round, [(e.name, e.total, e.die) for e in began.order]) == (
        1,
        [("X", 17, 12), ("A", 11, 2)],
    )


@pytest.mark.parametrize(
    ("own", "regained"),
    [({"undead": True}, 7), ({"feats": {"warrior-mind": 2}}, 2), ({"regeneration": {"hp": 0}}, 0)],
)
def test_ve_comes_back_at_the_start_of_a_round(own, regained):
    events = told(ready(NEW, A=own | {"wear": 7}), ROLL, 10, 10)
    assert shifts(events) == ([("A", regained, "recovery")] if regained else [])


def test_negative_recovery_takes_nothing():
    assert defence(next_round(after(ready(), do.Modify("A", "recovery", -5))), "A") == 150


@pytest.mark.parametrize(
    ("change", "wear"), [(do.Hurt("A", defence=4), 6), (do.SetDefence("A", 50), 1)]
)
def test_a_warrior_mind_in_full_defence_also_regains_the_last_rounds_wear(change, wear):
    own = {"feats": {"warrior-mind": 3}, "tactics": ["full-defence"], "wear": 10}
    fight = next_round(after(started(NEW, A=own), change))
    assert defence(fight, "A") == 45 + 8 - wear


def test_regeneration_heals_at_the_start_of_a_round():
    assert boxes(started(A={"wounds": 5, "regeneration": {"hp": 2}}), "A") == (3, 0)


def test_initiative_is_rolled_between_the_rounds_of_two_sides():
    assert refusal(started(), ROLL) == "mid-round"
    assert refusal(after(ready(), do.Remove("X")), ROLL) == "one-side"
    over = after(started(), do.Remove("X"))
    assert [refusal(over, command) for command in (ROLL, do.Declare("A"))] == ["over", "over"]


def test_the_fight_ends_once_when_one_side_is_left():
    fight, events = step(started(X=FRAIL), STRIKE, *FELL)
    assert (events[-1], fight.winner, order(fight)) == (saw.FightEnded("Blue", 1), "Blue", "")
    assert len(told(fight, do.FreeAct("A"))) == 1


def test_a_fight_can_be_won_before_the_first_roll():
    assert after(ready(), do.Impose("X", "status.unconscious")).winner == "Blue"


def test_a_fight_goes_on_with_a_new_round_when_the_loser_gets_up():
    fight = after(after(started(A=CHARGER), do.Impose("X", "status.unconscious")), do.FreeAct("A"))
    fight = after(fight, do.Lift("X", "status.unconscious"))
    assert (fight.phase, fight.winner, marks(fight, "A")) == ("declare", None, set())
