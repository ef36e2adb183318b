"""Free acts, delaying, and the Actions that are not attacks."""

import pytest
from fight.scene import (
    FRAIL,
    MISS,
    NEW,
    after,
    checks,
    marks,
    next_round,
    order,
    ready,
    refusal,
    started,
    told,
    until,
)

import szilank
from support import step
from szilank import commands as do
from szilank import events as saw

OUT = {"statuses": ["unconscious"]}
STEALTHY = {"skills": {"stealth": 2}}


@pytest.mark.parametrize(
    ("command", "deed", "left"),
    [
        (do.FreeAct("X", "Halt!"), saw.Did("X", "free-act", detail="Halt!"), "AXA"),
        (do.Delay("A"), saw.Did("A", "delayed"), "XAA"),
        (do.Pass("A"), saw.Did("A", "passed"), "X"),
        (do.Cast("A", "Light"), saw.Did("A", "cast", detail="Light"), "X"),
        (do.UseSkill("A", note="Climb"), saw.Did("A", "used-skill", detail="Climb"), "X"),
    ],
)
def test_what_an_act_reports_and_leaves_of_the_round(command, deed, left):
    fight, events = step(started(A={"attacks": 2}), command)
    assert (events, order(fight)) == ((deed,), left)


@pytest.mark.parametrize(
    ("own", "command", "rule"),
    [
        ({}, do.FreeAct("B"), "fallen"),
        ({}, do.Pass("B"), "fallen"),
        ({}, do.Pass("X"), "not-your-turn"),
        ({}, do.Delay("A", "B"), "delay"),
        ({}, do.Delay("A", "A"), "delay"),
        ({}, do.UseSkill("A", "juggling"), "unknown"),
        (STEALTHY, do.UseSkill("A", "stealth", risk=2), None),
        (STEALTHY, do.UseSkill("A", "stealth", risk=3), "risk"),
        ({"tactics": ["full-defence"]}, do.UseSkill("A"), "no-skill"),
        ({"tactics": ["dodge-shot"]}, do.UseSkill("A"), "no-action"),
        ({}, do.Begin("A", "situation.prone"), "unknown"),
        ({}, do.Begin("A", "status.frenzy"), "requirement"),
        ({"feats": ["battle-frenzy"]}, do.Begin("A", "status.frenzy"), None),
        (
            {"feats": ["battle-frenzy"], "statuses": ["frenzy"]},
            do.Begin("A", "status.frenzy"),
            "rank",
        ),
        ({}, do.Shed("A", "status.netted"), "unknown"),
        ({"situations": ["rooted"]}, do.Shed("A", "situation.rooted"), "unknown"),
        ({}, do.Shed("X", "status.netted"), "not-your-turn"),
        ({}, do.Move("A", 1, "up"), "unknown"),
    ],
)
def test_what_is_refused(own, command, rule):
    assert refusal(started(A=own, B=OUT, X={"statuses": ["netted"]}), command) == rule


def test_a_refused_command_is_not_applied():
    with pytest.raises(szilank.IllegalCommand):
        step(started(), do.Pass("X"))


def test_nobody_has_a_turn_before_the_roll_or_after_the_end():
    assert refusal(ready(), do.Pass("A")) == "no-initiative"
    assert refusal(after(started(), do.Remove("X")), do.Pass("A")) == "over"


def test_giving_up_later_attacks_is_not_reported_as_a_pass():
    fight = until(
        after(started(A={"attacks": 3}, X={"attacks": 2}), do.Attack("A", "X"), MISS), "A"
    )
    assert told(fight, do.Pass("A")) == ()


def test_a_single_attack_cannot_be_traded_for_another_act():
    fight = until(after(started(A={"attacks": 2}), do.Attack("A", "X"), MISS), "A")
    for command in (do.Cast("A"), do.UseSkill("A"), do.MoveAgain("A")):
        assert refusal(fight, command) == "one-action"


def test_one_delays_once_a_round_and_only_to_a_later_place():
    fight = after(started(B={}, Y={}), do.Delay("A", "B"))
    assert order(fight) == "BAXY"
    assert refusal(until(fight, "A"), do.Delay("A")) == "delay"
    assert refusal(until(fight, "Y"), do.Delay("Y")) == "delay"


def test_one_who_has_attacked_cannot_delay():
    fight = started(A={"attacks": 2}, rules={"initiative": {"chain_step": 1}})
    assert refusal(after(fight, do.Attack("A", "X"), MISS), do.Delay("A")) == "delay"


def test_delaying_behind_one_who_has_delayed_follows_their_new_place():
    fight = after(started(B={}, Y={}), do.Delay("A", "X"))
    assert order(after(fight, do.Delay("B", "A"))) == "XABY"


def test_a_skill_with_an_attribute_is_checked():
    events = told(started(A=STEALTHY), do.UseSkill("A", "stealth", "dexterity", 9), 7)
    assert checks(events) == [("A", "skill.stealth", 2, 9, True)]


def test_taking_something_up_spends_the_action():
    fight = started(A={"feats": ["battle-frenzy"], "attacks": 2})
    fight = after(fight, do.Begin("A", "status.frenzy"))
    assert (marks(fight, "A"), order(fight)) == ({"frenzy"}, "X")


@pytest.mark.parametrize(("id_", "left"), [("burning", "X"), ("blood-in-eyes", "XA")])
def test_fire_takes_the_action_to_end_and_blood_in_the_eyes_one_attack(id_, left):
    fight = started(NEW, A={"situations": [id_], "attacks": 2})
    fight = after(fight, do.Shed("A", f"situation.{id_}"))
    assert (marks(fight, "A"), order(fight)) == (set(), left)


def with_dying(**given):
    return after(started(B=FRAIL, **given), do.Hurt("B", 4), 6)


def test_only_the_dying_who_are_not_yet_stable_are_stabilised():
    fight = with_dying()
    assert refusal(fight, do.Stabilise("A", "X")) == "not-dying"
    fight = after(fight, do.Heal("B", stabilise=True))
    assert refusal(fight, do.Stabilise("A", "B")) == "not-dying"


def test_stabilising_is_an_action_while_the_fight_lasts():
    fight = with_dying(A={"tactics": ["full-defence"]})
    assert refusal(fight, do.Stabilise("A", "B")) == "no-skill"
    assert refusal(fight, do.Stabilise("X", "B")) == "not-your-turn"
    over = after(fight, do.Remove("X"))
    assert refusal(over, do.Stabilise("A", "B")) is None
    assert refusal(over, do.Stabilise("B", "B")) == "fallen"


def test_after_the_fight_each_failed_try_is_a_round_of_dying():
    fight = after(with_dying(), do.Remove("X"))
    for _ in range(11):
        fight = after(fight, do.Stabilise("A", "B"), 1)
    assert after(fight, do.Stabilise("A", "B"), 1, 4)["B"].state == "dead"


def test_the_dying_roll_every_twelfth_round_until_they_are_stable():
    fight = with_dying()
    for _ in range(11):
        fight = next_round(fight)
    fight = until(fight, "X")
    assert fight["B"].health.dying_rounds == 11
    bled = after(after(fight, do.Impose("B", "status.bleeding", 3)), do.Pass("X"))
    assert bled["B"].state == "dead"
    assert checks(told(fight, do.Pass("X"), 5)) == [("B", "dying", 0, 5, True)]
    fight, events = step(fight, do.Heal("B", stabilise=True))
    assert events == (saw.StateChanged("B", "stable"),)
    assert checks(told(fight, do.Pass("X"))) == []


def offered(fight, kind):
    return [each for each in szilank.legal_commands(fight, "A") if isinstance(each, kind)]


def test_the_tactics_on_offer_are_each_legal_rank_and_the_pairs():
    choices = [dict(each.tactics) for each in offered(ready(A={"ranged": "shortbow"}), do.Declare)]
    assert [c["offensive"] for c in choices if set(c) == {"offensive"}] == list(range(1, 16))
    # Seizing at 2 shifts VÉ by 4, which leaves 26 of the 30.
    assert {"seize-initiative": 2, "offensive": 13} in choices
    assert not [c for c in choices if not c or "aim" in c or "power-attack" in c]


def test_each_variant_of_a_manoeuvre_and_each_other_weapon_is_on_offer():
    fight = ready(A={"skills": {"sword": 6}, "weapon": "long-sword", "weapons": ["dagger"]})
    assert offered(fight, do.Equip) == [do.Equip("A", "dagger")]
    tries = {(each.manoeuvre, each.variant) for each in offered(next_round(fight), do.Manoeuvre)}
    assert tries >= {("sever", "arm"), ("sever", "leg"), ("capture", None)}


def test_a_refusal_names_what_forbids_it_even_if_that_is_the_formula():
    defending = started(A={"tactics": ["full-defence"]})
    assert "Full defence" in str(szilank.why_not(defending, do.Cast("A")))
    assert refusal(started(rules={"formula": [{"flag": "no_spell"}]}), do.Cast("A")) == "no-spell"
