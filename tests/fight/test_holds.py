"""A hold is one thing between two, and what lies on the ground has a place."""

import pytest
from fight.scene import (
    MISS,
    NEW,
    TRAINED,
    after,
    blows,
    gap,
    hands,
    marks,
    next_round,
    ready,
    refusal,
    started,
    until,
)

import szilank
from support import EDITIONS
from szilank import commands as do

POLICY = szilank.StandingOrders()
both = pytest.mark.parametrize("edition", EDITIONS)


def pinned(edition, **given):
    """X has pinned A, whose turn it is."""
    fight = started(edition, A=TRAINED, X=TRAINED, **given)
    return after(fight, do.Impose("A", "status.pinned", other="X"))


def held(edition, **given):
    fight = started(edition, **{"A": TRAINED, "X": TRAINED} | given)
    return after(fight, do.Impose("A", fight.rules.hold, other="X"))


@both
def test_a_pin_is_part_of_a_hold(edition):
    fight = pinned(edition)
    hold = fight.rules.hold.partition(".")[2]
    assert (marks(fight, "A"), marks(fight, "X")) == ({hold, "pinned"}, {hold})


@both
@pytest.mark.parametrize("way", ["manoeuvre", "A", "X", "fall", "apart"])
def test_however_the_hold_ends_it_all_ends(edition, way):
    fight = pinned(edition, Y={})
    command = {
        "manoeuvre": do.Manoeuvre("A", "X", "leave-close-combat", unopposed=True),
        "fall": do.Remove("X"),
        "apart": do.Place("X", 5),
    }.get(way) or do.Lift(way, fight.rules.hold)
    assert not any(who.stance.effects for who in after(fight, command))


@both
def test_a_new_hold_ends_the_one_before(edition):
    fight = pinned(edition, Y={})
    fight = after(fight, do.Impose("Y", fight.rules.hold, other="A"))
    assert (marks(fight, "X"), "pinned" in marks(fight, "A")) == (set(), False)
    assert fight["A"].stance.effect(fight.rules.hold).other == "Y"


@both
def test_a_hold_brings_the_two_together(edition):
    assert gap(held(edition, distance=8)) == 0


@both
@pytest.mark.parametrize(
    "command",
    [
        do.Move("A", 1, "away"),
        do.MoveAgain("A", 1, "away"),
        do.Flee("A"),
        do.Manoeuvre("A", "X", "disengage"),
        do.Manoeuvre("A", "X", "slip-past"),
        do.Manoeuvre("A", "Y", "leave-close-combat"),
    ],
)
def test_one_who_is_held_goes_nowhere(edition, command):
    assert refusal(held(edition, Y={}), command) == "held"


@both
def test_one_who_is_held_turns_on_the_holder(edition):
    fight = held(edition, Y={}, aims={"A": "Y"})
    assert POLICY.next_act(fight).target == "X"


@both
def test_one_who_cannot_strike_the_holder_tries_to_get_free(edition):
    fight = after(held(edition, A={"weapon": "long-sword"}), do.Impose("A", "status.pinned"))
    assert POLICY.next_act(fight) == do.Manoeuvre("A", "X", "leave-close-combat")


@both
def test_a_chain_comes_off_once_nobody_is_at_its_other_end(edition):
    fight = started(
        edition, A={"statuses": ["entangled"], "situations": ["rooted"], "initiative": 50}
    )
    assert marks(after(fight, do.Shed("A", "status.entangled")), "A") == set()


def test_a_forbidden_target_gives_way_to_another():
    rider = {"mounted": True, "weapon": "long-sword", "skills": {"riding": 12}, "attack": 1}
    fight = after(ready(A=rider, B={}, distance=10), do.Declare("A", {"mounted-charge": 1}, "X"))
    fight = after(next_round(after(fight, do.Place("B", 10))), do.Attack("A", "X"), MISS)
    fight = after(fight, do.Edit("X", szilank.edit(fight, "X", {"attacks": 2}).combatant))
    fight = after(after(until(fight, "X"), do.Attack("X", "A"), MISS), do.FreeAct("X"))
    assert refusal(fight, do.Attack("X", "A")) == "no-attack"
    assert POLICY.next_act(fight).target == "B"


@both
def test_only_one_who_has_a_mount_and_is_beside_it_can_mount(edition):
    assert refusal(started(edition), do.Ride("A")) == "no-mount"
    fight = started(edition, A={"situations": ["mounted"]}, distance=20)
    fight = next_round(after(fight, do.Ride("A", mounted=False)))
    assert "mounted" in marks(after(fight, do.Ride("A")), "A")
    assert refusal(after(fight, do.Place("A", 4)), do.Ride("A")) == "reach"
    assert refusal(after(fight, do.Impose("A", "situation.prone")), do.Ride("A")) == "prone"
    pressed = after(after(until(fight), do.Place("X", 0)), do.Declare("X", target="A"))
    assert refusal(next_round(pressed), do.Ride("A")) == "threatened"


@both
def test_nobody_charges_from_within_a_melee(edition):
    fight = started(edition, A={"mounted": True, "weapon": "long-sword"}, aims={"X": "A"})
    assert refusal(until(fight), do.Declare("A", {"mounted-charge": 1}, "X")) == "run-up"


def test_a_dropped_weapon_stays_where_it_fell():
    fight = started(A={"weapon": "long-sword"}, X=TRAINED | {"initiative": 50})
    fight = after(fight, do.Manoeuvre("X", "A", "disarm", "drop", unopposed=True))
    assert hands(after(fight, do.PickUp("A", "long-sword")), "A") == ("long-sword", None)
    assert refusal(after(fight, do.Place("A", 40)), do.PickUp("A", "long-sword")) == "reach"


def throws(edition="classic", **own):
    fight = ready(
        edition, A={"line": "back", "aim": -50} | own, B={"attack": 0}, X={"hp": 99}, distance=3
    )
    return [kind for *_, kind in blows(szilank.play(fight, szilank.SeededDice(1))[1])].count("shot")


@both
def test_they_throw_as_many_as_they_list(edition):
    assert throws(edition, ranged="throwing-axe") == 1
    assert throws(edition, ranged="throwing-axe", weapons=["throwing-axe"]) == 2


@pytest.mark.parametrize("missile", ["throwing-axe", "shortbow"])
@pytest.mark.parametrize("count", [0, 3])
def test_ammunition_is_how_many_they_have(missile, count):
    assert throws(ranged=missile, ammunition=count) == count


@pytest.mark.parametrize("count", [None, 1])
def test_a_thrown_weapon_is_picked_up_where_it_fell_and_thrown_again(count):
    own = {"weapon": "sabre", "ranged": "throwing-axe", "ammunition": count}
    fight = next_round(after(started(NEW, A=own, distance=6), do.Shoot("A", "X"), 1))
    assert refusal(fight, do.PickUp("A", "throwing-axe")) == "reach"
    assert refusal(fight, do.Shoot("A", "X"))
    fight = after(after(fight, do.Place("A", 6)), do.PickUp("A", "throwing-axe"))
    assert (hands(fight, "A")[0], refusal(next_round(fight), do.Shoot("A", "X"))) == ("sabre", None)
