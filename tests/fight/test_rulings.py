"""What the game master can do at any time."""

import pytest
from fight.scene import (
    MISS,
    NEW,
    after,
    boxes,
    defence,
    marks,
    order,
    ready,
    refusal,
    shifts,
    started,
    told,
    until,
)

import szilank
from support import step
from szilank import commands as do
from szilank import events as saw


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (do.Hurt("Y", 1), "dead"),
        (do.Expose("Y", "fall"), "dead"),
        (do.Heal("Y", 1), "dead"),
        (do.Rest("Y"), "dead"),
        (do.SetInitiative("Y", 5), "fallen"),
        (do.SetInitiative("A", 5), "no-initiative"),
        (do.Hurt("A"), "amount"),
        (do.Hurt("A", -1, 2), "amount"),
        (do.Heal("A", -1, 2), "amount"),
        (do.Heal("A", 2, -1), "amount"),
        (do.Expose("A", "flood"), "unknown"),
        (do.Impose("A", "tactic.charge"), "unknown"),
        (do.Impose("A", "status.bleeding", 0), "rank"),
        (do.Impose("A", "status.bleeding", 3), None),
        (do.Impose("A", "status.bleeding", 4), "rank"),
        (do.Impose("A", "situation.prone", other="Nobody"), "nobody"),
        (do.Modify("A", "attack", 1, turn_of="Nobody"), "nobody"),
        (do.Hide("Nobody"), "nobody"),
        (do.Lift("A", "situation.prone"), "unknown"),
    ],
)
def test_rulings_that_are_refused(command, rule):
    assert refusal(after(ready(Y={}), do.Hurt("Y", 20), 1), command) == rule


@pytest.mark.parametrize(
    ("hurt", "track", "left"),
    [(do.Hurt("A", defence=7), (0, 0), 143), (do.Hurt("A", stun=4), (0, 4), 150)],
)
def test_ve_and_stun_can_each_be_taken_alone(hurt, track, left):
    fight, events = step(ready(), hurt)
    assert (boxes(fight, "A"), defence(fight, "A"), len(events)) == (track, left, 1)


def test_only_the_dying_are_stabilised_and_only_when_asked():
    assert told(ready(), do.Heal("A", stabilise=True)) == ()
    assert told(after(ready(B={}), do.Hurt("A", 20), 6), do.Heal("A")) == ()


@pytest.mark.parametrize("command", [do.Heal("A", wake=True), do.Rest("A", 1)])
def test_one_who_fainted_can_be_woken_and_does_not_faint_again_by_healing(command):
    fight = after(after(ready(B={}), do.Hurt("A", 16), 1), command)
    assert [fight["A"].state, after(fight, do.Heal("A", 1))["A"].state] == ["fighting"] * 2


def test_neither_the_dying_nor_one_with_a_full_track_can_be_woken():
    full = after(ready(B={}), do.Hurt("A", stun=20))
    assert after(full, do.Heal("A", wake=True))["A"].state == "unconscious"
    dying = after(after(ready(B={}), do.Hurt("A", 20), 6), do.Modify("A", "hp", 4))
    assert after(dying, do.Heal("A", wake=True))["A"].state == "dying"


@pytest.mark.parametrize("wanted", [100, 140, 145, 150, 170])
def test_the_current_ve_can_be_set_below_or_above_the_fresh_one(wanted):
    fight = after(ready(), do.Hurt("A", 1, defence=10))
    fight, events = step(fight, do.SetDefence("A", wanted))
    assert (defence(fight, "A"), shifts(events)) == (wanted, [("A", wanted - 140, "ruling")])
    assert bool(marks(fight, "A")) == (wanted > 150)


def test_a_new_initiative_total_moves_one_in_the_order_but_not_past_the_current_turn():
    fight = started(A={"attacks": 2}, X={"attacks": 2}, Y={})
    moved, events = step(fight, do.SetInitiative("Y", 16))
    assert (order(moved), events) == ("AYXAX", (saw.Did("Y", "initiative-set", 16),))
    assert order(after(fight, do.SetInitiative("Y", 13))) == "AXYAX"
    assert order(after(fight, do.SetInitiative("X", 30))) == "AXYXA"
    assert order(after(fight, do.SetInitiative("A", 1))) == "AXYXA"


@pytest.mark.parametrize(("name", "amount", "left"), [("A", 1, "AXAX"), ("X", -1, "AX")])
def test_a_change_in_the_number_of_attacks_holds_in_this_round(name, amount, left):
    assert order(after(started(X={"attacks": 2}), do.Modify(name, "attacks", amount))) == left


def test_one_who_has_acted_gets_no_turn_back():
    fight = after(started(), do.Attack("A", "X"), MISS)
    assert order(after(fight, do.SetInitiative("A", 1))) == "X"


@pytest.mark.parametrize("count", [2, 3])
def test_modifiers_of_one_name_all_count(count):
    fight = ready(A={"situations": ["cover"]})
    for _ in range(count):
        fight = after(fight, do.Modify("A", "defence", 5, "Blessing"))
    assert defence(fight, "A") == 150 + 5 * count
    assert defence(after(fight, do.Lift("A", "gm.Blessing")), "A") == 145 + 5 * count


@pytest.mark.parametrize(("hidden", "deed"), [(True, "hidden"), (False, "revealed")])
def test_hiding_and_revealing(hidden, deed):
    fight, events = step(ready(X={"hidden": not hidden}), do.Hide("X", hidden))
    assert (fight["X"].hidden, events) == (hidden, (saw.Did("X", deed),))


def test_one_who_leaves_has_no_turn_and_is_nobodys_target():
    fight, events = step(started(Y={}, aims={"A": "X", "Y": "A"}), do.Remove("X"))
    assert (order(fight), events) == ("AY", (saw.Did("X", "left"),))
    assert [who.target for who in fight] == [None, "A"]


@pytest.mark.parametrize(
    ("edition", "aims", "rule"),
    [("classic", {}, None), ("classic", {"X": "A"}, "threatened"), (NEW, {}, "threatened")],
)
def test_rest_needs_to_be_left_alone_or_in_2026_peace(edition, aims, rule):
    assert refusal(ready(edition, aims=aims), do.Rest("A")) == rule


def test_nobody_rests_in_mid_round_or_while_dying():
    assert refusal(started(), do.Rest("A")) == "threatened"
    fight = after(started(), do.Hurt("A", 20), 6)
    assert refusal(fight, do.Rest("A")) == "dying"
    assert refusal(after(fight, do.Heal("A", stabilise=True)), do.Rest("A")) is None


@pytest.mark.parametrize(
    ("edition", "hours", "spent"), [("classic", 0, 1), ("classic", 1, 0), (NEW, 0, 0)]
)
def test_rest_gives_back_wear_and_in_time_manoeuvre_points(edition, hours, spent):
    fight = after(started(edition, A={"wear": 7, "points_spent": 1}), do.Remove("X"))
    fight, events = step(fight, do.Rest("A", hours))
    assert (shifts(events), fight["A"].points_spent) == ([("A", 7, "rest")], spent)


def test_a_days_rest_heals():
    assert boxes(after(ready(A={"wounds": 5, "stun": 3}), do.Rest("A", 24)), "A") == (4, 0)


def joining(name="Z", **figures):
    return do.Join((ready(**{name: figures})[name],))


@pytest.mark.parametrize(
    ("initiative", "left"), [(4, "XZAZ"), (7, "XAZ"), (12, "XZA"), (5, "XZAZ")]
)
def test_a_newcomer_shares_their_sides_die_and_acts_from_places_not_yet_passed(initiative, left):
    fight = after(started(A={"attacks": 2}), do.Attack("A", "X"), MISS)
    fight, events = step(fight, joining(initiative=initiative, attacks=2))
    assert (order(fight), events) == (left, (saw.Did("Z", "joined", detail="Red"),))


def test_a_newcomer_takes_the_next_number_and_not_that_of_one_who_left():
    fight = until(started())
    for _ in range(2):
        fight = after(fight, joining("X"))
    fight = after(after(fight, do.Remove("X 3")), do.Join((fight["X 2"], fight["X 2"])))
    assert [who.name for who in fight] == ["A", "X", "X 2", "X 4", "X 5"]


@pytest.mark.parametrize(("count", "rule"), [(498, None), (499, "crowd")])
def test_a_fight_holds_five_hundred(count, rule):
    fight = ready()
    assert refusal(fight, do.Join((fight["X"],) * count)) == rule


def test_a_near_miss_of_an_id_is_told_the_id():
    objection = szilank.why_not(ready(), do.Expose("A", "Fall"))
    assert (objection.rule, "fall" in str(objection)) == ("unknown", True)


def test_what_a_wound_cost_still_heals_after_the_ve_is_set():
    fight = after(after(ready(), do.Hurt("A", 1, defence=10)), do.SetDefence("A", 100))
    assert defence(after(fight, do.Heal("A", 1)), "A") == 110


def test_a_newcomer_can_face_one_who_was_out_at_the_roll():
    fight = after(started(Y={"statuses": ["unconscious"]}), do.Lift("Y", "status.unconscious"))
    assert order(after(fight, joining("B", tactics=["offensive"]))) == "ABX"
