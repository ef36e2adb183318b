"""Gustav (B) against Tetves (A). The book skips the misses, so each step sets its own VÉ."""

import pytest
from edition_2026.arena import (
    attack,
    boxes,
    checked,
    dealt,
    defence,
    duel,
    hero,
    marks,
    ready,
    riposte,
    rolled,
)

import szilank
from support import begin, step
from szilank import commands as do

ALL_IN = {"offensive": 3}
MAIL = {"structure": "mail", "pieces": ["cuirass", "upper-arms", "thighs", "shins"]}
TETVES = {
    "initiative": 10,
    "attack": 35,
    "defence": 52,
    "damage": 2,
    "hp": 32,
    "weapon": "short-sword",
    "attributes": {"toughness": 1},
    "skills": {"pain_tolerance": 6, "sword": 6},
    "manoeuvre_base": 3,
    "manoeuvre_points": 2,
}
GUSTAV = {
    "initiative": 12,
    "attack": 37,
    "defence": 54,
    "damage": 5,
    "hp": 40,
    "weapon": "long-sword",
    "attributes": {"toughness": 3, "strength": 3},
    "skills": {"pain_tolerance": 8},
    "armour": MAIL,
    "manoeuvre_base": 3,
}


def gustav(fight):
    """ÉP left, TÉ and VÉ."""
    return 40 - boxes(fight)[0], szilank.sheet(fight, "B").attack.total, defence(fight)


def test_gustavs_derived_figures():
    sheet = hero(weapon="long-sword", attributes=GUSTAV["attributes"], armour=MAIL)
    assert (sheet.hp.total, sheet.damage.total) == (40, 7)
    assert (sheet.armour["physical"].total, sheet.coverage, sheet.encumbrance.total) == (10, 80, 8)


def test_step_1_the_surprise():
    ambusher = TETVES | {"tactics": ALL_IN, "situations": ["surprise"]}
    fight, events = attack(begin(ready(ambusher, GUSTAV), 1, 20), 4, 17, 9, 14)
    assert (rolled(events).total, dealt(events), gustav(fight)) == (55, 9, (31, 37, 51))
    assert "surprise" not in marks(fight, "A")


def test_step_1_aside_eight_of_twenty_eight_is_the_second_column():
    assert szilank.sheet(ready(b={"hp": 28, "wounds": 8}), "B").attack.total == 27


def test_step_2_the_precise_thrust():
    fight = duel(TETVES, GUSTAV | {"wounds": 9, "wear": 8})
    strike = do.Manoeuvre("A", "B", "precise-strike", "area", points=2)
    after, events = step(fight, strike, 15, 7, 15)
    assert (rolled(events).total, rolled(events).defence.total) == (50, 46)
    assert (checked(events).bonus.total + 7, checked(events).target) == (12, 11)
    assert (dealt(events), gustav(after)) == (20, (11, 34, 43))
    assert dealt(attack(fight, 15, 15)[1]) == 10  # the same blow through the mail


def test_step_3_eight_boxes_cost_tetves_nothing():
    fight, _ = riposte(begin(ready(TETVES, GUSTAV), 1, 20), 15, 2)
    assert (boxes(fight, "A"), szilank.sheet(fight, "A").attack.total) == ((8, 0), 35)


def test_step_4_into_the_last_column():
    fight = duel(TETVES, GUSTAV | {"wounds": 29, "wear": 14})
    after, events = attack(fight, 5, 11, 1)
    assert (dealt(events), gustav(after)) == (6, (5, 31, 37))
    assert (checked(events).bonus.total, checked(events).passed) == (11, True)
    assert dealt(attack(fight, 5, 11, 19, 1, damage_type="slashing")[1]) == 3


def test_step_5_both_all_in():
    both = {"tactics": ALL_IN}
    fight = duel(TETVES | both | {"wounds": 8}, GUSTAV | both | {"wounds": 35, "wear": 20})
    fight, events = attack(fight, 4, 1, 1)
    assert (rolled(events).total, rolled(events).defence.total, dealt(events)) == (42, 28, 2)
    assert gustav(fight) == (3, 31 + 3, 31 - 6)


@pytest.mark.parametrize(("bonus", "damage"), [(5, 32), (7, 34)])
def test_step_6_tetves_falls(bonus, damage):
    tetves = TETVES | {"tactics": ALL_IN, "wounds": 8, "wear": 12}
    fight = ready(tetves, GUSTAV | {"tactics": ALL_IN, "wounds": 37, "damage": bonus})
    fight, events = riposte(begin(fight, 1, 20), 18, 11, 17)
    assert (rolled(events).total, rolled(events).defence.total, dealt(events)) == (52, 34, damage)
    assert (fight["A"].state, defence(fight, "A"), fight.winner) == ("dying", 37 - 6, "Red")
