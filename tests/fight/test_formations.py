"""Formations, with the figures of the book's chapter 065_03."""

import pytest
from fight.scene import NEW, after, defence, next_round, order, ready, refusal, until

import szilank
from support import block, fight_of
from szilank import commands as do


def ranks(count, name="Fal", **keys):
    return block(
        "Tag" + name, NEW, count=count, formation=name, skills={"Alakzatharc": 3}, hp=28, **keys
    )


def against(blue, *red):
    return next_round(fight_of([blue], list(red) or [block("X", NEW, initiative=50)], NEW))


def test_the_books_example():
    def member(name, level, attack, **feats):
        feats |= {"attack-formation": attack, "defence-formation": 2}
        skills = {"formation_fighting": level}
        return {
            "name": name,
            "formation": "Négyes",
            "attack": 28,
            "defence": 40,
            "skills": skills,
            "feats": feats,
        }

    four = [member("Borz", 6, 2, **{"formation-commander": 1}), member("Tetves", 7, 1)]
    four += [member("Rühes", 8, 0), member("Csámpa", 10, 1)]
    sheet = szilank.sheet(fight_of(four, [block("X", NEW)], NEW), "Négyes")
    assert (sheet.attack.total, sheet.defence.total, sheet.hp.total) == (33, 40 + 9 + 4, 4 * 28)


def test_it_goes_first_and_attacks_each_foe_once_as_far_as_it_has_members():
    fight = against(ranks(3), block("X", NEW, count=4, initiative=50))
    assert (fight.current, order(fight).count("Fal")) == ("Fal", 3)
    fight = until(after(fight, do.Attack("Fal", "X 1"), 2), "Fal")
    assert refusal(fight, do.Attack("Fal", "X 1")) == "formation"


@pytest.mark.parametrize(
    ("count", "blade", "wear"), [(3, 0, 3), (4, 1, 3), (4, 2, 4), (5, 1, 4), (9, 2, 5)]
)
def test_its_miss_wears_a_fixed_amount(count, blade, wear):
    fight = against(ranks(count, weapon={"blade": blade}))
    assert {45 - defence(after(fight, do.Attack("Fal", "X"), die), "X") for die in (2, 14)} == {
        wear
    }


def test_it_suffers_2_less_wear_and_loses_a_member_for_each_28_ep():
    fight = until(against(ranks(4)), "X")
    assert defence(after(fight, do.Attack("X", "Fal"), 12), "Fal") == 45 + 4  # 2 − 2
    hurt = [after(fight, do.Hurt("Fal", hp)) for hp in (27, 28)]
    assert [(f["Fal"].stance.members, defence(f, "Fal")) for f in hurt] == [(4, 49), (3, 48)]


@pytest.mark.parametrize(("count", "wear"), [(3, 2), (5, 2), (6, 3), (20, 7)])
def test_against_a_formation_it_attacks_once_and_wears_by_its_numbers(count, wear):
    fight = against(ranks(count, initiative=50), ranks(3, "Ék"))
    assert order(fight) == "FalÉk"
    assert 48 - defence(after(fight, do.Attack("Fal", "Ék"), 2), "Ék") == wear


def test_it_has_fixed_tactics_and_no_manoeuvres_and_cannot_be_tired():
    fight = fight_of([ranks(3)], [block("X", NEW)], NEW)
    wanted = [
        ("Fal", {"offensive": 3}),
        ("Fal", {"defensive": 4}),
        ("Fal", {"offensive": 2}),
        ("X", {"tire": 1}),
    ]
    assert [refusal(fight, do.Declare(*each)) for each in wanted] == [
        None,
        None,
        "formation",
        "formation",
    ]
    assert refusal(next_round(fight), do.Manoeuvre("Fal", "X", "disengage")) == "no-manoeuvre"


def test_members_come_back_with_the_pools_wounds():
    fight = after(ready(NEW, B={}, C={}), do.FormUp("Fal", ("A", "B", "C")))
    fight = after(after(fight, do.Hurt("Fal", 45)), do.BreakUp("Fal"))
    assert [(fight[n].health.track.wounds, fight[n].state) for n in "ABC"] == [
        (0, "fighting"),
        (5, "fighting"),
        (40, "dying"),
    ]
