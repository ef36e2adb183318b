"""Places on the line: reach, leaving a melee, running past, and leaving the fight."""

import pytest
from fight.scene import (
    MISS,
    NEW,
    TRAINED,
    after,
    blows,
    hands,
    marks,
    next_round,
    ready,
    refusal,
    started,
    told,
    until,
)

import szilank
from szilank import commands as do

BACK = {"line": "back"}
STRIKE = do.Attack("A", "X")


def places(fight):
    return {who.name: fight.place(who) for who in fight}


def test_the_back_lines_start_5_m_behind_fronts_that_are_the_distance_apart():
    assert places(ready(B=BACK, Y=BACK, distance=20)) == {"A": 0, "B": -5, "X": 20, "Y": 25}


def test_closing_in_stops_at_the_enemy_and_leaves_the_others_where_they_are():
    fight = after(started(B={}, distance=3), do.Move("A", 5))
    assert places(fight) == {"A": 3, "B": 0, "X": 3}
    assert refusal(fight, do.Attack("B", "X")) == "reach"


def test_moving_away_with_no_distance_set_opens_a_gap():
    fight = after(started(), do.MoveAgain("A", 10, "away"))
    assert (places(fight)["A"], refusal(fight, do.Attack("X", "A"))) == (-10, "reach")


def test_leaving_a_melee_gives_each_opponent_a_parting_blow():
    fight = started(Y={}, Z={}, aims={"X": "A", "Y": "A"})
    events = told(fight, do.Move("A", 5, "away"), MISS, MISS)
    assert blows(events) == [("X", "A", "parting"), ("Y", "A", "parting")]


def test_one_who_falls_to_a_parting_blow_stays_where_they_were():
    fight = after(started(A={"hp": 4}, B={}, aims={"X": "A"}), do.Move("A", 5, "away"), 90, 11, 6)
    assert (places(fight)["A"], fight["A"].state) == (0, "dying")


@pytest.mark.parametrize(("aims", "parting"), [({"B": "X"}, 1), ({"B": "X", "C": "X"}, 0)])
def test_running_past_draws_a_blow_unless_two_others_hold_the_front(aims, parting):
    fight = started(B={}, C={}, Y=BACK, aims=aims)
    command = do.Move("A", 5, towards="Y")
    assert len(blows(told(fight, command, *[MISS] * parting))) == parting
    assert places(after(fight, command, *[MISS] * parting))["A"] == 5


@pytest.mark.parametrize(
    ("edition", "manoeuvre"), [("classic", "slip-past"), (NEW, "slip-past"), (NEW, "break-through")]
)
def test_a_manoeuvre_gets_one_to_the_back_line(edition, manoeuvre):
    fight = started(edition, A=TRAINED, Y=BACK)
    assert places(after(fight, do.Manoeuvre("A", "X", manoeuvre, unopposed=True)))["A"] == 5


def test_fleeing_and_surrendering_are_states_of_their_own():
    fight = after(started(B={}, C={}, aims={"X": "A"}), do.Flee("A", pursued=False), 1, MISS)
    fight = after(fight, do.Surrender("B"))
    assert [fight[name].state for name in "ABC"] == ["fled", "surrendered", "fighting"]
    assert refusal(until(fight, "X"), do.Attack("X", "A")) == "fled"


def test_one_who_disengages_unhurt_has_fled():
    fight = after(started(B={}), do.Manoeuvre("A", "X", "disengage", unopposed=True))
    assert fight["A"].state == "fled"


def test_the_game_master_puts_anybody_anywhere_and_changing_sides_moves_nobody():
    fight = after(started(B={}, distance=20), do.Place("B", 17.5))
    fight = after(fight, szilank.edit(fight, "B", {"side": "Red"}))
    assert places(fight) == {"A": 0, "B": 17.5, "X": 20}


@pytest.mark.parametrize(("edition", "multiplier"), [("classic", 20), (NEW, 5)])
def test_a_target_in_a_melee_is_shot_at_as_a_fighter(edition, multiplier):
    fight = started(edition, A=BACK | {"ranged": "shortbow"}, B={}, aims={"B": "X"})
    shot = szilank.apply(fight, do.Shoot("A", "X"), szilank.SeededDice(1))[1][0]
    assert dict(shot.defence.parts)["factor.target.fighting"] == multiplier


def test_getting_up_needs_no_style_although_other_manoeuvres_do():
    up = do.Manoeuvre("A", "X", "stand-up")
    lying = {"situations": ["prone"], "initiative": 50}
    assert refusal(started(A=lying), up) is None
    novice = started(A=lying | {"skills": {"sword": 2}})
    assert (refusal(novice, up), refusal(novice, do.Manoeuvre("A", "X", "capture"))) == (
        None,
        "style",
    )


@pytest.mark.parametrize(("edition", "id_"), [("classic", "close-combat"), (NEW, "grapple")])
def test_a_grapple_begins_and_ends_for_both(edition, id_):
    fight = after(ready(edition, Y={}), do.Impose("A", f"situation.{id_}", other="X"))
    assert (marks(fight, "A"), marks(fight, "X"), marks(fight, "Y")) == ({id_}, {id_}, set())
    assert marks(after(fight, do.Lift("X", f"situation.{id_}")), "A") == set()


@pytest.mark.parametrize(("variant", "rule"), [("drop", None), ("break", "unknown")])
def test_a_dropped_weapon_can_be_picked_up_and_a_broken_one_cannot(variant, rule):
    fight = started(X={"weapon": "long-sword"})
    fight = after(fight, do.Manoeuvre("A", "X", "disarm", variant, unopposed=True))
    assert refusal(fight, do.PickUp("X", "long-sword")) == rule
    if rule is None:
        assert hands(after(fight, do.PickUp("X", "long-sword")), "X") == ("long-sword", None)


@pytest.mark.parametrize(("carried", "rule"), [([], "only-one"), (["dagger", "dagger"], None)])
def test_one_dagger_does_not_fill_both_hands(carried, rule):
    fight = ready(A={"weapon": "dagger", "weapons": carried})
    assert refusal(fight, do.Equip("A", "dagger", "dagger")) == rule


def test_the_log_agrees_with_the_wound_track():
    fight = started(A={"weapon": "bare-hand"}, X={"hp": 14})
    assert "X takes 3 stun" in szilank.narrate(fight, told(fight, do.Hurt("X", stun=3)))[0]
    overkill = szilank.narrate(fight, told(fight, do.Hurt("X", 36), 6))[0]
    assert ("X loses 14 ÉP" in overkill, "worth 36 ÉP" in overkill) == (True, True)


def test_setting_ve_twice_replaces_the_first_modifier():
    fight = after(after(ready(), do.SetDefence("A", 170)), do.SetDefence("A", 160))
    assert [effect.rank for effect in fight["A"].stance.effects] == [10]


def test_a_newcomer_after_a_removal_still_gets_their_turn():
    fight = after(until(next_round(ready(B={}, Y={})), "Y"), do.Remove("A"))
    fight = after(after(fight, do.Remove("X")), do.Join((fight["Y"].named("Új"),)))
    assert [slot.name for slot in fight.queue] == ["Y", "Új"]
