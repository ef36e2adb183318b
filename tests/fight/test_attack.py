"""A melee attack: who may make it, striking at once, guards, free attacks and cleaving."""

import pytest
from fight.scene import (
    FELL,
    FRAIL,
    MISS,
    NEW,
    after,
    asked,
    blows,
    boxes,
    defence,
    every,
    marks,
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

STRIKE = do.Attack("A", "X")
PAIR = {"weapon": "long-sword", "off_hand": "dagger"}
SHIELDED = {"weapon": "long-sword", "shield": "small-shield", "feats": {"shield-use": 2}}
TIED = {"initiative": 9}
WORN = {"wear": 30}
CLEAVER = {"feats": {"cleave": 2}}


def pair(rank):
    return {"feats": {"pair-fighting": rank}}


@pytest.mark.parametrize(
    ("edition", "own", "how", "rule"),
    [
        ("classic", {"tactics": ["full-defence"]}, {}, "no-attack"),
        ("classic", {}, {"damage_type": "energy"}, "damage-type"),
        ("classic", {"weapon": {"type": "energy"}}, {"damage_type": "energy"}, None),
        ("classic", {"feats": {"shield-use": 2}}, {"using": "shield"}, "shield-strike"),
        ("classic", PAIR, {"using": "off-hand"}, "off-hand"),
        (NEW, PAIR, {"using": "off-hand"}, None),
        (NEW, {}, {"using": "off-hand"}, "off-hand"),
    ],
)
def test_what_one_may_attack_with(edition, own, how, rule):
    assert refusal(started(edition, A=own), do.Attack("A", "X", **how)) == rule


def test_neither_oneself_nor_the_dead_can_be_attacked():
    fight = after(started(X=FRAIL, Y={}), do.Hurt("X", 4), 1)
    assert [refusal(fight, do.Attack("A", name)) for name in "AX"] == ["self", "dead"]


@pytest.mark.parametrize(
    ("edition", "own", "using", "die", "kind"),
    [
        (NEW, PAIR, "weapon", 15, "slashing"),
        (NEW, PAIR, "off-hand", 15, "piercing"),
        ("classic", SHIELDED, "weapon", 90, "slashing"),
        ("classic", SHIELDED | {"attack": 90}, "shield", 90, "crushing"),
    ],
)
def test_the_chosen_hand_does_the_damage(edition, own, using, die, kind):
    events = told(started(edition, A=own), do.Attack("A", "X", using=using), die, 2)
    assert only(events, saw.Damaged).damage.damage_type == kind


def test_the_dice_of_an_attack_say_whose_they_are():
    fight = started(X={"armour": {"physical": 5, "coverage": 50}})
    dice = [asked(fight, STRIKE, *faces) for faces in ([], [90], [90, 2])]
    assert dice == ["attack k100 (A)", "damage k20 (A)", "armour k10 (X)"]


def test_attacks_are_numbered_from_one():
    fight, events = step(started(A={"attacks": 2}), STRIKE, MISS)
    second = only(told(until(fight, "A"), STRIKE, MISS), saw.Attacked)
    assert (only(events, saw.Attacked).nth, second.nth, second.total) == (1, 2, 72)


def test_tiring_in_2026_takes_no_roll():
    fight = after(started(NEW, A={"tactics": ["tire"]}), STRIKE)
    assert defence(fight, "X") == 43


@pytest.mark.parametrize(
    ("foe", "answered", "at_once"),
    [
        (TIED, None, True),
        (TIED, False, False),
        ({}, True, False),
        (TIED | {"tactics": ["full-defence"]}, None, False),
        (TIED | {"statuses": ["attack-lost"]}, None, False),
    ],
)
def test_a_tied_target_who_can_attack_strikes_at_once(foe, answered, at_once):
    events = told(started(X=foe), do.Attack("A", "X", answered=answered), *[MISS] * (1 + at_once))
    both = [("A", "X", "at-once"), ("X", "A", "at-once")]
    assert blows(events) == (both if at_once else [("A", "X", "melee")])


@pytest.mark.parametrize(
    ("fighting", "fallen", "answered", "count"),
    [("A", False, None, 2), ("B", False, None, 1), ("B", True, None, 2), ("B", False, True, 2)],
)
def test_a_tied_target_who_fights_someone_else_does_not_answer(fighting, fallen, answered, count):
    fight = started(B={}, X=TIED, aims={"X": fighting})
    if fallen:
        fight = after(fight, do.Impose("B", "status.unconscious"))
    assert len(blows(told(fight, do.Attack("A", "X", answered=answered), *[MISS] * count))) == count


def test_a_tied_ally_does_not_strike_back():
    assert len(blows(told(started(B=TIED), do.Attack("A", "B"), MISS))) == 1


def test_a_tied_target_who_is_casting_does_not_strike_back():
    caster = TIED | {"casting": {"initiative": 9}}
    fight = until(started(X=caster, rules={"initiative": {"dual": True}}))
    fight = after(after(fight, do.Declare("X", casting=True)), do.RollInitiative(), 10, 10)
    assert len(blows(told(fight, STRIKE, MISS))) == 1


def test_a_tied_target_who_shoots_this_round_does_not_strike_back():
    archer = TIED | {"ranged": "shortbow", "skills": {"archery": 5}, "attacks": 2}
    fight = after(started(A={"attacks": 2}, X=archer), do.Attack("A", "X", answered=False), MISS)
    fight = after(fight, do.Shoot("X", "A", 50), 2)
    assert order(fight) == "AX"
    assert len(blows(told(fight, STRIKE, MISS))) == 1


def test_a_spare_action_point_buys_no_answer():
    quick = {"initiative": 10}
    fight = started(A=quick | {"attacks": 2}, X=quick, rules={"initiative": {"action_points": 10}})
    fight = after(fight, STRIKE, MISS, MISS)
    assert order(fight) == "AX"
    assert len(blows(told(fight, STRIKE, MISS))) == 1


@pytest.mark.parametrize(
    ("guard", "target", "against"),
    [("Y", "X", 175), ("Y", "Z", 150), ("A", "X", 150), ("B", "X", 150)],
)
def test_a_guard_covers_only_their_ward_on_their_own_side(guard, target, against):
    fight = started(**{"Y": {}, "Z": {}, guard: {"defence": 200}})
    fight = after(fight, do.Impose(guard, "situation.guarding", other="X"))
    assert only(told(fight, do.Attack("A", target), MISS), saw.Attacked).defence.total == against


def test_a_guard_does_not_cover_against_themselves_or_when_fallen():
    fight = started(A={"ward": "B"}, B={}, Y={"ward": "X", "statuses": ["unconscious"]})
    for ward in "BX":
        assert defence(after(fight, do.Attack("A", ward), MISS), ward) == 148


@pytest.mark.parametrize("tactic", ["full-defence", "dodge-shot"])
def test_a_fumble_gives_nothing_to_one_who_cannot_attack(tactic):
    fight = started(X={"tactics": [tactic]})
    assert blows(told(fight, STRIKE, 1)) == [("A", "X", "melee")]


def test_a_fumble_gives_nothing_to_the_fallen_or_against_them():
    assert len(blows(told(started(X={"wounds": 20}, Y={}), STRIKE, 1))) == 1
    assert len(blows(told(started(A=FRAIL, B={}, X=TIED), STRIKE, 1, *FELL))) == 2


def test_felling_with_a_free_attack_is_a_victory():
    events = told(started(A=FRAIL, X=WORN), STRIKE, 1, *FELL)
    assert shifts(events) == [("X", 10, "victory")]


def test_felling_an_ally_is_no_victory():
    fight, events = step(started(A=WORN, B=FRAIL), do.Attack("A", "B"), *FELL)
    assert (fight["B"].state, shifts(events), defence(fight, "A")) == ("dying", [], 120)


def test_finishing_the_fallen_is_no_victory():
    fight = started(A=WORN, X={"statuses": ["unconscious"]}, Y={})
    assert shifts(told(fight, STRIKE, 2, 2)) == []


def test_two_who_fell_each_other_neither_gain_nor_cleave():
    both = FRAIL | TIED | CLEAVER | {"wear": 5}
    fight, events = step(started(A=both, X=both, B={}, Y={}), STRIKE, 90, 11, 90, 11, 6, 6)
    assert (shifts(events), order(fight)) == ([], "BY")


@pytest.mark.parametrize(("rank", "more", "struck"), [(1, [], "XY"), (2, [MISS], "XYZ")])
def test_a_cleave_goes_on_while_it_fells_and_the_rank_allows(rank, more, struck):
    fight = started(A=WORN | {"feats": {"cleave": rank}}, X=FRAIL, Y=FRAIL, Z={})
    events = told(fight, STRIKE, *FELL, *FELL, *more)
    assert "".join(e.target for e in every(events, saw.Attacked)) == struck
    assert shifts(events) == [("A", 10, "victory")] * 2


def test_a_cleave_goes_first_to_one_who_fights_the_victor():
    fight = started(A=CLEAVER, X=FRAIL, Y={}, Z={}, aims={"Z": "A"})
    assert blows(told(fight, STRIKE, *FELL, MISS))[1:] == [("A", "Z", "cleave")]


def test_a_cleave_needs_a_foe_in_reach():
    fight = started(A=CLEAVER, X=FRAIL | {"initiative": 15}, Y={}, distance=5)
    fight = after(fight, do.MoveAgain("X", 5))
    assert len(blows(told(fight, STRIKE, *FELL))) == 1


@pytest.mark.parametrize(("faces", "answer"), [((90, 2), 60), ((MISS,), 65)])
def test_a_wound_costs_one_who_waits_their_bonus(faces, answer):
    fight = until(started(A={"tactics": ["wait"]}), "X")
    fight = after(fight, do.Attack("X", "A"), *faces)
    assert only(told(fight, STRIKE, MISS), saw.Attacked).attack.total == answer


def test_in_2026_a_charge_that_hits_without_a_wound_ends_its_penalty():
    fight = started(NEW, A={"tactics": ["charge"]}, X={"armour": 30})
    fight = after(fight, STRIKE, 11, 1)
    assert (boxes(fight, "X"), defence(fight, "A")) == ((0, 0), 45)


def test_a_shot_spends_the_aim_and_a_blow_does_not():
    fight = after(started(A={"ranged": "shortbow"}), do.Begin("A", "tactic.aim"))
    fight = after(until(fight), do.RollInitiative(), 10, 10)
    assert marks(after(fight, STRIKE, MISS), "A") == {"aim"}
    assert marks(after(fight, do.Shoot("A", "X", 50), 2), "A") == set()


def test_the_off_hand_cannot_be_chosen_where_a_die_may_pick_it():
    fight = started(A=PAIR, rules={"grips": {"second_hand_hits": [3, 0]}})
    assert refusal(fight, do.Attack("A", "X", using="off-hand")) == "off-hand"


@pytest.mark.parametrize(
    ("others", "attack"),
    [
        ({"B": pair(1), "C": pair(2)}, 70),
        ({"B": pair(2) | {"statuses": ["unconscious"]}}, 60),
        ({"X": pair(2)}, 60),
    ],
)
def test_pair_fighting_needs_a_partner_of_ones_side_who_can_fight(others, attack):
    fight = started(A=pair(2) | {"situations": ["paired"]}, **others)
    assert only(told(fight, STRIKE, MISS), saw.Attacked).attack.total == attack
