"""Shots, throws, volleys and reloading."""

import pytest
from fight.scene import (
    FRAIL,
    NEW,
    after,
    asked,
    blows,
    boxes,
    checks,
    defence,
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

BOW = {"ranged": "shortbow", "aim": 0}
CROSSBOW = {"ranged": "light-crossbow", "aim": 0}
SHOT = do.Shoot("A", "X", 10)
SHIELD = {"weapon": "long-sword", "shield": "large-shield"}
DODGER = {"tactics": ["dodge-shot"]}


@pytest.mark.parametrize(
    ("own", "command", "rule"),
    [
        ({}, SHOT, "no-missile"),
        (BOW, do.Shoot("A", "X", 3, weapon="javelin"), "unknown"),
        (BOW, do.Shoot("A", "X", 3, weapon="bare-hand"), "unknown"),
        (BOW, do.Shoot("A", "X", 3, weapon="improvised-object"), None),
        (BOW, do.Shoot("A", "X", 3, {"mood": "calm"}), "unknown"),
        (BOW, do.Shoot("A", "X", 3, {"wind": "breeze"}), "unknown"),
        (BOW | {"tactics": ["full-defence"]}, SHOT, "no-shot"),
        (BOW, do.Shoot("A", "X", 3, at_shield=True), "at-shield"),
        ({"ranged": "javelin"}, do.Shoot("A", "X", 3, at_shield=True), None),
        ({"ranged": "javelin"}, do.Shoot("A", "Y", 3, at_shield=True), "at-shield"),
        (BOW, do.Volley("A", ("X",)), "no-volley"),
        (BOW, do.Reload("A"), "loaded"),
    ],
)
def test_shots_that_are_refused(own, command, rule):
    assert refusal(started(A=own, X=SHIELD, Y={}), command) == rule


def test_a_shot_is_made_over_the_gap_unless_the_metres_are_given():
    fight = started(A=BOW, distance=30)
    assert asked(fight, SHOT) == "aim k100 (A)"
    shots = [only(told(fight, each, 2), saw.Attacked) for each in (do.Shoot("A", "X"), SHOT)]
    assert [(shot.metres, shot.defence.total) for shot in shots] == [(30, 50), (10, 20)]


def test_the_action_holds_as_many_shots_as_the_bow_allows_and_no_blows():
    fight = started(A=BOW | {"weapon": "dagger", "skills": {"archery": 5}, "attacks": 1})
    assert order(after(fight, do.Attack("A", "X"), 22)) == "X"
    fight = until(after(fight, SHOT, 2), "A")
    assert (refusal(fight, SHOT), refusal(fight, do.Attack("A", "X"))) == (None, "one-action")


def test_felling_with_a_shot_is_a_victory():
    events = told(started(A=BOW | {"wear": 30}, X=FRAIL), SHOT, 50, 11, 6)
    assert shifts(events) == [("A", 10, "victory")]


def test_a_javelin_in_a_shield_takes_its_sp_off_the_shield_and_does_not_wound():
    fight = started(A={"ranged": "javelin", "aim": 0}, X=SHIELD | {"feats": ["shield-use"]})
    throw = do.Shoot("A", "X", 4, at_shield=True)
    assert defence(after(fight, throw, 2), "X") == 150
    fight = after(fight, throw, 50, 4)
    assert (defence(fight, "X"), boxes(fight, "X")) == (150 - 4 - 3, (0, 0))


@pytest.mark.parametrize(
    ("thrown", "left"),
    [
        ("sabre", ("dagger", None)),
        ("dagger", ("sabre", None)),
        ("knife", ("sabre", "dagger")),
        ("throwing-knife", ("sabre", "dagger")),
    ],
)
def test_a_thrown_weapon_is_gone(thrown, left):
    own = {"weapon": "sabre", "off_hand": "dagger", "weapons": ["knife", "throwing-knife"]}
    throw = do.Shoot("A", "X", 5, weapon=thrown)
    fight = after(started(A=own), throw, 2)
    assert hands(fight, "A") == left
    assert refusal(next_round(fight), throw) == "unknown"


def test_the_second_of_a_double_throw_is_not_made_at_the_dead():
    own = {"weapon": "throwing-knife", "aim": 50, "tactics": ["double-throw"], "ammunition": 2}
    assert len(blows(told(started(A=own, X=FRAIL), SHOT, 50, 11, 1))) == 1


def test_only_a_hit_is_dodged_in_classic_and_not_by_the_fallen():
    assert checks(told(started(A=BOW, X=DODGER), SHOT, 2)) == []
    fight = after(started(A=BOW, X=DODGER, Y={}), do.Impose("X", "status.unconscious"))
    assert checks(told(fight, SHOT, 50, 2)) == []


def test_in_2026_a_dodge_is_rolled_once_and_before_the_shot():
    dodger = DODGER | {"feats": ["improved-dodge"]}
    events = told(started(NEW, A=BOW, X=dodger), SHOT, 1, 15, 1)
    assert checks(events) == [("X", "skill.acrobatics", 2, 18, False)]


@pytest.mark.parametrize(
    ("own", "foe", "factors", "die"),
    [
        ({}, DODGER | {"skills": {"acrobatics": 9}}, {}, 10),
        ({}, {}, {"visibility": "unseen-noisy"}, 1),
    ],
)
def test_a_shot_that_is_dodged_or_lost_in_the_dark_still_spends_the_aim(own, foe, factors, die):
    fight = started(NEW, A={"weapon": "shortbow"} | own, X=foe)
    fight = next_round(after(fight, do.Begin("A", "tactic.held-aim")))
    assert marks(after(fight, do.Shoot("A", "X", 10, factors), die), "A") == set()


def test_a_blind_shot_needs_luck_first():
    events = told(started(A=BOW | {"situations": ["blind-shot"]}), do.Shoot("A", "X", 4), 3)
    assert checks(events) == [("A", "luck", 0, 4, False)]


def into_melee(choice, *faces, aims):
    """At 8 m, one fighter in a melee has VÉ 10 and anyone 4. Returns who is wounded."""
    fight = started(NEW, A=BOW, B={}, C={}, aims=aims)
    fight = after(fight, do.Shoot("A", "X", 8, {"target": choice}), *faces)
    return "".join(who.name for who in fight if who.health.track.wounds)


@pytest.mark.parametrize(
    ("choice", "fighting", "faces", "wounded"),
    [
        ("fighting", "B", [10, 1], "X"),
        ("fighting", "B", [4, 1], "B"),
        ("fighting", "B", [3], ""),
        ("fighting", "A", [4], ""),
        ("fighting", "BC", [4, 2, 1], "C"),
        ("anyone", "B", [4, 1, 1], "X"),
        ("anyone", "B", [4, 2, 1], "B"),
        ("anyone", "B", [3], ""),
        ("erratic", "B", [7], ""),
    ],
)
def test_a_shot_into_a_melee_may_hit_someone_else(choice, fighting, faces, wounded):
    assert into_melee(choice, *faces, aims=dict.fromkeys(fighting, "X")) == wounded


def test_a_stray_shot_counts_the_shooters_ce():
    fight = started(NEW, A=BOW | {"aim": 2}, B={}, aims={"B": "X"})
    assert boxes(after(fight, do.Shoot("A", "X", 8, {"target": "fighting"}), 2, 1), "B")[0]


@pytest.mark.parametrize(("die", "hits"), [(6, 0), (7, 1), (9, 1), (10, 2), (20, 2)])
def test_a_volley_hits_once_more_for_each_three_but_no_more_often_than_there_are_archers(die, hits):
    archer = BOW | {"skills": {"archery": 6}}
    fight = started(NEW, A=archer, B=archer)
    fight, events = step(fight, do.Volley("A", ("X",), ("B",), 20), die, *[1] * hits)
    assert checks(events) == [("X", "volley", 0, 10 + 1 - 2 - 2, hits > 0)]
    assert (boxes(fight, "X"), order(fight)) == ((hits * (1 + 1 + 3), 0), "X")


def test_a_shield_makes_a_volley_harder():
    events = told(started(NEW, A=BOW, X=SHIELD), do.Volley("A", ("X",), metres=10), 1)
    assert checks(events)[0][3] == 10 - 1 + 9


def test_a_volley_needs_bows_and_everybodys_action():
    fight = started(NEW, A=BOW | {"attacks": 2}, B=BOW, C=CROSSBOW)
    assert refusal(fight, do.Volley("A", ("X",), ("C",), 10)) == "volley"
    assert refusal(fight, do.Volley("B", ("X",), (), 10)) == "not-your-turn"
    fight = after(fight, do.Attack("A", "X"), 2)
    assert refusal(fight, do.Volley("B", ("X",), ("A",), 10)) == "one-action"


def test_one_who_joined_too_late_for_this_round_cannot_join_a_volley():
    late = started(NEW, B=BOW | {"initiative": 30})["B"]
    fight = after(started(NEW, A=BOW), do.Join((late,)), 10)
    assert refusal(fight, do.Volley("A", ("X",), ("B",), 10)) == "one-action"


@pytest.mark.parametrize(("helped", "left"), [(False, [2, 1, 0]), (True, [0])])
def test_reloading_counts_down_and_help_does_it_at_once(helped, left):
    fight = after(started(A={"ranged": "shadoni-crossbow"}), SHOT, 2)
    for rounds in left:
        fight, events = step(next_round(fight), do.Reload("A", helped))
        assert (events, order(fight)) == ((saw.Did("A", "reloaded", rounds),), "X")
    assert refusal(next_round(fight), SHOT) is None


def test_a_magazine_is_reloaded_only_when_it_is_empty():
    fight = started(NEW, A={"ranged": "kharei-crossbow"})
    for _ in range(5):
        assert refusal(fight, do.Reload("A")) == "loaded"
        fight = next_round(after(fight, SHOT, 1))
    assert refusal(fight, SHOT) == "reload"


@pytest.mark.parametrize(("rank", "shot", "costs"), [(1, 0, False), (1, 1, True), (2, 1, False)])
def test_a_fast_reload_takes_the_rounds_movement_at_rank_one(rank, shot, costs):
    fight = started(NEW, A=CROSSBOW | {"feats": {"fast-reload": rank}}, distance=10)
    if shot:
        fight = next_round(after(fight, SHOT, 1))
    assert bool(refusal(after(fight, SHOT, 1), do.Move("A", 1))) == costs
    assert bool(refusal(until(after(fight, do.Move("A", 1)), "A"), SHOT)) == costs


def test_a_reload_that_has_become_quicker_is_simply_done():
    fight = after(started(A={"ranged": "shadoni-crossbow"}), SHOT, 2)
    fight = after(after(next_round(fight), do.Reload("A")), do.Modify("A", "reload", -2))
    assert told(next_round(fight), do.Reload("A")) == (saw.Did("A", "reloaded", 0),)
