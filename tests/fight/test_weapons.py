"""Changing weapons, and the quick draw."""

import pytest
from fight.scene import (
    NEW,
    after,
    checks,
    every,
    hands,
    marks,
    next_round,
    order,
    ready,
    refusal,
    started,
    until,
)

from support import fight_of, step
from szilank import commands as do
from szilank import events as saw

BELT = ["dagger", "knife", "sabre", "spear", "small-shield", "bastard-sword"]
ARMED = {"weapon": "long-sword", "weapons": BELT}
DRAW = do.Draw("A", "dagger")


def deeds(events):
    return [(event.deed, event.detail) for event in every(events, saw.Did)]


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (do.Equip("A", "halberd"), "unknown"),
        (do.Equip("A", "bare-hand"), None),
        (do.Equip("A", "bastard-sword-one-hand"), None),
        (do.Equip("A", "spear", shield="small-shield"), "grip"),
        (do.Equip("A", "sabre", grip="two-weapons"), "grip"),
        (do.Equip("B", "bare-hand"), "fallen"),
        (do.Draw("B", "dagger"), "fallen"),
        (do.Draw("A", "halberd"), "unknown"),
        (do.Draw("A", "long-sword"), "in-hand"),
        (do.Draw("A", "spear"), "no-draw"),
    ],
)
def test_what_can_be_taken_in_hand(command, rule):
    assert refusal(ready(A=ARMED, B=ARMED | {"statuses": ["unconscious"]}), command) == rule


@pytest.mark.parametrize(
    ("edition", "given", "rule"),
    [("classic", {}, "grip"), ("classic", {"attack": 60}, None), (NEW, {}, None)],
)
def test_too_heavy_a_weapon_is_refused_in_classic_unless_to_a_stat_block(edition, given, rule):
    hero = {"name": "A", "weapon": "dagger", "weapons": ["two-handed-mace"]} | given
    fight = fight_of(hero, {"name": "X"}, edition)
    assert refusal(fight, do.Equip("A", "dagger")) is None
    assert refusal(fight, do.Equip("A", "two-handed-mace")) == rule
    assert refusal(next_round(fight), do.Draw("A", "two-handed-mace")) == rule


def test_weapons_are_changed_between_rounds():
    change = do.Equip("A", "sabre", "dagger")
    fight, events = step(ready(A=ARMED), change)
    assert (hands(fight, "A"), deeds(events)) == (("sabre", "dagger"), [("equipped", "sabre")])
    assert fight["A"].stance.kit.grip == "two-weapons"
    assert refusal(started(A=ARMED), change) == "fixed"
    assert refusal(after(started(A=ARMED), do.Remove("X")), DRAW) == "over"


def test_a_change_of_grip_in_2026_costs_half_the_next_rounds_movement():
    fight = next_round(after(ready(NEW, A=ARMED), do.Equip("A", "sabre")))
    assert refusal(fight, do.Move("A", 5)) is None
    fight = next_round(after(until(fight), do.Equip("A", "dagger")))
    assert [refusal(fight, do.Move("A", n)) for n in (2.5, 3)] == [None, "movement"]


@pytest.mark.parametrize(("drawn", "other"), [("sabre", "small-shield"), ("spear", None)])
def test_drawing_in_the_round_costs_an_attack_and_two_hands_drop_the_shield(drawn, other):
    fight = started(A=ARMED | {"shield": "small-shield", "attacks": 2})
    fight, events = step(fight, do.Draw("A", drawn))
    assert (hands(fight, "A"), order(fight), deeds(events)) == (
        (drawn, other),
        "XA",
        [("drew", drawn)],
    )
    assert refusal(fight, DRAW) == "not-your-turn"


def test_in_classic_nothing_is_drawn_after_the_action():
    assert refusal(after(started(A=ARMED), do.Pass("A")), DRAW) == "not-your-turn"


def test_a_quick_draw_is_tried_once_a_round_and_empties_the_hand():
    fight = after(ready(A=ARMED), DRAW)
    assert (hands(fight, "A")[0], refusal(fight, do.Draw("A", "knife"))) == ("bare-hand", "in-hand")


@pytest.mark.parametrize(
    ("edition", "margin", "held", "turns", "deed"),
    [
        ("classic", 0, "bare-hand", "AXA", "failed-to-draw"),
        ("classic", 9, "dagger", "XAA", "drew"),
        ("classic", 10, "dagger", "AXA", "drew"),
        (NEW, 2, "dagger", "XAA", "drew"),
        (NEW, 3, "dagger", "AXA", "drew"),
    ],
)
def test_a_quick_draw_needs_a_win_and_a_margin_to_strike_first(edition, margin, held, turns, deed):
    fight = after(ready(edition, A=ARMED | {"attacks": 2}), DRAW)
    fight, events = step(fight, do.RollInitiative(), 6 + margin, 10)
    told = [(deed, "dagger"), *[("drew-narrowly", "")] * (turns == "XAA")]
    assert (hands(fight, "A")[0], order(fight), deeds(events)) == (held, turns, told)
    assert ("attack-lost" in marks(fight, "A")) == (margin == 9)


@pytest.mark.parametrize(("more", "turns"), [({}, "AX"), ({"Y": {}}, "XYA")])
def test_when_all_draw_the_winner_needs_no_margin(more, turns):
    fight = after(after(ready(A=ARMED, X=ARMED, **more), DRAW), do.Draw("X", "dagger"))
    assert order(next_round(fight)) == turns


@pytest.mark.parametrize(("die", "held"), [(7, "dagger"), (6, "bare-hand")])
def test_a_quick_draw_from_the_file_is_of_the_weapon_in_hand(die, held):
    fight = ready(A={"weapon": "dagger", "situations": ["quick-draw"]})
    assert hands(after(fight, do.RollInitiative(), die, 10), "A")[0] == held


@pytest.mark.parametrize(
    ("die", "held", "deed"), [(9, "dagger", "drew"), (8, "bare-hand", "failed-to-draw")]
)
def test_in_2026_one_may_draw_after_the_action_with_a_check(die, held, deed):
    fight = after(started(NEW, A=ARMED | {"skills": {"close": 3}}), do.Pass("A"))
    fight, events = step(fight, DRAW, die)
    assert checks(events) == [("A", "skill.close", 3, 12, die == 9)]
    assert (hands(fight, "A")[0], deeds(events)) == (held, [(deed, "dagger")])


def test_in_2026_the_check_is_not_open_between_attacks_or_before_the_first_turn():
    fight = after(started(NEW, A=ARMED | {"attacks": 2}), do.Attack("A", "X"), 2)
    assert refusal(fight, DRAW) == "not-your-turn"
    late = ready(NEW, B=ARMED | {"initiative": 30})["B"]
    assert refusal(after(fight, do.Join((late,)), 20), do.Draw("B", "dagger")) is not None
