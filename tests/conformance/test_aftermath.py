"""What one step leaves behind for the next, in both editions."""

import pytest

import szilank
from support import EDITIONS, begin, block, fight_of, step
from szilank import commands as do
from szilank.orders import standing

pytestmark = pytest.mark.parametrize("edition", EDITIONS)
GRAPPLE = {"classic": "situation.close-combat", "2026": "situation.grapple"}


def after(fight, *commands):
    dice = szilank.SeededDice(1)
    for command in commands:
        fight = szilank.apply(fight, command, dice)[0]
    return fight


def skirmish(edition, foe=None, **hero):
    foes = [block("Foe", edition, hp=99, **foe or {}), block("Other", edition)]
    return fight_of(block("Hero", edition, initiative=99, **hero), foes, edition)


@pytest.mark.parametrize("parting", [do.Hurt("Foe", stun=99), do.Remove("Foe")])
def test_a_grapple_and_its_pin_end_when_the_other_falls_or_leaves(edition, parting):
    keys = [GRAPPLE[edition], "status.pinned"]
    locked = after(skirmish(edition), *(do.Impose("Hero", key, other="Foe") for key in keys))
    assert [mark.key for mark in locked["Hero"].stance.effects] == keys
    freed = after(locked, parting, do.RollInitiative())
    assert freed["Hero"].stance.effects == ()
    assert do.Attack("Hero", "Other") in szilank.legal_commands(freed, "Hero")


@pytest.mark.parametrize("place", [{"weapons": ["long-sword"]}, {"off_hand": "long-sword"}])
def test_a_sword_thrown_from_the_belt_or_the_off_hand_is_gone(edition, place):
    fight = after(skirmish(edition, weapon="dagger", **place), do.RollInitiative())
    hero = after(fight, do.Shoot("Hero", "Foe", 2, weapon="long-sword"))["Hero"]
    assert hero.lost == ("long-sword",)
    assert (hero.stance.kit.weapon, hero.stance.kit.off_hand) == ("dagger", None)


def test_a_thrown_sword_is_gone_even_if_it_is_dodged(edition):
    nimble = {"tactics": ["dodge-shot"], "attributes": {"quickness": 20}}
    fight = after(skirmish(edition, nimble, weapon="long-sword"), do.RollInitiative())
    fight = after(fight, do.Shoot("Hero", "Foe", 4, weapon="long-sword"))
    assert fight["Foe"].health.track.marked == 0
    assert fight["Hero"].stance.kit.weapon == "bare-hand"


def test_the_wounds_of_the_fallen_still_fit_when_their_extra_boxes_go(edition):
    fight = after(skirmish(edition, hp=20), do.Modify("Hero", "extra_hp", 6, "Rage"))
    fight = after(fight, do.Hurt("Hero", hp=26))
    assert fight["Hero"].health.track.wounds == 26
    assert after(fight, do.Lift("Hero", "gm.Rage"))["Hero"].health.track.wounds == 20


@pytest.mark.parametrize(
    "command",
    [
        do.Move("A", 1, "back"),
        do.Attack("A", "B", "vágó"),
        do.Attack("A", "B", "energy"),
        do.Attack("A", "B", using="foot"),
        do.Modify("A", "atack", 1),
        do.Check("A", "erő"),
    ],
)
def test_a_word_that_a_command_cannot_hold_is_refused(edition, command):
    fight = begin(fight_of(block("A", edition), block("B", edition), edition))
    with pytest.raises(szilank.IllegalCommand):
        step(fight, command, 50)


def test_an_attack_granted_in_mid_round_comes_in_that_round(edition):
    fight = begin(fight_of(block("A", edition), block("B", edition), edition))
    fight, _ = step(fight, do.Modify("B", "attacks", 1))
    assert [slot.name for slot in fight.queue] == ["A", "B", "B"]


def test_one_whose_missile_does_no_harm_closes_in(edition):
    caster = block("A", edition, ranged="lasso")
    fight = begin(fight_of(caster, block("B", edition), edition, distance=3))
    assert isinstance(standing.next_act(fight), do.Move)
