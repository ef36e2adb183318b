"""Manoeuvres: who may try one, its phases, and what it leaves behind."""

import pytest
from fight.scene import (
    FELL,
    FRAIL,
    MISS,
    NEW,
    TRAINED,
    after,
    blows,
    checks,
    defence,
    every,
    hands,
    marks,
    next_round,
    order,
    refusal,
    shifts,
    started,
    told,
    until,
)

from support import only, step
from szilank import commands as do
from szilank import events as saw

SWORD = TRAINED | {"weapon": "long-sword"}
FIST = TRAINED | {"weapon": "bare-hand", "attacks": 1}
HELD = FIST | {"situations": ["close-combat"]}


def trying(id_, variant=None, **how):
    return do.Manoeuvre("A", "X", id_, variant, **how)


def stages(events):
    return [event.stage for event in every(events, saw.Manoeuvred)]


@pytest.mark.parametrize(
    ("own", "command", "rule"),
    [
        ({}, trying("somersault"), "unknown"),
        ({}, trying("sever", "head"), "unknown"),
        ({}, do.Manoeuvre("X", "A", "herd"), "not-your-turn"),
        ({}, trying("aimed-strike", "point"), None),
        ({"weapon": {"type": "slashing"}}, trying("aimed-strike", "point"), "requirement"),
        ({"weapon": {"type": "slashing"}}, trying("aimed-strike", "limb"), None),
        ({"tactics": ["offensive"]}, trying("slip-past"), "combination"),
        ({"manoeuvre_points": 3, "points_spent": 2}, trying("herd", points=1), None),
        ({"manoeuvre_points": 3, "points_spent": 2}, trying("herd", points=2), "points"),
        ({"manoeuvre_points": 1, "points_spent": 2}, trying("herd"), None),
    ],
)
def test_who_may_try_what(own, command, rule):
    assert refusal(started(A=SWORD | own), command) == rule


def test_a_manoeuvre_needs_reach():
    assert refusal(started(A=SWORD, distance=1), trying("herd")) == "reach"


def test_an_unopposed_manoeuvre_takes_no_roll():
    events = told(started(A=FIST), trying("enter-close-combat", unopposed=True))
    assert stages(events) == ["tried", "succeeded"]
    assert [(e.target, e.mark.other) for e in every(events, saw.Marked)] == [("X", "A"), ("A", "X")]


def test_whoever_wounds_in_a_grapple_may_leave_it_freely():
    start = started(A=HELD, X=HELD, Y={})
    leave = trying("leave-close-combat")
    assert refusal(after(start, do.Attack("A", "X"), MISS), leave) == "not-your-turn"
    fight = after(start, do.Attack("A", "X"), 90, 8)
    assert refusal(fight, trying("trip")) == "not-your-turn"
    assert refusal(after(fight, do.Impose("A", "status.unconscious")), leave) == "fallen"
    assert refusal(after(fight, do.Impose("X", "status.captured")), leave) is None
    over = after(after(fight, do.Remove("Y")), do.Impose("X", "status.captured"))
    assert refusal(over, leave) == "over"
    fight = after(fight, leave)
    assert (marks(fight, "A"), marks(fight, "X"), order(fight)) == (set(), set(), "XY")


def test_a_manoeuvre_that_wounds_also_frees_the_way_out():
    start = started(A=HELD, X=HELD)
    leave = trying("leave-close-combat")
    assert refusal(after(start, trying("headbutt"), 80, 10, 8), leave) is None
    assert refusal(after(start, trying("trip"), 80, 10), leave) == "not-your-turn"


def test_escaping_a_pin_first_needs_pain_tolerance():
    fight = started(A=HELD | {"statuses": ["pinned"]}, X=HELD)
    events = told(until(fight, "A"), trying("pin", "escape"), 10)
    assert checks(events) == [("A", "skill.pain_tolerance", 0, 15, False)]
    assert stages(events)[-1] == "failed"


def test_surprise_skips_the_interrupt():
    fight = started(A=SWORD | {"situations": ["prone", "surprise"]})
    fight, events = step(fight, trying("stand-up"), 3)
    assert (blows(events), marks(fight, "A")) == ([], set())


def test_an_unnoticed_pounce_needs_no_execution():
    fight = started(A=FIST | {"situations": ["unnoticed", "from-behind"]})
    assert stages(told(fight, trying("pounce"), 7))[-1] == "succeeded"


def test_without_a_hit_entering_a_grapple_needs_no_margin():
    fight = started(A=FIST | {"feats": ["infighting"]})
    assert stages(told(fight, trying("enter-close-combat"), MISS, 9))[-1] == "succeeded"


def test_one_felled_by_the_interrupt_rolls_no_more():
    events = told(started(A=FIST | FRAIL, B={}), trying("enter-close-combat"), *FELL)
    assert stages(events)[-1] == "failed"
    events = told(started(NEW, A=FIST | FRAIL, B={}), trying("enter-close-combat"), 15, 10)
    assert shifts(events) == []


def test_a_manoeuvre_with_no_contest_succeeds_on_its_execution():
    fight = started(A=SWORD, rules={"manoeuvres": {"leg-sweep": {"phases": ["execution"]}}})
    assert marks(after(fight, trying("leg-sweep"), 70), "X") == {"prone"}


def test_the_armour_piercing_dagger_needs_no_contest_on_a_grappled_foe_who_is_down():
    own = TRAINED | {"weapon": "armour-piercing-dagger", "situations": ["grapple"], "attack": 60}
    fight = started(NEW, A=own, X={"situations": ["grapple", "prone"], "hp": 99})
    events = told(fight, trying("precise-strike", "eye"), 2, 1)
    assert (checks(events), stages(events)[-1]) == ([], "succeeded")


@pytest.mark.parametrize(("die", "stage"), [(9, "failed"), (10, "succeeded")])
def test_a_captive_escapes_only_past_an_interrupt_and_a_contest(die, stage):
    fight = started(A=SWORD | {"statuses": ["captured"]}, B={})
    events = told(fight, trying("disengage"), MISS, die)
    assert (blows(events), stages(events)[-1]) == ([("X", "A", "free")], stage)


def test_the_margin_of_the_execution_counts_and_felling_is_a_victory():
    fight = started(A=SWORD | {"attack": 80, "wear": 30}, X=FRAIL | {"attack": 80})
    events = told(fight, trying("aimed-strike", "area"), 90, 10, 8, 6)
    assert (only(events, saw.Damaged).damage.sp, shifts(events)) == (11, [("A", 10, "victory")])
    assert shifts(told(fight, trying("aimed-strike", "area"), MISS)) == []


def test_an_unopposed_blow_has_no_margin():
    events = told(started(A=SWORD), trying("aimed-strike", "area", unopposed=True), 8)
    assert only(events, saw.Damaged).damage.sp == 8


@pytest.mark.parametrize(("hp", "held"), [(18, "bare-hand"), (19, "sabre")])
def test_severing_an_arm_needs_a_third_of_the_ep_rounded_up(hp, held):
    fight = started(A=SWORD, X={"hp": hp, "weapon": "sabre"})
    assert hands(after(fight, trying("sever", "arm", unopposed=True), 11), "X")[0] == held


def test_a_knock_out_needs_a_quarter_of_the_ep_rounded_down():
    fight = started(A=FIST | {"situations": ["unnoticed", "from-behind"]}, X={"hp": 27}, Y={})
    fight = after(fight, trying("knock-out", unopposed=True), 11)
    assert fight["X"].state == "unconscious"


def test_a_broken_neck_kills():
    fight = after(started(A=HELD, X=HELD), trying("break-neck", unopposed=True))
    assert fight["X"].state == "dead"


def test_inflicted_pain_is_resisted_by_the_victim_and_cows_for_two_rounds():
    fight = started(A=SWORD | {"feats": ["inflict-pain", "combat-anatomy"]})
    fight, events = step(fight, trying("aimed-strike", "pain", unopposed=True), 8)
    assert checks(events) == [("X", "skill.pain_tolerance", 0, 9, False)]
    assert "fear" in marks(until(fight), "X")
    assert "fear" not in marks(until(next_round(fight)), "X")


def test_hacking_a_shield_in_2026_takes_half_the_sp_rounded_down():
    own = {"weapon": "one-handed-mace", "skills": {"crush": 6}}
    fight = started(NEW, A=own, X={"weapon": "long-sword", "shield": "large-shield"})
    fight, events = step(fight, trying("damage-shield", unopposed=True), 7)
    assert (shifts(events), defence(fight, "X")) == ([("X", -3, "shield")], 42)


def test_a_failed_contest_in_2026_is_reported_as_wear():
    assert shifts(told(started(NEW, A=SWORD), trying("herd"), 1, 10)) == [("X", -2, "wear")]


def test_getting_behind_in_2026_holds_for_the_next_attack_and_surprise_is_spent():
    fight = started(NEW, A=SWORD | {"situations": ["surprise"]}, B={}, aims={"B": "X"})
    assert marks(after(fight, trying("get-behind"), 10), "A") == {"from-behind"}


@pytest.mark.parametrize(("die", "left"), [(2, 37), (15, 45)])
def test_in_2026_a_charge_with_a_manoeuvre_that_succeeds_ends_its_penalty(die, left):
    fight = started(NEW, A=SWORD | {"tactics": ["charge"]}, X={"armour": 30})
    faces = [die, 10, 1] if die == 15 else [die]
    assert defence(after(fight, trying("sever", "arm"), *faces), "A") == left


def test_disarming_a_weapon_in_a_chain_frees_its_holder():
    foe = {"weapon": "sabre", "statuses": ["entangled"], "situations": ["rooted"]}
    fight, events = step(started(A=SWORD, X=foe), trying("disarm", unopposed=True))
    assert (marks(fight, "X"), only(events, saw.Did)) == (
        set(),
        saw.Did("X", "disarmed", 0, "sabre"),
    )


@pytest.mark.parametrize(
    ("off_hand", "left"),
    [("dagger", ("dagger", None)), ("parrying-dagger", ("bare-hand", "parrying-dagger"))],
)
def test_a_second_weapon_takes_the_place_of_a_lost_one_but_a_parrying_one_does_not(off_hand, left):
    fight = started(A=SWORD, X={"weapon": "sabre", "off_hand": off_hand})
    assert hands(after(fight, trying("disarm", unopposed=True)), "X") == left


def test_a_manoeuvre_is_refused_if_none_of_its_variants_can_be_made():
    variants = {id_: {"requires": {"style": "crush"}} for id_ in ("arm", "leg")}
    fight = started(A=SWORD, rules={"manoeuvres": {"sever": {"variants": variants}}})
    assert refusal(fight, trying("sever")) == "requirement"
