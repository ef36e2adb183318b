"""What a formation takes from its members, and what it gives back."""

import pytest

import szilank
from support import block, fight_of
from szilank import commands as do


def ranks(**members):
    return fight_of(block("Hero", "2026"), block("Pike", "2026", count=3, **members), "2026")


@pytest.mark.parametrize(
    ("members", "key"),
    [
        ({"situations": ["higher-ground"]}, "situation.higher-ground"),
        ({"undead": True}, "status.undead"),
    ],
)
def test_what_every_member_has_holds_for_the_formation(members, key):
    assert ranks(formation="Wall", **members)["Wall"].stance.effect(key)


def test_healing_outlasts_the_formation():
    fight, names = ranks(), ("Pike 1", "Pike 2", "Pike 3")
    wounds = do.Hurt("Pike 1", 4), do.Hurt("Pike 3", 6)
    for command in (*wounds, do.FormUp("Wall", names), do.Heal("Wall", 7), do.BreakUp("Wall")):
        fight = szilank.apply(fight, command, szilank.SeededDice(1))[0]
    assert sum(fight[name].health.track.wounds for name in names) == 3
